// The coach's verdicts. They are fetched behind the moves, one question at a time, so a move never waits.

import { isSealed } from "../../app/task.js";
import { excess } from "../../progress/stars.js";

/**
 * @import { Game } from "./game.js"
 * @import { Best, Verdict } from "./types.js"
 */

/** How many moves two lines share from the start. @param {string[]} a @param {string[]} b */
function shared(a, b) {
  const first = a.findIndex((move, index) => move !== b[index]);
  return first < 0 ? a.length : first;
}

export class Coach {
  /** @type {Best | undefined} */
  best;
  /** @type {string[]} The line that the verdicts are on. It outlasts an Undo. */
  #line = [];
  /** @type {Verdict[]} */
  #verdicts = [];
  /** @type {Promise<void> | undefined} */
  #asking;
  /** In homework it asks nothing, so the page never holds a verdict or the optimum. */
  #silent = isSealed();
  #game;
  #onNews;

  /** @param {Game} game @param {() => void} onNews */
  constructor(game, onNews) {
    this.#game = game;
    this.#onNews = onNews;
  }

  /** The best possible, if a search has proved it to be. One that met its limit may have missed a better. */
  get optimum() {
    return this.best?.status === "solved" ? this.best.cost : null;
  }

  /** @param {number | null | undefined} cost */
  isOptimum(cost) {
    return typeof cost === "number" && this.optimum !== null && excess(cost, this.optimum) === 0;
  }

  /** For the start and for each move after it, as far as they have come in. */
  get verdicts() {
    return this.#verdicts.slice(0, shared(this.#game.now.moves, this.#line) + 1);
  }

  /** @returns {Verdict | undefined} On the present position. */
  get latest() {
    return this.verdicts[this.#game.made];
  }

  /** The number of the first move that lost ground, or 0. */
  get firstMistake() {
    if (this.best?.status === "unsolvable") return 0;
    return Math.max(
      0,
      this.verdicts.findIndex(({ mark }) => mark === "lost" || mark === "dead"),
    );
  }

  /** How many of the moves an optimal route can share: those before any ground was lost or in doubt. */
  async onCourse() {
    await this.learnBest();
    if (this.optimum === null) return 0;
    const strayed = () => this.verdicts.findIndex(({ total }) => !this.isOptimum(total));
    if (strayed() < 0) await this.follow();
    return strayed() < 0 ? this.#game.made : Math.max(strayed() - 1, 0);
  }

  /** Call after every change. Resolves when the present position has its verdict. */
  async follow() {
    if (!this.latest && !this.#silent) this.#asking ??= this.#catchUp();
    await this.#asking;
  }

  /** Asked by itself, so that the best possible never waits behind a hard verdict. */
  async learnBest() {
    if (this.best || this.#silent) return;
    this.best = (await this.#game.ask("coach", { moves: "", have: 0 })).best;
    this.#onNews();
  }

  async #catchUp() {
    try {
      await this.learnBest();
      while (!this.latest) {
        const held = this.verdicts;
        const { moves } = this.#game.now;
        const { verdicts } = await this.#game.ask("coach", { have: held.length });
        this.#line = moves;
        this.#verdicts = [...held, ...verdicts];
        this.#onNews();
      }
    } finally {
      this.#asking = undefined;
    }
  }
}
