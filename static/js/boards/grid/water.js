// A flood on the board: as tiles that carry their figures and a parent, or as one pixel to a cell.

import { figure, t } from "../../text.js";
import { blend, channels, INK, inset, placed, polygon, slab } from "../kit/draw.js";
import { figuresFor, nameFigures, paintLegend } from "../kit/legend.js";
import { DIGIT, setFont, widthOf, write } from "../kit/lettering.js";
import { boxAround, upTo } from "../kit/maths.js";
import { WAITING } from "./flood.js";
import { BRICK, cornersInSight, mudColour, squareOf, TURF } from "./ground.js";
import { middleOf } from "./layout.js";
import { WALL } from "./plot.js";

/** @import { Pen } from "../kit/draw.js" */
/** @import { Frame } from "../types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Flood } from "./flood.js" */
/** @import { Plot } from "./plot.js" */

const SHADES = 24;
/** In pixels: the least cell that shows its parent. */
const ARROWED = 20;
const EDGE = "#1459a8";
/** The pictures' own colours, for each mark and then by g. Ink can be read on all of them. */
const TINTS = [
  ["#ffffff", "#ffffff"],
  ["#ffffff", "#ffffff"],
  ["#b4ecf2", "#8fb0f5"],
  ["#f6d5f2", "#c9a5ee"],
].map(([near, far]) => upTo(SHADES + 1).map((shade) => blend(near, far, shade / SHADES)));

/** @param {Flood} flood @param {number} cell */
const shadeOf = ({ g, deepest }, cell) => Math.round((SHADES * g[cell]) / (deepest || 1)) || 0;

/** Whether each tile has room for its figures. @param {Frame} frame @param {Layout} layout @param {Flood} flood */
export function figuresFit({ theme }, { size }, { deepest, rough }) {
  return !rough && size >= theme.small * Math.max(1.6, String(Math.ceil(deepest)).length * DIGIT + 0.5);
}

/** @param {Pen} pen @param {Frame} frame @param {Plot} plot @param {Layout} layout @param {number[]} cells
 * @param {Flood} flood */
export function paintTiles(pen, frame, plot, layout, cells, flood) {
  const { size } = layout;
  const lettered = figuresFit(frame, layout, flood);
  const wet = cells.filter((cell) => flood.marks[cell]);
  const route = new Set(lettered && flood.found ? flood.path : []);
  const inHand = flood.found ? -1 : flood.path.at(-1);
  const line = Math.max(1.5, size * 0.05);
  for (const cell of wet) {
    const mark = flood.marks[cell];
    let square = inset(squareOf(plot, layout, cell), Math.max(0.5, size * 0.025));
    if (plot.isMud(cell)) {
      slab(pen, square, size * 0.16, frame.theme.plainStyle ? "#8c8c8c" : mudColour(plot.cells[cell]));
      square = inset(square, size * (lettered ? 0.08 : 0.2));
    }
    // Shape tells them apart too: a waiting tile is round and outlined, and an expanded one square and plain.
    if (cell === inHand) slab(pen, inset(square, line / 2), size * 0.1, "#ffdf9e", "#b85c00", line * 1.4);
    else if (route.has(cell)) slab(pen, inset(square, line / 2), size * 0.1, "#ffe566", "#00704f", line);
    else if (mark === WAITING) slab(pen, inset(square, line), size * 0.3, "#ffffff", EDGE, line);
    else slab(pen, square, size * 0.1, TINTS[mark][shadeOf(flood, cell)]);
  }
  if (size >= ARROWED)
    for (const cell of wet) paintParent(pen, plot, layout, cell, flood.parents[cell] ?? -1, lettered);
  const robot = frame.theme.plainStyle ? -1 : plot.read(frame.scene.position.state);
  for (const cell of lettered ? wet : [])
    if (cell !== robot) paintFigures(pen, frame, plot, layout, cell, flood);
}

/** An arrowhead that points the way back. @param {Pen} pen @param {Plot} plot @param {Layout} layout
 * @param {number} cell @param {number} parent @param {boolean} atEdge */
function paintParent(pen, plot, layout, cell, parent, atEdge) {
  if (parent < 0) return;
  const [from, to] = [middleOf(layout, plot.place(cell)), middleOf(layout, plot.place(parent))];
  const [across, down, share] = [to.x - from.x, to.y - from.y, atEdge ? 0.48 : 0.05];
  const head = () => polygon(pen, [1, 0, -0.7, -1, -0.7, 1], atEdge ? INK : "#2b253390");
  placed(
    pen,
    from.x + across * share,
    from.y + down * share,
    layout.size * (atEdge ? 0.085 : 0.13),
    head,
    Math.atan2(down, across),
  );
}

/** The size of a tile's figures, and which they are. A sum takes two lines, or else only its cost is shown.
 * @param {Frame} frame @param {Layout} layout @param {Flood} flood */
function lettering({ theme, scene }, { size }, { h, ignoresCost }) {
  const text = Math.max(theme.small, size * 0.27);
  const wanted = figuresFor(Boolean(h) && !scene.plain, ignoresCost);
  const figures = wanted === "sum" && size < text * 2.3 ? "cost" : wanted;
  return { text, figures, both: figures === "sum" };
}

/** Where a picture can stand by a cell and hide no figure: on its edge, between two rows of them. The top row
 * has the columns' numbers above it, so there it stands below.
 * @param {Frame} frame @param {Layout} layout @param {Flood} flood @param {import("../kit/maths.js").Point} place
 * @param {number} side -1, or 1 for the right. */
export function perchBy(frame, layout, flood, { x, y }, side) {
  const { text, both } = lettering(frame, layout, flood);
  const size = Math.min(0.6 * layout.size, layout.size - text * (both ? 1.9 : 1) - 1);
  return { ...middleOf(layout, { x: x + side * 0.32, y: Math.max(0.5, y - 0.5) }), size };
}

/** A cell's figures, line by line. @param {Frame} frame @param {Layout} layout @param {number} cell
 * @param {Flood} flood */
function linesOf(frame, layout, cell, flood) {
  const { text, figures } = lettering(frame, layout, flood);
  const room = (layout.size * 0.86) / (text * DIGIT * 0.9);
  /** To a tenth, if that fits. @param {number} number */
  const brief = (number, sign = "") => {
    const fine = sign + figure(Math.round(number * 10) / 10);
    return fine.replace(".", "").length + 0.4 <= room ? fine : sign + Math.round(number);
  };
  const [g, h] = [flood.g[cell], flood.h?.[cell] ?? 0];
  return figures === "sum" ? [brief(g), brief(h, "+")] : [brief(figures === "cost" ? g : h)];
}

/** @param {Pen} pen @param {Frame} frame @param {Plot} plot @param {Layout} layout @param {number} cell
 * @param {Flood} flood */
function paintFigures(pen, frame, plot, layout, cell, flood) {
  const { x, y } = middleOf(layout, plot.place(cell));
  const { text } = lettering(frame, layout, flood);
  const [first, second] = linesOf(frame, layout, cell, flood);
  setFont(pen, frame.theme, text, 700);
  write(pen, first, x, y - (second ? text * 0.45 : 0), INK);
  if (!second) return;
  setFont(pen, frame.theme, text, 500);
  write(pen, second, x, y + text * 0.55, "#143a70");
}

/** The robot fills its cell, so that cell's figures go on a tag at its feet.
 * @param {Pen} pen @param {Frame} frame @param {Plot} plot @param {Layout} layout @param {Flood} flood */
export function paintRobotsFigures(pen, frame, plot, layout, flood) {
  const cell = plot.read(frame.scene.position.state);
  if (!flood.marks[cell]) return;
  const { x, y } = middleOf(layout, plot.place(cell));
  const { text } = lettering(frame, layout, flood);
  const line = linesOf(frame, layout, cell, flood).join("");
  const foot = { x, y: y + (layout.size - text) / 2 };
  setFont(pen, frame.theme, text, 700);
  const tag = boxAround(foot, widthOf(pen, line) + text * 0.4, text * 1.05);
  slab(pen, tag, text * 0.3, "#ffffff", flood.found ? "#00704f" : "#b85c00", 1.5);
  write(pen, line, x, foot.y + text * 0.05, INK);
}

/** @param {Pen} pen @param {Frame} frame @param {Layout} layout @param {Flood} flood @param {boolean} lettered */
export function explainFlood(pen, frame, layout, flood, lettered) {
  const arrows = layout.size >= ARROWED && !flood.rough ? [t("Arrows point the way back")] : [];
  if (!lettered) return paintLegend(pen, frame, [t("Darker: a greater cost so far"), ...arrows]);
  const figures = nameFigures(lettering(frame, layout, flood).figures);
  paintLegend(pen, frame, [t("In a cell: {figures}", { figures }), ...arrows], figures);
}

/** As a canvas's pixels hold it. @param {string} colour */
const packed = (colour) => new Uint32Array(Uint8Array.from([...channels(colour), 255]).buffer)[0];

const GROUND = new Uint32Array(128).fill(packed(TURF));
GROUND[WALL.charCodeAt(0)] = packed(BRICK.face);
for (const cost of "0123456789") GROUND[cost.charCodeAt(0)] = packed(mudColour(cost));
const PLAIN_GROUND = new Uint32Array(128).fill(packed("#ffffff"));
PLAIN_GROUND[WALL.charCodeAt(0)] = packed(INK);
for (const cost of "0123456789") PLAIN_GROUND[cost.charCodeAt(0)] = packed("#b8b8b8");
/** For grass and then for mud, which shows through. */
const WATER = [0, 0.35].map((murk) =>
  TINTS.map((tints, mark) =>
    tints.map((tint) => packed(mark === WAITING ? EDGE : blend(tint, "#4f3420", murk))),
  ),
);

/** @type {HTMLCanvasElement | undefined} */
let scratch;

/** The ground and the flood together. @param {Pen} pen @param {Frame} frame @param {Plot} plot
 * @param {Layout} layout @param {Flood} [flood] */
export function paintPixels(pen, frame, plot, layout, flood) {
  const [first, last] = cornersInSight(frame, plot, layout);
  const image = new ImageData(last.x - first.x + 1, last.y - first.y + 1);
  const grounds = frame.theme.plainStyle ? PLAIN_GROUND : GROUND;
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = first.y, pixel = 0; y <= last.y; y++) {
    for (let cell = y * plot.stride + first.x, end = cell + image.width; cell < end; cell++) {
      const [ground, mark] = [plot.cells.charCodeAt(cell), flood?.marks[cell]];
      const murk = Number(GROUND[ground] !== GROUND[0]);
      pixels[pixel++] = flood && mark ? WATER[murk][mark][shadeOf(flood, cell)] : grounds[ground];
    }
  }
  scratch ??= document.createElement("canvas");
  Object.assign(scratch, { width: image.width, height: image.height });
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  const { size } = layout;
  const { x, y } = squareOf(plot, layout, plot.cellAt(first));
  pen.imageSmoothingEnabled = size < 3; // Or a wall one cell thick could fall between two pixels.
  pen.drawImage(scratch, x, y, image.width * size, image.height * size);
}
