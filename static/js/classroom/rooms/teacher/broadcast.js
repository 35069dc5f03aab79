// Leading: phones show the teacher's scene, with the lesson's sentence or else the view's caption.

import { portable } from "../../../app/scene.js";
import { ask, Refusal, sleep } from "../../../core/server.js";
import { slideShowing } from "../../lessons/facts.js";
import { showingPersonal } from "../../marks/exhibit.js";

/**
 * @import { App } from "../../../app/app.js"
 * @import { Room } from "./room.js"
 * @import { Subject } from "../types.js"
 */

/** Milliseconds between two puzzles. A brush makes a new one at every cell, and each phone must open it. */
const GAP = 250;

/** Editors, the quiz and a search that has yet to start say what to press, which is no use on a phone.
 * @param {App} app */
function narrates({ mode, address }) {
  if (mode === "watch" || mode === "compare") return Number(address.step) > 0;
  return mode === "play" || mode === "lab";
}

/** Undefined leaves it to each phone to describe its board. @param {App} app */
function captionOf(app) {
  const slide = slideShowing.value;
  if (slide?.sentence) return slide.sentence;
  if (slide?.prediction && !slide.revealed) return ""; // The view's own may hint at the answer.
  return (narrates(app) && app.narration) || undefined;
}

/** @param {App} app @param {Room} room */
export function broadcast(app, room) {
  const { record, signal } = room;
  /** @type {{key: string, subject?: Subject} | undefined} The last puzzle that the server was asked about, and
   * the short name that it gave. It gives none to one that it refuses. */
  let checked;
  let checking = false;

  /** @param {Subject} subject @returns {Promise<Subject | undefined>} */
  const check = async (subject) => {
    try {
      const { parameters } = await ask("room_set", { token: record.token, ...subject }, signal);
      return { puzzle: subject.puzzle, parameters };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  };
  // Phones keep the board that they have until there is another that they can open.
  const update = async () => {
    const [{ scene }, caption] = [app, captionOf(app)];
    if (!scene || checking || showingPersonal.value) return;
    const key = JSON.stringify(scene.subject);
    const shown = { scene: portable(scene), caption, style: app.address.style };
    if (key === checked?.key) return checked.subject && room.show({ subject: checked.subject, ...shown });
    checking = true;
    const subject = await check(scene.subject);
    checked = { key, subject };
    if (subject) room.show({ subject, ...shown });
    await sleep(GAP);
    checking = false;
    refresh();
  };
  const refresh = () => void (signal.aborted || update().catch(app.fail));
  app.changed.hear(refresh, signal);
  slideShowing.follow(refresh, signal);
  room.inputMissed.hear(() => {
    checked = undefined;
    refresh();
  });
}
