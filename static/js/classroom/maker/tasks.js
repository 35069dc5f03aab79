// Which tasks a slide can be made into, and what that does to it.

import { partOf } from "../../core/address.js";
import { make } from "../../core/dom.js";
import { searchIn } from "../../core/rules.js";
import { t } from "../../text.js";

/**
 * @import { Address } from "../../core/address.js"
 * @import { Slide } from "../lessons/own/draft.js"
 */

/** Any view of one search can set a task on it. @param {Address} at */
const hasSearch = ({ mode }) => ["watch", "quiz", "trace", "code"].includes(mode);
/** @param {Address} at */
const searchOf = (at) => partOf(searchIn(at), (key) => Boolean(at[key]));

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} asks What the slide says, until the teacher words it.
 * @property {(at: Address) => boolean} suits
 * @property {string} where The view to set it from.
 * @property {(at: Address) => Address} at Its address, with none of the answer.
 */

/** @param {string} mode @param {string} name @param {string} asks @returns {Kind} */
const onSearch = (mode, name, asks) => ({
  name,
  asks,
  suits: hasSearch,
  where: t("Watch"),
  at: (at) => ({ ...searchOf(at), mode, ...(mode === "quiz" && at.part && { part: at.part }) }),
});

/** @type {Record<string, Kind>} */
export const TASKS = {
  optimum: {
    name: t("Reach the best possible"),
    asks: t("Solve this puzzle in the best possible way."),
    suits: ({ mode }) => !mode || mode === "play",
    where: t("Play"),
    at: (at) => ({ ...partOf(at, (key) => ["coach", "par", "secret"].includes(key)), mode: "play" }),
  },
  quiz: onSearch("quiz", t("Be the algorithm"), t("Run this search yourself, one step at a time.")),
  order: onSearch(
    "trace",
    t("Give the order of expansion"),
    t("In what order does this search expand the states?"),
  ),
  table: onSearch(
    "trace",
    t("Fill in the table"),
    t("Fill in the table for this search, one row for each step."),
  ),
  estimate: {
    name: t("An exercise on estimates"),
    asks: t("Change the estimates until the exercise is done."),
    suits: ({ mode, exercise }) => mode === "lab" && Boolean(exercise),
    where: t("Laboratory"),
    at: (at) => ({
      ...partOf(searchOf(at), (key) => key !== "algorithm"),
      mode: "lab",
      exercise: at.exercise,
    }),
  },
  lines: onSearch("code", t("Put the lines in order"), t("Put the lines of this search in order.")),
  search: onSearch("code", t("Write the search"), t("Write this search in Python.")),
};

/** The choices for a view. One that it cannot set says which view can. @param {Address} at */
export const taskOptions = (at) => [
  make("option", { value: "" }, t("No task")),
  ...Object.entries(TASKS).map(([value, { name, suits, where }]) =>
    make(
      "option",
      { value, disabled: !suits(at) },
      suits(at) ? name : t("{task} (set it from {view})", { task: name, view: where }),
    ),
  ),
];

/** Its presses keep their words, and leave the view to whoever does the task.
 * @param {Slide} slide @param {string} task Empty for none. @returns {Slide} */
export function withTask(slide, task) {
  const { at, presses } = slide;
  if (!task) return { ...slide, task, optional: false, at: hasSearch(at) ? { ...at, mode: "watch" } : at };
  const set = TASKS[task].at(at);
  const panels = set.mode === at.mode ? slide.panels : [];
  const worded = presses.map((press) => ({ ...press, at: {}, panels: [] }));
  return { ...slide, task, own: slide.own ?? true, answers: false, at: set, panels, presses: worded };
}
