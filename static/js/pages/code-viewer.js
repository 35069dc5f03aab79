// Starts the puzzle page inside the editor's sandbox. It is bundled, as a saved page's script is.

import { chosenTheme } from "../core/controls/preferences.js";
import { partsOf } from "../views/index.js";
import "./base.js";
import { App } from "../app/app.js";
import { all, one } from "../core/dom.js";
import { carryBy } from "../core/server.js";
import { prefersStillness } from "../core/theme.js";
import { setUpCourse } from "../panels/course/index.js";
import { setUpQuizInvitation } from "../views/quiz/invitation.js";

const app = new App(partsOf);
setUpCourse(app);
setUpQuizInvitation(app);
one(document, "#problem button").addEventListener("click", () => app.warn(""));
for (const tab of all(document, ".tabs :not([data-mode=quiz])")) {
  const { mode = "" } = tab.dataset;
  tab.addEventListener("click", async () => (await app.settled()) && mode !== app.mode && app.show(mode));
}

/** @param {import("../core/address.js").Address} address */
async function show(address) {
  await app.go(address, { replace: true });
  // A replay that does not play by itself must still get to where the two searches part.
  if (app.mode === "compare" && prefersStillness()) one(document, "[data-do=run]").click();
}

window.onmessage = ({ source, ports: [port] }) => {
  if (source !== parent) return;
  carryBy(
    (event, message) =>
      new Promise((answer) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => {
          port1.close();
          answer(data);
        };
        port.postMessage({ event, message }, [port2]);
      }),
  );
  port.onmessage = ({ data: { address, theme } }) => {
    chosenTheme.value = theme;
    if (address) show(address).catch(app.fail);
  };
};
