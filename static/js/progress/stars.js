// What a result is worth. A star is for the best possible, reached without help.

/**
 * @typedef {object} Result
 * @property {number | null} cost Null for a true claim that it is impossible.
 * @property {number | null} best The optimum on the day, if there is one and it was proved.
 * @property {boolean} helped
 */

/** How far one cost is above another. Fractions that were added in another order differ in their last digits.
 * @param {number} cost @param {number} other */
export const excess = (cost, other) => (Math.abs(cost - other) <= 1e-9 * cost ? 0 : cost - other);

/** A result carries its own optimum, so its star outlasts a change to the puzzle. @param {Result} result */
export const hasStar = ({ cost, best, helped }) =>
  !helped && (cost === null || (best !== null && excess(cost, best) === 0));

/** @param {Result} [result] */
export const markOf = (result) => (result ? (hasStar(result) ? "★" : "✓") : "");

/** A star wins; then the lower cost; then the one without help. Of equals, the first.
 * @param {Result | undefined} first @param {Result} second */
export function better(first, second) {
  if (!first) return second;
  const lead =
    Number(hasStar(second)) - Number(hasStar(first)) ||
    excess(first.cost ?? 0, second.cost ?? 0) ||
    Number(first.helped) - Number(second.helped);
  return lead > 0 ? second : first;
}
