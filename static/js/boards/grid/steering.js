// Pan and zoom, on a grid too large to read whole: by dragging, pinching and the wheel, or by buttons and keys.

import { ARROW_KEYS } from "../../core/controls/keys.js";
import { make } from "../../core/dom.js";
import { t } from "../../text.js";
import { listenForGestures } from "../kit/gestures.js";

/** @import { Board } from "../board.js" */
/** @import { Frame } from "../types.js" */
/** @import { Viewport } from "./layout.js" */

const NUDGE = 80;

/** @param {Board} board @param {Viewport} camera @param {AbortSignal} signal */
export function steer(board, camera, signal) {
  if (!camera.isSteered) return;
  /** @param {(frame: Frame) => void} move */
  const turn = (move) => board.frame && move(board.frame);
  /** @param {string} text @param {string} name @param {number} factor */
  const button = (text, name, factor) => {
    const onclick = () => turn((frame) => camera.zoom(frame, factor));
    return make("button", { type: "button", className: "compact", ariaLabel: name, onclick }, text);
  };
  const tools = make(
    "div",
    { className: "steering", title: t("Drag the board to move it, or press the arrow keys here.") },
    button(t("Show all"), t("Show all of the grid"), 0),
    button("−", t("Zoom out"), 1 / 2),
    button("+", t("Zoom in"), 2),
  );
  tools.dataset.rapid = "";
  tools.addEventListener("keydown", (event) => {
    const by = ARROW_KEYS[event.key];
    if (!by || !tools.querySelector(":focus-visible")) return;
    event.preventDefault();
    turn((frame) => camera.pan(frame, { x: -by.x * NUDGE, y: -by.y * NUDGE }));
  });
  board.canvas.parentElement?.append(tools);
  signal.addEventListener("abort", () => tools.remove());

  listenForGestures(board.canvas, {
    pan: (by) => turn((frame) => camera.pan(frame, by)),
    zoom: (factor, at) => turn((frame) => camera.zoom(frame, Math.sqrt(factor), at)),
    tap: () => {},
  });
  camera.moved.hear(() => board.redraw(), signal);
  board.painted.hear((frame) => {
    const { size, whole } = camera.layOut(frame);
    tools.classList.toggle("zoomed", size > whole);
    // While all of it shows, a finger may still scroll the page.
    board.canvas.style.touchAction = size > whole ? "none" : "pan-y";
  }, signal);
}
