// A lesson that a teacher is making. docs/lessons.md describes its keys.

/** @import { Address } from "../../../core/address.js" */

/** @typedef {{says: string, at: Address, panels: string[], answers: boolean}} Press `at` is what it changes. */

/**
 * @typedef {object} Details
 * @property {string} id
 * @property {Address} puzzle
 * @property {string} title
 * @property {string} script
 * @property {{value: string, reply: string}[]} options
 * @property {string} answer
 * @property {Press[]} presses
 * @property {string} [task]
 * @property {boolean} [own]
 * @property {number} [marks]
 * @property {boolean} [optional]
 */

/** @typedef {Press & Details} Slide */

/**
 * Every sentence is plain text. Keys that are not named here, as from a file, are kept as they are.
 * @typedef {{title: string, idea: string, suits: string, before?: string, afterwards?: string,
 *   assignment?: string, slides: Slide[]}} Draft
 */

/** @returns {Draft} */
export const emptyDraft = () => ({ title: "", idea: "", suits: "", slides: [] });

/** Plain HTTP has no `crypto.randomUUID`. */
export const newId = () => Math.random().toString(36).slice(2, 10);

/** Whether what was stored, or came in a file, can be shown. @param {any} draft @returns {draft is Draft} */
export const isDraft = (draft) =>
  typeof draft?.title === "string" &&
  Array.isArray(draft.slides) &&
  draft.slides.every(
    (/** @type {any} */ slide) =>
      typeof slide?.says === "string" &&
      slide.puzzle &&
      slide.at &&
      [slide.options, slide.presses].every(Array.isArray),
  );

/** An answer that is empty or repeated is left out, since the reader would refuse the whole lesson for it.
 * @param {Slide} slide */
export function usableOptions({ options }) {
  const values = options.map(({ value }) => value.trim());
  return options.filter((_, at) => values[at] && values.indexOf(values[at]) === at);
}

/** In a file, braces would name a figure. A value and its answer are never filled in.
 * @param {unknown} part @param {string} [key] @returns {any} */
function asWritten(part, key) {
  if (typeof part === "string")
    return key === "value" || key === "answer" ? part : part.replace(/[{}]/g, "$&$&");
  if (Array.isArray(part)) return part.map((item) => asWritten(item));
  if (!part || typeof part !== "object") return part;
  // An empty key of an address takes that key away. Anything else that is empty goes without saying.
  const said = Object.entries(part).filter(
    ([name, value]) => key === "at" || name === "own" || value === 0 || (value && value.length !== 0),
  );
  return Object.fromEntries(said.map(([name, value]) => [name, asWritten(value, key === "at" ? "" : name)]));
}

/** The tables of its file. @param {Draft} draft @param {string} untitled */
export function documentOf({ slides, title, ...notes }, untitled) {
  const kinds = [...new Set(slides.map(({ puzzle }) => JSON.stringify(puzzle)))];
  /** @param {Address} puzzle */
  const nameOf = (puzzle) => `${puzzle.puzzle}${kinds.indexOf(JSON.stringify(puzzle)) + 1}`;
  return {
    ...asWritten({ title: title.trim() || untitled, ...notes }),
    puzzles: Object.fromEntries(slides.map(({ puzzle }) => [nameOf(puzzle), puzzle])),
    slides: slides.map((slide) =>
      asWritten({
        ...slide,
        puzzle: nameOf(slide.puzzle),
        options: usableOptions(slide),
        says: slide.says.trim() || "…",
      }),
    ),
  };
}
