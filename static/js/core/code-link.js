// Code in a link. It goes after the #, which a browser never sends to a server.

const VERSION = "1";

/** The version comes last, so that a link that has been cut short is known by its absence.
 * @param {string} name @param {string} code */
export const fragmentFor = (name, code) => `#${new URLSearchParams({ name, code, v: VERSION })}`;

/** Nothing if it holds no code. @param {string} fragment */
export function readFragment(fragment) {
  const values = new URLSearchParams(fragment.slice(1));
  const code = values.get("code");
  return code === null
    ? undefined
    : { name: values.get("name") ?? "", code, isWhole: values.get("v") === VERSION };
}
