// A graph that is being drawn, and the changes that can be made to it.

/** @import { Graph } from "../../boards/graph/types.js" */
/** @import { Point } from "../../boards/kit/maths.js" */

/** @typedef {string | number | undefined} Part A vertex's name, an edge's index, or nothing. */
/** @typedef {(diagram: Diagram) => Part | null | void} Change It may return the part to choose, or null for none. */
/** @typedef {{name: string, x: number, y: number, h: string}} Vertex Its place runs from 0 to 100. */
/** @typedef {{tail: string, head: string, cost: string, twoWay: boolean}} Edge */

/**
 * @typedef {object} Diagram
 * @property {Vertex[]} vertices
 * @property {Edge[]} edges In the order listed.
 * @property {string} start
 * @property {string[]} goals None, for a traversal.
 * @property {boolean} placed Whether somebody chose its places, so that the link must hold them.
 */

/** As a board draws it. @param {Diagram} diagram @returns {Graph} */
export function graphOf({ vertices, edges, start, goals }) {
  const names = vertices.map(({ name }) => name);
  const index = new Map(names.map((name, at) => [name, at]));
  return {
    names,
    index,
    start,
    goals,
    size: names.length,
    romania: false,
    dear: "",
    edges: edges.map(({ tail, head, cost, twoWay }) => [
      index.get(tail) ?? 0,
      index.get(head) ?? 0,
      cost,
      twoWay,
    ]),
    estimates: vertices.some(({ h }) => Number(h)) ? vertices.map(({ h }) => h || "0") : null,
    places: vertices.map(({ x, y }) => [x, y]),
    points: vertices.map(({ x, y }) => ({ x: x / 100, y: y / 100 })),
  };
}

/** @returns {Diagram} */
export const blank = () => ({
  vertices: [
    { name: "S", x: 0, y: 50, h: "" },
    { name: "G", x: 100, y: 50, h: "" },
  ],
  edges: [],
  start: "S",
  goals: ["G"],
  placed: true,
});

/** With the first of A, B, C… that is free, or else a number. @param {Diagram} diagram @param {Point} place */
export function addVertex(diagram, place) {
  const taken = new Set(diagram.vertices.map(({ name }) => name));
  const numbers = Array.from({ length: taken.size + 1 }, (_, at) => String(at + 1));
  const name = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ", ...numbers].find((each) => !taken.has(each)) ?? "";
  diagram.vertices.push({ name, ...place, h: "" });
  return name;
}

/** As far from every vertex as can be, away from the rim. @param {Diagram} diagram @returns {Point} */
export function clearing({ vertices }) {
  const along = [50, 35, 65, 20, 80];
  /** @param {Point} place */
  const room = ({ x, y }) => Math.min(100, ...vertices.map((other) => Math.hypot(other.x - x, other.y - y)));
  return along
    .flatMap((x) => along.map((y) => ({ x, y })))
    .reduce((best, place) => (room(place) > room(best) ? place : best));
}

/** The index of the edge from one to the other, which is made if there is none. It goes the way that the last
 * did, unless an edge already comes back. @param {Diagram} diagram @param {string} tail @param {string} head */
export function join(diagram, tail, head) {
  if (!hasPart(diagram, tail) || !hasPart(diagram, head)) return undefined;
  const { edges } = diagram;
  const back = edges.findIndex((edge) => edge.tail === head && edge.head === tail);
  const there = edges[back]?.twoWay
    ? back
    : edges.findIndex((edge) => edge.tail === tail && edge.head === head);
  const twoWay = back < 0 && (edges.at(-1)?.twoWay ?? true);
  return there >= 0 ? there : edges.push({ tail, head, cost: "1", twoWay }) - 1;
}

/** @param {Diagram} diagram @param {string} old @param {string} name */
export function rename(diagram, old, name) {
  /** @param {string} each */
  const now = (each) => (each === old ? name : each);
  for (const vertex of diagram.vertices) vertex.name = now(vertex.name);
  for (const edge of diagram.edges) [edge.tail, edge.head] = [now(edge.tail), now(edge.head)];
  [diagram.start, diagram.goals] = [now(diagram.start), diagram.goals.map(now)];
}

/** With its edges. @param {Diagram} diagram @param {string} name */
export function removeVertex(diagram, name) {
  diagram.vertices = diagram.vertices.filter((vertex) => vertex.name !== name);
  diagram.edges = diagram.edges.filter(({ tail, head }) => tail !== name && head !== name);
  diagram.goals = diagram.goals.filter((goal) => goal !== name);
  if (diagram.start === name) diagram.start = diagram.vertices[0]?.name ?? "";
}

/** @param {Diagram} diagram @param {Part} part */
export const hasPart = ({ vertices, edges }, part) =>
  typeof part === "number" ? part < edges.length : vertices.some(({ name }) => name === part);
