// Setting an assignment in a room: phones get its link, and their hand-ins go to its table of marks.

import { one, write } from "../../../core/dom.js";
import { Refusal } from "../../../core/server.js";
import { t } from "../../../text.js";
import { assignmentTaught } from "../../lessons/facts.js";
import { shareDraft, studentsLink } from "../../lessons/link.js";
import { askAbout, bookFor } from "../../marks/server.js";
import { LONGEST_LINK } from "./room.js";

/**
 * @import { App } from "../../../app/app.js"
 * @import { Assignment, Book } from "../../marks/types.js"
 * @import { Room } from "./room.js"
 */

/** @param {Room} room @param {Book} book */
export async function setAssignment({ record }, { id, title, source }) {
  /** @type {Assignment} */
  const { puzzle, errors } = await askAbout("assignment", source);
  if (errors.length) throw new Refusal("bad-lesson", errors[0]);
  const shared = source.draft ? await shareDraft(source.draft) : { name: source.name, puzzle };
  // A phone knows this server by another name than the teacher's browser does.
  const link = studentsLink(shared).slice(location.origin.length);
  if (link.length > LONGEST_LINK) {
    throw new Refusal("too-long", t("This assignment is too large for a room. Give the class its link."));
  }
  record.setAssignment({ id, title, link, lesson: source.name });
}

/** The room's menu, on the puzzle page. @param {App} app @param {Room} room @param {HTMLElement} menu */
export function setUpAssigning(app, room, menu) {
  const { record, signal } = room;
  const [button, marks] = [one(menu, "[value=assign]"), one(menu, "#room-marks", HTMLAnchorElement)];
  const isOnOffer = () => assignmentTaught.value && assignmentTaught.value !== record.assignment?.lesson;
  button.addEventListener("click", () => {
    if (!isOnOffer()) return record.setAssignment(undefined);
    bookFor(assignmentTaught.value)
      .then((book) => setAssignment(room, book))
      .catch(app.fail);
  });
  const render = () => {
    button.hidden = !isOnOffer() && !record.assignment;
    write(button, isOnOffer() ? t("Set this assignment") : t("Take the assignment off the phones"));
    marks.hidden = !Object.keys(record.handedIn).length;
    marks.search = record.assignment ? `table=${record.assignment.id}` : "";
  };
  room.changes.hear(render);
  assignmentTaught.watch(render, signal);
}
