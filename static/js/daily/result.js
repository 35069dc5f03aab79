// A day's result in words. None of it tells a move, or what the best costs.

import { weekOf } from "../core/dates.js";
import { resultOn } from "../progress/days.js";
import { excess, hasStar, markOf } from "../progress/stars.js";
import { t } from "../text.js";

/** @param {import("../progress/stars.js").Result} result */
export function describeResult(result) {
  if (hasStar(result)) return t("The best possible, without help");
  if (result.helped) return t("Solved with help");
  const isAbove = result.best !== null && excess(result.cost ?? 0, result.best) > 0;
  return isAbove ? t("Solved, but there is a better way") : t("Solved");
}

/** To paste into a message. @param {string} date @param {string} title Of its puzzle. @param {string} link */
export function resultToCopy(date, title, link) {
  const result = resultOn(date);
  if (!result) return "";
  const week = weekOf(date).map((day) => markOf(resultOn(day)) || "·");
  return [
    `Frontier · ${date} · ${title}`,
    `${markOf(result)} ${describeResult(result)}`,
    t("My week: {marks}", { marks: week.join(" ") }),
    link,
  ].join("\n");
}
