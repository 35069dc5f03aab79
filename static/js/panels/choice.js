// Choosing the algorithm of a search.

import { make } from "../dom.js";
import { Run } from "../run/run.js";
import { Refusal } from "../server.js";

/** @import { App } from "../app.js" */

/**
 * The run that the address asks for. What the server refuses is said, and replaced by something that works.
 * @param {App} app @param {"algorithm" | "versus"} key @param {string} usual @param {AbortSignal} signal
 * @returns {Promise<Run>}
 */
export async function openRun(app, key, usual, signal) {
  const { [key]: algorithm, moves } = app.address;
  try {
    return await Run.open(
      app,
      { algorithm: algorithm || usual, moves, slot: key === "versus" ? 1 : 0 },
      signal,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const culprit = error.code.includes("algorithm") ? key : "moves";
    if (!app.address[culprit]) throw error;
    app.warn(error.message);
    app.note({ [culprit]: "", step: "", tried: "" });
    return openRun(app, key, usual, signal);
  }
}

/** List the algorithms that apply. Choosing one starts the view again.
 * @param {App} app @param {HTMLSelectElement} select @param {"algorithm" | "versus"} key @param {Run} run */
export function offerAlgorithms(app, select, key, run) {
  select.append(...app.instance.algorithms.map(({ name, title }) => make("option", { value: name }, title)));
  select.value = run.log.plan.algorithm;
  select.id = `choose-${key}`;
  app.note({ [key]: select.value });
  select.addEventListener("change", async () => {
    await app
      .go({ ...app.place, [key]: select.value, step: "", tried: "" }, { replace: true })
      .catch(app.fail);
    document.getElementById(select.id)?.focus();
  });
}
