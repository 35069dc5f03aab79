// Ways on from a search that is too large to run by hand, or too easy to teach anything.

import { one, write } from "../../core/dom.js";
import { request } from "../../core/server.js";
import { t, tn } from "../../text.js";
import { firstSteps } from "./questions.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Address } from "../../core/address.js"
 * @import { Log } from "../../run/log.js"
 */

/** @param {App} app @param {string} selector @param {string} text @param {Address} address */
function offer(app, selector, text, address) {
  const button = one(app.root, selector);
  write(button, text);
  button.hidden = false;
  button.onclick = () => app.go(address).then(() => one(app.root, ".options button").focus(), app.fail);
}

/** A small search in which some children are skipped, if the server knows one.
 * @param {App} app @param {Log} log @param {AbortSignal} signal @param {{anywhere?: "1"}} [where] */
async function smallSearch(app, { plan }, signal, where) {
  const { puzzle, ties = "" } = app.address;
  const search = { algorithm: plan.algorithm, convention: plan.convention ?? "", ties };
  // Without the server there is just one offer fewer, and the page already says that it is lost.
  const small = await request(`/small/${puzzle}?${new URLSearchParams({ ...search, ...where })}`, { signal })
    .then((reply) => (reply.ok ? reply.json() : null))
    .catch(() => null);
  signal.throwIfAborted();
  return (
    small && { ...small, address: { puzzle: small.puzzle, ...small.parameters, mode: "quiz", ...search } }
  );
}

/** @param {App} app @param {Log} log @param {AbortSignal} signal */
export async function offerSmaller(app, log, signal) {
  one(app.root, "[data-panel=too-large]").hidden = false;
  app.say(
    t("{algorithm} on this puzzle is too large a search to run by hand.", { algorithm: log.plan.title }),
  );
  const steps = firstSteps(log);
  if (steps) {
    const text = tn("Run only its first step", "Run only its first {n} steps", steps);
    offer(app, ".first", text, { ...app.place, part: "first", answers: "" });
  }
  const small = await smallSearch(app, log, signal);
  if (!small) return;
  const text =
    small.summary === app.instance.summary
      ? t("Try it from nearer the goal")
      : t("Try a small one: {summary}", { summary: small.summary });
  offer(app, ".smaller", text, small.address);
}

/** @param {App} app @param {Log} log @param {AbortSignal} signal */
export async function offerTrickier(app, log, signal) {
  const small = await smallSearch(app, log, signal, { anywhere: "1" });
  const isSame = JSON.stringify(small?.parameters) === JSON.stringify(app.instance.parameters);
  if (small && !isSame) offer(app, ".trickier", t("Try a trickier one"), small.address);
}
