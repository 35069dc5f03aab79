// A tile follows the finger that drags it. Let go far enough along, and that is a press of its button.

import { followDrag } from "../kit/drag.js";
import { clamp, mix } from "../kit/maths.js";
import { boardOf, squareAt } from "./layout.js";

/** @import { Board } from "../board.js" */
/** @import { Frame } from "../types.js" */
/** @import { Layout } from "./layout.js" */

/** @typedef {{tile: number, share: number}} Slide How far a tile is from its place, toward the gap. */

const FAR_ENOUGH = 0.25;

export class Finger {
  /** @type {Slide & {state: string} | undefined} */
  #held;
  #layoutOf;

  /** @param {(frame: Frame) => Layout} layoutOf */
  constructor(layoutOf) {
    this.#layoutOf = layoutOf;
  }

  /** A move goes on from where its tile was let go. @param {Frame} frame @returns {Slide | undefined} */
  slideIn({ scene, motion }) {
    const held = this.#held;
    if (!motion) {
      if (scene.choices && held?.state !== scene.position.state) this.#held = undefined;
      return scene.choices && this.#held;
    }
    const begun = held?.state === motion.from.position.state ? held.share : 0;
    const time = Math.min(1, motion.progress * (scene.position.solved ? 5 : 1));
    return { tile: Number(motion.move), share: 1 - mix(begun, 1, time * (2 - time)) };
  }

  /** @param {Board} board @param {AbortSignal} signal */
  follow(board, signal) {
    const host = /** @type {HTMLElement} */ (board.canvas.parentElement);
    host.classList.add("slides");
    host.addEventListener("pointerdown", (event) => this.#grab(board, event), { signal });
  }

  /** @param {Board} board @param {PointerEvent} press */
  #grab(board, press) {
    const { frame } = board;
    const button = press.target;
    if (!frame || !(button instanceof HTMLElement && button.dataset.choice)) return;
    const { state } = frame.scene.position;
    const tile = Number(button.dataset.choice);
    const { tray } = this.#layoutOf(frame);
    const [from, gap] = [tile, 0].map((each) => squareAt(tray, boardOf(state).indexOf(each)));
    let share = 0;
    followDrag(/** @type {HTMLElement} */ (button.parentElement), press, {
      move: ({ clientX, clientY }) => {
        const along =
          (clientX - press.clientX) * (gap.x - from.x) + (clientY - press.clientY) * (gap.y - from.y);
        share = clamp(along / tray.size ** 2, 0, 1);
        this.#held = { state, tile, share };
        board.redraw();
      },
      drop: (event) => {
        if (event && share >= FAR_ENOUGH) return button.click();
        this.#held = undefined;
        board.redraw();
      },
    });
  }
}
