// Replays one line, or several side by side: a solution, an escape, a review.

import { answersHidden } from "../../app/projector-state.js";
import { positionOn } from "../../boards/kit/position.js";
import { enable, one, write } from "../../core/dom.js";
import { sleep } from "../../core/server.js";
import { prefersStillness } from "../../core/theme.js";
import { t } from "../../text.js";

/**
 * @import { Board } from "../../boards/board.js"
 * @import { Painter, Scene } from "../../boards/types.js"
 * @import { Line } from "./types.js"
 */

/** @typedef {{board: Board, line: Line, witnesses?: string[]}} Track */

/** Milliseconds to look at each position: longer when nothing moves to show what changed. */
const rest = () => (prefersStillness() ? 800 : 250);

export class Replay {
  /** How many moves have been shown. */
  at;
  last;
  tracks;
  first;
  #onFrame;
  #bar;
  /** @type {object | undefined} Stands for the run in progress. */
  #running;
  #closing = new AbortController();

  /**
   * @param {HTMLElement} root Holds the replay's buttons.
   * @param {Track[]} tracks A shorter one waits at its end.
   * @param {number} first @param {(replay: Replay, byHand: boolean) => void} onFrame
   */
  constructor(root, tracks, first, onFrame) {
    this.tracks = tracks;
    this.at = this.first = first;
    this.last = Math.max(...tracks.map(({ line }) => line.moves.length));
    this.#onFrame = onFrame;
    this.#bar = {
      back: one(root, "#replay-back"),
      run: one(root, "#replay-run"),
      step: one(root, "#replay-step"),
      timeline: one(root, "#replay-timeline", HTMLInputElement),
    };
    const { back, run, step, timeline } = this.#bar;
    const { signal } = this.#closing;
    Object.assign(timeline, { min: first, max: this.last });
    back.addEventListener("click", () => this.back(), { signal });
    step.addEventListener("click", () => this.step(), { signal });
    run.addEventListener("click", () => (this.#running ? this.pause() : this.run()), { signal });
    timeline.addEventListener("input", () => this.#jump(timeline.valueAsNumber), { signal });
  }

  /** @param {Track} track @param {number} [at] @returns {Scene} */
  sceneOf({ line, witnesses }, at = this.at) {
    const shown = Math.min(at, line.moves.length);
    return { position: positionOn(line, shown), witness: witnesses?.[shown] };
  }

  /** The move just shown, or the two. @param {Painter} painter @param {boolean} impersonal */
  caption(painter, impersonal) {
    const number = this.at;
    if (!number) return t("The start.");
    const [move, optimal] = this.tracks.map(({ line: { states, moves } }) =>
      number > moves.length ? t("No more moves") : painter.nameMove(states[number - 1], moves[number - 1]),
    );
    if (!optimal || answersHidden.value) return t("Move {number}: {move}.", { number, move });
    return impersonal
      ? t("Move {number}. Played: {move}. On the best route: {optimal}.", { number, move, optimal })
      : t("Move {number}. Yours: {move}. On the best route: {optimal}.", { number, move, optimal });
  }

  /** Plays on to the end, or again from the beginning. */
  async run() {
    const running = {};
    this.#jump(this.at < this.last ? this.at : this.first, running);
    const speed = Math.min(3, Math.max(1, (this.last - this.first) / 10));
    while (this.#running === running && this.at < this.last) {
      await sleep(rest() / speed);
      if (this.#running === running) await this.#advance(speed);
    }
    if (this.#running === running) this.pause();
  }

  pause() {
    this.#running = undefined;
    this.#label();
  }

  /** @returns {boolean} Whether there was a move to show. */
  step() {
    this.pause();
    if (this.at === this.last) return false;
    this.#advance(1);
    return true;
  }

  back() {
    const moved = this.at > this.first;
    this.#jump(this.at - Number(moved));
    return moved;
  }

  close() {
    this.#running = undefined;
    this.#closing.abort();
  }

  /** @param {number} at @param {object} [running] */
  #jump(at, running) {
    this.at = at;
    this.#running = running;
    for (const track of this.tracks) track.board.show(this.sceneOf(track));
    this.#label();
    this.#onFrame(this, !this.#running);
  }

  /** @param {number} speed */
  #advance(speed) {
    const from = this.at++;
    const moving = this.tracks
      .filter(({ line }) => from < line.moves.length)
      .map((track) =>
        track.board.play(this.sceneOf(track, from), track.line.moves[from], this.sceneOf(track), { speed }),
      );
    this.#label();
    this.#onFrame(this, !this.#running);
    return Promise.all(moving);
  }

  #label() {
    const { back, run, step, timeline } = this.#bar;
    write(run, this.#running ? t("Pause") : t("Run"));
    enable(back, this.at > this.first);
    enable(step, this.at < this.last);
    timeline.valueAsNumber = this.at;
  }
}
