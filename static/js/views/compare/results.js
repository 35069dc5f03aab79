// How two finished searches measure up.

import { all, make } from "../../core/dom.js";
import { figure, paragraph, series, t } from "../../text.js";
import { losingSkip } from "./mistake.js";
import { titlesOf } from "./parting.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Log } from "../../run/log.js"
 * @import { Moment } from "../../run/moment.js"
 */

const LONGEST_LISTED = 14;

/** @param {Log} log @param {string} title */
function rowOf({ ending, largestQueue }, title) {
  const none = { solved: "–", unsolvable: t("impossible"), limit: t("not found") }[ending?.status ?? "limit"];
  const route = ending?.cost == null ? [none, "–"] : [figure(ending.cost), figure(ending.moves)];
  const cells = [
    ...route,
    figure(ending?.expanded ?? 0),
    figure(largestQueue),
    ending?.optimal ? t("Yes") : t("No"),
  ];
  return make("tr", {}, make("th", { scope: "row" }, title), ...cells.map((cell) => make("td", {}, cell)));
}

/** @param {HTMLElement} table @param {Log[]} logs */
export function fillTable(table, logs) {
  const titles = titlesOf(logs);
  for (const body of all(table, "tbody"))
    body.replaceChildren(...logs.map((log, side) => rowOf(log, titles[side])));
}

/** What one search proved, and its route if that is short enough to read. @param {App} app @param {Moment} moment */
export function endingOf({ painter }, moment) {
  const { ending, route, log } = moment;
  if (!ending || route.length < 2 || route.length > LONGEST_LISTED) return ending?.text ?? "";
  const moves = [
    ...log.plan.moves.slice(0, log.openingMoves),
    ...moment
      .stops()
      .slice(1)
      .map(({ move }) => move),
  ];
  return paragraph(
    ending.text,
    t("Moves: {moves}", { moves: series(moves.map((move) => painter.labelMove(move) || move)) }),
  );
}

/** The one thing to take away. @param {App} app @param {Moment[]} moments Of the two endings. */
export function verdictOn(app, moments) {
  const ending = weigh(app, moments);
  return moments[0].log.plan.midway ? t("Searching from here. {ending}", { ending }) : ending;
}

/** @param {App} app @param {Moment[]} moments */
function weigh({ painter }, moments) {
  const [a, b] = moments.map(({ log }) => log);
  const cost = (/** @type {Log} */ log) => log.ending?.cost ?? Number.POSITIVE_INFINITY;
  const [best, other] = (cost(a) === cost(b) ? a.steps <= b.steps : cost(a) < cost(b)) ? [a, b] : [b, a];
  const [few, many] = [best, other].map(({ ending }) => ending?.expanded ?? 0);
  const titles = titlesOf([best, other]);
  const values = { best: titles[0], other: titles[1], few, many };
  if (!Number.isFinite(cost(best)) && best.ending?.status === "solved")
    return t("The traversal is complete. States expanded: {few} by {best}, {many} by {other}.", values);
  if (!Number.isFinite(cost(best))) return t("Neither found a route.");
  const found = { ...values, cost: painter.amount(cost(best)) };
  if (!Number.isFinite(cost(other))) return t("Only {best} found a route: {cost}.", found);
  if (cost(best) === cost(other)) {
    return t("Both found {cost}. States expanded: {few} by {best}, {many} by {other}.", found);
  }
  const both = { ...found, worse: painter.amount(cost(other)) };
  const skip = losingSkip(moments);
  if (skip) {
    return t(
      "{best} found {cost}, the mistaken search {worse}. The best route needs {state}, and it skipped that as already seen.",
      { ...both, state: painter.nameState(skip.state) },
    );
  }
  if (best.ending?.moves === other.ending?.moves && other.plan.finds === "fewest") {
    const moves = painter.countMoves(best.ending?.moves ?? 0);
    return t(
      "{best} found {cost}, {other} {worse}. Both take {moves}, so {other} cannot tell them apart: it returns the one that it meets first.",
      { ...both, moves },
    );
  }
  return t("{best} found the better route: {cost}, against {worse} from {other}.", both);
}
