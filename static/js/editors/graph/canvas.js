// A diagram on the page: its picture, under a button for every vertex and edge.

import { readable } from "../../boards/graph/fit.js";
import { INK, through, trace } from "../../boards/kit/draw.js";
import { along, middle } from "../../boards/kit/geometry.js";
import { boxAround, clamp } from "../../boards/kit/maths.js";
import { make } from "../../core/dom.js";
import { Surface } from "../../core/theme.js";
import { graphOf } from "./diagram.js";

/** @import { Board } from "../../boards/graph/fit.js" */
/** @import { Graph, Layout } from "../../boards/graph/types.js" */
/** @import { Pen } from "../../boards/kit/draw.js" */
/** @import { Point } from "../../boards/kit/maths.js" */
/** @import { Box, Frame } from "../../boards/types.js" */
/** @import { Diagram, Edge, Part, Vertex } from "./diagram.js" */

/**
 * What tells a map of roads from a burrow.
 * @typedef {object} Look
 * @property {(graph: Graph, board: Board) => {layout?: Layout}} layOut
 * @property {(pen: Pen, frame: Frame, graph: Graph, layout?: Layout) => void} paint With no layout, the names do not fit.
 * @property {(vertex: Vertex, diagram: Diagram) => string} nameVertex
 * @property {(edge: Edge) => string} nameEdge
 * @property {(name: string) => string} nameHandle Of the + from which an edge is drawn.
 */

const TARGET = 24;

/** @param {EventTarget | null} target @returns {Part} */
export function partAt(target) {
  const { vertex, edge } = (target instanceof Element && target.closest("button")?.dataset) || {};
  return edge ? Number(edge) : vertex;
}

export class GraphCanvas {
  /** @type {{diagram: Diagram, chosen: Part} | undefined} */
  #shown;
  /** @type {{key: string, layout?: Layout}} */
  #fitted = { key: "" };
  /** Buttons are used again, never replaced: a press that began on one must be able to end on it.
   * @type {Record<"vertex" | "cost", HTMLButtonElement[]>} */
  #buttons = { vertex: [], cost: [] };
  #groups = { vertex: make("div"), cost: make("div") };
  #handle = make("button", { type: "button", className: "handle" }, "+");
  #look;
  #surface;

  /** @param {HTMLElement} host @param {Look} look @param {AbortSignal} signal */
  constructor(host, look, signal) {
    this.#look = look;
    this.#surface = new Surface(
      host,
      () => this.#shown && this.show(this.#shown.diagram, this.#shown.chosen),
    );
    this.#surface.canvas.ariaHidden = "true";
    host.append(this.#groups.vertex, this.#groups.cost);
    signal.addEventListener("abort", () => this.#surface.close());
  }

  /** Whether there is room for its names, and so for drawing on it. */
  get fits() {
    return Boolean(this.#fitted.layout);
  }

  /** @param {Diagram} diagram @param {Part} chosen */
  show(diagram, chosen) {
    this.#shown = { diagram, chosen };
    this.#paint();
    const { layout } = this.#fitted;
    const vertices = this.#provide("vertex", layout ? diagram.vertices.length : 0);
    const edges = this.#provide("cost", layout ? diagram.edges.length : 0);
    const chosenAt = diagram.vertices.findIndex(({ name }) => name === chosen);
    if (!layout || chosenAt < 0) this.#handle.remove();
    if (!layout) return;

    for (const [at, vertex] of diagram.vertices.entries()) {
      vertices[at].dataset.vertex = vertex.name;
      place(vertices[at], layout.posts[at].plate, this.#look.nameVertex(vertex, diagram));
    }
    for (const [at, edge] of diagram.edges.entries()) {
      const { sign, line } = layout.roads[at];
      edges[at].dataset.edge = String(at);
      place(edges[at], sign ?? boxAround(along(line, 0.5), 0, 0), this.#look.nameEdge(edge));
    }
    for (const button of [...vertices, ...edges]) button.ariaPressed = String(partAt(button) === chosen);
    if (chosenAt < 0) return;
    this.#handle.title = this.#look.nameHandle(String(chosen));
    place(this.#handle, handleBox(layout, chosenAt), this.#handle.title);
    if (vertices[chosenAt].nextSibling !== this.#handle) vertices[chosenAt].after(this.#handle);
  }

  /** @param {"vertex" | "cost"} className @param {number} count */
  #provide(className, count) {
    const buttons = this.#buttons[className];
    for (const spare of buttons.splice(count)) spare.remove();
    while (buttons.length < count)
      buttons.push(this.#groups[className].appendChild(make("button", { type: "button" })));
    for (const button of buttons) Object.assign(button, { className, textContent: "" });
    return buttons;
  }

  #paint() {
    const { width, height, theme, pen } = this.#surface;
    if (!this.#shown || !width || !height) return;
    const graph = graphOf(this.#shown.diagram);
    const scene = { position: { state: graph.start, cost: 0, trail: [] } };
    const frame = readable({ width, height, theme, scene });
    const board = { width, height, least: frame.theme.small, searched: false };
    const key = JSON.stringify([graph, board]);
    if (key !== this.#fitted.key) this.#fitted = { key, ...this.#look.layOut(graph, board) };
    this.#look.paint(pen, frame, graph, this.#fitted.layout);
  }

  /** @param {MouseEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top } = this.#surface.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** The place that would put a vertex under the pointer.
   * @param {MouseEvent} event @param {number} [vertex] Its index, unless it is new. @returns {Point} */
  placeAt(event, vertex = 0) {
    const { room, posts } = /** @type {Layout} */ (this.#fitted.layout);
    const { x, y } = this.#pointOf(event);
    const nothing = { width: 0, height: 0 };
    const { box = nothing, plate = nothing } = posts[vertex] ?? {};
    /** @param {number} share */
    const percent = (share) => clamp(Math.round(100 * share), 0, 100);
    return {
      x: percent((x - room.x - box.width / 2) / (room.width - box.width)),
      y: percent((y - room.y - plate.height / 2) / (room.height - box.height)),
    };
  }

  /** While a vertex or its handle is dragged, a string runs to the pointer from each of these.
   * @param {number[]} vertices @param {MouseEvent} event @param {string} [carried] The name of what is dragged. */
  stretch(vertices, event, carried) {
    const { pen } = this.#surface;
    const to = this.#pointOf(event);
    this.#paint();
    for (const vertex of vertices) {
      const from = middle(/** @type {Layout} */ (this.#fitted.layout).posts[vertex].plate);
      through(pen, [from.x, from.y, to.x, to.y]);
      trace(pen, INK, 4, [0.1, 9]);
    }
    const button = this.#buttons.vertex.find((each) => partAt(each) === carried);
    if (!button) return;
    Object.assign(button, { className: "vertex carried", textContent: carried });
    Object.assign(button.style, { left: `${to.x}px`, top: `${to.y}px` });
  }
}

/** @param {HTMLElement} button @param {Box} box @param {string} name */
function place(button, box, name) {
  const { x, y } = middle(box);
  const [minWidth, minHeight] = [box.width, box.height].map((side) => `${Math.max(TARGET, side)}px`);
  Object.assign(button.style, { left: `${x}px`, top: `${y}px`, minWidth, minHeight });
  button.ariaLabel = name;
}

/** At a vertex's top corner, on the side where there is room. @param {Layout} layout @param {number} vertex */
function handleBox({ posts, room, size }, vertex) {
  const { x, y, width } = posts[vertex].plate;
  const fitsRight = x + width + size < room.x + room.width;
  return boxAround({ x: fitsRight ? x + width + 14 : x - 14, y: Math.max(18, y - 8) }, 32, 32);
}
