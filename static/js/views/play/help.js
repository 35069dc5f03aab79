// What the solver can do for a player: hints in steps, the solution, a ruling on "impossible", a vote.

import { answersHidden } from "../../app/projector-state.js";
import { isSealed } from "../../app/task.js";
import { series, t } from "../../text.js";

/**
 * @import { Play } from "./play.js"
 * @import { Advice, Line, Question } from "./types.js"
 */

/** How many moves a caption spells out. */
const SPELLED = 8;

export class Help {
  /** @type {number | undefined} A position that a hint has offered to go back to, by its number of moves. */
  wayBack;
  /** How many hints this position has had. */
  #hints = 0;
  /** How many have been given, at any position, without telling whether it can be done. */
  #earlyHints = 0;
  /** Counts changes, so that an answer about an earlier position is dropped. */
  #position = 0;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    play.arrived.hear(() => {
      this.#position++;
      this.#hints = 0;
      this.wayBack = undefined;
    });
  }

  /** On the attempt. It waits for the verdicts, which it builds on. @returns {Promise<Advice>} */
  async #advice() {
    await this.#play.coach.follow();
    return this.#play.game.ask("advice");
  }

  /** From the start. @param {number} [shared] How many of the attempt's moves it begins with.
   * @returns {Promise<Advice>} */
  async solution(shared = 0) {
    const { coach, game } = this.#play;
    await coach.learnBest();
    return game.ask("advice", { moves: game.now.moves.slice(0, shared).join(",") });
  }

  /**
   * Asks once the moves already made have landed, but outside their queue, so that no move waits for it.
   * @template Answer @param {() => Promise<Answer>} question @param {(answer: Answer) => unknown} use
   */
  async consult(question, use) {
    const play = this.#play;
    await play.inTurn(() => {});
    const position = this.#position;
    const slow = setTimeout(() => position === this.#position && play.say(t("Searching…")), 400);
    try {
      const answer = await question().finally(() => clearTimeout(slow));
      await play.inTurn(() => position === this.#position && use(answer));
    } catch (error) {
      play.app.fail(error);
    }
  }

  /** Where to look and why; then the move; then the rest. */
  hint() {
    const play = this.#play;
    if (play.competing) return;
    return this.consult(
      () => this.#advice(),
      ({ line, clue, back }) => {
        if (play.finished) return;
        play.giveAway();
        if (this.#giveEarlyHint()) return;
        play.told = true;
        const step = this.#hints++;
        if (!line || !clue) return this.#offerWayBack(back, step);
        const { made } = play.game;
        if (step >= 2) return this.#showRest(line, made);
        const move = line.moves[made];
        const exact = play.app.instance.picks
          ? { marked: play.app.instance.picks > 1 ? move.split("+") : [move] }
          : { draft: move };
        play.pointer = step ? exact : { marked: clue.marked };
        play.showAttempt();
        const named = play.app.painter.nameMove(line.states[made], move);
        play.say(
          step
            ? t("A best move: {move}. Press Hint again to see the rest.", { move: named })
            : t("{clue} Press Hint again to see the move.", { clue: clue.text }),
        );
      },
    );
  }

  /** The hints that come before telling whether it can be done. @returns {boolean} Whether one was due. */
  #giveEarlyHint() {
    const play = this.#play;
    if (!play.secret) return false;
    const hint = [
      t(
        "Keep track of the boards that you can reach. Do the same ones come round? Press Hint again for more.",
      ),
      t(
        "If you run out of new boards and none is the goal, what does that prove? Press Hint again to be told.",
      ),
    ][this.#earlyHints++];
    if (hint) play.say(hint);
    return Boolean(hint);
  }

  /** @param {number | null} back @param {number} step */
  #offerWayBack(back, step) {
    const play = this.#play;
    if (back === null) return this.#sayNoSolution();
    if (step) return void play.rewind(back);
    this.wayBack = back;
    play.say(
      play.coach.latest?.mark === "dead"
        ? t("This is a dead end. Press Hint again to go back to where it could still be solved.")
        : t("No route from here is known. Press Hint again to go back to where one is."),
    );
  }

  #sayNoSolution() {
    const play = this.#play;
    play.say(answersHidden.value ? t("The answer is hidden for now.") : (play.coach.best?.text ?? ""));
  }

  /** @param {Line} line @param {number} first */
  #showRest(line, first) {
    const play = this.#play;
    play.showReplay([{ board: play.board, line }], { first });
    const rest = line.moves.slice(first).map((move) => play.app.painter.labelMove(move) || move);
    const moves = series([...rest.slice(0, SPELLED), ...(rest.length > SPELLED ? ["…"] : [])]);
    play.say(
      answersHidden.value
        ? t("A best way to finish, move by move. The attempt is kept.")
        : t("A best way to finish: {moves}. The attempt is kept.", { moves }),
    );
  }

  /** An optimal route from the start, on the board. The attempt waits underneath. */
  showSolution() {
    const play = this.#play;
    if (play.competing) return;
    return this.consult(
      () => this.solution(),
      ({ line }) => {
        play.seeSolution();
        play.reviewing = false;
        if (!line) {
          play.showAttempt();
          return this.#sayNoSolution();
        }
        play.showReplay([{ board: play.board, line }]);
        const { best, optimum } = play.coach;
        const cost = answersHidden.value ? null : best?.amount;
        if (optimum === null)
          play.say(t("The best solution found. There may be a better. The attempt is kept."));
        else if (cost) play.say(t("A best solution: {cost}. The attempt is kept.", { cost }));
        else play.say(t("A best solution, move by move. The attempt is kept."));
      },
    );
  }

  /** "This puzzle is impossible", as judged by a search from its start.
   * @param {{byLink?: boolean}} [options] Whether the address makes the claim, and not the player. */
  claim({ byLink = false } = {}) {
    const play = this.#play;
    if (isSealed()) return play.inTurn(() => play.finished || this.#claimUnjudged());
    return this.consult(
      () => play.coach.learnBest(),
      () => {
        const { best } = play.coach;
        if (play.finished || !best) return;
        // Or claiming first would be a free answer to "Can it be done?".
        if (play.secret && best.cost !== null) play.giveAway();
        play.told = true;
        play.claimed = best.status === "unsolvable";
        if (play.claimed && !byLink) play.record("play");
        play.showAttempt();
        if (play.claimed) play.prompt();
        else if (best.cost !== null) play.say(t("Not so: this puzzle can be solved. Keep going!"), true);
        else play.say(t("That is not known. {why}", { why: best.text }));
      },
    );
  }

  #claimUnjudged() {
    this.#play.claimed = true;
    this.#play.showAttempt();
    this.#play.prompt();
  }

  /** For a clicker: Redo, or else a best move. @returns {boolean} False if there is neither. */
  forward() {
    const play = this.#play;
    const { game, coach } = play;
    if (!game.undone && (play.finished || play.competing || coach.latest?.total === null)) return false;
    play.inTurn(async () => {
      if (play.finished) return;
      const move = game.undone ?? (await this.#advice()).line?.moves[game.made];
      if (!game.undone) play.giveAway();
      if (move) await play.make(move, { driven: true });
    });
    return true;
  }

  /** A vote on the next move. @returns {Promise<Question> | null} */
  question() {
    const play = this.#play;
    const { choices } = play.game.now;
    const stuck = choices.length > 0 && choices.every(({ closed }) => closed);
    return play.finished || stuck ? null : this.#ballot();
  }

  async #ballot() {
    const play = this.#play;
    const { app, game } = play;
    // The class must see the position that it is asked about, and not a replay.
    this.#position++;
    await play.inTurn(() => play.replay && play.closeReplay());
    const state = game.now.states[game.made];
    /** @type {{options: string[], right: string[]}} */
    const { options, right } = await game.ask("ballot");
    const labelled = options.map((id) => ({ id, label: app.painter.nameMove(state, id) }));
    return { prompt: t("Which move is best?"), options: labelled, right };
  }
}
