// Counting a vote.

import { tn } from "../../text.js";

/** @import { Ballot, VoteRecord, Note, Vote } from "./types.js" */

/** @typedef {{label: string, count: number, right: boolean}} Row */

const MOST_ROWS = 6;

/** A student's latest choice counts, even one that was held up until after the reveal.
 * @param {Vote} vote @param {Pick<Note, "student" | "serial" | "option">} note */
export function countVote({ question, cast }, { student, serial, option = "" }) {
  if (cast[student]?.serial >= serial) return;
  if (question.options.some(({ id }) => id === option)) cast[student] = { option, serial };
}

/** @param {Vote} vote @returns {Ballot} */
export function ballotOf({ round, question: { right, ...asked }, prediction, revealed, split, cast }) {
  const ballot = { round, ...asked, lettered: prediction };
  if (!revealed && !split) return ballot;
  const chosen = Object.values(cast).map(({ option }) => option);
  const counts = asked.options.map(({ id }) => chosen.filter((option) => option === id).length);
  return revealed ? { ...ballot, right, counts } : { ...ballot, counts };
}

/** @param {Vote} vote @param {string[]} students @returns {VoteRecord} */
export function recordOf({ number = 0, question: { prompt, options, right }, cast }, students) {
  const ids = students.map((student) => cast[student]?.option);
  const used = options.filter(({ id }) => ids.includes(id));
  return {
    number,
    prompt,
    options: used.map(({ id, label }) => ({ label, right: right.includes(id) })),
    chosen: ids.map((chosen) => used.findIndex(({ id }) => id === chosen)),
  };
}

/** Of options that tie, the first. @param {Vote} vote */
export function winner(vote) {
  const { options, counts = [] } = ballotOf(vote);
  const most = Math.max(...counts);
  return most > 0 ? options[counts.indexOf(most)] : undefined;
}

/** Right answers first, then the most voted, and one row for the rest. @param {Row[]} rows */
function summarise(rows) {
  const ranked = [...rows].sort((a, b) => Number(b.right) - Number(a.right) || b.count - a.count);
  if (ranked.length <= MOST_ROWS) return ranked;
  // However many are right, the class's favourite keeps its row.
  const favourite = rows.reduce((best, row) => (row.count > best.count ? row : best));
  const wanted = new Set([ranked[0], favourite, ...ranked].filter((row) => row.right || row.count));
  const kept = [...wanted].slice(0, MOST_ROWS - 1);
  const rest = ranked.filter((row) => !kept.includes(row));
  const right = rest.filter((row) => row.right).length;
  const label = right
    ? tn("{n} other ({right} right)", "{n} others ({right} right)", rest.length, { right })
    : tn("{n} other", "{n} others", rest.length);
  const count = rest.reduce((sum, row) => sum + row.count, 0);
  return [...ranked.filter((row) => kept.includes(row)), { label, count, right: false }];
}

/** @param {Ballot} ballot With its counts. @returns {Row[]} */
export function tallyOf({ options, lettered, right = [], counts = [] }) {
  const rows = options.map(({ id, label }, index) => ({
    label: lettered ? `${id} · ${label}` : label,
    count: counts[index],
    right: right.includes(id),
  }));
  return lettered ? rows : summarise(rows);
}
