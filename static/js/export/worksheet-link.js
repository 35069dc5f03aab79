// The puzzle page's link to the worksheet for what it shows.

import { linkTo } from "../core/address.js";
import { openMenu } from "../core/controls/menu.js";
import { one } from "../core/dom.js";
import { searchIn } from "../core/rules.js";

/** @param {import("../app/app.js").App} app */
export function setUpWorksheetLink(app) {
  const link = one(document, "#worksheet", HTMLAnchorElement);
  const address = () => {
    const { puzzle, parameters } = app.instance;
    // A search starts where its moves end. In Play they are only somebody's attempt.
    const search = app.mode === "play" ? {} : searchIn(app.address);
    return linkTo({ puzzle: `worksheet/${puzzle}`, ...search, ...parameters, ...app.rules });
  };
  // It leads nowhere until what the person sees has been read, so a new tab cannot open on an older puzzle.
  openMenu.watch(async (menu) => {
    if (!app.view || !menu?.contains(link)) return;
    link.removeAttribute("href");
    if (await app.settled()) link.href = address();
  });
  link.addEventListener("click", async () => {
    if (!link.href && (await app.settled())) location.assign(address());
  });
}
