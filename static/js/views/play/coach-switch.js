// The Coach switch. It stays as it was left from one puzzle to the next, for as long as the tab is open.

import { one } from "../../core/dom.js";
import { tabStorage } from "../../core/storage/web-storage.js";

/** @import { Play } from "./play.js" */

const KEY = "frontier:coach";

/** @param {HTMLElement} root @param {Play} play */
export function setUpCoachSwitch(root, play) {
  const { app } = play;
  const box = one(root, "#coaching", HTMLInputElement);
  /** @param {string} coach As the address spells it. */
  const turn = (coach) => {
    box.checked = coach !== "0";
    app.note({ coach });
    // A lesson or a challenge decides only for itself.
    if (!app.address.lesson && !play.competing) tabStorage.write(KEY, coach);
  };
  const remembered = app.address.lesson ? "" : tabStorage.read(KEY)?.toString();
  turn(app.address.coach ?? remembered ?? "");
  box.addEventListener("change", () => {
    turn(box.checked ? "" : "0");
    play.refresh();
  });
}
