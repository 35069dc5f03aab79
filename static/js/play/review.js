// The review: the attempt and an optimal route replayed together, and the attempt on the search map.

import { Board } from "../boards/board.js";
import { make, one, write } from "../dom.js";
import { t } from "../text.js";
import { remark } from "./moves.js";

/**
 * @import { Film } from "./film.js"
 * @import { Help } from "./help.js"
 * @import { Play } from "./play.js"
 * @import { Line } from "./types.js"
 */

export class Review {
  /** @type {AbortController | undefined} Takes the second board and the map away. */
  #open;
  #play;
  #help;

  /** @param {Play} play @param {Help} help */
  constructor(play, help) {
    this.#play = play;
    this.#help = help;
    play.addEventListener("change", () => play.reviewing || this.#close());
    play.signal.addEventListener("abort", () => this.#close());
  }

  /** Before the finish, this is giving up. */
  open() {
    const play = this.#play;
    return this.#help.consult(
      () => this.#help.solution(),
      ({ line }) => {
        this.#close();
        this.#open = new AbortController();
        play.seeSolution();
        play.reviewing = true;
        this.#replay(line, this.#open.signal);
        play.say(
          line
            ? t(
                "Your route and an optimal one, move for move. The map shows where yours left the shortest paths.",
              )
            : t("Your route, move by move. There is no known solution to set beside it."),
        );
        this.#map(this.#open.signal).catch(play.app.fail);
      },
    );
  }

  #close() {
    this.#open?.abort();
    this.#open = undefined;
  }

  /** @param {Line | null} optimal @param {AbortSignal} signal */
  #replay(optimal, signal) {
    const { app, board, game, coach } = this.#play;
    const reels = [{ board, line: /** @type {Line} */ (game.now) }];
    if (optimal) {
      const second = new Board(one(app.root, "#optimal-board"), app.painter);
      signal.addEventListener("abort", () => second.close());
      reels.push({ board: second, line: optimal });
    }
    /** @param {Film} film */
    const onFrame = (film) => {
      const [yours, best] = reels.map((reel) => app.painter.amount(film.sceneOf(reel).position.cost));
      const verdict = optimal && film.at > film.first ? coach.verdicts[film.at] : undefined;
      const title = one(app.root, "#your-reel");
      title.dataset.mark = verdict?.mark ?? "";
      write(one(title, "span"), t("Yours: {cost}", { cost: yours }));
      write(one(title, ".remark"), remark(verdict));
      if (best) write(one(app.root, "#optimal-reel"), t("Optimal: {cost}", { cost: best }));
    };
    this.#play.showFilm(reels, { onFrame });
  }

  /** @param {AbortSignal} signal */
  async #map(signal) {
    const { app, game } = this.#play;
    const host = make("div");
    one(app.root, "[data-panel=map]").replaceChildren(host);
    // The map's code is large, and most games end without it.
    const { layRouteOnMap } = await import("../watch/overlay.js");
    signal.throwIfAborted();
    await layRouteOnMap(app, host, game.now.states, signal);
  }
}
