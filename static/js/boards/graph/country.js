// The whole graph: its roads, what has been travelled or searched, and then every name and cost on top.

import { figure, t } from "../../text.js";
import {
  disc,
  GOLD,
  GREEN,
  INK,
  PAPER,
  placed,
  pointer,
  polygon,
  slab,
  through,
  trace,
} from "../kit/draw.js";
import { along, middle, passesThrough } from "../kit/geometry.js";
import { figuresFor, nameFigures, paintLegend } from "../kit/legend.js";
import { setFont, widthOf } from "../kit/lettering.js";
import { arch, boxAround, during } from "../kit/maths.js";
import { confetti, pathLightOf } from "../kit/scenery.js";
import { ARROW } from "./fit.js";
import { paintLand } from "./land.js";
import { Space } from "./roads.js";
import { inscribe, LOOKS, paintFlag, paintPlate, paintTraveller } from "./signposts.js";
import { vertexOf } from "./wording.js";

/** @import { Pen } from "../kit/draw.js" */
/** @import { Figures } from "../kit/legend.js" */
/** @import { Point } from "../kit/maths.js" */
/** @import { Box, Frame } from "../types.js" */
/** @import { Look } from "./signposts.js" */
/** @import { Glimpse, Graph, Layout, Post, Road } from "./types.js" */

const [BLUE, ORANGE] = ["#1c5fae", "#d96c00"];
/** On a board this many text sizes wide, with more than a few vertices, only those reached have a sum. */
const [NARROW, FEW] = [32, 12];

/** @param {Pen} pen @param {Point[]} line @param {string} colour @param {number} weight @param {number[]} [dashes] */
function follow(pen, line, colour, weight, dashes) {
  through(
    pen,
    line.flatMap(({ x, y }) => [x, y]),
  );
  trace(pen, colour, weight, dashes);
}

/** The road that leads from one vertex to another or, for a search that works backward, the other way.
 * @param {Road[]} roads @param {number} from @param {number} to */
const roadBetween = (roads, from, to) =>
  roads.find(({ tail, head }) => tail === from && head === to) ??
  roads.find(({ tail, head }) => tail === to && head === from);

/** @param {Pen} pen @param {Frame} frame @param {Graph} graph @param {Layout} layout */
export function paintCountry(pen, frame, graph, layout) {
  const { scene, motion, theme } = frame;
  const { size, posts, roads } = layout;
  const { position } = scene;
  const search = /** @type {Glimpse | undefined} */ (scene.search);
  /** @param {string} name */
  const at = (name) => graph.index.get(name) ?? -1;
  const here = at(position.state);
  const progress = motion?.progress ?? 1;
  const walked = during(progress, 0, position.solved ? 0.65 : 1);
  const joy = position.solved ? during(progress, 0.65, 1) : 0;
  const open = new Set(scene.choices?.map(({ id }) => at(vertexOf(id))));
  const marked = new Set(scene.marked?.map((move) => at(vertexOf(move))));
  const lit = new Set(frame.hover ? [...marked, at(vertexOf(frame.hover))] : marked);

  const { plainStyle, colour } = theme;
  const lane = size * (plainStyle ? 0.28 : 0.42);
  const light = pathLightOf(theme);
  if (plainStyle) {
    slab(pen, { x: 0, y: 0, width: frame.width, height: frame.height }, 0, colour.panel);
    for (const { line } of roads) follow(pen, line, colour.ink, 1.3);
  } else {
    paintLand(pen, frame, layout, graph.romania);
    for (const { line } of roads) follow(pen, line, light("#b89a5e"), lane + 3);
    for (const { line } of roads) follow(pen, line, light("#f7e9c4"), lane);
  }

  /** @param {number} from @param {number} to @param {string} tint @param {number} weight @param {number[]} [dashes] */
  const mark = (from, to, tint, weight, dashes) => {
    const road = roadBetween(roads, from, to);
    if (road) follow(pen, road.line, tint, weight, dashes);
  };
  for (const [vertex, parent] of search?.parents.entries() ?? []) {
    if (search?.marks[vertex] === "w") mark(parent, vertex, BLUE, lane * 0.6, [0.1, lane]);
    else mark(parent, vertex, plainStyle ? colour.ink : "#3c4459", lane * 0.6);
  }
  const route = search?.route ?? position.trail.slice(0, walked < 1 ? -1 : undefined).map(at);
  const tint = search?.found || joy ? GREEN : search ? ORANGE : BLUE;
  for (const [step, vertex] of route.entries())
    if (step) mark(route[step - 1], vertex, tint, lane * (search ? 1.15 : 0.7));
  for (const vertex of lit) mark(here, vertex, GOLD, lane * 1.1);

  const from = motion ? at(motion.from.position.state) : here;
  const road = walked < 1 ? roadBetween(roads, from, here) : undefined;
  for (const each of roads) paintRoadMarks(pen, each, size, plainStyle ? colour.ink : INK);
  for (const goal of plainStyle ? [] : graph.goals) {
    const { plate } = posts[at(goal)];
    paintFlag(pen, { x: plate.x + plate.width - size * 0.3, y: plate.y + size * 0.1 }, size);
  }
  // Behind every sign, so that the traveller never hides a name or a cost.
  const hub = road ? along(road.line, road.tail === from ? walked : 1 - walked) : middle(posts[here].plate);
  const gaze = Math.sign(posts[here].plate.x - posts[from].plate.x);
  const pose = road ? { stride: Math.sin(walked * 18), gaze } : { glad: joy > 0 };
  if (plainStyle) {
    paintStartArrow(pen, frame, layout, posts[at(graph.start)]);
    if (road) disc(pen, hub.x, hub.y, size * 0.35, BLUE);
  } else {
    const foot = { x: hub.x, y: hub.y + size * (0.3 - 0.5 * arch(joy)) };
    paintTraveller(pen, foot, Math.min(size, foot.y / 2.5), pose); // The hat stays on the board.
    confetti(pen, frame, search ? 0 : joy);
  }
  for (const vertex of search ? [] : marked) {
    const { plate } = posts[vertex];
    const side = plate.x > size * 1.4 ? -1 : 1;
    const { x, y } = middle(plate);
    pointer(pen, x + side * (plate.width / 2 + 4), y, size * 1.2, (side * Math.PI) / 2);
  }

  const isUnweighted = search && roads.every(({ cost }) => cost === "1");
  for (const { sign, cost, tail, head, arrow, tether } of roads) {
    if (!sign || (isUnweighted && !tether)) continue;
    const far = tail === here ? head : head === here && !arrow ? tail : -1;
    const isBare = plainStyle && !lit.has(far);
    const fill = lit.has(far) ? "#ffe08a" : light("#fff8e2");
    if (isBare) slab(pen, sign, size * 0.3, colour.panel);
    else slab(pen, sign, size * 0.3, fill, open.has(far) ? INK : "#b89a5e", 1.2);
    setFont(pen, theme, size, open.has(far) || lit.has(far) ? 700 : 550);
    inscribe(pen, cost, sign, isBare ? colour.ink : INK);
  }
  const figures = posts[0]?.tag && figuresOn(graph, search, scene.plain);
  const isNarrow = frame.width < size * NARROW && posts.length > FEW;
  for (const [vertex, { plate, tag, label }] of posts.entries()) {
    const isGoal = graph.goals.includes(graph.names[vertex]);
    /** @type {Look} */
    let look = lit.has(vertex) ? "lit" : open.has(vertex) ? "open" : vertex === here ? "current" : "plain";
    if (search) look = LOOKS[search.marks[vertex]] ?? "plain";
    if (search?.found ? vertex === route.at(-1) : joy && vertex === here) look = "won";
    const text = figures && figuresOf(graph, vertex, figures, search, scene.weight, isNarrow);
    paintPlate(pen, theme, plate, label, size, look, isGoal);
    if (tag && text) paintTag(pen, frame, tag, text, size, !search || search.marks[vertex] === " ");
  }
  if (!figures) return;
  const named = nameFigures(figures);
  const notes = [t("Under a name: {figures}", { figures: named })];
  if (figures === "sum" && graph.estimates && !isNarrow) notes.push(t("“?”: not reached yet"));
  if (!isUnweighted) notes.push(t("On a road: its cost"));
  paintLegend(pen, frame, notes, named);
}

/** From nowhere, on a side where nothing is in its way.
 * @param {Pen} pen @param {Frame} frame @param {Layout} layout @param {Post} start */
function paintStartArrow(pen, { width, height, theme }, { size, posts, roads }, { plate, box }) {
  const space = new Space({ x: 0, y: 0, width, height }, [
    ...posts.filter((post) => post.plate !== plate).map((post) => post.box),
    ...roads.flatMap(({ sign }) => sign ?? []),
  ]);
  const { x, y } = middle(plate);
  const tips = [
    { x: plate.x, y },
    { x, y: plate.y },
    { x: plate.x + plate.width, y },
    { x, y: box.y + box.height },
  ];
  const rooms = tips.map((tip, side) => {
    const tilt = (side * Math.PI) / 2;
    const centre = { x: tip.x - 0.5 * size * Math.cos(tilt), y: tip.y - 0.5 * size * Math.sin(tilt) };
    return boxAround(centre, size, size);
  });
  const room = space.take(rooms, (each) => !roads.some(({ line }) => passesThrough(line, each)));
  const side = room ? rooms.indexOf(room) : 0;
  const arrow = [0, 0, -7, -4, -6, -0.6, -12, -0.6, -12, 0.6, -6, 0.6, -7, 4];
  placed(
    pen,
    tips[side].x,
    tips[side].y,
    size / 11,
    () => polygon(pen, arrow, theme.colour.ink),
    (side * Math.PI) / 2,
  );
}

/** Its arrow, and the string to a cost that stands aside.
 * @param {Pen} pen @param {Road} road @param {number} size @param {string} ink */
function paintRoadMarks(pen, { arrow, sign, tether }, size, ink) {
  if (arrow) {
    const head = () => polygon(pen, [0, 0, -10, -5.5, -7.5, 0, -10, 5.5], ink, PAPER, 0.8);
    placed(pen, arrow.x, arrow.y, (ARROW * size) / 10, head, arrow.tilt);
  }
  if (sign && tether) {
    follow(pen, [tether, middle(sign)], ink, 1.5);
    disc(pen, tether.x, tether.y, 3, ink);
  }
}

/** What stands under the names. @param {Graph} graph @param {Glimpse | undefined} search @param {boolean} [plain] */
function figuresOn(graph, search, plain) {
  const hasEstimates = Boolean(graph.estimates) && !plain; // Without them, no room was left for a sum.
  if (search) return figuresFor(hasEstimates && Boolean(search.estimates), search.ignoresCost);
  return hasEstimates ? "estimate" : undefined;
}

/** @param {Graph} graph @param {number} vertex @param {Figures} figures @param {Glimpse | undefined} search */
function figuresOf({ estimates }, vertex, figures, search, weight = 1, isNarrow = false) {
  if (search && search.marks[vertex] !== " ") {
    const [g, h] = [search.costs[vertex], search.estimates?.[vertex] ?? 0].map(figure);
    return { cost: g, estimate: h, sum: `${g}+${h}` }[figures];
  }
  if (!estimates || figures === "cost" || (figures === "sum" && isNarrow)) return "";
  const h = weight === 1 ? estimates[vertex] : figure(weight * Number(estimates[vertex]));
  return figures === "sum" ? `?+${h}` : h;
}

/** In blue, or it could be taken for a road's cost.
 * @param {Pen} pen @param {Frame} frame @param {Box} room @param {string} text @param {number} size
 * @param {boolean} isQuiet */
function paintTag(pen, { theme }, room, text, size, isQuiet) {
  setFont(pen, theme, size, isQuiet ? 500 : 700);
  const box = boxAround(middle(room), Math.min(room.width, widthOf(pen, text) + size * 0.35), room.height);
  slab(pen, box, size * 0.25, isQuiet ? `${theme.colour.panel}e6` : theme.colour.panel);
  inscribe(pen, text, box, theme.colour[theme.plainStyle ? "ink" : "waiting-line"]);
}
