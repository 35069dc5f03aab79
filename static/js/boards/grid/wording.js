// The grid's cells and moves in words, and the keys that make the moves.

import { paragraph, series, t, tn } from "../../text.js";
import { HEADINGS, WALL } from "./plot.js";

/** @import { Words } from "../types.js" */
/** @import { Plot } from "./plot.js" */

/** @type {Record<string, string>} */
const ARROWS = { U: "↑", D: "↓", L: "←", R: "→", UL: "↖", UR: "↗", DL: "↙", DR: "↘" };

/** @returns {Record<string, string>} */
const moveNames = () => ({
  U: t("Step up"),
  D: t("Step down"),
  L: t("Step left"),
  R: t("Step right"),
  UL: t("Step up and left"),
  UR: t("Step up and right"),
  DL: t("Step down and left"),
  DR: t("Step down and right"),
});

/** The arrows; the letters round S; and a number pad. @param {string} stepping */
export function keys(stepping) {
  const straight = { U: ["ArrowUp", "w", "8"], D: ["ArrowDown", "s", "x", "2"] };
  const sideways = { L: ["ArrowLeft", "a", "4"], R: ["ArrowRight", "d", "6"] };
  const slanting = { UL: ["q", "7"], UR: ["e", "9"], DL: ["z", "1"], DR: ["c", "3"] };
  const names = moveNames();
  return Object.entries({ ...straight, ...sideways, ...(stepping !== "4" && slanting) }).map(
    ([move, keys]) => ({ keys, does: names[move], move: () => move }),
  );
}

/** @param {Plot} plot @param {number} cell */
export function describeCell(plot, cell) {
  const values = { cell: plot.spell(cell), cost: plot.cells[cell] };
  if (cell === plot.start) return t("{cell} is the start.", values);
  if (plot.goals.includes(cell)) return t("{cell} has the flower.", values);
  if (plot.cells[cell] === WALL) return t("{cell} is a wall.", values);
  return plot.isMud(cell) ? t("{cell} is mud that costs {cost}.", values) : t("{cell} is grass.", values);
}

/** The most goals that a miniature has a digit for, and that a sentence lists. */
const [MOST_DIGITS, MOST_LISTED] = [10, 4];

/** In a tall garden it has brackets, or 7,438 would be read as one number. @param {Plot} plot @param {string} state */
function cellOf(plot, state) {
  const [cell] = state.split(":");
  return plot.height > 100 ? `(${cell.replace(",", ", ")})` : cell;
}

/** For a miniature. Past a few goals, it only counts those that are left. @param {Plot} plot @param {string} state */
export function brief(plot, state) {
  const [cell, left] = [cellOf(plot, state), state.split(":")[1]];
  if (left === undefined) return cell;
  return left.length > MOST_DIGITS ? `${cell} +${left.replaceAll("0", "").length}` : `${cell}:${left}`;
}

/** @param {Plot} plot @param {string} state */
function nameState(plot, state) {
  const [cell, left] = [cellOf(plot, state), plot.goalsLeft(state)];
  if (plot.goals.length === 1 || !left.length) return t("cell {cell}", { cell });
  if (left.length > MOST_LISTED)
    return tn("cell {cell} with {n} flower left", "cell {cell} with {n} flowers left", left.length, { cell });
  const flowers = series(left.map((goal) => `(${plot.spell(goal)})`));
  return t("cell {cell} with {flowers} left", { cell, flowers });
}

/** @param {Plot} plot @param {string} state */
export function describeGarden(plot, state) {
  const { width, height } = plot;
  const { x, y } = plot.place(plot.read(state));
  const around = Object.values(HEADINGS).map((by) => plot.cellAt({ x: x + by.x, y: y + by.y }));
  const walls = around.filter((cell) => plot.cells[cell] === WALL).map((cell) => `(${plot.spell(cell)})`);
  const values = { width, height, cell: `${x},${y}`, goal: plot.spell(plot.goals[0]) };
  return paragraph(
    plot.goals.length > 1
      ? t("A grid, {width} by {height}. The robot is at {state}.", {
          width,
          height,
          state: nameState(plot, state),
        })
      : t("A grid, {width} by {height}. The robot is at {cell}, and the flower at {goal}.", values),
    walls.length && t("Walls beside it: {walls}.", { walls: series(walls) }),
    ...around.filter((cell) => plot.isMud(cell)).map((cell) => describeCell(plot, cell)),
  );
}

/** @param {Plot} plot @returns {Words} */
export function words(plot) {
  const names = moveNames();
  return {
    nameState: (state) => nameState(plot, state),
    describe: ({ state }) => describeGarden(plot, state),
    labelMove: (move) => ARROWS[move] ?? move,
    nameMove: (_state, move) => names[move] ?? move,
  };
}
