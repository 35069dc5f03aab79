// The grid's cells and moves in words, and the keys that make the moves.

import { paragraph, series, t } from "../../text.js";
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
  if (cell === plot.goal) return t("{cell} has the flower.", values);
  if (plot.cells[cell] === WALL) return t("{cell} is a wall.", values);
  return plot.isMud(cell) ? t("{cell} is mud that costs {cost}.", values) : t("{cell} is grass.", values);
}

/** @param {Plot} plot @param {string} state */
export function describeGarden(plot, state) {
  const { width, height } = plot;
  const { x, y } = plot.place(plot.read(state));
  const around = Object.values(HEADINGS).map((by) => plot.cellAt({ x: x + by.x, y: y + by.y }));
  const walls = around.filter((cell) => plot.cells[cell] === WALL).map((cell) => `(${plot.spell(cell)})`);
  return paragraph(
    t("A grid, {width} by {height}. The robot is at {cell}, and the flower at {goal}.", {
      width,
      height,
      cell: state,
      goal: plot.spell(plot.goal),
    }),
    walls.length && t("Walls beside it: {walls}.", { walls: series(walls) }),
    ...around.filter((cell) => plot.isMud(cell)).map((cell) => describeCell(plot, cell)),
  );
}

/** @param {Plot} plot @returns {Words} */
export function words(plot) {
  const names = moveNames();
  return {
    nameState: (state) => t("cell {cell}", { cell: state }),
    describe: ({ state }) => describeGarden(plot, state),
    labelMove: (move) => ARROWS[move] ?? move,
    nameMove: (_state, move) => names[move] ?? move,
  };
}
