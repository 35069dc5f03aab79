// The address always holds what is on screen.

/** @typedef {Record<string, string>} Address The query, with the path as `puzzle`. */

/** These belong to the page, and stay when the puzzle or the view changes. */
export const PAGE_KEYS = [
  "lang",
  "projector",
  "style",
  "lesson",
  "slide",
  "alone",
  "room",
  "student",
  "embed",
];

/** Where a static site's home page is. It is "" on the server. */
export const SITE = globalThis.document?.documentElement.dataset.site ?? "";

/** The link that opened this page. The address is rewritten as soon as a view opens. */
export const ARRIVAL = new URL(globalThis.location?.href ?? "http://localhost");

/** Where one of the server's pages is: on a static site, in a folder. @param {string} path As in "/rabbit?holes=5". */
export const local = (path) =>
  SITE
    ? SITE + path.replace(/^[^?#]+/, (page) => `${page}/`.replaceAll("/.", "/-")).replace(/^\/+/, "")
    : path;

/** @param {string} href @returns {Address} */
export function readAddress(href) {
  const url = new URL(href, globalThis.location?.href ?? "http://localhost");
  const overflow = new URLSearchParams(url.hash.includes("=") ? url.hash.slice(1) : "");
  const isOnSite = SITE && url.pathname.startsWith(SITE);
  const puzzle = isOnSite
    ? url.pathname.slice(SITE.length).replace(/\/(index\.html)?$/, "")
    : url.pathname.slice(1);
  return { ...Object.fromEntries([...url.searchParams, ...overflow]), puzzle };
}

/** Servers and proxies refuse an address much longer than this. */
export const LONGEST_REQUEST = 4000;

/** @param {"?" | "#"} sign @param {Address} values */
function spell(sign, values) {
  const pairs = String(new URLSearchParams(Object.entries(values).filter(([, value]) => value !== "")));
  // Commas, slashes and colons are legal here, and easier to read.
  return pairs && sign + pairs.replace(/%2C|%2F|%3A/g, decodeURIComponent);
}

/** As the server has it. A long attempt's moves go after the #, which is never sent. @param {Address} address */
export function pathTo({ puzzle, ...values }) {
  const link = `/${puzzle}${spell("?", values)}`;
  if (link.length <= LONGEST_REQUEST) return link;
  const { moves = "", ...rest } = values;
  return `/${puzzle}${spell("?", rest)}${spell("#", { moves })}`;
}

/** @param {Address} address */
export const linkTo = (address) => local(pathTo(address));

/** @param {Address} address @param {(key: string) => boolean} wanted @returns {Address} */
export const partOf = (address, wanted) =>
  Object.fromEntries(Object.entries(address).filter(([key]) => wanted(key)));
