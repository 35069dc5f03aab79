// What this browser has been introduced to, so that nothing is explained twice.

import { recall, remember } from "../core/storage/cookies.js";

/** The cookie is "VERSION:name:name…". A name is a puzzle's, or "code". */
const VERSION = "1";

/** @returns {string[]} */
function names() {
  const [version, ...rest] = recall("known").split(":");
  return version === VERSION ? rest : [];
}

export const known = {
  /** @param {string} name */
  has: (name) => names().includes(name),
  /** @param {string} name */
  add: (name) => remember("known", [VERSION, ...new Set([...names(), name])].join(":")),
};

/** On a link from the home page. The puzzle page drops it at once, so it is in no link that anybody shares. */
export const FIRST_VISIT = "#first";
