// A teacher's table of marks. webapp/assignments/table.py makes its rows.

/** @import { Address } from "../../core/address.js" */
/** @import { Draft } from "../lessons/own/draft.js" */

/** @typedef {{name: string, draft?: Draft}} Source A lesson's name, and the lesson itself if it is the teacher's own. */

/**
 * An assignment, as the server describes it. `stamp` changes whenever its marking might.
 * @typedef {{id: string, title: string, stamp: string, most: number, puzzle: string, errors: string[],
 *   tasks: {title: string, kind: string, asks: string, marks: number, address: Address}[]}} Assignment
 */

/**
 * What a table is for. It has its own copy of the lesson, so that a later edit cannot strand its hand-ins.
 * @typedef {{id: string, title: string, source: Source}} Book
 */

/** @typedef {{source: string, code: string, problem: string}} Found A hand-in, or the place where one should be. */
/** @typedef {{code: string, kind: string, says: string, address: Address | null}} Mistake */

/**
 * `marks` is null for code that has not been run.
 * @typedef {{share: number | null, marks: number | null, replay: Address | null, mistakes: Mistake[],
 *   code?: string, address?: Address}} Cell
 */

/**
 * @typedef {{source: string, name: string, made: string, digest: string, status: string, note: string,
 *   total: number | null, out_of: number | null, cells: Cell[]}} Row
 */

/** @typedef {{task: number, share: number, mistakes: Mistake[]}} Verdict The checker's, on a task's code. */

/**
 * A hand-in as it is stored.
 * @typedef {object} Entry
 * @property {string} key
 * @property {Found} found
 * @property {Verdict[]} [ran]
 * @property {Row} [row]
 * @property {string} [stamp] The assignment's, when that row was marked.
 */

/** @typedef {{key: string, status: string, note: string, label: string, counted: boolean}} Standing Among the rest. */
/** @typedef {Row & Standing} Line */
/** @typedef {Mistake & {task: number, count: number}} Common */

export {};
