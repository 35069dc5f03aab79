// The student's side of an assignment that was set in a room: the hand-in goes straight to the teacher.

import { make, write } from "../../../core/dom.js";
import { paragraph, t } from "../../../text.js";
import { handedIn } from "../../assignment/facts.js";
import { studentLink } from "../names.js";
import { joinedRoom, load } from "../storage.js";
import { Student } from "./student.js";

/** Where their hand-in has got to, in a sentence. Empty before there is one.
 * @param {Student} student @param {string} id The assignment's. */
export function receiptFor(student, id) {
  const { code, received } = student.stored.handIns?.[id] ?? {};
  if (!code) return "";
  if (student.isSending(id))
    return paragraph(t("Sending it to your teacher. Keep this page open."), student.trouble);
  return received
    ? t("✓ Your teacher has your hand-in.")
    : t("It did not reach your teacher. Hand in the file or the code instead.");
}

/** On the assignment's page they are still in the room, and what they hand in is resent until it is stored. */
export function handInToRoom() {
  const { code, present } = joinedRoom();
  if (!present || !load(code)?.handIns) return;
  const student = new Student(code);
  const receipt = make("strong", { className: "grow" });
  const back = make("a", { className: "button", href: studentLink(code) }, t("Back to the room"));
  /** @type {{assignment: string, code: string} | undefined} */
  let latest;
  let unsent = false;
  const render = () => {
    if (!latest) return;
    // Once only, or two tabs with different hand-ins would take turns for ever.
    if (unsent && student.stored.handIns?.[latest.assignment]) {
      unsent = false;
      student.handIn(latest.assignment, latest.code);
    }
    const text = receiptFor(student, latest.assignment);
    const slot = document.getElementById("hand-in-room");
    if (!text || !slot) return;
    if (!slot.contains(receipt)) slot.append(make("p", { className: "receipt row" }, receipt, back));
    write(receipt, text);
    receipt.classList.toggle("received", Boolean(student.stored.handIns?.[latest.assignment].received));
  };
  handedIn.hear((handIn) => {
    [latest, unsent] = [handIn, true];
    render();
  });
  student.changes.hear(render);
}
