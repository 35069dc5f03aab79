// The last screen of a lesson that is taken alone: how it went, and where to go next.

import { linkTo, local } from "../../core/address.js";
import { make, one } from "../../core/dom.js";
import { progressIn, skippedIn } from "../../progress/lessons.js";
import { language, t } from "../../text.js";

/**
 * @import { Answered } from "../../app/task.js"
 * @import { Described } from "../lessons/types.js"
 */

/** @typedef {{name: string, title: string, link: string}} Chapter */

/** @param {string} path @param {string} label @param {string} [className] */
const linkOf = (path, label, className = "quiet") =>
  make("a", { href: local(`${path}?lang=${language}`), className: `button ${className}` }, label);

const UNFINISHED = "…";

/** @param {string} sign @param {string} heading */
const headed = (sign, heading) => [
  make("p", { className: sign === UNFINISHED ? "medal unfinished" : "medal", ariaHidden: "true" }, sign),
  make("h2", {}, heading),
];

/** @param {string} name @param {Described} lesson */
function scoreOf(name, { slides }) {
  const { answers } = progressIn(name);
  const asked = slides.filter(
    ({ id, task, prediction, optional }) => (task || prediction) && (!optional || answers[id]?.done),
  );
  const right = asked.filter(({ id }) => answers[id]?.done && !answers[id].missed).length;
  const score = t("Right at the first try: {right} of {asked}.", { right, asked: asked.length });
  return asked.length ? [make("p", { className: "muted" }, score)] : [];
}

/** @param {Chapter[]} chapters */
const finale = (chapters) => [
  ...headed("★", t("You have finished every chapter!")),
  make("p", {}, t("You began with one puzzle, and now you know how a computer searches.")),
  make("ul", { className: "behind" }, ...chapters.map(({ title }) => make("li", {}, title))),
  linkOf("/daily", t("Try today's puzzle"), "primary"),
  linkOf("/code", t("Write a puzzle of your own")),
];

/** @param {string} name @param {Described} lesson @param {(link: string) => unknown} turnTo */
export function ending(name, lesson, turnTo) {
  /** @type {Chapter[]} */
  const chapters = JSON.parse(one(document, "#guide").dataset.chapters ?? "[]");
  const at = chapters.findIndex((chapter) => chapter.name === name);
  const skipped = skippedIn(name);
  /** There is a tick only if nothing was skipped. @param {string} done @param {HTMLElement} onward */
  const card = (done, onward) => [
    ...(skipped.length ? headed(UNFINISHED, t("You have reached the end")) : headed("✓", done)),
    make("p", { dir: "auto" }, lesson.idea),
    ...(skipped.length
      ? [make("p", { className: "muted" }, t("Tasks skipped: {n}", { n: skipped.length }))]
      : scoreOf(name, lesson)),
    onward,
    ...skipped
      .slice(0, 1)
      .map(({ address }) =>
        make(
          "button",
          { className: "quiet", onclick: () => turnTo(linkTo(address)) },
          t("Go back to a skipped task"),
        ),
      ),
  ];
  if (at < 0)
    return card(
      t("You have finished this lesson"),
      linkOf("/learn", t("See what else there is to learn"), "primary"),
    );

  const done = t("Chapter {number} of {count} is done", { number: at + 1, count: chapters.length });
  // After the last chapter comes any that was passed over.
  const next = chapters[at + 1] ?? chapters.find((it) => it.name !== name && !progressIn(it.name).finished);
  if (!next)
    return chapters.some((it) => skippedIn(it.name).length)
      ? card(done, linkOf("/learn", t("See what is left to do"), "primary"))
      : finale(chapters);
  const { place } = progressIn(next.name);
  const { title } = next;
  const onward = chapters[at + 1]
    ? t("Next chapter: {title}", { title })
    : t("Still to do: {title}", { title });
  const onclick = () => turnTo(place ? linkTo(place) : next.link);
  return card(done, make("button", { className: "primary", onclick }, onward));
}

/** After one slide that was offered again. @param {Answered | undefined} answered */
export const againEnding = (answered) => [
  ...(answered?.done && !answered.missed
    ? headed("✓", t("Right at the first try!"))
    : headed("↻", t("You can try this one again another day"))),
  linkOf("/daily", t("Back to today's puzzle"), "primary"),
];
