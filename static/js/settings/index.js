// Everything to do with choosing a puzzle and remembering how it went.

import { dropStaleSeed } from "../progress/catalogue.js";
import { setUpProgress } from "../progress/index.js";
import { giveUp, keyOf } from "../progress/store.js";
import { followDaily } from "./daily.js";
import { Settings } from "./dialog.js";
import { resendMissingFiles } from "./missing-files.js";
import { labelInstance, offerWayOn } from "./next-puzzle.js";

/** @param {import("../app/app.js").App} app */
export function setUpSettings(app) {
  resendMissingFiles();
  setUpProgress(app);
  const settings = new Settings(app);
  app.changed.hear(() => {
    const { puzzle, parameters } = app.subject;
    if (app.view && app.address.review === "1") giveUp(keyOf(puzzle, parameters), app.address);
  });
  let viewing = new AbortController();
  app.opened.hear(() => {
    viewing.abort();
    viewing = new AbortController();
    Promise.all([dropStaleSeed(app), followDaily(app, viewing.signal)])
      .then(() => Promise.all([labelInstance(app), app.mode === "play" && offerWayOn(app, settings)]))
      .catch(app.fail);
  });
}
