// What a mouse, a finger or the keyboard does to the drawing.

import { one } from "../../dom.js";
import { ARROW_KEYS } from "../../keys.js";
import { followDrag } from "../kit/drag.js";
import { clamp } from "../kit/maths.js";
import { draw, partAt } from "./drawing.js";

/** @import { Point } from "../kit/maths.js" */
/** @import { Part } from "./drawing.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @typedef {object} Hand
 * @property {(part: Part) => void} choose
 * @property {(place: Point) => void} add
 * @property {(name: string, to: (from: Point) => Point) => void} move
 * @property {(tail: string, head: string | Point) => void} join To a vertex, or to a new one at a place.
 * @property {(part: Part) => void} remove
 * @property {(from: string) => void} aim The next press is to be the other end of an edge.
 */

const NUDGE = 3;

/** @param {number} x @param {number} y */
const onBoard = (x, y) => ({ x: clamp(Math.round(x), 0, 100), y: clamp(Math.round(y), 0, 100) });

/** @param {Event} event */
const isOnHandle = ({ target }) => target instanceof Element && target.matches(".handle");

export class Drawboard {
  /** @type {Plan | undefined} */
  #plan;
  /** @type {Part} */
  #chosen;
  /** @type {string | undefined} The vertex whose handle has been pressed. */
  #joining;
  #field;
  #hand;

  /** @param {HTMLElement} host @param {Hand} hand @param {AbortSignal} signal */
  constructor(host, hand, signal) {
    this.#field = one(host, ".field");
    this.#hand = hand;
    host.addEventListener("click", (event) => this.#press(event));
    host.addEventListener("pointerdown", (event) => this.#grab(host, event));
    host.addEventListener("keydown", (event) => this.#key(event));
    const size = new ResizeObserver(() => this.#plan && draw(this.#field, this.#plan, this.#chosen));
    size.observe(this.#field);
    signal.addEventListener("abort", () => size.disconnect());
  }

  /** @param {Plan} plan @param {Part} chosen */
  show(plan, chosen) {
    [this.#plan, this.#chosen, this.#joining] = [plan, chosen, undefined];
    draw(this.#field, plan, chosen);
  }

  focus() {
    const button = this.#field.querySelector("[aria-pressed=true]") ?? this.#field.querySelector(".vertex");
    if (button instanceof HTMLElement) button.focus();
  }

  /** @param {MouseEvent} event */
  #placeOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#field.getBoundingClientRect();
    return onBoard(((clientX - left) / width) * 100, ((clientY - top) / height) * 100);
  }

  /** @param {MouseEvent} event */
  #press(event) {
    const [part, joining, hand] = [partAt(event.target), this.#joining, this.#hand];
    if (isOnHandle(event)) {
      this.#joining = String(this.#chosen);
      hand.aim(this.#joining);
    } else if (joining && typeof part !== "number" && part !== joining)
      hand.join(joining, part ?? this.#placeOf(event));
    else if (part === undefined) hand.add(this.#placeOf(event));
    else hand.choose(part);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [part, by] = [partAt(event.target), ARROW_KEYS[event.key]];
    if (by && typeof part === "string")
      this.#hand.move(part, ({ x, y }) => onBoard(x + by.x * NUDGE, y + by.y * NUDGE));
    else if (event.key === "Delete" || event.key === "Backspace") this.#hand.remove(part ?? this.#chosen);
    else if (event.key === "Escape") this.#hand.choose(undefined);
    else return;
    event.preventDefault();
  }

  /** A vertex is dragged to move it, and its handle to draw an edge.
   * @param {HTMLElement} host @param {PointerEvent} press */
  #grab(host, press) {
    const [isHandle, plan] = [isOnHandle(press), this.#plan];
    const name = isHandle ? this.#chosen : partAt(press.target);
    const vertex = plan?.vertices.find((each) => each.name === name);
    if (!plan || !vertex) return;
    followDrag(host, press, {
      move: (event) => {
        const place = this.#placeOf(event);
        const vertices = plan.vertices.map((each) => (each === vertex ? { ...each, ...place } : each));
        if (isHandle) draw(this.#field, plan, this.#chosen, [vertex, place]);
        else draw(this.#field, { ...plan, vertices }, this.#chosen);
      },
      drop: (event) => {
        const under = event && partAt(document.elementFromPoint(event.clientX, event.clientY));
        const place = event && this.#placeOf(event);
        if (!place || (isHandle && under === name)) this.show(plan, this.#chosen);
        else if (isHandle) this.#hand.join(vertex.name, typeof under === "string" ? under : place);
        else this.#hand.move(vertex.name, () => place);
      },
    });
  }
}
