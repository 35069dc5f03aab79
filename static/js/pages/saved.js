// A saved page's first script: one view of one instance, and the features that need no server.

import { partsOf } from "../views/index.js";
import "./base.js";
import { App } from "../app/app.js";
import { setUpProjector } from "../classroom/projector/projector.js";
import { setUpMenus } from "../core/controls/menu.js";
import { all, one } from "../core/dom.js";
import { saved } from "../export/saved/socket.js";

/** Ways to other searches and views, which are not in the file. */
const LEFT_OUT = ".be-it, .play-from, .pairs, .to-skip, .show-textbook";
/** These stay, since they name the search, but cannot change it. */
const FIXED = ".stage select, .names-rules, .names-estimate";

for (const { content } of document.querySelectorAll("template")) {
  for (const element of all(content, LEFT_OUT)) element.hidden = true;
  for (const element of all(content, FIXED)) element.toggleAttribute("disabled", true);
}
one(document, "label:has(#language)").hidden = true;

const app = new App(partsOf);
app.address = saved.address;
document.documentElement.dataset.style = saved.address.style ?? "";
setUpMenus();
setUpProjector(app);
one(document, "#problem button").addEventListener("click", () => app.warn(""));
one(document, "#list-licences").addEventListener("click", () =>
  one(document, "#licences", HTMLDialogElement).showModal(),
);
app.go(app.address, { replace: true }).catch(app.fail);
