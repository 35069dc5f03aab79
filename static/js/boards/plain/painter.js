// For a puzzle with no painter of its own: each state as its text, and each move as a button with its name.

import { figure, t } from "../../text.js";
import { disc, faded, GOLD, INK, slab } from "../kit/draw.js";
import { card, setFont, wrap, write } from "../kit/lettering.js";
import { boxAround, clamp, during } from "../kit/maths.js";
import { confetti } from "../kit/scenery.js";
import { lettersOf } from "../ladder/letters.js";
import { COLUMN, changes, gridOf, LINE, runsOf, sizeOf } from "./grid.js";
import { layOut } from "./layout.js";

/** @import { Theme } from "../../theme.js" */
/** @import { Pen } from "../kit/draw.js" */
/** @import { Point } from "../kit/maths.js" */
/** @import { Box, Choice, Drawing, Frame } from "../types.js" */
/** @import { Grid } from "./grid.js" */

/** Around a state on its card, in units of the text size. */
const BORDER = 0.55;

/** @param {string} state */
const inSmall = (state) => gridOf(state, 28, 12);

/** @param {string} state */
const nameState = (state) =>
  t("“{word}”", {
    word: state
      .trim()
      .split(/\s*\n\s*/)
      .join(" / "),
  });

/** @returns {Promise<Drawing>} */
export async function painter() {
  const family = getComputedStyle(document.documentElement).getPropertyValue("--code");
  // A miniature is painted only once, so it cannot wait for the face. Without it, the next in the family does.
  await document.fonts.load(`1em ${family}`).catch(() => {});
  return {
    paint: (pen, frame) => paint(pen, frame, family),
    spot(frame, choice) {
      const { keys, moves } = keypadOf(frame);
      return keys[moves.findIndex(({ id }) => id === choice)];
    },
    duration: (_from, _move, to) => (to.solved ? 1000 : 450),
    miniSize(state) {
      const { width, height } = sizeOf(inSmall(state));
      return { width: width + COLUMN, height }; // Or, on a worksheet, it would run into the letter beside it.
    },
    paintMini(pen, state, box, theme) {
      const grid = inSmall(state);
      writeGrid(pen, grid, centreOf(box), box.height / sizeOf(grid).height, family, theme.colour.ink);
    },
    nameState,
    describe: ({ state }) => t("The state is {state}.", { state: nameState(state) }),
    labelMove: (move) => {
      const letters = lettersOf(move);
      return letters.length > 14 ? `${letters.slice(0, 13).join("")}…` : move;
    },
    nameMove: (_state, move) => move,
  };
}

/** @param {Box} box */
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** The moves on offer or, where nobody is choosing, the one being made or tried. @param {Frame} frame */
function keypadOf(frame) {
  const { choices, marked } = frame.scene;
  const shown = frame.motion ? [frame.motion.move] : (marked ?? []);
  /** @type {Choice[]} */
  const offered = choices ?? shown.map((id) => ({ id, cost: 1, closed: null }));
  const priced = offered.some(({ cost, closed }) => cost !== 1 && !closed);
  const moves = offered.map((move) => ({
    ...move,
    name: priced && !move.closed ? `${move.id} (${figure(move.cost)})` : move.id,
    lit: !choices || Boolean(marked?.includes(move.id)),
  }));
  const longest = Math.max(0, ...moves.map(({ name }) => sizeOf(gridOf(name, 60, 1)).width));
  return { moves, ...layOut(frame, moves.length, longest) };
}

/** @param {Pen} pen @param {Frame} frame @param {string} family */
function paint(pen, frame, family) {
  const { width, height, theme, scene, motion, hover } = frame;
  const { colour } = theme;
  const { moves, keys, text, table } = keypadOf(frame);
  const progress = motion?.progress ?? 1;
  const { state, trail, solved } = scene.position;

  slab(pen, { x: 0, y: 0, width, height }, 0, colour.waiting);
  const pitch = Math.max(theme.rem * 1.5, width / 30);
  faded(pen, 0.2, () => {
    for (let y = pitch / 2; y < height; y += pitch)
      for (let x = (width / 2) % pitch; x < width; x += pitch)
        disc(pen, x, y, pitch / 18, colour["waiting-line"]);
  });
  if (solved) confetti(pen, frame, during(progress, 0.4, 1));

  const arrived = during(progress, 0, solved ? 0.45 : 1);
  const look = { theme, family, table, won: Boolean(solved), before: trail.at(-2) };
  if (motion && arrived < 1) {
    const from = motion.from.position;
    paintState(
      pen,
      from.state,
      { ...look, won: false, before: from.trail.at(-2) },
      1 - during(arrived, 0.5, 1),
    );
  }
  paintState(pen, state, look, arrived);

  for (const [index, { id, name, closed, lit }] of moves.entries()) {
    const box = keys[index];
    const chosen = scene.picked?.includes(id) || (hover === id && !closed);
    const fill = lit ? GOLD : chosen ? colour.current : closed ? colour.done : colour.panel;
    const line = closed ? colour.edge : lit ? INK : colour.ink;
    if (!closed) slab(pen, { ...box, y: box.y + text * 0.14 }, text * 0.5, line, line, 2);
    slab(pen, box, text * 0.5, fill, line, closed ? 1 : lit ? 3.5 : 2);
    setFont(pen, theme, text, closed ? 500 : 700);
    const { x, y } = centreOf(box);
    write(pen, wrap(pen, name, box.width - 6, 1)[0], x, y + text * 0.04, closed ? colour.muted : line);
  }
}

/** On a card, as large as fits, with what the last move changed picked out.
 * @param {Pen} pen @param {string} state
 * @param {{theme: Theme, family: string, table: Box, won: boolean, before?: string}} look
 * @param {number} opacity */
function paintState(pen, state, { theme, family, table, won, before }, opacity) {
  const { colour, small } = theme;
  /** @param {number} room @param {number} each */
  const most = (room, each) => Math.max(2, Math.floor((room / small - 2 * BORDER) / each));
  /** @param {string} text */
  const set = (text) => gridOf(text, most(table.width, COLUMN), most(table.height, LINE));
  const grid = set(state);
  const { width, height } = sizeOf(grid);
  const fitting = Math.min(table.width / (width + 2 * BORDER), table.height / (height + 2 * BORDER));
  const size = clamp(fitting, small, Math.max(theme.rem * 2, Math.min(table.width, table.height) / 4));
  const centre = centreOf(table);
  const box = boxAround(centre, (Math.max(width, LINE) + 2 * BORDER) * size, (height + 2 * BORDER) * size);
  faded(pen, opacity, () => {
    card(
      pen,
      theme,
      box,
      won ? colour["good-wash"] : colour.panel,
      won ? colour.good : colour["waiting-line"],
    );
    for (const { row, column, span } of before && !won ? changes(set(before), grid) : []) {
      const x = centre.x + (column * COLUMN - width / 2) * size;
      const y = centre.y + (row * LINE - height / 2) * size;
      slab(pen, { x, y, width: span * COLUMN * size, height: LINE * size }, size * 0.12, colour.current);
    }
    writeGrid(pen, grid, centre, size, family, won ? colour.good : colour.ink);
  });
}

/** @param {Pen} pen @param {Grid} grid @param {Point} centre @param {number} size @param {string} family
 * @param {string} colour */
function writeGrid(pen, grid, centre, size, family, colour) {
  const { width, height } = sizeOf(grid);
  Object.assign(pen, { fillStyle: colour, textAlign: "center", textBaseline: "middle" });
  pen.font = `600 ${size}px ${family}`;
  for (const [row, line] of grid.lines.entries()) {
    const y = centre.y + ((row + 0.54) * LINE - height / 2) * size;
    for (const { text, column, span } of runsOf(line)) {
      pen.fillText(
        text,
        centre.x + ((column + span / 2) * COLUMN - width / 2) * size,
        y,
        span * COLUMN * size,
      );
    }
  }
}
