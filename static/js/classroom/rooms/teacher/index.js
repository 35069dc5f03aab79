// Opening a room or taking it up again, and the menu that runs it.

import { linkTo } from "../../../core/address.js";
import { bindKeys } from "../../../core/controls/keys.js";
import { openMenu } from "../../../core/controls/menu.js";
import { enable, one, stamp, write } from "../../../core/dom.js";
import { download } from "../../../core/files/download.js";
import { fileName } from "../../../core/files/file-name.js";
import { post } from "../../../core/server.js";
import { t } from "../../../text.js";
import { loadRecord } from "../storage.js";
import { setUpAssigning } from "./assignment.js";
import { broadcast } from "./broadcast.js";
import { setUpChallenge } from "./challenge.js";
import { askToClose } from "./closing.js";
import { headline } from "./headline.js";
import { setUpInvitation } from "./invitation.js";
import { votePredictions } from "./predictions.js";
import { setUpRegister } from "./real-names.js";
import { Room } from "./room.js";
import { sheetOf } from "./spreadsheet.js";
import { setUpVoting } from "./voting.js";

/** @import { App } from "../../../app/app.js" */

/** This browser's room, or else a new one. @param {App} app */
export async function openRoom(app) {
  const stored = loadRecord();
  run(app, stored ? new Room(stored) : await Room.open()).invite();
}

/** @param {App} app @param {import("./record.js").RoomRecord} stored */
export const resumeRoom = (app, stored) => run(app, new Room(stored));

/** @param {Room} room */
async function saveSheet({ record }) {
  const { text } = await post("/table/csv", JSON.stringify({ rows: sheetOf(record) }));
  download(
    new Blob([text], { type: "text/csv" }),
    fileName([t("Room {code}", { code: record.code })], ".csv"),
  );
}

/** @param {App} app @param {Room} room */
function run(app, room) {
  const { record, signal } = room;
  const parts = stamp("room-parts");
  const added = [...parts.children];
  const [button, menu] = [one(parts, "#room"), one(parts, "#room-menu")];
  one(document, "#share").before(button, menu);
  one(document, "#controls").after(one(parts, "#vote-strip"), one(parts, "#attempt-strip"));
  one(document, "#lesson-options").after(one(parts, "#prediction-split"));
  document.body.append(parts);

  const invite = setUpInvitation(room);
  const voting = setUpVoting(app, room);
  const challenge = setUpChallenge(app, room);
  votePredictions(app, room);
  setUpAssigning(app, room, menu);
  broadcast(app, room);

  for (const setting of /** @type {const} */ (["leading", "splitFirst", "asksNames"])) {
    const box = one(menu, `[name=${setting}]`, HTMLInputElement);
    box.checked = record[setting];
    box.addEventListener("change", () => {
      record[setting] = box.checked;
      room.changed();
    });
  }
  const actions = {
    invite,
    ask: voting.ask,
    challenge: challenge.start,
    results: challenge.show,
    names: setUpRegister(room),
    save: () => saveSheet(room).catch(app.fail),
    close: () => askToClose(room),
  };
  for (const [name, action] of Object.entries(actions)) {
    const item = one(menu, `[value=${name}]`);
    item.addEventListener("click", () => item.getAttribute("aria-disabled") || action());
  }
  bindKeys([{ keys: ["v"], does: t("Ask the class to vote"), run: voting.ask }], signal);

  const render = () => {
    write(button, headline(room));
    one(menu, "[value=results]").hidden = !record.challenge;
    one(menu, "[value=names]").hidden = !record.asksNames && !Object.keys(record.names).length;
    one(menu, "[value=challenge]").hidden = Boolean(record.challenge?.running);
    enable(one(menu, "[value=ask]"), voting.possible());
  };
  const keepInAddress = () => app.address.room !== record.code && app.note({ room: record.code });
  const savePlace = () => {
    record.place = linkTo(app.address);
  };
  room.changes.hear(render);
  app.opened.hear(render, signal);
  app.opened.hear(keepInAddress, signal);
  app.changed.hear(savePlace, signal);
  keepInAddress();
  room.changed();

  room.ending.hear((reason) => {
    if (openMenu.value === menu) openMenu.value = null;
    for (const element of added) element.remove();
    one(document, "#open-room").hidden = false;
    app.note({ room: "" });
    app.warn(reason);
  });
  return { invite };
}
