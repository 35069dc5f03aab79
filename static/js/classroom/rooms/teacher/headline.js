// What the room's button says.

import { t } from "../../../text.js";

/** @param {import("./room.js").Room} room */
export function headline({ record }) {
  const { vote, challenge, assignment } = record;
  const all = record.count(vote?.cast ?? (challenge?.running ? challenge.results : {}));
  if (vote) return t("{some}/{all} voted", { some: Object.keys(vote.cast).length, all });
  if (challenge?.running) return t("{some}/{all} done", { some: Object.keys(challenge.results).length, all });
  if (assignment) {
    const handedIn = record.handedIn[assignment.id];
    const counted = record.count(Object.fromEntries(handedIn.map((student) => [student, true])));
    return t("{some}/{all} handed in", { some: handedIn.length, all: counted });
  }
  return t("Room of {all}", { all });
}
