// Drawing vertices and edges by mouse, finger or keyboard: a graph's in Draw, and a burrow's in "Your own".

import { followDrag } from "../../boards/kit/drag.js";
import { clamp } from "../../boards/kit/maths.js";
import { ARROW_KEYS } from "../../core/controls/keys.js";
import { GraphCanvas, partAt } from "./canvas.js";
import { addVertex, clearing, join, removeVertex } from "./diagram.js";

/** @import { Point } from "../../boards/kit/maths.js" */
/** @import { Look } from "./canvas.js" */
/** @import { Change, Diagram, Part } from "./diagram.js" */

/**
 * Whoever keeps the diagram. It calls `show` after each change.
 * @typedef {object} Owner
 * @property {(change: Change) => unknown} edit Applies it to a copy of the diagram, at once or by a promise.
 * @property {(part: Part) => void} choose
 * @property {(from: string) => void} aim The next press is to be the other end of an edge.
 * @property {() => void} [joined] An edge has been drawn, and is the chosen part.
 */

const NUDGE = 3;

/** @param {EventTarget | null} target */
const isHandle = (target) => target instanceof Element && target.matches(".handle");

export class GraphEditor {
  /** @type {Diagram | undefined} */
  #diagram;
  /** @type {Part} */
  #chosen;
  /** @type {string | undefined} The vertex whose handle has been pressed. */
  #joining;
  /** @type {EventTarget | null} The picture may shift under a press, which still means what it began on. */
  #pressed = null;
  #canvas;
  #host;
  #owner;

  /** @param {HTMLElement} host @param {Owner} owner @param {Look} look @param {AbortSignal} signal */
  constructor(host, owner, look, signal) {
    host.classList.add("board", "graph-editor");
    host.dataset.rapid = "";
    this.#canvas = new GraphCanvas(host, look, signal);
    this.#host = host;
    this.#owner = owner;
    host.addEventListener("click", (event) => this.fits && this.#press(event));
    host.addEventListener("pointerdown", (event) => this.#grab(event));
    host.addEventListener("keydown", (event) => this.#key(event));
  }

  get fits() {
    return this.#canvas.fits;
  }

  /** @param {Diagram} diagram @param {Part} chosen */
  show(diagram, chosen) {
    if (chosen !== this.#chosen) this.#joining = undefined;
    [this.#diagram, this.#chosen] = [diagram, chosen];
    this.#canvas.show(diagram, chosen);
  }

  focus() {
    const button = this.#host.querySelector("[aria-pressed=true]") ?? this.#host.querySelector(".vertex");
    if (button instanceof HTMLElement) button.focus();
  }

  /** @param {Point} [place] Without one, wherever there is most room. */
  async add(place) {
    await this.#owner.edit((diagram) => addVertex(diagram, place ?? clearing(diagram)));
    this.focus();
  }

  /** @param {Part} [part] */
  async remove(part = this.#chosen) {
    if (part === undefined) return;
    await this.#owner.edit((diagram) => {
      if (typeof part === "number") diagram.edges.splice(part, 1);
      else removeVertex(diagram, part);
      return null;
    });
    this.focus();
  }

  /** @param {string} tail @param {string | Point} head A vertex, or the place for a new one. */
  async #join(tail, head) {
    await this.#owner.edit((diagram) =>
      join(diagram, tail, typeof head === "string" ? head : addVertex(diagram, head)),
    );
    if (typeof this.#chosen === "number") this.#owner.joined?.();
  }

  /** @param {string} name @param {(from: Point) => Point} to */
  #move(name, to) {
    this.#owner.edit(({ vertices }) => {
      for (const vertex of vertices) if (vertex.name === name) Object.assign(vertex, to(vertex));
    });
  }

  /** @param {MouseEvent} event */
  #press(event) {
    const target = event.detail ? this.#pressed : event.target; // A key's click has no count.
    const [part, joining] = [partAt(target), this.#joining];
    this.#joining = undefined;
    if (isHandle(target)) {
      this.#joining = String(this.#chosen);
      this.#owner.aim(this.#joining);
    } else if (joining && typeof part !== "number" && part !== joining)
      this.#join(joining, part ?? this.#canvas.placeAt(event));
    else if (part === undefined) this.add(this.#canvas.placeAt(event));
    else this.#owner.choose(part);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [part, by] = [partAt(event.target), ARROW_KEYS[event.key]];
    if (by && typeof part === "string")
      this.#move(part, ({ x, y }) => ({
        x: clamp(x + by.x * NUDGE, 0, 100),
        y: clamp(y + by.y * NUDGE, 0, 100),
      }));
    else if (event.key === "Delete" || event.key === "Backspace") this.remove(part);
    else if (event.key === "Escape" && this.#chosen !== undefined) this.#owner.choose(undefined);
    else return;
    event.preventDefault();
  }

  /** A vertex is dragged to move it, and its handle to draw an edge. @param {PointerEvent} press */
  #grab(press) {
    this.#pressed = press.target;
    // What was typed for the chosen part is taken first. On a touch screen its box would keep the focus.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const [joins, diagram, canvas] = [isHandle(press.target), this.#diagram, this.#canvas];
    const name = joins ? this.#chosen : partAt(press.target);
    if (!diagram || typeof name !== "string") return;
    const names = diagram.vertices.map((vertex) => vertex.name);
    const neighbours = diagram.edges.flatMap(({ tail, head }) =>
      tail === name ? head : head === name ? tail : [],
    );
    const anchors = (joins ? [name] : neighbours).map((each) => names.indexOf(each));
    followDrag(this.#host, press, {
      move: (event) => diagram === this.#diagram && canvas.stretch(anchors, event, joins ? undefined : name),
      drop: (event) => {
        const under = event && partAt(document.elementFromPoint(event.clientX, event.clientY));
        const place = event && this.fits && canvas.placeAt(event, names.indexOf(name));
        canvas.show(this.#diagram ?? diagram, this.#chosen);
        if (!place || (joins && under === name)) return;
        if (joins) this.#join(name, typeof under === "string" ? under : place);
        else this.#move(name, () => place);
      },
    });
  }
}
