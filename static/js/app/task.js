// A slide may be a task. This is all that a lesson and the view that shows the task know of each other.

import { Fact, News } from "../core/state.js";

/** @typedef {Record<string, string>} Answer Apart from `code`, its keys are those of the view's address. */

/**
 * @typedef {object} Task
 * @property {"optimum" | "quiz" | "order" | "table" | "estimate" | "lines" | "search"} kind
 * @property {string} key Names this person's go at this task, for a view that stores work of its own.
 * @property {boolean} sealed Whether every key, hint and verdict is kept back, as in homework.
 * @property {Answer} [answer] What they gave before.
 * @property {boolean} [done] Whether it was done then.
 */

/**
 * @typedef {object} Answered
 * @property {Answer} answer
 * @property {boolean} done Whether it is right; or, if the task is sealed, whether it is complete.
 * @property {boolean} [missed] Whether this try was wrong, or was helped.
 */

/** Set before the task's view opens, and cleared when the slide is left. */
export const taskSet = new Fact(/** @type {Task | undefined} */ (undefined));

/** While a student is at work on an assignment, which kind it is. */
export const inAssignment = new Fact(/** @type {"homework" | "practice" | ""} */ (""));

/** In homework, a slide that is no task keeps its answers back too. */
export const isSealed = () => Boolean(taskSet.value?.sealed) || inAssignment.value === "homework";

/** A view tells this whenever the answer on screen changes. @type {News<Answered>} */
export const taskAnswered = new News();
