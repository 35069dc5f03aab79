// A puzzle's picture on the page: the canvas, its animation, and real buttons over the choices.

import { News } from "../core/state.js";
import { prefersStillness, Surface } from "../core/theme.js";
import { t } from "../text.js";

/** @import { Frame, Painter, Scene } from "./types.js" */

/** The least size of a button, in pixels (WCAG 2.5.8). */
const TARGET = 24;

export class Board {
  /** @type {News<Frame>} */
  painted = new News();
  #painter;
  #onChoose;
  #surface;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Frame["motion"]} */
  #motion;
  /** @type {((finished: boolean) => void) | undefined} Ends the move under way. */
  #settle;
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {{pointer?: string, focus?: string}} */
  #attention = {};
  #closing = new AbortController();

  /**
   * @param {HTMLElement} host Sized by the page.
   * @param {Painter} painter
   * @param {{onChoose?: (id: string) => void}} [options] Without `onChoose` the board is only a picture.
   */
  constructor(host, painter, { onChoose } = {}) {
    this.#painter = painter;
    this.#onChoose = onChoose;
    host.classList.add("board");
    this.#surface = new Surface(host, (atRest) => this.redraw(atRest));
    this.canvas.role = "img";
    painter.attach?.(this, this.#closing.signal);
  }

  /** @param {boolean} [atRest] */
  redraw(atRest) {
    this.#placeButtons();
    this.#paint(atRest);
  }

  get canvas() {
    return this.#surface.canvas;
  }

  /** Shows a scene at once, cutting short any move under way. @param {Scene} scene */
  show(scene) {
    this.#enter(scene);
    this.#paint();
  }

  /** The same position with other marks. A move under way plays on. @param {Scene} scene */
  amend(scene) {
    this.#scene = scene;
    this.#paint();
  }

  /**
   * Animates a move. The buttons are those of `to` from the start, so a quick player never waits.
   * @param {Scene} from @param {string} move @param {Scene} to @param {{speed?: number}} [options]
   * @returns {Promise<boolean>} Whether it played to its end.
   */
  async play(from, move, to, { speed = 1 } = {}) {
    const duration = this.#painter.duration(from.position, move, to.position) / speed;
    if (prefersStillness() || !(duration > 0)) {
      this.show(to);
      return true;
    }
    this.#enter(to);
    const motion = { from, move, progress: 0 };
    const began = performance.now();
    this.#motion = motion;
    this.#paint();
    return new Promise((resolve) => {
      const tick = () => {
        motion.progress = (performance.now() - began) / duration;
        if (motion.progress < 1) request = requestAnimationFrame(tick);
        else this.#settle?.(true);
        this.#paint();
      };
      let request = requestAnimationFrame(tick);
      this.#settle = (finished) => {
        cancelAnimationFrame(request);
        this.#motion = this.#settle = undefined;
        resolve(finished);
      };
    });
  }

  close() {
    this.#closing.abort();
    this.#settle?.(false);
    this.#scene = undefined;
    for (const button of this.#buttons.values()) button.remove();
    this.#buttons.clear();
    this.#surface.close();
  }

  /** @param {Scene} scene */
  #enter(scene) {
    this.#settle?.(false);
    this.#scene = scene;
    this.canvas.ariaLabel = this.#painter.describe(scene.position);
    if (this.#onChoose) this.#offer(scene);
  }

  /** @returns {Frame | undefined} The scene at rest, if there is one and room to draw it. */
  get frame() {
    const { width, height, theme } = this.#surface;
    return this.#scene && width && height ? { width, height, theme, scene: this.#scene } : undefined;
  }

  /** @param {boolean} [atRest] For a saved picture, which should not catch a move halfway. */
  #paint(atRest) {
    const { frame } = this;
    if (!frame) return;
    const { pen } = this.#surface;
    const hover = this.#attention.pointer ?? this.#attention.focus;
    pen.save();
    pen.clearRect(0, 0, frame.width, frame.height);
    this.#painter.paint(pen, atRest ? frame : { ...frame, hover, motion: this.#motion });
    pen.restore();
    this.painted.tell(frame);
  }

  /** Gives each choice a button. Those already there stay put, so that the focus does. @param {Scene} scene */
  #offer({ position, choices = [], picked }) {
    for (const [id, button] of this.#buttons) {
      if (choices.some((choice) => choice.id === id)) continue;
      this.#buttons.delete(id);
      if (this.#attention.pointer === id) this.#attention.pointer = undefined;
      if (this.#attention.focus === id) this.#attention.focus = undefined;
      button.remove();
    }
    /** @type {Element} */
    let previous = this.canvas;
    for (const { id, closed } of choices) {
      const button = this.#buttons.get(id) ?? this.#newButton(id);
      if (!button.parentNode) previous.after(button);
      previous = button;
      const move = this.#painter.nameMove(position.state, id);
      button.ariaLabel = closed ? t("{move} (closed: {reason})", { move, reason: closed }) : move;
      button.ariaDisabled = closed ? "true" : null;
      button.ariaPressed = picked?.length ? String(picked.includes(id)) : null;
    }
    this.#placeButtons();
  }

  /** @param {string} id */
  #newButton(id) {
    const button = document.createElement("button");
    button.type = "button";
    button.className = "choice";
    button.dataset.choice = id;
    /** @param {"pointer" | "focus"} by @param {boolean} on */
    const attend = (by, on) => {
      // The latest wins: a mouse left lying on the board must not hide the keyboard's choice.
      if (on) this.#attention.pointer = undefined;
      this.#attention[by] = on ? id : undefined;
      this.#paint();
    };
    button.addEventListener("click", () => this.#onChoose?.(id));
    button.addEventListener("pointerenter", () => attend("pointer", true));
    button.addEventListener("pointerleave", () => attend("pointer", false));
    button.addEventListener("focus", () => attend("focus", button.matches(":focus-visible")));
    button.addEventListener("blur", () => attend("focus", false));
    this.#buttons.set(id, button);
    return button;
  }

  #placeButtons() {
    const { frame } = this;
    if (!frame) return;
    for (const [id, button] of this.#buttons) {
      const spot = this.#painter.spot(frame, id);
      const width = Math.max(TARGET, spot.width);
      const height = Math.max(TARGET, spot.height);
      Object.assign(button.style, {
        left: `${spot.x + (spot.width - width) / 2}px`,
        top: `${spot.y + (spot.height - height) / 2}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
    }
  }
}
