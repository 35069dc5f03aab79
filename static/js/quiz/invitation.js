// The ways into the quiz: the menu's item and Watch's button.

import { one } from "../dom.js";

/** @import { App } from "../app.js" */

/** The keys of an address that say which search it is of. */
const SEARCH = ["algorithm", "moves", "convention", "ties"];

/** A quiz on the search that is on screen, or that was last watched. One that is under way carries on.
 * @param {App} app */
function openQuiz(app) {
  if (!app.view || app.mode === "quiz") return;
  const begun = app.leftAt("quiz");
  const watched = app.mode === "play" ? (begun ?? app.leftAt("watch")) : app.address;
  const search = Object.fromEntries(SEARCH.map((key) => [key, watched?.[key] ?? ""]));
  const isSame = begun && SEARCH.every((key) => search[key] === (begun[key] ?? ""));
  app.show("quiz", isSame ? undefined : search);
}

/** @param {App} app */
export function setUpQuizInvitation(app) {
  one(document, "[data-mode=quiz]").addEventListener("click", () => openQuiz(app));
  app.root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".be-it")) openQuiz(app);
  });
}
