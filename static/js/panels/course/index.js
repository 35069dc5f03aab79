// "My course" on the puzzle page: the menu's item, and the buttons that name a search's rules.

import { one, write } from "../../core/dom.js";
import { AFRESH, searchIn } from "../../core/rules.js";
import { ask, socket } from "../../core/server.js";
import { t } from "../../text.js";
import { chooseCourse } from "./dialog.js";

/**
 * @import { Address } from "../../core/address.js"
 * @import { App } from "../../app/app.js"
 * @import { Plan } from "../../run/types.js"
 */

/** The view again, under other rules, with whatever progress holds under them too.
 * @param {App} app @param {Address} changes */
async function follow(app, changes) {
  const { view } = app;
  const address = { ...app.place, ...changes };
  if (app.mode === "play") return app.note(changes); // Its game goes on: there is no search to begin again.
  const kept = await view?.progressUnder?.(address);
  if (app.view !== view) return;
  await app.go({ ...address, ...AFRESH, ...kept }, { replace: true });
  if (document.activeElement === document.body) one(document, "[data-menu=more]").focus();
}

/** @param {App} app */
async function openDialog(app) {
  const { address, instance, mode, view } = app;
  if (!view) return;
  const keys = { play: [], lab: [], compare: ["algorithm", "versus"] }[mode] ?? ["algorithm"];
  // The quiz would be giving away its answers, and the rules can be chosen without the server.
  const asking =
    mode === "watch" && socket.connected && ask("orders", { ...app.subject, ...searchIn(address) });
  const { orders = [] } = (await asking) || {};
  if (app.view !== view) return;
  chooseCourse({
    address,
    orders,
    usual: instance.usual.convention,
    searches: keys.flatMap((key) => instance.algorithms.filter(({ name }) => name === address[key])),
    apply: (changes) => follow(app, changes).catch(app.fail),
  });
}

/** Name a search's rules on a button. Nobody who has never chosen any need see it.
 * @param {App} app @param {HTMLElement} button @param {Plan} plan @param {string} [name] Shown in any case. */
export function showRules(app, button, { rules }, name) {
  button.hidden = !rules || (rules.plain && !name);
  write(button, t("Rules: {name}", { name: name ?? rules?.name ?? "" }));
  button.title = t("My course");
  button.onclick = () => openDialog(app).catch(app.fail);
}

/** @param {App} app */
export function setUpCourse(app) {
  one(document, "#choose-course").addEventListener("click", () => openDialog(app).catch(app.fail));
}
