// The trace's board. Where states are places, as on a graph or a grid, they can be pressed and bear their steps.

import { Board } from "../../boards/board.js";
import { GOLD, INK, inset, PAPER, slab } from "../../boards/kit/draw.js";
import { setFont, widthOf, write } from "../../boards/kit/lettering.js";
import { looksOf } from "../../panels/looks.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Frame, Painter, Position } from "../../boards/types.js"
 * @typedef {{taken: string[], ringed: string[]}} Marks
 */

const RING = "#1c6bc0";

/** @param {CanvasRenderingContext2D} pen @param {Frame} frame @param {Painter} painter @param {Marks} marks */
function paintMarks(pen, frame, painter, { taken, ringed }) {
  const size = frame.theme.small;
  for (const state of new Set([...ringed, ...(frame.hover ? [frame.hover] : [])])) {
    const box = painter.placeOf?.(frame, state);
    if (box) slab(pen, inset(box, 1), size * 0.5, "", state === frame.hover ? GOLD : RING, 3);
  }
  setFont(pen, frame.theme, size);
  for (const state of new Set(taken)) {
    const box = painter.placeOf?.(frame, state);
    if (!box) continue;
    const steps = taken.flatMap((other, index) => (other === state ? index + 1 : [])).join(",");
    const [width, height] = [Math.max(size * 1.3, widthOf(pen, steps) + size * 0.5), size * 1.3];
    const badge = { x: Math.max(0, box.x - width / 3), y: Math.max(0, box.y - height * 0.7), width, height };
    slab(pen, badge, height / 2, INK, PAPER, 1.5);
    write(pen, steps, badge.x + width / 2, badge.y + height / 2, PAPER);
  }
}

export class TraceBoard {
  /** @type {Marks} */
  #marks = { taken: [], ringed: [] };
  #app;
  #board;

  /** @param {App} app @param {HTMLElement} host @param {(state: string) => void} onChoose
   * @param {AbortSignal} signal */
  constructor(app, host, onChoose, signal) {
    const { painter } = app;
    this.#app = app;
    if (painter.room) host.closest(".stage")?.classList.add("roomy");
    /** @type {Painter} Its choices are states, which the puzzle's own painter would take for moves. */
    const marking = {
      ...painter,
      paint: (pen, frame) => {
        const bare = { ...frame, hover: undefined, scene: { ...frame.scene, choices: [] } };
        painter.paint(pen, bare);
        paintMarks(pen, { ...bare, hover: frame.hover }, painter, this.#marks);
      },
      spot: (frame, state) => painter.placeOf?.(frame, state) ?? { x: -99, y: -99, width: 0, height: 0 },
      nameMove: (_from, state) => painter.nameState(state),
    };
    this.#board = new Board(host, marking, { onChoose });
    signal.addEventListener("abort", () => this.#board.close());
  }

  /** @param {Position} inHand @param {string[]} offered @param {Marks} marks
   * @param {{informed: boolean, givesAnswer: boolean}} options */
  show(inHand, offered, marks, { informed, givesAnswer }) {
    const app = this.#app;
    // A route drawn on a map would be taken for the answer.
    const position = app.painter.placeOf ? { ...inHand, trail: [inHand.state] } : inHand;
    const scene = { position, ...looksOf(app.address), plain: !informed };
    const choices = app.painter.placeOf ? offered.map((id) => ({ id, cost: 0, closed: null })) : [];
    this.#marks = marks;
    this.#board.show({ ...scene, choices });
    // The cards offer the same states, so the keyboard need not pass through them twice.
    for (const button of app.root.querySelectorAll(".choice")) button.setAttribute("tabindex", "-1");
    app.present({ ...scene, givesAnswer });
  }
}
