// Everything to do with choosing a puzzle and remembering how it went.

import { dropStaleSeed } from "./catalogue.js";
import { Settings } from "./dialog.js";
import { resendForgottenLists } from "./lists.js";

/** @param {import("../app.js").App} app */
export function setUpSettings(app) {
  resendForgottenLists();
  new Settings(app);
  app.addEventListener("open", () => dropStaleSeed(app));
}
