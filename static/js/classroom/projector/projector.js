// Projector mode: full screen, large type, and only what the class needs.

import { answersHidden, projecting } from "../../app/projector-state.js";
import { bindKeys } from "../../core/controls/keys.js";
import { one, write } from "../../core/dom.js";
import { t } from "../../text.js";
import { fillScreen, setUpClicker } from "./clicker.js";
import { setUpKeyList } from "./key-list.js";
import { setUpPanels } from "./panels.js";

/** @import { App } from "../../app/app.js" */

const page = document.documentElement;

/** @param {App} app */
export function setUpProjector(app) {
  const switcher = one(document, "#projector");
  const reveal = one(document, "#reveal");
  const isOn = () => app.address.projector === "1";

  // A link can give the large layout, but only a key or a click can give full screen.
  let awaitsKey = isOn();
  const enlarge = () => {
    awaitsKey = false;
    fillScreen();
  };
  const toggle = () => {
    awaitsKey = false;
    app.note({ projector: isOn() ? "" : "1" });
    if (isOn()) enlarge();
    else if (document.fullscreenElement) document.exitFullscreen();
  };
  projecting.watch((on) => {
    page.toggleAttribute("data-projector", on);
    switcher.setAttribute("aria-pressed", String(on));
    // A lesson decides for itself when its answers come out.
    if (!app.address.lesson) answersHidden.value = on;
  });
  const follow = () => {
    projecting.value = isOn();
  };
  app.changed.hear(follow);
  switcher.addEventListener("click", toggle);

  let subject = "";
  app.opened.hear(() => {
    const before = subject;
    subject = JSON.stringify(app.subject);
    if (isOn() && before && subject !== before) answersHidden.value = true;
  });
  const flip = () => {
    answersHidden.value = !answersHidden.value;
  };
  reveal.addEventListener("click", flip);
  answersHidden.watch((hidden) => {
    if (hidden) page.dataset.answers = "hidden";
    else delete page.dataset.answers;
    write(reveal, hidden ? t("Reveal") : t("Conceal"));
  });

  setUpKeyList();
  setUpPanels(app);
  const when = () => !app.address.alone;
  bindKeys([
    { keys: ["p"], does: t("Projector mode on or off"), when, run: () => (awaitsKey ? enlarge() : toggle()) },
    { keys: ["f"], does: t("Full screen"), when, run: () => (isOn() ? enlarge() : toggle()) },
    { keys: ["a"], does: t("Reveal or conceal the answer"), when: isOn, run: flip },
  ]);
  setUpClicker(app);
  follow();
}
