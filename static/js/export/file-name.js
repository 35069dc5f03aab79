/** Letters and digits only, whatever the puzzle's words hold. @param {string[]} parts @param {string} extension */
export function fileName(parts, extension) {
  const words = parts.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...words.join("-")].slice(0, 70).join("").toLowerCase()}.${extension}`;
}
