/** Letters and digits only, whatever the puzzle's words hold. @param {string[]} parts @param {string} ending */
export function fileName(parts, ending) {
  const words = parts.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...words.join("-")].slice(0, 60).join("").toLowerCase()}${ending}`;
}
