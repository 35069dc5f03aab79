// Starts and ends the lesson that the address names, and turns from one lesson to the next.

import { showUsual } from "../../app/panels.js";
import { answersHidden, projecting } from "../../app/projector-state.js";
import { linkTo, local, readAddress } from "../../core/address.js";
import { offerUndo } from "../../core/controls/confirm.js";
import { holdKey } from "../../core/controls/presses.js";
import { one } from "../../core/dom.js";
import { Refusal, request } from "../../core/server.js";
import { language, t } from "../../text.js";
import { assignmentTaught, slideShowing } from "../lessons/facts.js";
import { Lesson } from "../lessons/lesson.js";
import { isInLink, openLink } from "../lessons/link.js";
import { submit } from "../lessons/own/server.js";
import { editorLink, isOwn, OwnLesson } from "../lessons/own/store.js";
import { takeClicker } from "../projector/claims.js";

/** @import { App } from "../../app/app.js" */

/** @param {string} notes The address of a lesson's notes. @param {AbortSignal} signal */
async function fetchSlides(notes, signal) {
  const reply = await request(`${notes}/slides?lang=${language}`, { signal });
  if (reply.status >= 500) throw new TypeError(reply.statusText); // A proxy, for a server that is down.
  const slides = reply.status === 404 ? [] : await reply.json();
  if (reply.ok) return slides;
  throw new Refusal("no-lesson", slides.problem ?? t("There is no such lesson. The home page lists them."));
}

/** @param {string} name @param {string} notes @param {AbortSignal} signal
 * @returns {Promise<import("../lessons/types.js").Described>} */
function slidesOf(name, notes, signal) {
  if (isOwn(name)) return submit("slides", OwnLesson.named(name).draft);
  return isInLink(name) ? openLink(name) : fetchSlides(notes, signal);
}

/** @param {App} app */
export function setUpLessons(app) {
  const strip = one(document, "#lesson");
  /** @type {Record<string, {before?: string, after?: string}>} Links to the slides just outside each lesson. */
  const neighbours = JSON.parse(strip.dataset.neighbours ?? "{}");
  let bare = !app.address.mode;
  let giving = "";
  let ending = new AbortController();
  /** @type {Lesson | undefined} There is none while its slides are on their way. */
  let lesson;
  let beginning = Promise.resolve();
  let unreachable = false;

  /** @param {string} name @param {AbortSignal} signal */
  async function begin(name, signal) {
    const notes = `/lessons/${encodeURIComponent(name)}`;
    const described = await slidesOf(name, notes, signal);
    signal.throwIfAborted();
    // Only the teacher's own copy of homework can be taught. Any other is sealed, whatever the address says.
    if (isInLink(name) || (described.assignment === "homework" && !isOwn(name))) {
      app.note({ alone: "1" });
      document.documentElement.toggleAttribute("data-learning", true);
    }
    if (app.address.alone) {
      const isAssignment = described.assignment && !isOwn(name);
      const { take } = await (isAssignment ? import("../assignment/index.js") : import("../alone/index.js"));
      signal.throwIfAborted();
      return void (await take(app, described, signal, turnTo));
    }
    one(strip, "#lesson-notes", HTMLAnchorElement).href = isOwn(name)
      ? editorLink(name)
      : local(`${notes}?lang=${language}`);
    assignmentTaught.value = described.assignment ? name : "";
    const { before, after } = neighbours[name] ?? {};
    const turn = (/** @type {string | undefined} */ link) => (link ? () => holdKey(turnTo(link)) : undefined);
    lesson = new Lesson(
      app,
      strip,
      described.slides,
      { back: turn(before), onward: turn(after), bare },
      signal,
    );
    bare = false;
  }

  /** @param {unknown} error */
  function failToBegin(error) {
    const isCutOff = error instanceof TypeError || (error instanceof Refusal && error.code === "not-sent");
    if (error instanceof Refusal && !isCutOff) leave();
    if (!isCutOff) return app.fail(error);
    unreachable = true;
    app.warn(
      app.address.alone
        ? t("The lesson's slides did not arrive. Reload the page to try again.")
        : t("The lesson's slides did not arrive. Press on to try again."),
    );
  }

  function stop() {
    ending.abort();
    ending = new AbortController();
    lesson = undefined;
    assignmentTaught.value = "";
    unreachable = false;
  }

  function start() {
    stop();
    giving = app.address.lesson ?? "";
    strip.hidden = !giving;
    document.documentElement.toggleAttribute("data-learning", Boolean(giving && app.address.alone));
    answersHidden.value = Boolean(giving) || projecting.value;
    if (giving) beginning = begin(giving, ending.signal).catch(failToBegin);
    else slideShowing.value = undefined;
  }

  /** This lesson stops first, so that no press can take it into the other's address. @param {string} link */
  async function turnTo(link) {
    stop();
    const { signal } = ending;
    await app.go(readAddress(link)).catch(app.fail);
    if (!signal.aborted) start(); // The other never opened.
    await beginning;
  }

  function leave() {
    app.note({ lesson: "", slide: "", alone: "" });
    start();
    showUsual(app);
  }

  /** @param {(lesson: Lesson) => void} action */
  function act(action) {
    if (lesson) return action(lesson);
    if (!unreachable) return;
    app.warn("");
    start();
  }

  if (app.address.lesson) answersHidden.value = true; // Before the first view can show its best figure.
  app.opened.hear(() => (app.address.lesson ?? "") === giving || start());
  takeClicker({
    layer: "lesson",
    when: () => Boolean(app.address.lesson && !app.address.alone),
    press: (direction) => act((lesson) => lesson.click(direction)),
  });
  one(strip, "#lesson-back").addEventListener("click", (event) => act((lesson) => lesson.press(-1, event)));
  one(strip, "#lesson-next").addEventListener("click", (event) => act((lesson) => lesson.press(1, event)));
  one(strip, "#lesson-resume").addEventListener("click", () => act((lesson) => lesson.resume()));
  one(strip, "#lesson-leave").addEventListener("click", () => {
    const left = { ...app.place, lesson: giving, slide: app.address.slide ?? "" };
    leave();
    one(document, "[data-mode][aria-current]").focus();
    const comeBack = () => app.go(left, { replace: true }).catch(app.fail);
    // The offer covers part of the stage, so it goes once the teacher carries on without it.
    const [movingOn, here] = [new AbortController(), linkTo(app.place)];
    const check = () => linkTo(app.place) === here || movingOn.abort();
    app.changed.hear(check, movingOn.signal);
    offerUndo(t("You have left the lesson."), t("Return to the lesson"), comeBack, movingOn.signal);
  });
}
