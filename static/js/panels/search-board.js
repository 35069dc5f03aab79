// The board beside a search: the state being expanded and, at the end, the route.

import { Board } from "../boards/board.js";
import { sleep } from "../core/server.js";
import { prefersStillness } from "../core/theme.js";
import { FORWARD } from "../run/log.js";
import { looksOf } from "./looks.js";

/**
 * @import { App } from "../app/app.js"
 * @import { Scene } from "../boards/types.js"
 * @import { Moment } from "../run/moment.js"
 */

/** A longer route is hurried, and only the end of a very long one is played. */
const UNHURRIED = 12;
const LONGEST_PLAYED = 150;

export class SearchBoard {
  /** @type {Moment | undefined} */
  #moment;
  /** @type {unknown} What the painter shows of it. */
  #search;
  #performance = 0;
  #app;
  #board;
  #onStop;

  /** @param {App} app @param {HTMLElement} host
   * @param {(id: number) => void} onStop Told which state of the route the board has reached, or -1.
   * @param {AbortSignal} signal */
  constructor(app, host, onStop, signal) {
    this.#app = app;
    this.#onStop = onStop;
    if (app.painter.room) host.closest(".stage")?.classList.add("roomy", app.painter.room);
    this.#board = new Board(host, app.painter);
    signal.addEventListener("abort", () => {
      this.#performance++;
      this.#board.close();
    });
  }

  /** @param {Moment} moment @param {boolean} slowly */
  show(moment, slowly) {
    const before = this.#moment;
    if (before?.step === moment.step && before.tried === moment.tried && before.ending === moment.ending)
      return;
    this.#moment = moment;
    this.#search = this.#app.painter.glimpse?.(moment);
    this.#performance++;
    this.#onStop(-1);

    const id = Math.max(moment.current, 0);
    const forward = moment.log.side.at(id) === FORWARD;
    const move = forward ? moment.lastTried?.move : undefined;
    const marked = move && (this.#app.instance.picks > 1 ? move.split("+") : [move]);
    const scene = { position: moment.position(id), marked: marked || [] };
    // A move is shown being made only when it really leads from the last state to this one.
    const follows =
      slowly &&
      forward &&
      before?.step === moment.step - 1 &&
      before.current >= 0 &&
      moment.parent(id) === before.current;
    if (follows)
      this.#play({ position: moment.position(before.current) }, moment.edgeInto(id).move, scene, 2.5);
    else this.#set(scene);
    if (moment.route.length > 1) this.playRoute(700);
  }

  async playRoute(delay = 0) {
    const performance = ++this.#performance;
    const stops = this.#moment?.stops().slice(-LONGEST_PLAYED) ?? [];
    const speed = Math.max(1, stops.length / UNHURRIED);
    await sleep(delay);
    for (const [index, { id, move, position }] of stops.entries()) {
      if (performance !== this.#performance) return;
      this.#onStop(id);
      if (index) await this.#play({ position: stops[index - 1].position }, move, { position }, speed);
      else this.#set({ position });
      await sleep((prefersStillness() || !index ? 600 : 120) / speed);
    }
    if (performance === this.#performance) this.#onStop(-1);
  }

  /** A search that has taken a step is on its way to the answer. @param {Scene} scene */
  #whole(scene) {
    const givesAnswer = Boolean(this.#moment?.step);
    return { ...scene, search: this.#search, ...looksOf(this.#app.address), givesAnswer };
  }

  /** @param {Scene} scene */
  #set(scene) {
    const whole = this.#whole(scene);
    this.#board.show(whole);
    this.#app.present(whole);
  }

  /** @param {Scene} from @param {string} move @param {Scene} to @param {number} speed */
  #play(from, move, to, speed) {
    const whole = this.#whole(to);
    this.#app.present(whole);
    return this.#board.play(from, move, whole, { speed });
  }
}
