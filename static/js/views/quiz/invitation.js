// The ways into the quiz: the menu's item and Watch's button.

import { one } from "../../core/dom.js";
import { searchIn } from "../../core/rules.js";

/** @import { App } from "../../app/app.js" */

/** A quiz on the search that is on screen, or that was last watched. One that is under way carries on.
 * @param {App} app */
async function openQuiz(app) {
  if (!(await app.settled()) || app.mode === "quiz") return;
  const begun = app.leftAt("quiz");
  const watched = app.mode === "play" ? (begun ?? app.leftAt("watch")) : app.address;
  const search = searchIn({ ...watched, ...app.rules });
  const isSame = begun && JSON.stringify(search) === JSON.stringify(searchIn(begun));
  app.show("quiz", isSame ? undefined : search);
}

/** @param {App} app */
export function setUpQuizInvitation(app) {
  one(document, "[data-mode=quiz]").addEventListener("click", () => openQuiz(app));
  app.root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".be-it")) openQuiz(app);
  });
}
