// The review: the attempt and an optimal route replayed together, and the attempt on the search tree.

import { answersHidden } from "../../app/projector-state.js";
import { Board } from "../../boards/board.js";
import { make, one, write } from "../../core/dom.js";
import { t } from "../../text.js";
import { marksOf, remark } from "./moves.js";

/**
 * @import { Help } from "./help.js"
 * @import { Play } from "./play.js"
 * @import { Line } from "./types.js"
 */

export class Review {
  /** @type {AbortController | undefined} Takes the second board and the tree away. */
  #open;
  #play;
  #help;

  /** @param {Play} play @param {Help} help */
  constructor(play, help) {
    this.#play = play;
    this.#help = help;
    play.changed.hear(() => (play.reviewing ? this.#label() : this.#close()));
    play.signal.addEventListener("abort", () => this.#close());
  }

  /** Before the finish, this is giving up. */
  open() {
    const play = this.#play;
    return this.#help.consult(
      // It parts from the attempt only where that went wrong, so it shows the move that was missed.
      async () => this.#help.solution(await play.coach.onCourse()),
      ({ line }) => {
        this.#close();
        this.#open = new AbortController();
        play.seeSolution();
        play.reviewing = true;
        this.#replay(line, this.#open.signal);
        play.say(this.#caption(line));
        this.#map(line, this.#open.signal).catch(play.app.fail);
      },
    );
  }

  /** @param {Line | null} optimal */
  #caption(optimal) {
    const { game, coach } = this.#play;
    if (answersHidden.value) return t("The attempt, move by move.");
    if (optimal && coach.optimum === null)
      return t("The attempt beside the best route found, move for move.");
    if (optimal) {
      return game.started
        ? t(
            "The attempt beside a best route, move for move. Pick a state in the search tree to play from it.",
          )
        : t("A best route, move by move. Pick a state in the search tree to play from it.");
    }
    return coach.best?.status === "unsolvable"
      ? t("This puzzle is impossible, so there is no solution to set beside the attempt.")
      : t("The attempt, move by move. There is no known solution to set beside it.");
  }

  #close() {
    this.#open?.abort();
    this.#open = undefined;
  }

  /** @param {Line | null} optimal @param {AbortSignal} signal */
  #replay(optimal, signal) {
    const { app, board, game } = this.#play;
    const tracks = [{ board, line: /** @type {Line} */ (game.now) }];
    if (optimal) {
      const second = new Board(one(app.root, "#optimal-board"), app.painter);
      signal.addEventListener("abort", () => second.close());
      tracks.push({ board: second, line: optimal });
    }
    this.#play.showReplay(tracks);
  }

  /** Each board's title, with its running total, which is final only at the end of its route. */
  #label() {
    const { app, coach, replay, impersonal } = this.#play;
    if (!replay) return;
    const [yours, best] = replay.tracks.map((track) => {
      const cost = app.painter.amount(replay.sceneOf(track).position.cost);
      return { cost: replay.at < track.line.moves.length ? t("{cost} so far", { cost }) : cost };
    });
    const latest = best && replay.at > replay.first ? marksOf(this.#play)[replay.at] : undefined;
    // Beside a total, "best" would be read as a verdict on the whole route.
    const verdict = latest?.mark === "best" ? undefined : latest;
    const title = one(app.root, "#your-track");
    title.dataset.mark = verdict?.mark ?? "";
    write(one(title, "span"), impersonal ? t("Played: {cost}", yours) : t("Yours: {cost}", yours));
    write(one(title, ".remark"), remark(verdict));
    if (!best) return;
    const proved = coach.optimum !== null;
    write(
      one(app.root, "#optimal-track"),
      proved ? t("Best possible: {cost}", best) : t("Best found: {cost}", best),
    );
  }

  /** @param {Line | null} optimal @param {AbortSignal} signal */
  async #map(optimal, signal) {
    const { app, game, coach } = this.#play;
    const host = make("div");
    one(app.root, "[data-panel=map]").replaceChildren(host);
    await coach.follow();
    // The tree's code is large, and most games end without it.
    const { layRouteOnTree } = await import("../../panels/overlay.js");
    signal.throwIfAborted();
    const routes = {
      played: game.now.states,
      best: optimal?.states ?? [],
      mistake: coach.firstMistake || undefined,
    };
    await layRouteOnTree(app, host, routes, signal);
  }
}
