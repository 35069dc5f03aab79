// Sorting and searching the table.

import { language } from "../../text.js";

/** @import { Line } from "../marks/types.js" */

const byName = new Intl.Collator(language, { numeric: true, sensitivity: "base" }).compare;

/** Without case, accents or full-width letters. @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @param {Line} line @param {string} column "total", or a task's number. */
const valueIn = (line, column) =>
  (column === "total" ? line.total : line.cells[Number(column) - 1]?.marks) ?? null;

/** Whether the teacher should look at it. @param {Line} line */
export const isTrouble = ({ status }) => status !== "marked";

/**
 * A row with nothing in the column comes last, whichever way it is sorted.
 * @param {Line[]} lines @param {{sort?: string, find?: string, only?: string}} choices `sort` is "name", "total" or
 *   a task's number, after a "-" for the highest first.
 */
export function arrange(lines, { sort = "", find = "", only = "" }) {
  const [sign, column] = sort.startsWith("-") ? [-1, sort.slice(1)] : [1, sort || "name"];
  const wanted = plain(find);
  const isEmpty = (/** @type {Line} */ line) =>
    Number(column === "name" ? !line.name : valueIn(line, column) === null);
  /** @param {Line} a @param {Line} b */
  const compare = (a, b) =>
    column === "name" ? byName(a.name, b.name) : Number(valueIn(a, column)) - Number(valueIn(b, column));
  return lines
    .filter(
      (line) =>
        (!only || isTrouble(line)) && (!wanted || plain(`${line.name} ${line.source}`).includes(wanted)),
    )
    .sort((a, b) => isEmpty(a) - isEmpty(b) || sign * compare(a, b) || byName(a.name, b.name));
}
