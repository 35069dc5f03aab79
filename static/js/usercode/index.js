// The puzzle page, while a file is open: each good save opens the view again, at the same place if it can.

import { partOf, readAddress } from "../core/address.js";
import { Refusal } from "../core/server.js";
import { followSaves, saved } from "./saves.js";

/** @import { App } from "../app/app.js" */

/** Each view keeps as much of its address as still applies. A state to start `from` may be gone altogether.
 * @param {App} app */
async function reopen(app) {
  const { address } = app;
  app.warn("");
  await app.go(address, { replace: true }).catch(async (error) => {
    if (!(error instanceof Refusal && error.code === "no-such-state")) throw error;
    const afresh = partOf(address, (key) => !["from", "moves", "step", "tried", "pick"].includes(key));
    await app.go(afresh, { replace: true });
    app.warn(error.message);
  });
}

/** @param {App} app */
export function setUpOpenFile(app) {
  saved.hear(({ address, before }) => {
    const wasOnShow = readAddress(before).puzzle === app.address.puzzle;
    if (wasOnShow && address !== before) location.assign(address);
    else if (wasOnShow) reopen(app).catch(app.fail);
  });
  followSaves();
}
