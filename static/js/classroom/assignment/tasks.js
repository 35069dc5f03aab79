// An assignment's tasks, as its student and its teacher see them listed.

import { t } from "../../text.js";

/**
 * @import { Answered } from "../../app/task.js"
 * @import { Slide } from "../lessons/types.js"
 */

/** Its title, or else what kind it is. @param {Slide} slide */
export function nameOfTask({ title, task }) {
  /** @type {Record<string, string>} */
  const kinds = {
    optimum: t("Find the best solution"),
    quiz: t("Be the algorithm"),
    order: t("Give the order of expansion"),
    table: t("Fill in the table"),
    estimate: t("Set the estimates"),
    lines: t("Put the lines in order"),
    search: t("Write the search"),
  };
  return title || kinds[task] || t("Choose an answer");
}

/** @param {Answered | undefined} answered @returns {"done" | "begun" | "blank"} */
export function standingOf(answered) {
  if (answered?.done) return "done";
  return Object.values(answered?.answer ?? {}).some((part) => part && part !== "[]") ? "begun" : "blank";
}

/** @param {ReturnType<typeof standingOf>} standing @param {boolean} sealed In practice, done means right. */
export const tellStanding = (standing, sealed) =>
  ({
    done: sealed ? t("answered") : t("right"),
    begun: sealed ? t("not finished") : t("not right yet"),
    blank: t("not answered"),
  })[standing];
