// Counting and ranking a challenge's results.

import { t } from "../../../text.js";

/** @import { Challenge, Note, Result } from "../types.js" */

/** @typedef {(cost: number) => string} Amount */

/** Whatever the size of the class, this many fit on a projector. */
export const MOST_BARS = 7;

const [UNAIDED, HELPED, GAVE_UP] = [0, 1, 2];

/** @param {Result} result */
const tier = ({ solved, claimed, helped }) => (solved || claimed ? (helped ? HELPED : UNAIDED) : GAVE_UP);

/** Finishing beats giving up, unaided beats helped, and then cheaper wins. @param {Result} a @param {Result} b */
const byMerit = (a, b) => tier(a) - tier(b) || (a.solved && b.solved ? a.cost - b.cost : 0);

/** A student's best attempt counts; of equals, the first. @param {Challenge} challenge @param {Note} note */
export function countResult({ task, results }, { student, ticket, moves, cost, solved, claimed, helped }) {
  const result = { moves, cost, solved, claimed, helped };
  if (ticket === task.ticket && !(results[student] && byMerit(results[student], result) <= 0)) {
    results[student] = result;
  }
}

/** The students who have finished, the best first. @param {Challenge} challenge */
export const rankingOf = ({ results }) =>
  Object.keys(results).sort((a, b) => byMerit(results[a], results[b]));

/** @param {Result} result @param {Amount} amount */
export function outcome(result, amount) {
  if (tier(result) === GAVE_UP) return t("Gave up");
  const cost = result.solved ? amount(result.cost) : t("Impossible");
  return result.helped ? t("{cost}, helped", { cost }) : cost;
}

/**
 * A bar for each of the lowest unaided costs and one for the rest, then those who had help, then those who gave up.
 * `first` is where a bar's students begin in the ranking.
 * @param {Challenge} challenge @param {Amount} amount
 */
export function barsOf(challenge, amount) {
  const { results, best } = challenge;
  const ranked = rankingOf(challenge).map((student) => results[student]);
  const counts = (/** @type {Result} */ result) => result.solved && !result.helped;
  const costs = [...new Set(ranked.filter(counts).map(({ cost }) => cost))];
  const spare = MOST_BARS - new Set(ranked.filter((result) => !counts(result)).map(tier)).size;
  const cut = costs.length > spare ? costs[spare - 1] : Infinity;

  /** @param {Result} result @returns {{label: string, over?: number}} */
  const barFor = (result) => {
    if (tier(result) === HELPED) return { label: t("With help") };
    const label = outcome(result, amount);
    if (!result.solved) return { label, over: result.claimed ? 0 : undefined };
    if (result.cost >= cut) return { label: t("{cost} or more", { cost: amount(cut) }) };
    return { label, over: best.cost === null ? undefined : result.cost - best.cost };
  };
  /** @type {{label: string, remark: string, optimal: boolean, first: number, count: number}[]} */
  const bars = [];
  ranked.map(barFor).forEach(({ label, over }, first) => {
    const optimal = over === 0;
    const remark = optimal ? t("★ best") : over ? t("{over} over", { over }) : "";
    if (bars.at(-1)?.label !== label) bars.push({ label, remark, optimal, first, count: 0 });
    bars[bars.length - 1].count++;
  });
  return bars;
}
