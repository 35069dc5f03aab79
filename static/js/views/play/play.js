// A game in progress: all that a player can do to the attempt, done strictly in the order asked.

import { inAssignment, isSealed } from "../../app/task.js";
import { Board } from "../../boards/board.js";
import { positionOn } from "../../boards/kit/position.js";
import { one } from "../../core/dom.js";
import { Refusal } from "../../core/server.js";
import { News } from "../../core/state.js";
import { PlaySession } from "../../progress/play-session.js";
import { labelsIn } from "../../progress/store.js";
import { t } from "../../text.js";
import { Coach } from "./coach.js";
import { Game } from "./game.js";
import { Replay } from "./replay.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Scene } from "../../boards/types.js"
 * @import { Track } from "./replay.js"
 */

/** Sends "change" when there is something new to show, and "attempt" when the attempt itself has changed. */
export class Play {
  /** @type {News} Anything on the page may need to follow. */
  changed = new News();
  /** @type {News} The attempt itself has changed. */
  arrived = new News();
  /** From a hint or a solution until the attempt next changes. */
  #givesAnswer = false;
  /** @type {Replay | undefined} A replay, while it has the board. */
  replay;
  /** @type {string[]} Choices made toward a move of several parts. */
  picked = [];
  /** @type {{marked?: string[], draft?: string}} What a hint shows on the board. */
  pointer = {};
  /** Whether the player has rightly claimed that the puzzle is impossible. */
  claimed = false;
  reviewing = false;
  /** Whether a lesson, a vote or a clicker has had a hand in this attempt. It is then nobody's progress. */
  driven = false;
  /** Whether the player has learned if the puzzle can be solved. */
  told = false;
  /** Whether the caption says why something was refused. */
  refused = false;
  #draft = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {App} app @param {AbortSignal} signal */
  constructor(app, signal) {
    this.app = app;
    this.signal = signal;
    this.game = new Game(app.subject, signal);
    const labels = labelsIn(app.address);
    this.session = new PlaySession(
      app.subject,
      app.address.moves ? app.address.moves.split(",") : [],
      labels,
    );
    this.coach = new Coach(this.game, () => {
      if (this.finish) this.session.judge(this.finish);
      this.refresh();
    });
    this.board = new Board(one(app.root, "#board"), app.painter, { onChoose: (id) => this.choose(id) });
    signal.addEventListener("abort", () => {
      this.replay?.close();
      this.board.close();
    });
  }

  get finished() {
    return this.game.now.solved || this.claimed || this.reviewing;
  }

  /** What the attempt has achieved, if it has succeeded. */
  get finish() {
    if (this.claimed) return { cost: null, best: null };
    return this.game.now.solved ? { cost: this.game.cost, best: this.coach.optimum } : undefined;
  }

  get helped() {
    return ((this.finish && this.session.win) ?? this.session).helped;
  }

  /** In a challenge the only help is the review, and that is marked. Homework has none at all. */
  get competing() {
    return Boolean(this.app.address.student) || isSealed();
  }

  /** Whether the player is left to find out if it can be done. With no figure and no coach, only an impossible
   * puzzle would ask, and so give itself away. */
  get undisclosed() {
    const { secret, par, coach } = this.app.address;
    const unaided = this.competing || (par === "0" && coach === "0");
    return secret === "1" || (unaided && this.game.terms.mayBeImpossible);
  }

  /** Whether the best figure and the coach must keep quiet about there being a solution. */
  get secret() {
    const guarded = this.undisclosed || this.coach.best?.status === "unsolvable";
    return guarded && !this.told && !this.finished;
  }

  /** In a teacher's room the attempt may be a student's, so nothing calls it "yours". */
  get impersonal() {
    return Boolean(this.app.address.room) && !this.app.address.student;
  }

  /** Whether stars, and the reasons for them, are this player's business. */
  get personal() {
    return !this.impersonal && !this.competing && !this.driven && !inAssignment.value;
  }

  /** A link opens what it says, so an attempt that was left unfinished is offered beside it. */
  get offered() {
    return this.personal && !this.app.address.lesson ? this.session.other : undefined;
  }

  get parHidden() {
    return (this.competing || this.app.address.par === "0") && !this.finished;
  }

  get coached() {
    if (this.competing) return this.reviewing;
    return !this.secret && (this.finished || this.app.address.coach !== "0");
  }

  /** @returns {Scene} */
  get scene() {
    const { now } = this.game;
    return {
      position: positionOn(now),
      choices: this.finished ? [] : now.choices,
      picked: this.picked,
      marked: this.pointer.marked,
      draft: this.finished ? undefined : this.#draft || this.pointer.draft,
    };
  }

  refresh() {
    if (!this.signal.aborted) this.changed.tell();
  }

  /** @param {string} caption @param {boolean} [refused] @param {string} [narration] For a room's phones. */
  say(caption, refused = false, narration = refused ? "" : caption) {
    this.refused = refused;
    this.app.say(caption, { narration });
    this.refresh();
  }

  /** What only the player can act on. @param {string} [caption] */
  prompt(caption = this.situation) {
    this.say(caption, false, this.#outcome);
  }

  /** Runs an action after those before it. @param {() => unknown} action
   * @returns {Promise<boolean>} False if it was refused, and the caption then says why. */
  inTurn(action) {
    const done = this.#queue.then(async () => {
      try {
        this.signal.throwIfAborted();
        await action();
        return true;
      } catch (error) {
        if (error instanceof Refusal) this.say(error.message, true);
        else this.app.fail(error);
        return false;
      }
    });
    this.#queue = done.catch(reportError);
    return done;
  }

  /** @param {string} move @param {{driven?: boolean}} [options] */
  move(move, options) {
    return this.inTurn(() => this.make(move, options));
  }

  /** A click on the board: a move, or one part of one. @param {string} id */
  choose(id) {
    return this.inTurn(() => {
      const { picks } = this.app.instance;
      const picked = this.picked.includes(id) ? this.picked.filter((it) => it !== id) : [...this.picked, id];
      if (picked.length >= picks || this.finished) return this.make(picked.join("+"));
      this.picked = picked;
      this.showAttempt();
      this.prompt(t("{chosen} of {needed} chosen for this move.", { chosen: picked.length, needed: picks }));
    });
  }

  /** Only within a turn. @param {string} move @param {{driven?: boolean, again?: boolean}} [options] */
  async make(move, { driven = this.driven && this.game.started, again = false } = {}) {
    const from = this.scene;
    const afresh = !this.game.started && !again && !driven;
    const over = this.claimed || (this.reviewing && !this.game.now.solved);
    if (over) throw new Refusal("finished", t("This attempt is over. Restart to play again."));
    await this.game.move(move);
    if (afresh) this.game.forgetEarlier(); // Or Redo would slip helped moves into a clean attempt.
    this.driven = driven;
    const made = this.game.now.moves[this.game.made - 1];
    this.arrive(again ? "retrace" : "play");
    this.board.play(from, made, this.scene);
    const named = this.app.painter.nameMove(from.position.state, made);
    const afterMove = (/** @type {string} */ next) => t("Last move: {move}. {next}", { move: named, next });
    this.say(afterMove(this.situation), false, afterMove(this.#outcome).trim());
  }

  /** @param {{driven?: boolean}} [options] */
  undo({ driven = false } = {}) {
    return this.inTurn(async () => {
      if (this.picked.length || this.claimed) return this.#rewind(this.game.made);
      if (!this.game.started) return;
      await this.game.undo();
      this.driven ||= driven;
      this.#resume();
    });
  }

  redo() {
    return this.inTurn(async () => {
      if (this.game.undonePlan) return this.#tryPlan(this.game.undonePlan);
      if (!this.game.undone) return;
      this.claimed = this.reviewing = false;
      await this.make(this.game.undone, { driven: this.driven, again: true });
    });
  }

  /** Back to an earlier position. Redo can still bring the later moves back. @param {number} made */
  rewind(made) {
    return this.inTurn(() => this.#rewind(made));
  }

  restart() {
    return this.inTurn(async () => {
      await this.#rewind(0);
      const helped = this.helped && !this.impersonal && !this.competing;
      if (helped)
        this.prompt(t("Back at the start. The help that you had counts until you solve this puzzle."));
      else if (this.game.undone) this.prompt(t("Back at the start. Redo brings the moves back."));
    });
  }

  /** @param {number} made */
  async #rewind(made) {
    await this.game.rewind(made);
    this.#resume();
  }

  #resume() {
    this.arrive("retrace");
    this.showAttempt();
    this.prompt();
  }

  /** @param {string} typed A whole plan, which becomes the attempt. */
  tryPlan(typed) {
    return this.inTurn(() => this.#tryPlan(typed));
  }

  /** @param {string} typed */
  async #tryPlan(typed) {
    const before = this.game.spelled;
    const fault = await this.game.plan(typed);
    // The box comes filled with the attempt, so a plan may still hold moves that were played for the player.
    this.driven &&= Boolean(before) && `${this.game.spelled},`.startsWith(`${before},`);
    if (!before) this.game.forgetEarlier();
    this.arrive("play");
    this.showReplay([{ board: this.board, line: this.game.now, witnesses: fault?.route }]);
    this.say(fault?.text ?? t("This plan is certain to work."));
  }

  /** @param {string} draft What is being typed. */
  setDraft(draft) {
    this.#draft = draft;
    if (!this.finished) this.showAttempt();
  }

  /** The page now shows some of the answer: a hint, a solution, a hidden figure. */
  giveAway() {
    this.#givesAnswer = true;
    this.#present(this.app.scene ?? this.scene);
  }

  /** @param {Scene} scene */
  #present(scene) {
    if (!this.signal.aborted) this.app.present({ ...scene, givesAnswer: this.#givesAnswer });
  }

  seeSolution() {
    this.giveAway();
    this.told = true;
  }

  /** @param {"play" | "retrace"} how Whether the player has done something new, or gone back and forth. */
  record(how) {
    this.#givesAnswer = false;
    if (this.driven) this.session.follow(this.game.played);
    else this.session[how](this.game.played, this.finish);
  }

  /** Where things stand, in a sentence. */
  get situation() {
    const { prompt, amount } = this.game.now;
    if (this.finished && isSealed()) return t("Your answer is kept. You can change it until you hand in.");
    if (this.claimed) return t("You are right: this puzzle is impossible.");
    return prompt ?? t("Solved: {cost}.", { cost: amount });
  }

  /** The same for those who only watch. Until the end it is a prompt, which is no use to them. */
  get #outcome() {
    return this.game.now.solved || this.claimed ? this.situation : "";
  }

  /** After any change of the attempt: all that belonged to the last position goes.
   * @param {"play" | "retrace"} how */
  arrive(how) {
    this.#dropReplay();
    this.picked = [];
    this.pointer = {};
    this.claimed = this.reviewing = false;
    this.record(how);
    this.#present(this.scene);
    this.arrived.tell();
    this.coach.follow().catch(this.app.fail);
  }

  /** Gives the board back to the attempt. */
  showAttempt() {
    this.#dropReplay();
    this.reviewing = false;
    this.board.show(this.scene);
    this.#present(this.scene);
    this.refresh();
  }

  closeReplay() {
    this.showAttempt();
    this.prompt();
  }

  /** @param {Track[]} tracks The first is on the main board.
   * @param {{first?: number}} [options] */
  showReplay(tracks, { first = this.game.now.fixed } = {}) {
    this.#dropReplay();
    this.replay = new Replay(this.app.root, tracks, first, (replay, byHand) => {
      this.#present(replay.sceneOf(tracks[0]));
      if (byHand) this.say(replay.caption(this.app.painter, this.impersonal));
      else this.refresh();
    });
    this.replay.run();
  }

  #dropReplay() {
    this.replay?.close();
    this.replay = undefined;
  }
}
