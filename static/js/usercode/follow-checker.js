// The puzzle page, while a file of searches is open: each good save is tested and recorded again.

import { saved } from "./saves.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export function followSearches(app) {
  saved.hear(({ before }) => {
    const { algorithm = "", versus = "" } = app.address;
    const isOfYours = [algorithm, versus].some((name) => name.startsWith("your-"));
    const isOnFailure = document.querySelector(".searches a[aria-current] .mark.wrong");
    // It may now fail on another graph, or on none.
    if (isOnFailure) location.assign(`/test/${encodeURIComponent(algorithm)}`);
    else if (isOfYours || before.startsWith("/test")) location.reload();
  });
}
