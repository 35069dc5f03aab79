// /learn: how far this browser has got along the path, and the one way on.

import "./posters.js";
import { linkTo, local } from "../core/address.js";
import { all, one, write } from "../core/dom.js";
import { AFRESH, progressIn, skippedIn } from "../progress/lessons.js";
import { t } from "../text.js";

const rows = all(document, "[data-lesson]").map((row) => {
  const link = one(row, "a", HTMLAnchorElement);
  return { row, link, start: link.href };
});

/** A lesson opens where it was left, at a task that was skipped, or afresh once it is done.
 * @param {(typeof rows)[number]} listed */
function showProgress({ row, link, start }) {
  const { place, share, finished, at } = progressIn(row.dataset.lesson ?? "");
  const skipped = finished ? skippedIn(row.dataset.lesson ?? "") : [];
  const done = finished && !skipped.length;
  const opening = place ?? skipped[0]?.address;
  link.href = opening ? linkTo(opening) : start + (finished ? AFRESH : "");
  row.classList.toggle("finished", done);
  const undone = finished ? t("Tasks skipped: {n}", { n: skipped.length }) : place ? t("Begun") : "";
  write(one(row, ".state"), done ? `✓ ${t("Done")}` : undone);
  row.style.setProperty("--share", String(share));
  for (const bar of all(row, ".how-far")) bar.hidden = !place;
  return { row, link, finished, done, at };
}

function refresh() {
  const chapters = rows.map(showProgress).filter(({ row }) => row.closest(".path"));
  const left = chapters.filter(({ done }) => !done);
  const [latest] = [...chapters].sort((one, other) => other.at - one.at);
  // On from where they last were, and then back to any that they passed over.
  const next = chapters.slice(chapters.indexOf(latest)).find(({ finished }) => !finished) ?? left[0];
  for (const { row } of chapters) row.ariaCurrent = row === next?.row ? "step" : null;
  if (!latest?.at) return;
  const onward = one(document, "#onward", HTMLAnchorElement);
  onward.href = next?.link.href ?? local("/daily");
  write(
    onward,
    next ? t("Continue: {title}", { title: one(next.row, "b").textContent ?? "" }) : t("Try today's puzzle"),
  );
  const counts = { done: chapters.length - left.length, count: chapters.length };
  write(
    one(document, "#standing"),
    next ? t("Chapters done: {done} of {count}.", counts) : t("You have finished every chapter!"),
  );
}

addEventListener("storage", refresh); // Another tab has moved on.
addEventListener("pageshow", refresh); // Back has restored this page as it was.
refresh();
