// What the puzzle page does for progress, whichever view is open.

import { forgetOldHelp, takeHelp } from "./help.js";
import { restoreOverwritten } from "./store.js";

/** @param {import("../app/app.js").App} app */
export function setUpProgress(app) {
  addEventListener("storage", restoreOverwritten);
  forgetOldHelp();

  // The one rule for help: a scene has given the answer away. A lesson's own slides cost nobody a star.
  app.presented.hear(({ givesAnswer, subject }) => {
    if (givesAnswer) takeHelp(subject, { costsStar: !app.address.lesson || app.mode === "play" });
  });
}
