// The ways into Watch. A newcomer gets the simple one, until they ask for the code.

import { isNamed } from "../core/rules.js";
import { ask } from "../core/server.js";
import { known } from "../progress/newcomer.js";

/** @import { Address } from "../core/address.js" */
/** @import { App } from "../app/app.js" */

/** @param {App} app @param {Address} [address] */
export async function watchSimply(app, address) {
  const { view } = app;
  const plainest = await ask("plainest", app.subject).catch(app.fail);
  if (plainest && app.view === view) await app.show("watch", { ...plainest, ...address, simple: "1" });
}

/** Whoever has a course, a class or a search of their own is no newcomer. @param {App} app @param {Address} [address] */
export function openWatch(app, address) {
  const { lesson, projector, room } = app.address;
  const isAtHome =
    known.has("code") || lesson || projector || room || isNamed(app.rules) || app.mode !== "play";
  const left = app.leftAt("watch");
  return isAtHome || (left && !(address && left.simple))
    ? app.show("watch", address)
    : watchSimply(app, address);
}
