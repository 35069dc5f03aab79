// Everything to do with choosing a puzzle and remembering how it went.

import { recordProgress } from "../progress/recorder.js";
import { dropStaleSeed } from "./catalogue.js";
import { Settings } from "./dialog.js";
import { resendForgottenLists } from "./lists.js";
import { labelInstance, offerWayOn } from "./onward.js";

/** @param {import("../app.js").App} app */
export function setUpSettings(app) {
  resendForgottenLists();
  recordProgress(app);
  offerWayOn(app, new Settings(app));
  app.addEventListener("open", () => {
    dropStaleSeed(app)
      .then(() => labelInstance(app))
      .catch(app.fail);
  });
}
