// From the marking page to an attempt on the puzzle page, and the strip there that says what it is.

import { linkTo } from "../../core/address.js";
import { enable, make, one, stamp, write } from "../../core/dom.js";
import { Fact } from "../../core/state.js";
import { tabStorage } from "../../core/storage/web-storage.js";
import { takeClicker } from "../projector/claims.js";

/** @typedef {{link: string, heading: string, says: string, personal?: boolean}} Exhibit */

/** Whether the page shows the attempt of a named student, which a room must keep from the other phones. */
export const showingPersonal = new Fact(false);

/** This tab's `{version, exhibits, at, back, place}`. A student's name is never put in an address. */
const KEY = "frontier:marks:showing";
const VERSION = 1;

/** @param {Exhibit[]} exhibits @param {number} at @param {string} back The marking page's address. */
const note = (exhibits, at, back) =>
  tabStorage.write(KEY, { version: VERSION, exhibits, at, back, place: exhibits[at].link });

/** In Play, an attempt opens at its review. @param {import("../../core/address.js").Address} address */
export const linkToAttempt = (address) =>
  linkTo({ ...address, review: address.mode === "play" && (address.moves || address.claim) ? "1" : "" });

/** A link to one of several, which the strip then steps through.
 * @param {string} text @param {Exhibit[]} exhibits @param {number} at @param {() => void} [beforeLeaving] */
export function linkToExhibit(text, exhibits, at, beforeLeaving) {
  const onclick = () => {
    beforeLeaving?.();
    note(exhibits, at, location.href);
  };
  return make("a", { className: "button compact", href: exhibits[at].link, onclick }, text);
}

/** @param {import("../../app/app.js").App} app */
export function setUpExhibit(app) {
  const stored = tabStorage.read(KEY);
  if (stored?.version !== VERSION || stored.place !== linkTo(app.address)) return;
  /** @type {{exhibits: Exhibit[], at: number, back: string}} */
  const { exhibits, at, back } = stored;
  showingPersonal.value = Boolean(exhibits[at].personal);
  const strip = one(stamp("exhibit"), "section");
  write(one(strip, "strong"), exhibits[at].heading);
  write(one(strip, "span"), exhibits[at].says);
  one(strip, "a", HTMLAnchorElement).href = back;
  one(document, "main").before(strip);

  /** @param {number} direction */
  const turn = (direction) => {
    if (!exhibits[at + direction]) return;
    note(exhibits, at + direction, back);
    location.replace(exhibits[at + direction].link);
  };
  for (const direction of [-1, 1]) {
    const button = one(strip, `[value="${direction}"]`);
    button.hidden = exhibits.length < 2;
    enable(button, at + direction in exhibits);
    button.addEventListener("click", () => turn(direction));
  }
  takeClicker({
    layer: "lesson",
    when: () => Boolean(app.address.projector) && !app.address.lesson,
    press: turn,
  });
  // So that it is still there after a reload, wherever the teacher has stepped to.
  const keepPlace = () => tabStorage.write(KEY, { ...stored, place: linkTo(app.address) });
  app.changed.hear(keepPlace);
  app.opened.hear(keepPlace);
}
