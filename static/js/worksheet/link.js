// The puzzle page's link to the worksheet for what it shows.

import { linkTo } from "../address.js";
import { one } from "../dom.js";

/** @param {import("../app.js").App} app */
export function setUpWorksheetLink(app) {
  const link = one(document, "#worksheet", HTMLAnchorElement);
  app.addEventListener("open", () => {
    const { puzzle, parameters } = app.instance;
    link.href = `/worksheet${linkTo({ puzzle, ...parameters, algorithm: app.address.algorithm ?? "" })}`;
  });
}
