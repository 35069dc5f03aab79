// States as cards: those that wait, the children of the one in hand, and the seen set.

import { all, make } from "../dom.js";
import { miniature } from "../panels/miniature.js";
import { BACKWARD, FORWARD } from "../run/log.js";
import { t } from "../text.js";
import { themeOf } from "../theme.js";
import { arrival } from "./reasons.js";

/**
 * @import { Painter } from "../boards/types.js"
 * @import { Moment } from "../run/moment.js"
 * @import { Question } from "./questions.js"
 */

/** Where paintCards will put a miniature. @param {string} state */
function slot(state) {
  const element = make("span");
  element.dataset.state = state;
  return element;
}

/** Draw every miniature afresh. The cards stay, and so do their marks and the focus.
 * @param {HTMLElement} root @param {Painter} painter */
export function paintCards(root, painter) {
  const theme = themeOf(root);
  for (const element of all(root, "[data-state]"))
    element.replaceChildren(miniature(painter, element.dataset.state ?? "", theme));
}

/** One list of cards, or one for each side that has a name.
 * @param {Moment} moment @param {number[]} ids @param {string[]} names @param {(id: number) => HTMLElement} card */
function bySide({ log }, ids, names, card) {
  const list = (/** @type {number[]} */ some) => make("ul", { className: "cards" }, ...some.map(card));
  if (log.plan.algorithm !== "bidirectional") return [list(ids)];
  return [FORWARD, BACKWARD].map((side) =>
    make(
      "div",
      { className: "side" },
      make("h3", {}, names[side]),
      list(ids.filter((id) => log.side.at(id) === side)),
    ),
  );
}

/** All that the rule needs to know of a waiting state. @param {Moment} moment @param {number} id */
function factsOf(moment, id) {
  const { plan, layer, estimate } = moment.log;
  const values = { number: arrival(moment, id), g: moment.cost(id), h: estimate.at(id), layer: layer.at(id) };
  if (plan.algorithm === "astar") return t("no. {number}, g {g}, h {h}", values);
  if (plan.algorithm === "dijkstra") return t("no. {number}, g {g}", values);
  return plan.algorithm === "bidirectional"
    ? t("no. {number}, layer {layer}", values)
    : t("no. {number}", values);
}

/** By spelling, since in the queue's own order the answer would always be in the same place.
 * @param {Moment} moment */
function sortedStates({ found, log }) {
  const ids = Array.from({ length: found }, (_, id) => id);
  return ids.sort((a, b) => log.states[a].localeCompare(log.states[b], "en", { numeric: true }));
}

/** @param {Moment} moment @param {(id: number, card: HTMLElement) => void} onTake */
export function waitingCards(moment, onTake) {
  const waiting = sortedStates(moment).filter((id) => moment.status(id) === "waiting");
  return bySide(moment, waiting, [t("Start's queue"), t("Goal's queue")], (id) => {
    const card = make(
      "button",
      { className: "chip waiting", onclick: () => onTake(id, card) },
      slot(moment.log.states[id]),
      make("small", {}, factsOf(moment, id)),
    );
    return make("li", {}, card);
  });
}

/** A check box for each move, in the order that they are tried. @param {Question} question @param {Painter} painter */
export function childCards({ moment, id, children }, painter) {
  const g = moment.cost(id);
  const cards = children.map(({ move, state, cost }) => {
    const label = painter.labelMove(move);
    const arrow = moment.log.side.at(id) === BACKWARD ? "←" : "→";
    const facts = moment.byPriority ? [make("small", {}, `g ${g} + ${cost} = ${g + cost}`)] : [];
    const card = make(
      "label",
      { className: "child" },
      make("input", { type: "checkbox" }),
      ...(label ? [make("b", {}, `${label} ${arrow}`)] : []),
      make("span", { className: "chip" }, slot(state), ...facts),
    );
    return make("li", {}, card);
  });
  return [make("ol", { className: "cards" }, ...cards)];
}

/** @param {Moment} moment */
export function seenCards(moment) {
  return bySide(moment, sortedStates(moment), [t("From the start"), t("From the goal")], (id) => {
    const card = make(
      "li",
      { className: `chip ${moment.status(id)}` },
      slot(moment.log.states[id]),
      ...(moment.byPriority ? [make("small", {}, `g ${moment.cost(id)}`)] : []),
    );
    card.dataset.id = String(id);
    return card;
  });
}
