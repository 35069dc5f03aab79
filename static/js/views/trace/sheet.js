// A trace as cards and a table.

import { make } from "../../core/dom.js";
import { miniature } from "../../panels/miniature.js";
import { figure, series, t } from "../../text.js";
import { queuesAfter } from "./attempt.js";

/**
 * @import { Painter } from "../../boards/types.js"
 * @import { Theme } from "../../core/theme.js"
 * @import { Joined, Kind, Row } from "./attempt.js"
 * @import { Child, Sight, Terms, Verdict } from "./types.js"
 */

/** @param {(string | false | undefined)[]} facts */
const smallPrint = (facts) => facts.flatMap((fact) => (fact ? make("small", {}, fact) : []));

export class Sheet {
  #painter;
  #theme;
  #terms;
  #sight;
  #rows;

  /** @param {Painter} painter @param {Theme} theme @param {Terms} terms @param {Sight} sight @param {Row[]} rows */
  constructor(painter, theme, terms, sight, rows) {
    this.#painter = painter;
    this.#theme = theme;
    this.#terms = terms;
    this.#sight = sight;
    this.#rows = rows;
    this.queues = queuesAfter(rows, terms, ([state, cost]) => {
      const estimate = terms.informed ? (this.#known(state)?.estimate ?? 0) : 0;
      return (terms.ranksByCost ? Number(cost) : 0) + estimate;
    });
  }

  /** @param {string} state */
  #picture(state) {
    return miniature(this.#painter, state, this.#theme);
  }

  /** @param {string} state @param {string} look @param {(string | false | undefined)[]} facts */
  #chip(state, look, ...facts) {
    return make("li", { className: `chip ${look}` }, this.#picture(state), ...smallPrint(facts));
  }

  /** @param {string} state */
  #known(state) {
    return this.#sight.states.find((known) => known.state === state);
  }

  /** What the puzzle itself says of a state. @param {string} state */
  #given(state) {
    const { estimate = 0, isGoal = false } = this.#known(state) ?? {};
    return [this.#terms.informed && t("estimate {estimate}", { estimate }), isGoal && t("goal")];
  }

  /** @param {Child} child */
  #moveCost({ cost }) {
    return this.#terms.weighsCosts && t("move costs {cost}", { cost });
  }

  /** Every state in sight, whether or not the rules would take it. @param {(state: string) => void} onTake */
  stateCards(onTake) {
    return this.#sight.states.map(({ state }) => {
      const steps = this.#rows.flatMap(([taken], index) => (taken === state ? figure(index + 1) : []));
      const card = make(
        "button",
        {
          className: `chip ${steps.length ? "done" : "waiting"}`,
          value: state,
          onclick: () => onTake(state),
        },
        this.#picture(state),
        ...smallPrint([
          ...this.#given(state),
          steps.length > 0 && t("step {steps}", { steps: series(steps) }),
        ]),
      );
      return make("li", {}, card);
    });
  }

  /** A check box for each move of one step, with a box for the cost so far if that is asked. @param {number} step */
  childCards(step) {
    const left = [...this.#rows[step][1]];
    return this.#sight.children[step].map((child) => {
      const at = left.findIndex(([state]) => state === child.state);
      const [joined] = at < 0 ? [] : left.splice(at, 1);
      const label = this.#painter.labelMove(child.move);
      const box = make("input", { type: "checkbox", value: child.state, checked: Boolean(joined) });
      const facts = smallPrint([this.#moveCost(child), ...this.#given(child.state)]);
      const chip = make("span", { className: "chip" }, this.#picture(child.state), ...facts);
      const card = make(
        "li",
        { className: "child" },
        make("label", {}, box, ...(label ? [make("b", {}, label)] : []), chip),
      );
      if (!this.#terms.asksCosts) return card;
      const cost = make("input", { value: joined?.[1] ?? "", inputMode: "decimal", autocomplete: "off" });
      cost.maxLength = 20;
      cost.ariaLabel = t("Cost so far to {state}", { state: this.#painter.nameState(child.state) });
      card.append(make("label", { className: "cost" }, make("small", {}, t("cost so far")), cost));
      return card;
    });
  }

  /** What decides an entry's place, from the cost that the student typed. @param {Joined} entry */
  #priority([state, typed]) {
    const { asksCosts, informed, ranksByCost } = this.#terms;
    const estimate = this.#known(state)?.estimate ?? 0;
    if (!asksCosts) return informed && figure(estimate);
    if (informed && !ranksByCost) return `${figure(estimate)} (${typed || "?"})`;
    if (!typed || !Number.isFinite(Number(typed))) return typed || "?";
    return informed ? `${typed} + ${figure(estimate)} = ${figure(Number(typed) + estimate)}` : typed;
  }

  /** @param {Kind} kind */
  headings(kind) {
    const { afterwards, asksCosts, informed, ranksByCost } = this.#terms;
    const both = ranksByCost ? t("cost so far + estimate") : t("estimate (cost so far)");
    const sum = informed ? both : t("cost so far");
    const priority = asksCosts ? sum : informed && t("estimate");
    const last =
      kind === "table" ? [afterwards, ...smallPrint([priority])] : [t("Its children, in the order of moves")];
    return [[t("Step no.")], [t("Taken")], last].map((parts) => make("th", { scope: "col" }, ...parts));
  }

  /**
   * @param {Kind} kind
   * @param {{verdict?: Verdict, open?: number, onOpen?: (step: number) => void}} options `open` is the step whose
   *   children are being chosen.
   */
  tableRows(kind, { verdict, open, onOpen }) {
    return this.#rows.flatMap(([taken], step) => {
      const chips =
        kind === "table"
          ? this.queues[step].queue.map((entry) => this.#chip(entry[0], "waiting", this.#priority(entry)))
          : this.#sight.children[step].map((child) =>
              this.#chip(child.state, "plain", this.#moveCost(child), ...this.#given(child.state)),
            );
      const mistakes = verdict?.mistakes.filter((mistake) => mistake.step === step) ?? [];
      const number = figure(step + 1);
      const heading = make("th", { scope: "row" }, number);
      if (verdict) {
        const [sign, ariaLabel] = mistakes.length ? ["✕", t("Wrong")] : ["✓", t("Right")];
        heading.append(make("span", { className: "sign", role: "img", ariaLabel }, sign));
      } else if (onOpen) {
        const ariaLabel = t("Change step {number}", { number });
        heading.replaceChildren(
          make("button", { className: "compact", ariaLabel, onclick: () => onOpen(step) }, `${number} ✎`),
        );
      }
      const row = make(
        "tr",
        { className: mistakes.length ? "mistake" : "", ariaCurrent: step === open ? "step" : null },
        heading,
        make("td", {}, make("ul", { className: "cards" }, this.#chip(taken, "done"))),
        make("td", {}, chips.length ? make("ul", { className: "cards" }, ...chips) : "–"),
      );
      const reasons = mistakes.map(({ says }) =>
        make("tr", { className: "mistake reason" }, make("td"), make("td", { colSpan: 2 }, says)),
      );
      return [row, ...reasons];
    });
  }
}
