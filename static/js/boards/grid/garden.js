// The whole picture: the ground, any flood on it, the robot's trail, and where it may step next.

import {
  disc,
  faded,
  GOLD,
  GREEN,
  INK,
  PAPER,
  placed,
  polygon,
  stroke,
  through,
  trace,
} from "../kit/draw.js";
import { arch, boxAround, clamp, during } from "../kit/maths.js";
import { confetti } from "../kit/scenery.js";
import { paintDetour } from "./detour.js";
import { flower, robot } from "./figures.js";
import { along, cellsInSight, paintNumbers, paintSurroundings, paintTurf, paintWalls } from "./ground.js";
import { middleOf, robotAt } from "./layout.js";
import { paintLetters, paintSheet, paintSquares } from "./plain-style.js";
import { HEADINGS } from "./plot.js";
import { floodIn } from "./rough-flood.js";
import { explainFlood, figuresFit, paintPixels, paintRobotsFigures, paintTiles, perchBy } from "./water.js";

/** @import { Pen } from "../kit/draw.js" */
/** @import { Frame } from "../types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Detour } from "./detour.js" */
/** @import { Plot } from "./plot.js" */

/** In pixels: the least cell that is drawn in detail, the least figure, and the least button. */
const [DETAILED, FIGURE, BUTTON] = [12, 24, 26];
/** More flowers than this keep within their cells, however small those are. */
const MOST_ENLARGED = 8;

/** @param {Pen} pen @param {Frame} frame @param {Plot} plot @param {Layout} layout */
export function paintGarden(pen, frame, plot, layout) {
  const flood = floodIn(frame.scene.search, plot);
  const detailed = layout.size >= DETAILED;
  const lettered = Boolean(detailed && flood && figuresFit(frame, layout, flood));
  const { plainStyle } = frame.theme;
  (plainStyle ? paintSheet : paintSurroundings)(pen, frame, plot, layout);
  if (detailed) {
    const cells = cellsInSight(frame, plot, layout);
    if (plainStyle) paintSquares(pen, frame, plot, layout, cells);
    else {
      paintTurf(pen, frame, plot, layout, cells);
      paintWalls(pen, plot, layout, cells);
    }
    if (flood) paintTiles(pen, frame, plot, layout, cells, flood);
  } else paintPixels(pen, frame, plot, layout, flood);
  paintNumbers(pen, frame, plot, layout);

  if (!flood) paintTrail(pen, frame, plot, layout);
  else if (!lettered)
    paintRoute(pen, plot, layout, flood.path, flood.found ? [GREEN, "#ffe566"] : ["#b85c00", "#ffdf9e"]);
  if (frame.scene.overlay) paintDetour(pen, plot, layout, /** @type {Detour} */ (frame.scene.overlay));
  (plainStyle ? paintLetters : paintFigures)(pen, frame, plot, layout, lettered);
  if (flood) explainFlood(pen, frame, layout, flood, lettered);
  else paintChoices(pen, frame, plot, layout);
}

/** @param {Pen} pen @param {Plot} plot @param {Layout} layout @param {number[]} cells @param {string[]} colours */
function paintRoute(pen, plot, layout, cells, [edge, core]) {
  const weight = Math.max(1.5, layout.size * 0.24);
  through(pen, along(plot, layout, cells));
  trace(pen, edge, weight + clamp(layout.size * 0.3, 1.5, 3.5));
  trace(pen, core, weight);
}

/** @param {Pen} pen @param {Frame} frame @param {Plot} plot @param {Layout} layout */
function paintTrail(pen, frame, plot, layout) {
  const { size } = layout;
  const { trail, solved } = frame.scene.position;
  const [start, here] = [middleOf(layout, plot.place(plot.start)), middleOf(layout, robotAt(frame, plot))];
  if (!frame.theme.plainStyle) {
    disc(pen, start.x, start.y, size * 0.36, "#e9f3ff", "#2f7fd6", size * 0.05);
    const bolt = [8, -22, -13, 4, -2, 4, -8, 22, 13, -5, 2, -5];
    placed(pen, start.x, start.y, size / 100, () => polygon(pen, bolt, GOLD, INK, 2.5));
  }
  const cells = trail.slice(0, -1).map((state) => plot.read(state));
  const places = [...along(plot, layout, cells), here.x, here.y];
  stroke(pen, places, solved ? "#62c9a0" : "#8fc1f2", Math.max(3, size * 0.22));
  trace(pen, solved ? GREEN : "#1c5a9e", Math.max(1, size * 0.07), [0.1, Math.max(3, size * 0.167)]);
}

/** Among figures, the flower stands back on its cell's edge, and the robot makes room at its feet.
 * @param {Pen} pen @param {Frame} frame @param {Plot} plot @param {Layout} layout @param {boolean} lettered */
function paintFigures(pen, frame, plot, layout, lettered) {
  const { scene, motion } = frame;
  const flood = floodIn(scene.search, plot);
  const { state, solved } = scene.position;
  const progress = motion?.progress ?? 1;
  const joy = solved ? during(progress, 0.25, 1) : 0;
  const full = Math.max(lettered ? 0 : FIGURE, layout.size * 0.98);
  const left = plot.goalsLeft(state);
  const [goal, place] = [plot.place(left[0] ?? plot.read(state)), robotAt(frame, plot)];

  for (const cell of plot.goals) {
    const { x, y } = middleOf(layout, plot.place(cell));
    const size = plot.goals.length > MOST_ENLARGED ? layout.size * 0.98 : full;
    const perch =
      lettered &&
      flood &&
      (flood.marks[cell] || plot.isMud(cell)) &&
      perchBy(frame, layout, flood, plot.place(cell), 1);
    if (perch) flower(pen, perch, perch.size, joy);
    else if (solved && cell === plot.read(state))
      flower(pen, { x: x + full * 0.4 * joy, y: y - full * 0.3 * joy }, full * (1 - 0.2 * joy), joy);
    else if (left.includes(cell)) flower(pen, { x, y }, size, 0);
    else faded(pen, 0.3, () => flower(pen, { x, y }, size * 0.7, 1));
  }
  const toward = { x: Math.sign(goal.x - place.x), y: Math.sign(goal.y - place.y) };
  const look = {
    gaze: HEADINGS[motion?.move ?? frame.hover ?? ""] ?? toward,
    hop: solved ? Math.abs(Math.sin(joy * Math.PI * 2)) : arch(progress),
    glad: joy > 0,
    muddy: plot.isMud(plot.read(state)),
  };
  const rise = lettered ? 0.17 * Math.min(1, place.y) : 0; // Above the top row are the columns' numbers.
  robot(pen, middleOf(layout, { x: place.x, y: place.y - rise }), full, look);
  if (lettered && flood) paintRobotsFigures(pen, frame, plot, layout, flood);
  if (!flood) confetti(pen, frame, joy);
}

/** On the cell that it leads to, or further out where cells are too small for a finger.
 * @param {Frame} frame @param {Plot} plot @param {Layout} layout @param {string} move */
export function spotOf(frame, plot, layout, move) {
  const { x, y } = middleOf(layout, plot.place(plot.read(frame.scene.position.state)));
  const reach = Math.max(BUTTON, layout.size);
  return boxAround({ x: x + HEADINGS[move].x * reach, y: y + HEADINGS[move].y * reach }, reach, reach);
}

/** @param {Pen} pen @param {Frame} frame @param {Plot} plot @param {Layout} layout */
function paintChoices(pen, frame, plot, layout) {
  const { scene, motion, hover } = frame;
  const here = plot.place(plot.read(scene.position.state));
  const arrow = [1, 0, 0, -0.95, 0, -0.4, -0.9, -0.4, -0.9, 0.4, 0, 0.4, 0, 0.95];
  for (const { id } of scene.choices ?? []) {
    const { x, y, width } = spotOf(frame, plot, layout, id);
    const by = HEADINGS[id];
    const cell = plot.cellAt({ x: here.x + by.x, y: here.y + by.y });
    const lit = hover === id || scene.marked?.includes(id);
    // It keeps to the near side of anything that it would hide.
    const back = layout.size >= BUTTON && (plot.isMud(cell) || plot.goals.includes(cell)) ? 0.42 : 0.08;
    const [middle, size] = [width / 2, Math.max(7, width * (back > 0.1 ? 0.15 : 0.22)) * (lit ? 1.25 : 1)];
    const shape = () => polygon(pen, arrow, lit ? GOLD : PAPER, INK, Math.min(0.2, 2.2 / size));
    faded(pen, during(motion?.progress ?? 1, 0.5, 1), () => {
      const at = { x: x + middle - by.x * width * back, y: y + middle - by.y * width * back };
      placed(pen, at.x, at.y, size, shape, Math.atan2(by.y, by.x));
    });
  }
}
