// The board beside a program. It shows the puzzle, a graph that the program gets wrong, or the route that it found.

import { Board } from "../../boards/board.js";
import { painterFor } from "../../boards/index.js";
import { positionOn } from "../../boards/kit/position.js";
import { one, write } from "../../core/dom.js";
import { ask, sleep } from "../../core/server.js";
import { prefersStillness } from "../../core/theme.js";
import { paragraph, t, tn } from "../../text.js";

/**
 * @import { Painter } from "../../boards/types.js"
 * @import { Address } from "../../core/address.js"
 * @import { App } from "../../app/app.js"
 * @import { Subject } from "../../app/scene.js"
 * @typedef {Parameters<typeof positionOn>[0] & {amount: string}} Route
 * @typedef {{moves: string[] | null, expanded: number}} Solution
 */

export class ProgramBoard {
  /** @type {Board | undefined} */
  #board;
  /** @type {Subject | undefined} Of the board, if it is not the page's. */
  #subject;
  /** Aborted when something else is to be shown. */
  #turn = new AbortController();
  #app;
  #panel;
  #start;
  #signal;

  /** @param {App} app @param {AbortSignal} signal */
  static async open(app, signal) {
    return new ProgramBoard(app, await ask("play", app.subject, signal), signal);
  }

  /** @param {App} app @param {Route} start @param {AbortSignal} signal */
  constructor(app, start, signal) {
    this.#app = app;
    this.#start = start;
    this.#signal = signal;
    this.#panel = one(app.root, ".showing");
    signal.addEventListener("abort", () => {
      this.#turn.abort();
      this.#board?.close();
    });
    this.puzzle();
  }

  /** The page's own, at its start. */
  puzzle() {
    this.#turn.abort();
    this.#turn = new AbortController();
    if (this.#signal.aborted) this.#turn.abort();
    else {
      if (this.#subject || !this.#board) this.#mount(this.#app.painter, undefined);
      this.#replay.hidden = true;
      this.#show(this.#start, t("A puzzle for it to solve"));
    }
    return this.#turn.signal;
  }

  /** @param {string} puzzle @param {Address} parameters Of a counterexample. */
  async failure(puzzle, parameters) {
    const turn = this.puzzle();
    const instance = await ask("open", { puzzle, parameters }, turn);
    const subject = { puzzle, parameters: instance.parameters };
    const [painter, start] = await Promise.all([
      painterFor(puzzle, instance.setup),
      ask("play", subject, turn),
    ]);
    turn.throwIfAborted();
    this.#mount(painter, subject);
    this.#show(start, t("It goes wrong here"));
  }

  /** Plays a route, which the server checks. @param {Solution} solution
   * @param {boolean} sealed If so, the best cost is not even asked for.
   * @returns {Promise<string>} What it came to. */
  async solution({ moves, expanded }, sealed) {
    const turn = this.puzzle();
    if (!moves) return "";
    const { subject, painter } = this.#app;
    const [route, coach] = await Promise.all([
      ask("play", { ...subject, moves: String(moves) }, turn),
      !sealed && ask("coach", { ...subject, have: 0 }, turn),
    ]);
    const work = tn("It expanded {n} state.", "It expanded {n} states.", Number(expanded));
    // Only so many moves can be played.
    if (!route.solved) return paragraph(t("Its route is too long to play here."), work);
    this.#replay.hidden = false;
    this.#replay.onclick = () => this.#play(route);
    this.#play(route);
    const [cost, best] = [route.amount, coach ? coach.best.cost : null];
    if (best === null) return paragraph(t("It found a route: {cost}.", { cost }), work);
    return paragraph(
      route.costs.at(-1) > best
        ? t("It found a route: {cost}. The best possible is {best}.", { cost, best: painter.amount(best) })
        : t("It found a route: {cost}. That is the best possible.", { cost }),
      work,
    );
  }

  /** On a phone it is below the program. */
  reveal() {
    this.#panel.scrollIntoView({ block: "nearest" });
  }

  get #replay() {
    return one(this.#panel, "[data-do=replay]");
  }

  /** @param {Painter} painter @param {Subject | undefined} subject */
  #mount(painter, subject) {
    this.#board?.close();
    this.#board = new Board(one(this.#panel, ".board"), painter);
    this.#subject = subject;
  }

  /** @param {Route} route @param {string} heading */
  #show(route, heading) {
    const scene = { position: positionOn(route) };
    write(one(this.#panel, "h2"), heading);
    this.#board?.show(scene);
    this.#app.present({ ...scene, subject: this.#subject, givesAnswer: false });
  }

  /** @param {Route} route */
  async #play(route) {
    const turn = this.puzzle();
    this.#replay.hidden = false;
    const { moves } = route;
    const speed = Math.max(1, moves.length / 12);
    for (let at = this.#start.moves.length; at < moves.length; at++) {
      await sleep((prefersStillness() ? 800 : 250) / speed);
      if (turn.aborted) return;
      const [from, to] = [at, at + 1].map((made) => ({ position: positionOn(route, made) }));
      write(one(this.#panel, "h2"), t("Move {number} of {count}", { number: at + 1, count: moves.length }));
      this.#app.present({ ...to, givesAnswer: true });
      await this.#board?.play(from, moves[at], to, { speed });
    }
  }
}
