// The teacher's side of a challenge: setting it, and replaying an attempt.

import { answersHidden, projecting } from "../../../app/projector-state.js";
import { linkTo } from "../../../core/address.js";
import { one, write } from "../../../core/dom.js";
import { ask } from "../../../core/server.js";
import { t } from "../../../text.js";
import { slideShowing } from "../../lessons/facts.js";
import { newRound } from "./record.js";
import { setUpResults } from "./results.js";

/**
 * @import { App } from "../../../app/app.js"
 * @import { RoomRecord } from "./record.js"
 * @import { Room } from "./room.js"
 */

/** @param {App} app @param {Room} room */
export function setUpChallenge(app, room) {
  const { record, signal } = room;
  const strip = one(document, "#attempt-strip");
  /** @param {RoomRecord["replaying"]} replaying */
  const label = (replaying) => {
    if (strip.contains(document.activeElement)) one(document, "#room").focus();
    record.replaying = replaying;
    strip.hidden = !replaying;
    if (replaying)
      write(one(strip, "p"), t("The attempt of {name}", { name: record.nameOf(replaying.student) }));
  };
  const putAway = () => label(undefined);
  const show = setUpResults(app, room, ({ task, results }, student) => {
    const { moves, claimed } = results[student];
    const attempt = { mode: "play", moves, claim: claimed ? "1" : "", review: "1" };
    app.go({ ...task.address, ...attempt }).then(() => label({ round: task.round, student }), app.fail);
  });
  one(strip, ".primary").addEventListener("click", () => show(record.challengeOf(record.replaying?.round)));
  one(strip, ".quiet").addEventListener("click", putAway);
  room.changes.hear(() => record.vote && putAway());

  // It is still that student's after a reload, and nobody's once another view opens.
  let reloaded = !app.view && linkTo(app.address) === record.place;
  const onOpen = () => {
    label(reloaded ? record.replaying : undefined);
    reloaded = false;
  };
  app.opened.hear(onOpen, signal);

  const start = async () => {
    try {
      if (!(await app.settled())) return;
      const subject = app.scene?.subject ?? app.subject;
      const { ticket, parameters } = await ask(
        "room_set",
        { token: record.token, ...subject, challenge: 1 },
        signal,
      );
      const address = { ...parameters, puzzle: subject.puzzle, secret: app.address.secret ?? "" };
      const { best } = await ask("coach", { ...subject, moves: "", have: 0 }, signal);
      const { title, summary } = await ask("open", subject, signal);
      if (record.challenge?.running) return; // It was chosen again while the search went on.
      const task = { round: newRound(), ticket, address };
      const slide = slideShowing.value?.slide ?? "";
      record.startChallenge({
        task,
        title: `${title} · ${summary}`,
        running: true,
        slide,
        best,
        results: {},
      });
      if (projecting.value) answersHidden.value = true; // They may have been shown for the last one.
      putAway();
      show();
    } catch (error) {
      app.fail(error);
    }
  };
  // Asking makes this browser send the file again.
  room.inputMissed.hear(() => {
    const address = record.challenge?.task.address;
    if (address)
      ask("room_set", { token: record.token, puzzle: address.puzzle, parameters: address }, signal).catch(
        app.fail,
      );
  });
  // After a reload the results come back, unless an attempt was being reviewed.
  if (record.challenge?.running && app.address.room !== "new" && !app.address.review) show();
  return { start, show };
}
