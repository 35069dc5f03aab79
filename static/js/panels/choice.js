// Choosing the algorithm of a search.

import { one } from "../core/dom.js";
import { AFRESH, PARAMETERS, searchIn, versusRulesIn } from "../core/rules.js";
import { Refusal } from "../core/server.js";
import { Run } from "../run/run.js";
import { t } from "../text.js";
import { fillMenu, parameterBox } from "./algorithm-menu.js";

/**
 * @import { Address } from "../core/address.js"
 * @import { App } from "../app/app.js"
 */

/** Compare's second search has the first's parameters, unless it names its own. @param {Address} address */
const versusIn = (address) => ({
  ...versusRulesIn(address),
  ...Object.fromEntries(PARAMETERS.map((key) => [key, address[`versus_${key}`] ?? address[key] ?? ""])),
  slot: 1,
});

/** The keys that may be at fault. @param {Refusal} refusal @param {"algorithm" | "versus"} key */
function suspectsOf({ code }, key) {
  if (code.includes("algorithm")) return [key];
  if (code === "bad-parameter") return PARAMETERS.flatMap((name) => [name, `versus_${name}`]);
  if (code === "bad-weight") return ["weight"];
  if (code === "no-estimate") return ["estimate", "weight"];
  if (code !== "unknown-rules") return ["moves"];
  return key === "versus" ? ["versus_convention", "versus_ties"] : ["convention", "ties", "estimate"];
}

/**
 * The run that the address asks for. What the server refuses is said, and replaced by something that works.
 * @param {App} app @param {"algorithm" | "versus"} key @param {AbortSignal} signal
 * @returns {Promise<Run>}
 */
export async function openRun(app, key, signal) {
  const { address, instance } = app;
  const search = {
    ...searchIn(address),
    ...(key === "versus" && versusIn(address)),
    algorithm: address[key] || instance.usual[key],
  };
  const slow = setTimeout(() => signal.aborted || app.say(t("Searching…")), 600); // A student's is recorded first.
  try {
    return await Run.open(app, search, signal).finally(() => clearTimeout(slow));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const culprits = suspectsOf(error, key).filter((name) => address[name]);
    if (!culprits.length) throw error;
    app.warn(error.message);
    app.note({ ...Object.fromEntries(culprits.map((name) => [name, ""])), ...AFRESH });
    return openRun(app, key, signal);
  }
}

/** List the algorithms that apply. Choosing one, or setting its parameter, starts the view again.
 * @param {App} app @param {HTMLSelectElement} select @param {"algorithm" | "versus"} key @param {Run} run */
export function offerAlgorithms(app, select, key, run) {
  const { algorithm, parameter } = run.log.plan;
  fillMenu(select, app.instance.algorithms, algorithm);
  select.id = `choose-${key}`;
  app.note({ [key]: algorithm });
  /** @param {Address} changes @param {string} focused */
  const choose = async (changes, focused) => {
    await app.go({ ...app.place, ...changes, ...AFRESH }, { replace: true }).catch(app.fail);
    document.getElementById(`choose-${focused}`)?.focus();
  };
  select.addEventListener("change", () => choose({ [key]: select.value }, key));
  if (!parameter) return;
  const name = key === "versus" ? `versus_${parameter.name}` : parameter.name;
  // The other side's is written too, or it would follow this one.
  const boxes = () =>
    [...app.root.querySelectorAll("input")].filter((box) => box.matches(".parameter :valid"));
  const set = () =>
    choose(Object.fromEntries(boxes().map((box) => [box.name, String(box.valueAsNumber)])), name);
  const box = parameterBox(parameter, name, set);
  one(box, "input", HTMLInputElement).disabled = select.disabled; // A saved page holds only its own run.
  select.after(box);
}
