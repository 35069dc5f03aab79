// The home page: each puzzle's picture, drawn by its own painter, and how far this browser has got.

import "./posters.js";
import { setUpBackup } from "../backup/dialog.js";
import { linkTo, readAddress } from "../core/address.js";
import { spellDate, today } from "../core/dates.js";
import { all, one, write } from "../core/dom.js";
import { extend, projectIfWide } from "../core/links.js";
import { isNamed, myCourse } from "../core/rules.js";
import { browserStorage } from "../core/storage/web-storage.js";
import { continuation, LEARN_PREFIX } from "../progress/lessons.js";
import { withProgress } from "../progress/levels.js";
import { FIRST_VISIT, known } from "../progress/newcomer.js";
import { markOf } from "../progress/stars.js";
import { keyOf, latestResumption, read, restoreOverwritten } from "../progress/store.js";
import { t, tn } from "../text.js";

/** @import { Level } from "../progress/levels.js" */
/** @import { Result } from "../progress/stars.js" */

/** It leads to the attempt that was left unfinished, or else to the first level that lacks a win or a star.
 * @param {HTMLElement} card @param {string} puzzle @param {Level[]} levels */
function showProgress(card, puzzle, levels) {
  const list = withProgress(puzzle, levels);
  const solved = list.filter(({ result }) => result);
  const unfinished = latestResumption(puzzle);
  const next = list.find(({ result }) => !result) ?? list.find(({ result }) => markOf(result) !== "★");
  const isNew = !solved.length && !unfinished && !known.has(puzzle);
  card.setAttribute(
    "href",
    linkTo({ ...(unfinished ?? (next ?? list[0]).address), ...myCourse() }) + (isNew ? FIRST_VISIT : ""),
  );
  const onward = next ? t("Level {number}", { number: next.number }) : t("All starred");
  write(one(card, ".way-in"), unfinished ? t("Carry on") : solved.length ? onward : "");
  showStars(
    card,
    list.map(({ result }) => result),
  );
}

/** @param {HTMLElement} card @param {(Result | undefined)[]} results One for each of its puzzles. */
function showStars(card, results) {
  const stars = results.filter((result) => markOf(result) === "★").length;
  write(one(card, ".stars"), stars ? `★ ${stars}` : "");
  one(card, ".stars").ariaLabel = tn("{n} star", "{n} stars", stars);
  card.style.setProperty("--solved", String(results.filter(Boolean).length / results.length));
}

function showExamples() {
  const results = all(document, "[data-example]").map((mark) => {
    const { puzzle, ...parameters } = readAddress(mark.dataset.example ?? "");
    const { result } = read(keyOf(puzzle, parameters));
    write(mark, markOf(result));
    mark.hidden = !result;
    mark.ariaLabel = markOf(result) === "★" ? tn("{n} star", "{n} stars", 1) : t("Solved");
    return result;
  });
  showStars(one(document, "[data-opens=python]"), results);
}

function showToday() {
  const leaf = one(document, "#today time", HTMLTimeElement);
  leaf.dateTime = today();
  write(one(leaf, "span"), spellDate(today(), { weekday: "short" }));
  write(one(leaf, "b"), String(Number(today().slice(8))));
}

const start = one(document, "#start");
const path = { href: start.getAttribute("href") ?? "", title: "" };

/** To the slide that was left or, between two chapters, to the list of them. */
function inviteToCarryOn() {
  if (!browserStorage.keys(LEARN_PREFIX).length) return;
  const { href, title } = continuation() ?? path;
  start.setAttribute("href", href);
  write(start, t("Continue learning"));
  write(one(document, "#start-note"), title);
}

function refresh() {
  inviteToCarryOn();
  showToday();
  for (const card of all(document, "[data-levels]"))
    showProgress(card, card.dataset.puzzle ?? "", JSON.parse(card.dataset.levels ?? ""));
  showExamples();
}

projectIfWide(".lesson-list .button, #host-room");
if (isNamed(myCourse())) extend(".takes-course", myCourse());

if (location.hash === "#teachers") one(document, "#teachers", HTMLDialogElement).showModal();

addEventListener("storage", restoreOverwritten);
addEventListener("storage", refresh); // Another tab has played.
addEventListener("pageshow", refresh); // Back has restored this page as it was.
refresh();
setUpBackup(refresh);
