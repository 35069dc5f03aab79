// An exercise that a slide has set.

import { taskAnswered } from "../../app/task.js";
import { partOf } from "../../core/address.js";
import { one } from "../../core/dom.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { News } from "../../core/state.js"
 * @import { Task } from "../../app/task.js"
 * @import { Audit } from "./types.js"
 */

const ANSWER_KEYS = ["estimates", "estimate", "weight"];

/** @param {{app: App, audited: News<Audit>}} lab @param {Task} task
 * @param {{clear: () => void, showPane: (name: string) => void}} page `clear` sets every estimate to 0. */
export function answerTask({ app, audited }, task, { clear, showPane }) {
  let isFirst = true;
  audited.hear(({ byHand, exercises }) => {
    const done = exercises.some(({ name, done }) => name === app.address.exercise && done);
    const isUntouched = isFirst && !Object.keys(task.answer ?? {}).length;
    if (isFirst && byHand.length) {
      showPane("hand");
      one(app.root, ".lab").classList.add("by-hand");
    }
    isFirst = false;
    if (isUntouched && done && byHand.length) return clear(); // It would be over before it began.
    const answer = { estimate: "", weight: "", ...partOf(app.address, (key) => ANSWER_KEYS.includes(key)) };
    if (!isUntouched || done) taskAnswered.tell({ answer, done });
  });
}
