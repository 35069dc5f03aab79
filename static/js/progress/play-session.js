// One opening of Play, as progress sees it: whose the moves are, whether they had help, and what to store.

import { takeHelp } from "./help.js";
import { better } from "./stars.js";
import { keyOf, read, resumption, update } from "./store.js";

/**
 * @import { Address } from "../core/address.js"
 * @import { App } from "../app/app.js"
 * @import { Result } from "./stars.js"
 * @import { Saved } from "./store.js"
 */

/** @typedef {Omit<Result, "helped">} Finish */

/** Compared as an address spells them, since a move may itself hold a comma.
 * @param {string[] | undefined} moves @param {string[]} first */
const beginsWith = (moves, first) =>
  !first.length || (moves !== undefined && `${moves},`.startsWith(`${first},`));
/** @param {{moves: string[]} | undefined} attempt @param {string[]} moves */
const hasMoves = (attempt, moves) => attempt !== undefined && `${attempt.moves}` === `${moves}`;
/** @param {(Saved | undefined)[]} attempts @returns {Saved | undefined} */
const longest = (attempts) => attempts.sort((a, b) => (b?.moves.length ?? 0) - (a?.moves.length ?? 0))[0];

export class PlaySession {
  /** @type {string[]} On the board. None until the player has moved, fixed opening or not. */
  #moves;
  /** Whether they, and those that Redo would bring back, are someone else's. */
  #borrowed;
  /** Whether any of them had help. */
  #helped;
  /** Whether they have been won with, so that to step back through them leaves nothing unfinished. */
  #won;
  #subject;
  #key;
  #labels;

  /** @param {App["subject"]} subject @param {string[]} moves That it opens with. @param {Address} labels */
  constructor(subject, moves, labels) {
    this.#subject = subject;
    this.#key = keyOf(subject.puzzle, subject.parameters);
    this.#labels = labels;
    this.#moves = moves;
    const { unfinished, setAside, won } = read(this.#key);
    const saved = [unfinished, setAside, won];
    const own = saved.find((it) => hasMoves(it, moves)) ?? saved.find((it) => beginsWith(it?.moves, moves));
    this.#borrowed = moves.length > 0 && !own;
    this.#helped = Boolean(own?.helped);
    this.#won = own !== undefined && own === won;
  }

  /** Whether the moves came in a link, and not from this player. Until they play on, nothing is stored. */
  get borrowed() {
    return this.#borrowed && this.#moves.length > 0;
  }

  /** Whether a win from here would count as helped. */
  get helped() {
    const alongTheWay = this.#helped && this.#moves.length > 0;
    return alongTheWay || this.borrowed || Boolean(read(this.#key).help?.counts);
  }

  /** The player's own win, if it is on the board. Help taken since has not changed it. */
  get win() {
    const { won } = read(this.#key);
    return hasMoves(won, this.#moves) ? won : undefined;
  }

  /** The best that this browser has done. */
  get result() {
    return read(this.#key).result;
  }

  /** Another unfinished attempt, which the player may have meant to carry on with. */
  get other() {
    const { unfinished, setAside } = read(this.#key);
    const other = longest([unfinished, setAside].filter((attempt) => !attempt?.givenUp));
    if (!other || (!this.borrowed && other.moves.length <= this.#moves.length)) return undefined;
    return { moves: other.moves, address: /** @type {Address} */ (resumption(this.#key, other)) };
  }

  /** The player's own move, plan or claim.
   * @param {string[]} moves @param {Finish} [finish] If it wins. */
  play(moves, finish) {
    if (this.borrowed) takeHelp(this.#subject);
    this.#helped = this.helped;
    this.#borrowed = false;
    this.#won = Boolean(finish);
    if (!finish) return this.#keepUnfinished(moves);
    this.#moves = moves;
    update(this.#key, ({ result, help }) => ({
      result: better(result, { ...finish, helped: this.#helped }),
      won: this.#saved(),
      unfinished: undefined,
      setAside: undefined,
      help: help && { ...help, counts: false },
    }));
  }

  /** The optimum can come in after the win. @param {Finish} finish */
  judge(finish) {
    const { win } = this;
    if (win)
      update(this.#key, ({ result }) => ({ result: better(result, { ...finish, helped: win.helped }) }));
  }

  /** Undo, Redo or Restart. @param {string[]} moves @param {Finish} [finish] */
  retrace(moves, finish) {
    if (hasMoves({ moves: this.#moves }, moves)) return;
    if (this.#borrowed || (this.#won && beginsWith(read(this.#key).won?.moves, moves))) this.#moves = moves;
    else if (finish) this.play(moves, finish);
    else this.#keepUnfinished(moves);
  }

  /** A lesson, a vote or a clicker has moved, which is nobody's progress. @param {string[]} moves */
  follow(moves) {
    this.#borrowed = true;
    this.#moves = moves;
  }

  /** @returns {Saved} */
  #saved() {
    return { moves: this.#moves, helped: this.#helped, labels: this.#labels, at: Date.now() };
  }

  /** It takes the place of this attempt as it last stood, but never of another. @param {string[]} moves */
  #keepUnfinished(moves) {
    const before = this.#moves;
    this.#moves = moves;
    const another = (/** @type {Saved | undefined} */ it) =>
      it && !hasMoves(it, before) && !beginsWith(moves, it.moves) ? it : undefined;
    update(this.#key, ({ unfinished, setAside }) => ({
      unfinished: moves.length ? this.#saved() : undefined,
      setAside: longest([another(unfinished), another(setAside)]),
    }));
  }
}
