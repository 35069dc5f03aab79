// Rooms on the puzzle page, for the teacher who leads one or the student who has been set a challenge.

import { one } from "../../core/dom.js";
import { ask, Refusal, socket } from "../../core/server.js";
import { t } from "../../text.js";
import { isFresh, joinedRoom, load, loadRecord, wasLedHere } from "../rooms/storage.js";
import { watchForPlayOutside } from "../rooms/student/play-outside.js";

/** @import { App } from "../../app/app.js" */

/** Tells the server of the last room that this browser closed. A restart makes it forget. */
async function reportClosing() {
  const closed = load("closed");
  try {
    if (isFresh(closed)) await ask("room_close", { token: closed.token });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** @param {App} app */
async function teach(app) {
  const teacher = app.whenWanted(() => import("../rooms/teacher/index.js"));
  const opener = one(document, "#open-room");
  const open = async () => {
    opener.hidden = true;
    try {
      await (await teacher()).openRoom(app);
    } catch (error) {
      opener.hidden = false;
      app.fail(error);
    }
  };
  opener.addEventListener("click", open);
  socket.on("connect", reportClosing);
  if (socket.connected) reportClosing();

  const { room: wanted } = app.address;
  const stored = loadRecord();
  if (wanted === "new") {
    open();
    await teacher();
  } else if (stored && (wanted === stored.code || wasLedHere(stored))) {
    opener.hidden = true;
    (await teacher()).resumeRoom(app, loadRecord() ?? stored); // A note may have been stored meanwhile.
  } else if (wanted) {
    app.note({ room: "" });
    app.warn(t("That room is not open in this browser. Students join with its code, on the home page."));
  }
}

/** The first view must wait for this, or the room would miss its opening. @param {App} app */
export async function setUpRooms(app) {
  const { student, lesson } = app.address;
  if (student) return (await import("../rooms/student/contestant.js")).compete(app, student);
  watchForPlayOutside(app);
  const mayHandIn = lesson && joinedRoom().present;
  await Promise.all([
    teach(app),
    mayHandIn && import("../rooms/student/handing-in.js").then(({ handInToRoom }) => handInToRoom()),
  ]);
}
