// A plan as elements: its roads, and a button for every vertex and edge.

import { make, svg } from "../../dom.js";
import { t } from "../../text.js";
import { between } from "../kit/maths.js";
import { shortened } from "./words.js";

/** @import { Point } from "../kit/maths.js" */
/** @import { Edge, Plan, Vertex } from "./plan.js" */

/** @typedef {string | number | undefined} Part A vertex's name, an edge's index, or nothing. */

/** @param {EventTarget | null} target @returns {Part} */
export function partAt(target) {
  const { vertex, edge } = (target instanceof Element && target.closest("button")?.dataset) || {};
  return edge ? Number(edge) : vertex;
}

/** @param {HTMLElement} field @param {Plan} plan @param {Part} chosen
 * @param {Point[]} [string] The ends of an edge that is being drawn. */
export function draw(field, plan, chosen, string) {
  const focused = field.contains(document.activeElement) ? partAt(document.activeElement) : undefined;
  const { clientWidth, clientHeight } = field;
  /** @param {Point} place */
  const pixels = ({ x, y }) => ({ x: (x * clientWidth) / 100, y: (y * clientHeight) / 100 });
  const places = new Map(plan.vertices.map((vertex) => [vertex.name, pixels(vertex)]));
  const ways = new Set(plan.edges.map(({ tail, head }) => `${tail}\n${head}`));
  const roads = plan.edges.map(({ tail, head }) => {
    const [from, to] = [tail, head].map((name) => places.get(name) ?? { x: 0, y: 0 });
    return course(from, to, ways.has(`${head}\n${tail}`));
  });
  const lines = [
    ...roads.map(({ d }, at) => svg("path", { d, class: at === chosen ? "road chosen" : "road" })),
    ...roads.flatMap(({ arrow }, at) => (plan.edges[at].twoWay ? [] : svg("path", arrow))),
    ...(string ? [svg("path", { d: course(pixels(string[0]), pixels(string[1])).d, class: "string" })] : []),
  ];
  /** @param {HTMLElement} button @param {Point} place */
  const standing = (button, { x, y }) => {
    Object.assign(button.style, { left: `${x}px`, top: `${y}px` });
    if (partAt(button) !== undefined) button.ariaPressed = String(partAt(button) === chosen);
    return button;
  };
  const buttons = [
    ...plan.vertices.flatMap((vertex) =>
      [signpost(plan, vertex), ...(vertex.name === chosen ? [handle(vertex)] : [])].map((button) =>
        standing(button, pixels(vertex)),
      ),
    ),
    ...plan.edges.map((edge, at) => standing(sign(edge, at), roads[at].middle)),
  ];
  field.replaceChildren(svg("svg", { "aria-hidden": "true" }, ...lines), ...buttons);
  if (focused !== undefined)
    buttons.find((button) => partAt(button) === focused)?.focus({ preventScroll: true });
}

/** Straight, unless another comes back beside it, or it is a loop.
 * @param {Point} from @param {Point} to @param {boolean} [bows] */
function course(from, to, bows) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const aside = bows && length ? 32 / length : 0;
  const [a, b] = [1 / 3, 2 / 3].map((share, second) => {
    const { x, y } = between(from, to, share);
    if (!length) return { x: x + (second ? 60 : -60), y: y - 70 };
    return { x: x + (to.y - from.y) * aside, y: y - (to.x - from.x) * aside };
  });
  /** @param {number} share */
  const at = (share) => {
    const [p, q, r] = [between(from, a, share), between(a, b, share), between(b, to, share)];
    return between(between(p, q, share), between(q, r, share), share);
  };
  const [tip, back] = [at(0.74), at(0.7)];
  const tilt = (Math.atan2(tip.y - back.y, tip.x - back.x) * 180) / Math.PI;
  return {
    d: `M${from.x} ${from.y}C${a.x} ${a.y} ${b.x} ${b.y} ${to.x} ${to.y}`,
    middle: at(0.46),
    arrow: {
      d: "M4 0L-14 -9L-9 0L-14 9Z",
      class: "arrow",
      transform: `translate(${tip.x} ${tip.y}) rotate(${tilt})`,
    },
  };
}

/** @param {Plan} plan @param {Vertex} vertex */
function signpost({ start, goals }, { name, h }) {
  const roles = [name === start && t("Start"), goals.includes(name) && t("Goal")].filter(Boolean).join(", ");
  const button = make("button", { className: "vertex", dir: "auto" }, shortened(name, 16));
  if (roles) button.append(" ", make("small", { className: "role" }, roles));
  if (Number(h)) button.append(" ", make("small", {}, `h ${h}`));
  button.dataset.vertex = name;
  return button;
}

/** @param {Vertex} vertex */
function handle({ name }) {
  const ariaLabel = t("Draw an edge from {name}", { name });
  return make("button", { className: "handle", ariaLabel, title: ariaLabel }, "+");
}

/** @param {Edge} edge @param {number} index */
function sign({ tail, head, cost, twoWay }, index) {
  const values = { tail, head, cost };
  const ariaLabel = twoWay
    ? t("Edge between {tail} and {head}, cost {cost}", values)
    : t("Edge from {tail} to {head}, cost {cost}", values);
  const button = make("button", { className: "cost", ariaLabel }, cost);
  button.dataset.edge = String(index);
  return button;
}
