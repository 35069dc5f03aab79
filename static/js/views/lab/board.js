// The laboratory's board: the finished search or, in its place, the state or the move that is at fault.

import { Board } from "../../boards/board.js";
import { one, write } from "../../core/dom.js";
import { looksOf } from "../../panels/looks.js";
import { LiveSearches } from "../../run/live.js";

/** @import { Address } from "../../core/address.js" */
/** @import { App } from "../../app/app.js" */
/** @import { Painter, Scene } from "../../boards/types.js" */
/** @import { Fault } from "./types.js" */

export class LabBoard {
  /** @type {{board: Board, painter: Painter} | undefined} */
  #drawn;
  /** @type {Scene | undefined} The latest that was asked for, without its search. */
  #wanted;
  /** @type {LiveSearches<Scene>} */
  #live;
  #app;
  #panel;

  /** @param {App} app @param {HTMLElement} panel @param {AbortSignal} signal */
  constructor(app, panel, signal) {
    this.#app = app;
    this.#panel = panel;
    this.#live = new LiveSearches(
      app,
      (scene, ends) =>
        scene === this.#wanted && this.#draw({ ...scene, search: ends && app.painter.glimpse?.(ends[0]) }),
      signal,
    );
    signal.addEventListener("abort", () => this.#drawn?.board.close());
  }

  /** @param {string} start @param {Address & {algorithm: string}} [search] @param {Fault} [fault] */
  show(start, search, fault) {
    const { painter, instance } = this.#app;
    const state = fault?.state ?? start;
    this.#wanted = {
      position: { state, cost: 0, trail: [state] },
      marked: fault?.marked,
      ...looksOf(this.#app.address),
    };
    const callout = Object.assign(one(this.#panel, ".callout"), { hidden: !fault });
    write(callout, fault?.text ?? "");
    if (painter.glimpse && search && !fault) this.#live.want(this.#wanted, instance.parameters, [search]);
    else this.#draw(this.#wanted);
  }

  /** A painter knows its instance's estimates, so new ones need a new board. @param {Scene} scene */
  #draw(scene) {
    const { painter } = this.#app;
    if (this.#drawn?.painter !== painter) {
      this.#drawn?.board.close();
      this.#drawn = { painter, board: new Board(one(this.#panel, ".board"), painter) };
    }
    this.#drawn.board.show(scene);
    this.#app.present({ ...scene, givesAnswer: true });
  }
}
