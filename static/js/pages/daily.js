// The daily puzzle: one day's, the calendar of the others, and what there is to try again.

import { painterFor } from "../boards/index.js";
import { showPoster } from "../boards/poster.js";
import { linkTo, readAddress } from "../core/address.js";
import { copyText } from "../core/controls/clipboard.js";
import { isDate, today, weekdayOf } from "../core/dates.js";
import { all, make, one, write } from "../core/dom.js";
import { myCourse } from "../core/rules.js";
import { ask, Refusal } from "../core/server.js";
import { showMissed } from "../daily/again.js";
import { Calendar, nameDay } from "../daily/calendar.js";
import { resultToCopy } from "../daily/result.js";
import { hasCome, resultOn } from "../progress/days.js";
import { hasStar } from "../progress/stars.js";
import { keyOf, resumption } from "../progress/store.js";
import { t } from "../text.js";

/**
 * @typedef {object} Day As webapp/events/levels.py describes it.
 * @property {string} puzzle
 * @property {import("../core/address.js").Address} parameters
 * @property {string} title
 * @property {string} summary
 * @property {object} setup
 * @property {import("../boards/types.js").Position} position
 */

const card = one(document, "#day");
const calendar = new Calendar(one(document, "#calendar"), choose);
let asking = new AbortController();
/** @type {{date: string, day: Day} | undefined} */
let shown;

/** @param {string} text */
function warn(text) {
  write(one(document, "#problem"), text);
  one(document, "#problem").hidden = !text;
}

/** @param {string} date */
function choose(date) {
  history.replaceState(
    null,
    "",
    linkTo({ ...readAddress(location.href), date: date === today() ? "" : date }),
  );
  card.scrollIntoView({ block: "nearest" });
  refresh();
}

/** The address's, if it has come; or else today. */
function dateWanted() {
  const { date = today() } = readAddress(location.href);
  const why = isDate(date)
    ? t("That day has not come yet where you are. This is today's puzzle.")
    : t("The address has no date such as 2026-03-31. This is today's puzzle.");
  warn(hasCome(date) ? "" : why);
  return hasCome(date) ? date : today();
}

/** @param {string} date */
async function fetchDay(date) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  shown = undefined;
  card.ariaBusy = "true";
  write(one(card, "#date"), nameDay(date));
  write(one(card, "#hardness span"), t("Difficulty {level} of 7", { level: weekdayOf(date) + 1 }));
  for (const [at, bar] of all(card, "#hardness i").entries())
    bar.classList.toggle("on", at <= weekdayOf(date));
  /** @type {Day} */
  const day = await ask("daily", { date }, signal);
  const painter = await painterFor(day.puzzle, { ...day.setup, poster: true });
  signal.throwIfAborted();
  const picture = make("span");
  one(card, ".picture").replaceChildren(picture);
  await showPoster(picture, painter, { position: day.position });
  signal.throwIfAborted();
  shown = { date, day };
}

/** @param {{date: string, day: Day}} shown */
function showDay({ date, day: { puzzle, parameters, title, summary } }) {
  const result = resultOn(date);
  const unfinished = resumption(keyOf(puzzle, parameters));
  const href = linkTo({ ...(unfinished ?? { puzzle, ...parameters }), daily: date, ...myCourse() });
  for (const link of all(card, "a")) link.setAttribute("href", href);
  write(one(card, "h2"), title);
  write(one(card, "#summary"), summary);
  const again = result && hasStar(result) ? t("Play again") : t("Try for the star");
  write(one(card, "#play"), unfinished ? t("Carry on") : result ? again : t("Play"));
  one(card, "#play").classList.toggle("primary", !result);
  const link = new URL(linkTo({ puzzle: "daily", date }), location.href).href;
  write(one(card, "#result"), resultToCopy(date, title, link));
  write(one(card, "#copied"), "");
  for (const part of all(card, "#result, #copy")) part.hidden = !result;
  card.ariaBusy = null;
}

async function refresh() {
  const date = dateWanted();
  calendar.show(date);
  try {
    if (shown?.date !== date) await fetchDay(date);
    if (shown) showDay(shown);
  } catch (error) {
    if (error instanceof Refusal) warn(error.message);
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}

function refreshAll() {
  refresh();
  showMissed(one(document, "#again"));
}

one(card, "#copy").addEventListener("click", () => copyText(one(card, "#result"), one(card, "#copied")));
addEventListener("storage", refreshAll); // Another tab has played.
addEventListener("pageshow", ({ persisted }) => persisted && refreshAll()); // Back has restored this page.
document.addEventListener("visibilitychange", () => document.hidden || refresh()); // Midnight may have passed.
refreshAll();
