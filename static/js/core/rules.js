// The keys of an address that name a search and its course's rules, and the course that this browser remembers.

import { recall, remember } from "./storage/cookies.js";

/**
 * @import { Address } from "./address.js"
 * @typedef {{convention: string, ties: string}} Rules Either is "" where it is left to the puzzle or the course.
 */

/** What an address forgets when its search changes. */
export const AFRESH = { step: "", tried: "", pick: "", answers: "", part: "" };

/** The keys that set some algorithm's parameter, such as its depth. Only the server knows which there are. */
export const PARAMETERS =
  globalThis.document
    ?.querySelector("meta[name=algorithm-parameters]")
    ?.getAttribute("content")
    ?.split(" ") ?? [];

/** The keys with which Compare's second search differs from the first. */
export const VERSUS_KEYS = ["convention", "ties", ...PARAMETERS].map((key) => `versus_${key}`);

const SEARCH_KEYS = ["moves", "convention", "ties", "estimate", "weight", ...PARAMETERS];

/** The keys of an address that say which search it is of.
 * @param {Address} address @returns {Address & {algorithm: string}} */
export const searchIn = (address) => ({
  algorithm: address.algorithm ?? "",
  ...Object.fromEntries(SEARCH_KEYS.map((key) => [key, address[key] ?? ""])),
});

/** The cookie is "VERSION:convention:ties". */
const VERSION = "1";

/** @param {Address} address @returns {Rules} */
export const rulesIn = ({ convention = "", ties = "" }) => ({ convention, ties });

/** Compare's second search follows the first, apart from what it names. A course brings its own ties.
 * @param {Address} address @returns {Rules} */
export function versusRulesIn({ convention = "", ties = "", versus_convention: own, versus_ties = "" }) {
  return { convention: own || convention, ties: versus_ties || (own ? "" : ties) };
}

/** @param {Rules} a @param {Rules} b */
export const isSame = (a, b) => a.convention === b.convention && a.ties === b.ties;

/** @param {Rules} rules */
export const isNamed = ({ convention, ties }) => Boolean(convention || ties);

/** @returns {Rules} */
export function myCourse() {
  const [version, convention, ties] = recall("course").split(":");
  return rulesIn(version === VERSION ? { convention, ties } : {});
}

/** @param {Rules} rules */
export const rememberCourse = ({ convention, ties }) =>
  remember("course", [VERSION, convention, ties].join(":"));

/** For a graph that a person begins: what they would take anywhere, or else the rules that a pupil expects.
 * @param {Address} address Where they are. */
export function rulesForOwnGraph(address) {
  const rules = rulesToTake(address);
  return isNamed(rules) || address.lesson ? rules : rulesIn({ convention: "school" });
}

/** What a person takes with them: the rules in force, or else their own, but never those into a lesson.
 * @param {Address} address Where they are. */
export const rulesToTake = (address) =>
  isNamed(rulesIn(address)) || address.lesson ? rulesIn(address) : myCourse();
