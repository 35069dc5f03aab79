// The address always holds what is on screen.

/** @typedef {Record<string, string>} Address The query, with the path as `puzzle`. */

/** These belong to the page, and stay when the puzzle or the view changes. */
export const PAGE_KEYS = ["lang", "projector", "lesson", "slide", "room", "student"];

/** @param {string} href @returns {Address} */
export function readAddress(href) {
  const url = new URL(href, location.href);
  return { ...Object.fromEntries(url.searchParams), puzzle: url.pathname.slice(1) };
}

/** @param {Address} address */
export function linkTo({ puzzle, ...rest }) {
  const query = String(new URLSearchParams(Object.entries(rest).filter(([, value]) => value !== "")));
  // Commas, slashes and colons are legal in a query, and easier to read.
  return `/${puzzle}${query && "?"}${query.replace(/%2C|%2F|%3A/g, decodeURIComponent)}`;
}

/** @param {Address} address @param {(key: string) => boolean} wanted @returns {Address} */
export const partOf = (address, wanted) =>
  Object.fromEntries(Object.entries(address).filter(([key]) => wanted(key)));
