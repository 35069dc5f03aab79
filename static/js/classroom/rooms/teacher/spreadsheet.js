// A room's votes and results as a spreadsheet, with a row for each student.

import { t } from "../../../text.js";

/** @import { RoomRecord } from "./record.js" */
/** @import { Challenge, VoteRecord, Result } from "../types.js" */

/** @typedef {string | number | null} Cell */
/** @typedef {[heading: string, cell: (student: string, row: number) => Cell]} Column */

/** @param {VoteRecord} vote @param {number} index @returns {Column[]} */
function voteColumns({ prompt, options, chosen }, index) {
  const number = index + 1;
  const choice = (/** @type {number} */ row) => options[chosen[row]];
  return [
    [t("Vote {number}: {question}", { number, question: prompt }), (_, row) => choice(row)?.label ?? null],
    [
      t("Vote {number}: 1 if right", { number }),
      (_, row) => (choice(row) ? Number(choice(row).right) : null),
    ],
  ];
}

/** @param {Result} result */
function ending({ solved, claimed }) {
  if (solved) return t("Solved");
  return claimed ? t("Impossible") : t("Gave up");
}

/** @param {Challenge} challenge @param {number} index @returns {Column[]} */
function challengeColumns({ results, best, title = "" }, index) {
  const number = index + 1;
  /** @param {string} heading @param {(result: Result) => Cell} cell @returns {Column} */
  const column = (heading, cell) => [
    t("Challenge {number}: {heading}", { number, heading }),
    (student) => (results[student] ? cell(results[student]) : null),
  ];
  return [
    column(title || t("result"), ending),
    column(t("cost"), ({ solved, cost }) => (solved ? cost : null)),
    column(t("best possible cost"), () => best.cost),
    column(t("1 if helped"), ({ helped }) => Number(helped)),
    column(t("moves"), ({ moves }) => moves),
  ];
}

/** The headings, and then the students in the order that they joined. @param {RoomRecord} record */
export function sheetOf(record) {
  const { names, voteRecords } = record;
  const rightVotes = (/** @type {number} */ row) =>
    voteRecords.filter(({ options, chosen }) => options[chosen[row]]?.right).length;
  /** @type {Column[]} */
  const columns = [[t("Nickname"), (student) => record.nameOf(student)]];
  if (Object.keys(names).length) columns.unshift([t("Name"), (student) => names[student]?.name ?? null]);
  if (voteRecords.length) columns.push([t("Right votes"), (_, row) => rightVotes(row)]);
  columns.push(...voteRecords.flatMap(voteColumns), ...record.challenges.flatMap(challengeColumns));
  const rows = record.students.map((student, row) => columns.map(([, cell]) => cell(student, row)));
  return [columns.map(([heading]) => heading), ...rows];
}
