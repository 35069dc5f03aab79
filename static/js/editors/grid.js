// A grid to draw on, by mouse, finger or keyboard.

import { Board } from "../boards/board.js";
import { paintGarden } from "../boards/grid/garden.js";
import { squareOf } from "../boards/grid/ground.js";
import { placeAt, Viewport } from "../boards/grid/layout.js";
import { steer } from "../boards/grid/steering.js";
import { describeCell, describeGarden } from "../boards/grid/wording.js";
import { INK, inset, PAPER, slab } from "../boards/kit/draw.js";
import { clamp } from "../boards/kit/maths.js";
import { ARROW_KEYS } from "../core/controls/keys.js";
import { make } from "../core/dom.js";
import { t } from "../text.js";

/** @import { App } from "../app/app.js" */
/** @import { Pen } from "../boards/kit/draw.js" */
/** @import { Point } from "../boards/kit/maths.js" */
/** @import { Frame, Scene } from "../boards/types.js" */
/** @import { Layout } from "../boards/grid/layout.js" */
/** @import { Plot } from "../boards/grid/plot.js" */

/**
 * @typedef {object} Brushes
 * @property {() => Plot} plot As it now is. The picture may be a moment behind.
 * @property {(cell: number) => ((cell: number) => void) | undefined} begin A stroke that starts here, which is
 *   then given this cell and each that it crosses. Without one, a drag pans the board.
 * @property {() => void} end
 */

/** In pixels. On a large grid, the robot and the flower are bigger than their cells. */
const GRIP = 13;

export class GridEditor {
  /** @type {{brush: (cell: number) => void, last: number, pointer?: number} | undefined} */
  #stroke;
  #cursor;
  #cursorShows = false;
  #brushes;
  #camera;
  #plot;
  #told = make("p", { className: "for-readers", ariaLive: "polite" });

  /** @param {App} app @param {HTMLElement} host @param {Brushes} brushes @param {AbortSignal} signal */
  constructor(app, host, brushes, signal) {
    this.#brushes = brushes;
    this.#plot = brushes.plot();
    this.#camera = new Viewport(this.#plot, true); // Or the grid would move under the brush.
    this.#cursor = this.#plot.start;
    this.board = new Board(host, {
      ...app.painter,
      paint: (pen, frame) => this.#paint(pen, frame),
      describe: ({ state }) => describeGarden(this.#plot, state),
      attach: (board, until) => steer(board, this.#camera, until),
    });
    signal.addEventListener("abort", () => this.board.close());
    const help = t("The grid. The arrows move, Space draws, and Shift with an arrow draws a line.");
    Object.assign(host, { tabIndex: 0, role: "application", ariaLabel: help });
    host.classList.add("grid-editor");
    host.append(this.#told);
    this.#listenToPointer(host);
    this.#listenToKeys(host);
  }

  /** @param {Plot} plot Of the same size as ever. @param {Pick<Scene, "search" | "overlay">} [marks] */
  show(plot, marks) {
    this.#plot = plot;
    const state = plot.spell(plot.start);
    const scene = { position: { state, cost: 0, trail: [state] }, ...marks };
    this.board.show(scene);
    return scene;
  }

  /** @param {Pen} pen @param {Frame} frame */
  #paint(pen, frame) {
    const layout = this.#camera.layOut(frame);
    paintGarden(pen, frame, this.#plot, layout);
    if (!this.#cursorShows) return;
    const square = inset(squareOf(this.#plot, layout, this.#cursor), Math.min(0, layout.size / 2 - 6));
    slab(pen, square, 4, "", PAPER, 7);
    slab(pen, square, 4, "", INK, 3);
  }

  /** @param {number} cell @param {number} [pointer] */
  #begin(cell, pointer) {
    const brush = this.#brushes.begin(cell);
    this.#stroke = brush && { brush, last: cell, pointer };
    brush?.(cell);
  }

  /** @param {Point} place Off the grid, the stroke keeps to its edge. */
  #reach({ x, y }) {
    const { width, height } = this.#plot;
    const cell = this.#plot.cellAt({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) });
    this.#cursor = cell;
    if (!this.#stroke) return;
    for (const crossed of this.#plot.line(this.#stroke.last, cell)) this.#stroke.brush(crossed);
    this.#stroke.last = cell;
  }

  #end() {
    if (this.#stroke) this.#brushes.end();
    this.#stroke = undefined;
  }

  /** @param {HTMLElement} host */
  #listenToPointer(host) {
    /** @param {PointerEvent} event */
    const under = ({ clientX, clientY }) => {
      const { left, top } = host.getBoundingClientRect();
      const layout = this.board.frame && this.#camera.layOut(this.board.frame);
      return layout && { ...placeAt(layout, { x: clientX - left, y: clientY - top }), size: layout.size };
    };
    const press = (/** @type {PointerEvent} */ event) => {
      const place = under(event);
      if (!place || event.button || event.target !== this.board.canvas || this.#stroke?.pointer !== undefined)
        return;
      const plot = this.#brushes.plot();
      const gripped = [plot.start, ...plot.goals].find((end) => {
        const { x, y } = plot.place(end);
        return (Math.max(Math.abs(x - place.x), Math.abs(y - place.y)) + 0.5) * place.size <= GRIP;
      });
      const cell = gripped ?? plot.cellAt(place);
      if (cell < 0) return;
      this.#end();
      [this.#cursor, this.#cursorShows] = [cell, false];
      this.#begin(cell, event.pointerId);
      if (!this.#stroke) return;
      event.stopPropagation(); // Or the board would pan.
      host.setPointerCapture(event.pointerId);
    };
    host.addEventListener("pointerdown", press, true);
    host.addEventListener("pointermove", (event) => {
      const place = event.pointerId === this.#stroke?.pointer && under(event);
      if (place) this.#reach(place);
    });
    host.addEventListener("lostpointercapture", ({ pointerId }) => {
      if (pointerId === this.#stroke?.pointer) this.#end();
    });
  }

  /** @param {HTMLElement} host */
  #listenToKeys(host) {
    /** @param {boolean} shows */
    const point = (shows) => {
      this.#cursorShows = shows;
      if (shows) this.#told.textContent = describeCell(this.#brushes.plot(), this.#cursor);
      if (shows && this.board.frame) this.#camera.include(this.board.frame, this.#plot.place(this.#cursor));
      this.board.redraw();
    };
    host.addEventListener("keydown", (event) => {
      const by = ARROW_KEYS[event.key];
      const draws = event.key === " " || event.key === "Enter";
      if (event.target !== host || event.ctrlKey || event.metaKey || event.altKey || !(by || draws)) return;
      event.preventDefault();
      if (draws && event.repeat) return;
      if (draws || !event.shiftKey) this.#end();
      if (draws || (event.shiftKey && !this.#stroke)) this.#begin(this.#cursor);
      const { x, y } = this.#plot.place(this.#cursor);
      if (by) this.#reach({ x: x + by.x, y: y + by.y });
      else this.#end();
      point(true);
    });
    host.addEventListener(
      "keyup",
      ({ key }) => key === "Shift" && this.#stroke?.pointer === undefined && this.#end(),
    );
    host.addEventListener("focus", () => point(host.matches(":focus-visible")));
    host.addEventListener("blur", () => {
      if (this.#stroke?.pointer === undefined) this.#end();
      point(false);
    });
  }
}
