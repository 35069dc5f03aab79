// Starts and ends the lesson that the address names.

import { readAddress } from "../address.js";
import { one } from "../dom.js";
import { revealAnswers } from "../projector/answers.js";
import { showOnly } from "../projector/panels.js";
import { t } from "../text.js";
import { Lesson } from "./lesson.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function setUpLessons(app) {
  const strip = one(document, "#lesson");
  let bare = !app.address.mode;
  let giving = "";
  let ending = new AbortController();

  /** @param {string} name @param {AbortSignal} signal */
  async function begin(name, signal) {
    const notes = `/lessons/${encodeURIComponent(name)}`;
    const language = `?lang=${document.documentElement.lang}`;
    const reply = await fetch(`${notes}/slides${language}`, { signal });
    if (!reply.ok) {
      leave();
      app.warn(t("There is no such lesson. The home page lists them."));
      return;
    }
    one(strip, "#lesson-notes", HTMLAnchorElement).href = notes + language;
    const next = JSON.parse(strip.dataset.onward ?? "{}")[name];
    const onward = next && (() => app.go(readAddress(next)).catch(app.fail));
    new Lesson(app, strip, await reply.json(), { onward, bare }, signal);
    bare = false;
  }

  function follow() {
    const name = app.address.lesson ?? "";
    if (name === giving) return;
    giving = name;
    ending.abort();
    ending = new AbortController();
    strip.hidden = !name;
    revealAnswers(!name && !app.address.projector);
    if (name) begin(name, ending.signal).catch(app.fail);
  }

  function leave() {
    app.note({ lesson: "", slide: "" });
    follow();
    showOnly(app, null);
  }

  if (app.address.lesson) revealAnswers(false); // Before the first view can show its best figure.
  app.addEventListener("open", follow);
  one(strip, "#lesson-leave").addEventListener("click", () => {
    leave();
    one(document, "[data-mode][aria-current]").focus();
  });
}
