// One state, close up: its board, its route, who found it, and what became of each of its moves.

import { Board } from "../../boards/board.js";
import { make, one, write } from "../../core/dom.js";
import { tellEdge, tellNoMoves, tellVerdict } from "../../panels/captions.js";
import { playFrom } from "../../panels/play-from.js";
import { CHEAPER, CUT, FORWARD, GOAL, MEETS, NEW, SEEN } from "../../run/log.js";
import { tell } from "../../run/sentences.js";
import { series, t } from "../../text.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Cursor, Moment } from "../../run/moment.js"
 */

const LONGEST_ROUTE = 60;
const MARKS = { [NEW]: "+", [SEEN]: "×", [CHEAPER]: "↓", [MEETS]: "↔", [CUT]: "✂", [GOAL]: "★" };

export class Inspector {
  #app;
  #panel;
  #board;
  #jump;
  #shown = "";

  /** @param {App} app @param {HTMLElement} panel
   * @param {(id: number, cursor?: Cursor) => void} jump Inspect another state, perhaps at another step.
   * @param {AbortSignal} signal */
  constructor(app, panel, jump, signal) {
    this.#app = app;
    this.#panel = panel;
    this.#jump = jump;
    this.#board = new Board(one(panel, ".board"), app.painter);
    signal.addEventListener("abort", () => this.#board.close());
  }

  /** @param {Moment} moment @param {number} id -1 closes it. */
  show(moment, id) {
    const panel = this.#panel;
    const opening = panel.hidden;
    panel.hidden = id < 0;
    // Rebuilding would lose the keyboard's place, so it waits for a real change.
    const shown = id < 0 ? "" : [id, moment.status(id), moment.edgesOf(id).length].join();
    if (shown === this.#shown) return;
    this.#shown = shown;
    if (id < 0) return;

    const hadFocus = panel.contains(document.activeElement);
    this.#board.show({ position: moment.position(id) });
    write(one(panel, "h2"), this.#app.painter.nameState(moment.log.states[id]));
    one(panel, ".story").replaceChildren(
      this.#route(moment, id),
      this.#found(moment, id),
      this.#before(moment, id),
      ...this.#moves(moment, id),
    );
    one(panel, ".play-from").onclick = () => playFrom(this.#app, moment, id);
    if (opening) one(panel, "h2").scrollIntoView({ block: "center" }); // On a phone it is below the tree.
    if (hadFocus && !panel.contains(document.activeElement)) one(panel, ".story").focus();
  }

  /** @param {string} text @param {number} id @param {Cursor} [cursor] */
  #link(text, id, cursor) {
    return make("button", { className: "compact", onclick: () => this.#jump(id, cursor) }, text);
  }

  /** @param {Moment} moment @param {number} id */
  #route(moment, id) {
    const { log } = moment;
    const { painter } = this.#app;
    const forward = log.side.at(id) === FORWARD;
    const path = moment.pathTo(id, LONGEST_ROUTE);
    const cut = moment.parent(path[0]) >= 0;
    const moves = [...(forward && !cut ? log.plan.moves : []), ...moment.movesAlong(path)];
    if (path.length === 1 && !(forward && log.plan.midway))
      return make("p", {}, forward ? t("The search starts here.") : t("This is a goal."));
    const labels = [...(cut ? ["…"] : []), ...moves.map((move) => painter.labelMove(move) || move)];
    const cost = painter.amount(moment.position(id).cost);
    return make(
      "p",
      {},
      forward
        ? t("Route from the start ({cost}): {moves}", { cost, moves: series(labels) })
        : t("Route to the goal ({cost}): {moves}", { cost, moves: series(labels.reverse()) }),
    );
  }

  /** @param {Moment} moment @param {number} id */
  #found(moment, id) {
    const { by, step } = moment.sighting(id);
    if (by < 0) return "";
    const state = this.#app.painter.nameState(moment.log.states[by]);
    return make(
      "p",
      {},
      t("Found at step {step}, from {state}.", { step, state }),
      " ",
      this.#link(t("Show it"), by),
    );
  }

  /** @param {Moment} moment @param {number} id */
  #before(moment, id) {
    const earlier = moment.log.earlier.at(id);
    if (earlier < 0) return "";
    const cost = this.#app.painter.amount(moment.cost(earlier));
    const told = t("This state was found before, by another route: {cost}.", { cost });
    return make("p", {}, told, " ", this.#link(t("Show it"), earlier));
  }

  /** Why a node left the frontier without being expanded. @param {Moment} moment @param {number} id */
  #dropped(moment, id) {
    const { painter } = this.#app;
    const edge = moment.edgeInto(id);
    if (edge.verdict === CUT) return tellVerdict(moment, moment.parent(id), edge, painter);
    if (moment.log.plan.words.replaces) return t("A later route to this state has taken its place.");
    return tell(moment, "dropped", id, painter) || t("A cheaper route to this state has taken its place.");
  }

  /** @param {Moment} moment @param {number} id */
  #moves(moment, id) {
    const step = moment.log.expandedAt.at(id);
    if (moment.isWaiting(id)) {
      const later = step ? this.#link(t("Go to its turn"), id, { step }) : "";
      return [make("p", {}, t("It is still waiting, so its moves have not been tried."), " ", later)];
    }
    if (moment.position(id).solved) return [make("p", {}, t("It is the goal, so the search stopped here."))];
    if (!moment.isTaken(id)) return [make("p", {}, this.#dropped(moment, id))];
    const edges = moment.edgesOf(id);
    const items = edges.map((edge) => {
      const { step, tried } = moment.sighting(edge.child);
      return make(
        "li",
        {},
        make("b", { ariaHidden: "true" }, MARKS[edge.verdict]),
        make(
          "span",
          {},
          `${tellEdge(moment, id, edge, this.#app.painter)} `,
          edge.verdict === SEEN
            ? this.#link(t("Go to where it was seen"), edge.child, { step, tried })
            : this.#link(t("Show it"), edge.child),
        ),
      );
    });
    if (!moment.log.degree(step)) return [make("p", {}, tellNoMoves(moment, id, this.#app.painter))];
    const heading = t("Expanded at step {step}:", { step });
    return [make("h3", {}, heading), make("ul", {}, ...items)];
  }
}
