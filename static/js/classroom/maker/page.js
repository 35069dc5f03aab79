// The page of my lessons: the list, and one lesson's slides, to edit, reorder, present, save and open.

import { linkTo } from "../../core/address.js";
import { askFirst, offerUndo } from "../../core/controls/confirm.js";
import { holdKey } from "../../core/controls/presses.js";
import { all, enable, make, one, write } from "../../core/dom.js";
import { download } from "../../core/files/download.js";
import { fileName } from "../../core/files/file-name.js";
import { bytesOf, takeDrops } from "../../core/files/uploads.js";
import { Refusal } from "../../core/server.js";
import { AFRESH } from "../../progress/lessons.js";
import { resendMissingFiles } from "../../settings/missing-files.js";
import { t } from "../../text.js";
import { problemWith } from "../lessons/link.js";
import { draftFrom, submit } from "../lessons/own/server.js";
import { editorLink, isOwn, LESSON_PREFIX, OwnLesson } from "../lessons/own/store.js";
import { cardOf, linkToSlide } from "./card.js";
import { textBox } from "./text-box.js";

/** @import { Draft } from "../lessons/own/draft.js" */

const cards = one(document, ".slide-cards");
const purpose = one(document, "#purpose", HTMLSelectElement);
let lesson = OwnLesson.current();
/** Withdraws the offer to bring a slide back, once Undo would do something else. */
let offer = new AbortController();

/** @param {string} text */
function warn(text) {
  const notice = Object.assign(one(document, "#problem"), { hidden: !text });
  write(notice, text);
}

let isBusy = false;

/** One at a time, so that a double click is one press. @param {() => Promise<unknown>} work */
async function trying(work) {
  if (isBusy) return;
  isBusy = true;
  warn("");
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.message);
  } finally {
    isBusy = false;
  }
}

/** @param {OwnLesson} next */
function open(next) {
  offer.abort();
  lesson = next;
  lesson.makeCurrent();
  lesson.work.changed.hear(() => {
    offer.abort();
    showStatus();
  });
  history.replaceState(null, "", editorLink(lesson.name));
  show();
}

/** @param {number} index @param {string} selector A slide's button. */
function focus(index, selector) {
  const button = cards.children[index]?.querySelector(selector);
  if (button instanceof HTMLElement) button.focus();
}

/** @param {1 | -1} by */
function undo(by) {
  lesson.work.refresh();
  if (lesson.work.go(by)) show();
}

/** @param {number} index */
function remove(index) {
  lesson.edit(({ slides }) => slides.splice(index, 1));
  show();
  focus(Math.min(index, cards.children.length - 1), ".remove");
  holdKey();
  offer = new AbortController();
  const bringBack = () => {
    undo(-1);
    focus(index, "a");
  };
  offerUndo(
    t("Slide {number} is deleted.", { number: index + 1 }),
    t("Bring it back"),
    bringBack,
    offer.signal,
  );
}

/** @param {number} index @param {number} by */
function move(index, by) {
  lesson.edit(({ slides }) => slides.splice(index + by, 0, ...slides.splice(index, 1)));
  show();
  focus(index + by, `[data-by="${by}"]`);
}

/** After a slide's task has changed. @param {number} index @param {string} name Of the control that changed it. */
function redraw(index, name) {
  show();
  focus(index, `[name=${name}]`);
}

let checks = 0;

/** Says at once what would stop the tasks from being set, such as a quiz in homework. @param {Draft} draft */
async function check(draft) {
  const turn = ++checks;
  const problem = draft.slides.some(({ task }) => task || draft.assignment) ? await problemWith(draft) : "";
  if (turn === checks) write(Object.assign(one(document, "#unfit"), { hidden: !problem }), problem);
}

/** @param {OwnLesson} listed */
function listItem(listed) {
  const { name, title, draft, needsSaving } = listed;
  const slides = t("Slides: {count}", { count: draft.slides.length });
  const onclick = () => {
    open(listed);
    one(document, ".own-lessons [aria-current]").focus();
  };
  const button = make(
    "button",
    { ariaCurrent: name === lesson.name ? "true" : null, onclick },
    make("b", { dir: "auto" }, title),
    " ",
    make("small", {}, needsSaving ? `${slides} · ${t("not saved to a file")}` : slides),
  );
  return make("li", {}, button);
}

/** All that typing can change, apart from the box that is typed in. */
function showStatus() {
  const { work, needsSaving, draft } = lesson;
  const lessons = OwnLesson.all();
  const isListed = lessons.some(({ name }) => name === lesson.name);
  one(document, ".own-lessons").replaceChildren(...[...lessons, ...(isListed ? [] : [lesson])].map(listItem));
  one(document, "#delete-lesson").hidden = !isListed;
  one(document, "#unsaved").hidden = !needsSaving;
  write(one(document, ".lesson-title"), lesson.title);
  enable(one(document, "#undo"), work.canGo(-1));
  enable(one(document, "#redo"), work.canGo(1));
  for (const part of all(document, ".needs-slides")) part.hidden = !draft.slides.length;
  if (!work.isSaved) warn(t("This browser cannot store your lesson. Its storage is blocked or full."));
}

function show() {
  const { draft } = lesson;
  const { slides } = draft;
  /** @param {Exclude<keyof Draft, "slides">} name @param {string} label */
  const box = (name, label) =>
    textBox(
      label,
      draft[name] ?? "",
      (value, how) => lesson.edit((draft) => Object.assign(draft, { [name]: value }), how),
      { name },
    );
  one(document, ".about-lesson").replaceChildren(
    box("title", t("Title")),
    box("suits", t("Whom it suits")),
    box("idea", t("Its idea, in a sentence")),
    ...(draft.before ? [box("before", t("Before you begin"))] : []),
    ...(draft.afterwards ? [box("afterwards", t("If there is time"))] : []),
  );
  cards.replaceChildren(
    ...slides.map((_, index) =>
      cardOf(lesson, slides, index, {
        move: (by) => move(index, by),
        remove: () => remove(index),
        redraw: (name) => redraw(index, name),
      }),
    ),
  );
  one(document, ".no-slides").hidden = slides.length > 0;
  purpose.value = draft.assignment ?? "";
  if (slides.length) {
    one(document, "#present", HTMLAnchorElement).href = linkToSlide(lesson.name, slides[0], 0);
    const first = { ...slides[0].puzzle, lesson: lesson.name, slide: "1", alone: "1" };
    one(document, "#take-alone", HTMLAnchorElement).href = linkTo(first) + AFRESH;
    one(document, "#share-lesson", HTMLAnchorElement).search = String(
      new URLSearchParams({ lesson: lesson.name }),
    );
  }
  showStatus();
  check(draft);
}

purpose.onchange = () => {
  lesson.edit((draft) => Object.assign(draft, { assignment: purpose.value }));
  show();
};

one(document, "#undo").onclick = () => undo(-1);
one(document, "#redo").onclick = () => undo(1);
one(document, "#new-lesson").onclick = () => open(OwnLesson.blank());
one(document, "#print").onclick = () => print();
one(document, "#delete-lesson").onclick = async () => {
  const { title, needsSaving } = lesson;
  const question = needsSaving
    ? t("Delete “{title}”? It is not saved to a file, so it cannot be brought back.", { title })
    : t("Delete “{title}” from this browser?", { title });
  if (!(await askFirst(question, t("Delete this lesson")))) return;
  lesson.delete();
  open(OwnLesson.current());
};
one(document, "#save").onclick = () =>
  trying(async () => {
    const saving = lesson;
    const { draft, title } = saving;
    const { text } = await submit("save", draft);
    download(new Blob([text], { type: "application/toml" }), fileName([title], ".toml"));
    saving.markSaved(draft);
  });

const file = one(document, "#lesson-file", HTMLInputElement);
one(document, "#open-file").onclick = () => file.click();
file.onchange = async () => {
  const [chosen] = file.files ?? [];
  if (!chosen) return;
  await trying(async () =>
    open(OwnLesson.add(await draftFrom("open", chosen.name, await bytesOf(chosen)), { inFile: true })),
  );
  file.value = "";
};
takeDrops(document.body, file);
const ready = one(document, "#ready-lessons", HTMLSelectElement);
one(document, "#copy-lesson").onclick = () =>
  trying(async () => open(OwnLesson.add(await draftFrom("copy", ready.value))));

resendMissingFiles();
// Another tab has changed a lesson, or Back has restored this page as it was.
addEventListener("storage", ({ key }) => key?.startsWith(LESSON_PREFIX) && show());
addEventListener("pageshow", ({ persisted }) => persisted && show());
const asked = new URLSearchParams(location.search).get("lesson") ?? "";
open(isOwn(asked) ? OwnLesson.named(asked) : lesson);
