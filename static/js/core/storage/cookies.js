// The reader's small choices. They are cookies, and where those are denied they last as long as the page.

/** @type {Map<string, string>} */
const denied = new Map();

/** @param {string} name */
function read(name) {
  try {
    return document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];
  } catch {
    return undefined;
  }
}

/** "" if it was never chosen. @param {string} name */
export const recall = (name) => read(name) ?? denied.get(name) ?? "";

/** @param {string} name @param {string} choice */
export function remember(name, choice) {
  try {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP.
    document.cookie = `${name}=${choice}; path=/; max-age=31536000; samesite=lax`;
  } catch {
    // A sandboxed frame throws. Elsewhere a blocked cookie is ignored.
  }
  if (read(name) === undefined) denied.set(name, choice);
}
