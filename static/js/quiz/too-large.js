// A search that is too large to run by hand, and two ways on from it.

import { one, write } from "../dom.js";
import { t, tn } from "../text.js";
import { firstSteps } from "./questions.js";

/**
 * @import { App } from "../app.js"
 * @import { Address } from "../address.js"
 * @import { Log } from "../run/log.js"
 */

/** @param {App} app @param {Log} log @param {AbortSignal} signal */
export async function offerSmaller(app, log, signal) {
  const { algorithm, title } = log.plan;
  const { puzzle } = app.instance;
  const panel = one(app.root, "[data-panel=too-large]");
  panel.hidden = false;
  app.say(t("{algorithm} on this puzzle is too large a search to run by hand.", { algorithm: title }));

  /** @param {string} selector @param {string} text @param {Address} address */
  const offer = (selector, text, address) => {
    const button = one(panel, selector);
    write(button, text);
    button.hidden = false;
    button.onclick = () => app.go(address).then(() => one(app.root, ".options button").focus(), app.fail);
  };
  const steps = firstSteps(log);
  if (steps) {
    const text = tn("Run only its first step", "Run only its first {n} steps", steps);
    offer(".first", text, { ...app.place, part: "first", answers: "" });
  }
  // Without the server there is just one offer fewer, and the page already says that it is lost.
  const small = await fetch(`/small/${puzzle}?algorithm=${algorithm}`, { signal })
    .then((reply) => (reply.ok ? reply.json() : null))
    .catch(() => null);
  signal.throwIfAborted();
  if (small) {
    const text = t("Try a small one: {summary}", { summary: small.summary });
    offer(".smaller", text, { puzzle, ...small.parameters, mode: "quiz", algorithm });
  }
}
