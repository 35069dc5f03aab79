// Opening a room or taking it up again, and the menu that runs it.

import { enable, one, stamp, write } from "../dom.js";
import { bindKeys } from "../keys.js";
import { t } from "../text.js";
import { setUpChallenge } from "./challenge.js";
import { setUpInvitation } from "./invitation.js";
import { keptLedger, wasLedHere } from "./kept.js";
import { lead } from "./lead.js";
import { Room } from "./room.js";
import { setUpVoting } from "./voting.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function teach(app) {
  const opener = one(document, "#open-room");
  const open = async () => {
    opener.hidden = true;
    try {
      const ledger = keptLedger();
      run(app, ledger ? new Room(ledger) : await Room.open()).invite();
    } catch (error) {
      opener.hidden = false;
      app.fail(error);
    }
  };
  opener.addEventListener("click", open);

  const { room: wanted } = app.address;
  const ledger = keptLedger();
  if (wanted === "new") open();
  else if (ledger && (wanted === ledger.code || wasLedHere(ledger))) run(app, new Room(ledger));
  else if (wanted) {
    app.note({ room: "" });
    app.warn(t("That room is not open in this browser. Students join with its code, on the home page."));
  }
}

/** @param {Room} room */
function headline({ ledger: { students, vote, challenge } }) {
  const all = students.length;
  if (vote) return t("{some}/{all} voted", { some: Object.keys(vote.cast).length, all });
  if (challenge?.running) return t("{some}/{all} done", { some: Object.keys(challenge.results).length, all });
  return t("Room of {all}", { all });
}

/** @param {App} app @param {Room} room */
function run(app, room) {
  const closing = new AbortController();
  const { signal } = closing;
  const { ledger } = room;
  const parts = stamp("room-parts");
  const added = [...parts.children];
  const [button, menu] = [one(parts, "#room"), one(parts, "#room-menu")];
  one(document, "#share").before(button, menu);
  one(document, "#controls").after(one(parts, "#vote-strip"), one(parts, "#attempt-strip"));
  const tally = one(parts, "#room-tally");
  document.body.append(parts);
  one(document, "#open-room").hidden = true;

  const invite = setUpInvitation(room);
  const voting = setUpVoting(app, room, tally, signal);
  const challenge = setUpChallenge(app, room, signal);
  lead(app, room, signal);

  const leading = one(menu, "input", HTMLInputElement);
  leading.checked = ledger.leading;
  leading.addEventListener("change", () => {
    ledger.leading = leading.checked;
    room.changed();
  });
  const close = () => confirm(t("Close the room? Its votes and results will be gone.")) && room.close();
  const actions = { invite, ask: voting.ask, challenge: challenge.start, results: challenge.show, close };
  for (const [name, action] of Object.entries(actions)) {
    const item = one(menu, `[value=${name}]`);
    item.addEventListener("click", () => {
      if (item.ariaDisabled) return;
      menu.hidePopover();
      action();
    });
  }
  bindKeys([{ keys: ["v"], does: t("Ask the class to vote"), run: voting.ask }], signal);

  const render = () => {
    write(button, headline(room));
    one(menu, "[value=results]").hidden = !ledger.challenge;
    one(menu, "[value=challenge]").hidden = Boolean(ledger.challenge?.running);
    enable(one(menu, "[value=ask]"), voting.possible());
  };
  const keepInAddress = () => app.address.room !== ledger.code && app.note({ room: ledger.code });
  room.addEventListener("change", render);
  app.addEventListener("open", render, { signal });
  app.addEventListener("open", keepInAddress, { signal });
  keepInAddress();
  room.changed();

  room.addEventListener("over", (event) => {
    closing.abort();
    for (const element of added) element.remove();
    one(document, "#open-room").hidden = false;
    app.note({ room: "" });
    app.warn(/** @type {CustomEvent} */ (event).detail);
  });
  return { invite };
}
