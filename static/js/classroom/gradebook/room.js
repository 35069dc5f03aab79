// Setting the assignment in a room from the marking page, which then leads that room.

import { all, one, write } from "../../core/dom.js";
import { loadRecord } from "../rooms/storage.js";
import { setAssignment } from "../rooms/teacher/assignment.js";
import { askToClose } from "../rooms/teacher/closing.js";
import { headline } from "../rooms/teacher/headline.js";
import { setUpInvitation } from "../rooms/teacher/invitation.js";
import { keptOpen } from "../rooms/teacher/keep-open.js";
import { Room } from "../rooms/teacher/room.js";
import { choices, choose } from "./choices.js";

/** @param {import("./gradebook.js").Gradebook} gradebook @param {(error: unknown) => void} fail */
export async function setUpCollecting({ book }, fail) {
  const [button, menu] = [one(document, "#room"), one(document, "#room-menu")];
  const setters = all(document, "[value=collect]");
  /** @type {Room | undefined} */
  let room;
  let invite = () => {};
  let setting = false;

  const render = () => {
    const isSet = room?.record.assignment?.id === book.id;
    button.hidden = !room;
    one(document, "#collecting").hidden = one(menu, "[value=withdraw]").hidden = !isSet;
    for (const element of [...setters, one(document, "#empty .in-class")]) element.hidden = isSet;
    if (!room) return;
    write(button, headline(room));
    const { place } = room.record;
    Object.assign(one(menu, "a"), { href: place, hidden: !place });
  };
  /** @param {Room} led */
  const lead = (led) => {
    room = led;
    invite = setUpInvitation(led);
    led.changes.hear(render);
    led.ending.hear(() => {
      room = undefined;
      one(document, "#invitation", HTMLDialogElement).close();
      render();
    });
    return led;
  };
  const set = async () => {
    if (setting) return;
    setting = true;
    try {
      const stored = loadRecord();
      const led = room ?? lead(stored ? new Room(stored) : await Room.open());
      await setAssignment(led, book);
      choose({ cover: "all" }); // The class is looking at this screen, for the room's code.
      if (!led.record.count()) invite();
    } finally {
      setting = false;
    }
  };

  const kept = await keptOpen;
  if (kept && !kept.signal.aborted) lead(kept);
  for (const setter of setters) setter.addEventListener("click", () => set().catch(fail));
  one(menu, "[value=invite]").addEventListener("click", () => invite());
  one(menu, "[value=withdraw]").addEventListener("click", () => room?.record.setAssignment(undefined));
  one(menu, "[value=close]").addEventListener("click", () => room && askToClose(room));
  render();
  if (choices.value.room !== "new") return;
  choose({ room: "" });
  await set().catch(fail);
}
