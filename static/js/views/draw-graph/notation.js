// A diagram as the server writes graphs, and as it is written for the server, which alone reads them.

import { spell, spellPlaces } from "../../boards/graph/spelling.js";

/** @import { Setup } from "../../boards/graph/types.js" */
/** @import { Point } from "../../boards/kit/maths.js" */
/** @import { Address } from "../../core/address.js" */
/** @import { Diagram } from "../../editors/graph/diagram.js" */

/** @param {Setup} setup @param {Point[]} points From 0 to 1. @param {boolean} placed @returns {Diagram} */
export const diagramOf = ({ names, edges, estimates, start, goals }, points, placed) => ({
  vertices: names.map((name, at) => ({
    name,
    x: Math.round(points[at].x * 100),
    y: Math.round(points[at].y * 100),
    h: estimates?.[at] ?? "",
  })),
  edges: edges.map(([tail, head, cost, twoWay]) => ({ tail: names[tail], head: names[head], cost, twoWay })),
  start,
  goals,
  placed,
});

/** @param {Diagram} diagram */
function edgeLines({ vertices, edges }) {
  const lone = vertices.filter(({ name }) => !edges.some(({ tail, head }) => name === tail || name === head));
  return [
    ...edges.map(
      ({ tail, head, cost, twoWay }) => `${spell(tail)}${twoWay ? "-" : ">"}${spell(head)}:${cost}`,
    ),
    ...lone.map(({ name }) => `vertex=${spell(name)}`),
  ];
}

/** @param {Diagram} diagram */
const estimated = ({ vertices }) => vertices.filter(({ h }) => Number(h));

/** A line for each thing that it says. @param {Diagram} diagram @param {{places?: boolean}} [options] */
export const textOf = (diagram, { places = false } = {}) =>
  [
    ...edgeLines(diagram),
    `start=${spell(diagram.start)}`,
    ...(diagram.goals.length ? diagram.goals.map(spell) : ["none"]).map((goal) => `goal=${goal}`),
    ...estimated(diagram).map(({ name, h }) => `h(${spell(name)})=${h}`),
    ...(places ? diagram.vertices : []).map(({ name, x, y }) => `at(${spell(name)})=${x}x${y}`),
  ].join("\n");

/** @param {Diagram} diagram @returns {Address} */
export const parametersOf = (diagram) => ({
  edges: edgeLines(diagram).join(","),
  start: spell(diagram.start),
  goal: diagram.goals.map(spell).join(",") || "none",
  estimates: estimated(diagram)
    .map(({ name, h }) => `${spell(name)}:${h}`)
    .join(","),
  places: spellPlaces(diagram.placed ? diagram.vertices : []),
});
