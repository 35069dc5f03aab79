// The table of a puzzle's estimates, and the boxes in which a graph's are set by hand.

import { all, make, one, write } from "../../core/dom.js";
import { figure, series, t } from "../../text.js";

/** @import { Instance } from "../../app/app.js" */
/** @import { Audit, Standings, Trial } from "./types.js" */

/** Cells that have yet to be worked out are left as dots.
 * @param {HTMLElement} host @param {Instance["estimates"]} estimates @param {string} chosen
 * @param {Map<string, Trial>} trials @param {Standings} [standings] */
export function showEstimates(host, estimates, chosen, trials, standings) {
  /** @param {string} name */
  const titleOf = (name) => estimates.find((estimate) => estimate.name === name)?.title ?? name;
  const rows = estimates.map(({ name, title }) => {
    const trial = trials.get(name);
    const row = standings?.rows.find((each) => each.name === name);
    // Whatever those dominate, this does too.
    const beaten = row?.dominates.filter(
      (other) =>
        !standings?.rows.some(
          (between) => row.dominates.includes(between.name) && between.dominates.includes(other),
        ),
    );
    const rank = row?.admissible
      ? series(beaten?.map(titleOf) ?? []) || "–"
      : row?.admissible === false
        ? t("not admissible")
        : "?";
    const cells = [
      trial ? figure(trial.expanded) + (trial.status === "limit" ? "+" : "") : "…",
      trial ? (trial.branching?.toFixed(2) ?? "–") : "…",
      row ? rank : "…",
    ];
    const heading = make("th", { scope: "row" }, title);
    return make(
      "tr",
      { ariaCurrent: name === chosen ? "true" : null },
      heading,
      ...cells.map((cell) => make("td", {}, cell)),
    );
  });
  one(host, "tbody").replaceChildren(...rows);
  const partial = standings && !standings.complete;
  write(
    one(host, ".partial"),
    partial ? t("Dominance is judged on the first {n} states.", { n: standings.states }) : "",
  );
}

/** Boxes that are there already stay, with the focus and whatever is being typed.
 * @param {HTMLElement} list @param {Audit} audit */
export function showByHand(list, { byHand, faults }) {
  if (!list.children.length) {
    for (const { state, h, true: truth } of byHand) {
      const box = make("input", { name: state, value: String(h), inputMode: "decimal", autocomplete: "off" });
      box.ariaLabel = t("Estimate at {state}", { state });
      const note = make("small", { className: "muted" }, truth === null ? "–" : figure(truth));
      list.append(make("li", {}, make("label", {}, make("b", { dir: "auto" }, state), box, note)));
    }
  }
  for (const [at, item] of all(list, "li").entries())
    item.classList.toggle(
      "faulty",
      faults.some(({ state }) => state === byHand[at].state),
    );
}
