// The list of levels, each with its best result and a way back into its unfinished attempt.

import { make } from "../core/dom.js";
import { hasStar, markOf } from "../progress/stars.js";
import { figure, t } from "../text.js";

/** @import { Address } from "../core/address.js" */
/** @import { ListedLevel } from "../progress/levels.js" */
/** @import { Result } from "../progress/stars.js" */

/** @param {Result} result @param {(cost: number) => string} amount */
function inWords(result, amount) {
  if (result.cost === null)
    return result.helped ? t("With help: impossible") : t("You were right: impossible");
  const cost = amount(result.cost);
  if (result.helped) return t("With help: {cost}", { cost });
  return hasStar(result) ? t("Perfect: {cost}", { cost }) : t("Your best: {cost}", { cost });
}

/**
 * @param {ListedLevel} level
 * @param {{current: string, amount: (cost: number) => string, choose: (level: ListedLevel) => void,
 *   go: (address: Address) => void}} page
 */
export function levelItem(level, { current, amount, choose, go }) {
  const { number, title, summary, key, result, resumed } = level;
  const start = make(
    "button",
    { className: "level", ariaCurrent: key === current ? "true" : null, onclick: () => choose(level) },
    make("span", { className: "number" }, figure(number)),
    " ",
    make(
      "span",
      { className: "grow" },
      make("b", {}, title),
      " ",
      make("small", { className: "muted" }, result ? inWords(result, amount) : summary),
    ),
    make("span", { className: "mark", ariaHidden: "true" }, markOf(result)),
  );
  start.classList.toggle("solved", Boolean(result));
  if (!resumed) return make("li", {}, start);
  const ariaLabel = t("Carry on with level {number}", { number });
  const onclick = () => go({ ...resumed, mode: "play" });
  return make("li", {}, start, make("button", { className: "compact", ariaLabel, onclick }, t("Carry on")));
}
