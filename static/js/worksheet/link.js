// The puzzle page's link to the worksheet for what it shows.

import { linkTo } from "../address.js";
import { one } from "../dom.js";

/** @param {import("../app.js").App} app */
export function setUpWorksheetLink(app) {
  const link = one(document, "#worksheet", HTMLAnchorElement);
  app.addEventListener("open", () => {
    const { puzzle, parameters } = app.instance;
    // A search starts where its moves end. In Play they are only somebody's attempt.
    const { algorithm = "", moves = "" } = app.mode === "play" ? {} : app.address;
    link.href = `/worksheet${linkTo({ puzzle, ...parameters, algorithm, moves })}`;
  });
}
