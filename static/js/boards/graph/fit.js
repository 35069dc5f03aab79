// A graph on one board: the largest text at which nothing overlaps, and what to give up if even the least is
// too large.

import { overlap, passesThrough } from "../kit/geometry.js";
import { LEGEND } from "../kit/legend.js";
import { boxAround, clamp, scatter, upTo } from "../kit/maths.js";
import { layRoads, placeSigns, Space } from "./roads.js";
import { settle } from "./settle.js";
import { shortened } from "./wording.js";

/** @import { Box, Frame } from "../types.js" */
/** @import { Graph, Layout, Measure, Post, Road } from "./types.js" */

/** @typedef {{width: number, height: number, least: number, searched: boolean}} Board `least` is a text size. */
/** @typedef {{labels: string[], tagged: boolean}} Style */

const MOST_VERTICES = 60;
const MOST_EDGES = 300;
/** Heights, in units of the text size. */
const [PLATE, TAG, SIGN] = [1.4, 1.05, 1.1];
export const ARROW = 0.8;
/** The share of a board that text may cover: if it is to look airy, and at the very most. */
const [AIRY, PACKED] = [0.25, 0.56];

/** In pixels. It can be read on any projector, and more room is better spent on whole names. */
const READABLE = 20;

/** @param {Frame} frame @returns {Frame} */
export const readable = (frame) => ({
  ...frame,
  theme: { ...frame.theme, small: Math.min(frame.theme.small, READABLE) },
});

/** Each keeps as many more letters as tell it from the others. @param {string[]} names @param {number} most */
const abbreviated = (names, most) =>
  names.map((name) => {
    let kept = most;
    while (names.some((other) => other !== name && shortened(other, kept) === shortened(name, kept))) kept++;
    return shortened(name, kept);
  });

/** The best first. A search needs its figures more than whole names, and a player the other way round.
 * @param {Graph} graph @param {boolean} searched @returns {Style[]} */
function stylesOf({ names, estimates }, searched) {
  const spellings = [24, 14, 8, 6, 3, 2, 1]
    .map((most) => abbreviated(names, most))
    .filter(
      (labels, at, all) => !at || (new Set(labels).size === names.length && `${labels}` !== `${all[at - 1]}`),
    );
  const tags = searched || estimates ? [true, false] : [false];
  return searched
    ? tags.flatMap((tagged) => spellings.map((labels) => ({ labels, tagged })))
    : spellings.flatMap((labels) => tags.map((tagged) => ({ labels, tagged })));
}

/** In units of the text size. @param {Graph} graph @param {Style} style @param {boolean} searched @param {Measure} measure */
function sizesOf({ edges, estimates, dear }, { labels, tagged }, searched, measure) {
  const g = dear.replace(/\d/g, "0");
  const posts = labels.map((label, vertex) => {
    const h = estimates?.[vertex];
    const figures = [searched && g, h, searched && h && `${g}+${h}`];
    const tag = tagged ? Math.max(...figures.map((text) => measure(text || ""))) + 0.3 : 0;
    const plate = Math.max(PLATE + 0.1, measure(label) + 0.7);
    return { plate, tag, width: Math.max(plate, tag), height: PLATE + (tagged ? TAG : 0) };
  });
  const signs = new Map(edges.map(([, , cost]) => [cost, Math.max(SIGN, measure(cost) + 0.35)]));
  const area =
    posts.reduce((sum, { width, height }) => sum + width * height, 0) +
    edges.reduce((sum, [, , cost]) => sum + (signs.get(cost) ?? 0) * SIGN, 0);
  return { posts, signs, area };
}

/** @param {Graph} graph @param {Board} board @param {Style} style @param {ReturnType<sizesOf>} sizes
 * @param {number} size @returns {Layout | undefined} */
function attempt(graph, board, style, sizes, size) {
  const tall = board.height - (style.tagged ? board.least * LEGEND : 0);
  const whole = { x: 2, y: 2, width: board.width - 4, height: tall - 4 };
  // What is spare goes on a margin, most of it above, where the traveller looks over a plate.
  const spare = clamp(1.5 - (4 * sizes.area * size * size) / (board.width * board.height), 0, 1);
  const [side, top] = [4 + spare * size * 0.8, 4 + spare * size * 1.9];
  const room = { x: side, y: top, width: board.width - 2 * side, height: tall - top - side };
  const isUpright = board.height > board.width * 1.15 && !graph.places.some(Boolean);

  const boxes = sizes.posts.map((post, vertex) => {
    const { x, y } = graph.points[vertex];
    const [width, height] = [post.width * size, post.height * size];
    const [across, down] = isUpright ? [y, x] : [x, y];
    return {
      x: room.x + across * (room.width - width),
      y: room.y + down * (room.height - height),
      width,
      height,
    };
  });
  /** @param {{cost: string}} road */
  const signOf = ({ cost }) => ({ width: (sizes.signs.get(cost) ?? 0) * size, height: SIGN * size });
  const spans = graph.edges
    .filter(([tail, head]) => tail !== head)
    .map(([tail, head, cost, twoWay]) => {
      const { width, height } = signOf({ cost });
      const more = 5 + (twoWay ? 0 : 1.2 * ARROW * size);
      return { tail, head, width: width + more, height: height + more };
    });
  settle(boxes, spans, room, size, (PLATE * size) / 2);
  if (
    boxes.some(
      (box, at) => box.width > room.width || boxes.slice(0, at).some((other) => overlap(box, other) > 0),
    )
  )
    return undefined;

  /** @type {Post[]} */
  const posts = boxes.map((box, vertex) => {
    const { plate, tag } = sizes.posts[vertex];
    /** @param {number} above @param {number} width @param {number} height */
    const part = (above, width, height) =>
      boxAround(
        { x: box.x + box.width / 2, y: box.y + (above + height / 2) * size },
        width * size,
        height * size,
      );
    const label = style.labels[vertex];
    return {
      label,
      box,
      plate: part(0, plate, PLATE),
      tag: tag ? part(PLATE, tag, TAG) : undefined,
    };
  });
  const roads = layRoads(graph.edges, posts, whole, size);
  const arrows = roads.flatMap(({ arrow }) => {
    if (!arrow) return [];
    const back = (ARROW * size) / 2;
    const centre = { x: arrow.x - back * Math.cos(arrow.tilt), y: arrow.y - back * Math.sin(arrow.tilt) };
    return [boxAround(centre, back * 1.5, back * 1.5)];
  });
  const space = new Space(whole, [...boxes, ...arrows]);
  placeSigns(roads, space, signOf);

  /** @param {Box} box */
  const isOffRoad = (box) => !roads.some(({ line }) => passesThrough(line, box));
  const clearings = upTo(90)
    .map((at) => ({ x: board.width * scatter(at, 11), y: board.height * scatter(at, 12) }))
    .filter((point) => {
      const box = boxAround(point, size * 2.6, size * 2.6);
      return isOffRoad(box) && space.take([box], () => true);
    });
  return { size, room, posts, roads, clearings };
}

/** @param {Road[]} roads */
const unsigned = (roads) => roads.filter(({ sign }) => !sign).length;

/** @param {Layout} layout */
const isTidy = ({ roads, posts }) =>
  roads.every(
    ({ tail, head, line, tether }) =>
      !tether &&
      posts.every(({ box }, vertex) => vertex === tail || vertex === head || !passesThrough(line, box)),
  );

/** Without a `layout`, the names cannot all be shown.
 * @param {Graph} graph @param {Board} board @param {Measure} measure @returns {{layout?: Layout}} */
export function fit(graph, board, measure) {
  if (graph.layers || graph.names.length > MOST_VERTICES || graph.edges.length > MOST_EDGES) return {};
  const { width, height, least } = board;
  /** @type {Layout | undefined} The one that leaves out the fewest costs. */
  let best;
  for (const [rank, style] of stylesOf(graph, board.searched).entries()) {
    const sizes = sizesOf(graph, style, board.searched, measure);
    /** @param {number} share */
    const covering = (share) => Math.sqrt((share * width * height) / sizes.area);
    const most = rank ? 0 : Math.min(covering(AIRY), Math.max(least * 1.5, Math.min(width, height) / 16));
    for (let size = most; size > least * 1.04; size *= 0.86) {
      const layout = attempt(graph, board, style, sizes, size);
      if (layout && isTidy(layout)) return { layout };
    }
    const isHopeless = covering(PACKED) < least;
    const layout = isHopeless ? undefined : attempt(graph, board, style, sizes, least);
    if (layout && !unsigned(layout.roads)) return { layout };
    if (layout && (!best || unsigned(layout.roads) < unsigned(best.roads))) best = layout;
  }
  return { layout: best };
}
