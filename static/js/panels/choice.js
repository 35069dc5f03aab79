// Choosing the algorithm of a search.

import { make } from "../dom.js";
import { Run } from "../run/run.js";
import { Refusal } from "../server.js";

/** @import { App } from "../app.js" */

/** What an address forgets when its search changes. */
export const AFRESH = { step: "", tried: "", pick: "", answers: "", part: "" };

/** The keys of an address that choose a search, and the keys for Compare's second. */
const KEYS = {
  algorithm: { convention: "convention", ties: "ties" },
  versus: { convention: "versus_convention", ties: "versus_ties" },
};

/**
 * The run that the address asks for. What the server refuses is said, and replaced by something that works.
 * @param {App} app @param {"algorithm" | "versus"} key @param {AbortSignal} signal
 * @returns {Promise<Run>}
 */
export async function openRun(app, key, signal) {
  const { address, instance } = app;
  // A rival follows the first search's rules, unless it has a convention of its own.
  const rules = address[KEYS[key].convention] ? KEYS[key] : KEYS.algorithm;
  const search = {
    algorithm: address[key] || instance.usual[key],
    moves: address.moves,
    convention: address[rules.convention],
    ties: address[rules.ties],
    slot: key === "versus" ? 1 : 0,
  };
  try {
    return await Run.open(app, search, signal);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const suspects = error.code === "unknown-rules" ? Object.values(rules) : ["moves"];
    const culprits = (error.code.includes("algorithm") ? [key] : suspects).filter((name) => address[name]);
    if (!culprits.length) throw error;
    app.warn(error.message);
    app.note({ ...Object.fromEntries(culprits.map((name) => [name, ""])), ...AFRESH });
    return openRun(app, key, signal);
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
    await app.go({ ...app.place, [key]: select.value, ...AFRESH }, { replace: true }).catch(app.fail);
    document.getElementById(select.id)?.focus();
  });
}
