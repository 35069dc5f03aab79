// The marking page. docs/assignments.md says what it does.

import { SITE } from "../../core/address.js";
import { askFirst } from "../../core/controls/confirm.js";
import { setUpMenus } from "../../core/controls/menu.js";
import { all, enable, one, write } from "../../core/dom.js";
import { download } from "../../core/files/download.js";
import { fileName } from "../../core/files/file-name.js";
import { Refusal } from "../../core/server.js";
import { t, tn } from "../../text.js";
import { askAbout, bookFor, bookWith } from "../marks/server.js";
import { loadEntries, saveBook } from "../marks/store.js";
import { choices, choose } from "./choices.js";
import { showChoices } from "./choosing.js";
import { setUpDetails } from "./details.js";
import { Gradebook } from "./gradebook.js";
import { setUpIntake } from "./intake.js";
import { setUpMistakes } from "./mistakes.js";
import { setUpCollecting } from "./room.js";
import { setUpRunning } from "./running.js";
import { setUpTable } from "./table.js";

/** @param {string} selector @param {string} text Empty hides it. */
function notify(selector, text) {
  write(one(document, `${selector} span`), text);
  one(document, selector).hidden = !text;
}

/** @param {unknown} error */
function fail(error) {
  notify("#problem", error instanceof Error ? error.message : String(error));
  if (!(error instanceof Refusal)) throw error;
}

/** @param {Gradebook} gradebook */
function setUpButtons(gradebook) {
  const { title } = gradebook.assignment;
  const keys = () => [...gradebook.entries.keys()];
  const actions = {
    async csv() {
      download(new Blob([await gradebook.csv()], { type: "text/csv" }), fileName([title], ".csv"));
    },
    async codes() {
      const codes = [...gradebook.entries.values()].flatMap(({ found }) =>
        found.code ? [`${found.code}\n`] : [],
      );
      download(new Blob(codes, { type: "text/plain" }), fileName([title, t("hand-ins")], ".txt"));
    },
    async clear() {
      const going = keys();
      const question = tn(
        "Clear the table? Its {n} hand-in will be gone from this browser.",
        "Clear the table? Its {n} hand-ins will be gone from this browser.",
        going.length,
      );
      if (await askFirst(question, t("Clear the table"))) await gradebook.remove(going);
    },
    resume: () => gradebook.resume(),
    cover: async () => choose({ cover: choices.value.cover ? "" : "1" }),
  };
  for (const [name, action] of Object.entries(actions)) {
    for (const button of all(document, `[value=${name}]`)) {
      button.addEventListener("click", () => button.ariaDisabled || action().catch(fail));
    }
  }
}

/** @param {Gradebook} gradebook */
function showState(gradebook) {
  const page = one(document, "#marking");
  const render = () => {
    const [progress, { cover }, { size }] = [gradebook.progress.value, choices.value, gradebook.entries];
    one(page, "#progress").hidden = !progress;
    if (progress) {
      write(
        one(page, "#progress span"),
        `${progress.text} ${t("{some} of {all}", { some: progress.done, all: progress.all })}`,
      );
      Object.assign(one(page, "#progress progress"), { value: progress.done, max: progress.all });
    }
    one(page, "#empty").hidden = size > 0;
    one(page, "#marked").hidden = !size;
    for (const element of all(document, ".needs-marks")) element.hidden = !size;
    one(page, "#marks").hidden = Boolean(cover);
    one(page, "#marked").classList.toggle("covered", cover === "all");
    one(page, "#covered").hidden = !cover;
    for (const element of all(page, ".count")) write(element, tn("{n} hand-in", "{n} hand-ins", size));
    // A spreadsheet of half the class would look whole.
    enable(one(document, "[value=csv]"), !progress && gradebook.lines.length === size);
  };
  gradebook.changes.hear(render);
  gradebook.progress.watch(render);
  choices.follow(render);
  gradebook.failure.watch((text) => notify("#stopped", text));
  gradebook.known.watch((known) => {
    const text = tn(
      "{n} hand-in was in the table already.",
      "{n} hand-ins were in the table already.",
      known,
    );
    notify("#known", known ? text : "");
  });
  gradebook.stored.follow((stored) => {
    one(document, "#unstored").hidden = stored;
  });
  page.hidden = false;
}

/** @param {import("../marks/types.js").Book} book */
async function open(book) {
  const [assignment, entries] = await Promise.all([
    askAbout("assignment", book.source),
    loadEntries(book.id),
  ]);
  const gradebook = new Gradebook(book, assignment, entries);
  gradebook.stored.value = await saveBook({ ...book, title: assignment.title });
  document.title = `${assignment.title} · ${document.title}`;
  write(one(document, "#assignment"), assignment.title);
  one(document, "#assignment").hidden = false;
  setUpTable(gradebook);
  setUpDetails(gradebook);
  setUpMistakes(gradebook);
  setUpRunning(gradebook, fail);
  setUpIntake((files) => gradebook.add(files));
  setUpButtons(gradebook);
  showState(gradebook);
  if (!SITE) setUpCollecting(gradebook, fail);
  addEventListener("beforeunload", (event) => gradebook.isReading && event.preventDefault());
  await gradebook.resume();
}

async function start() {
  const { lesson, table } = choices.value;
  const book = lesson ? await bookFor(lesson) : await bookWith(table);
  if (book) choose({ lesson: "", table: book.id });
  else if (table) notify("#problem", t("That table is not in this browser. Choose its assignment."));
  await (book ? open(book) : showChoices(fail));
}

setUpMenus();
for (const button of all(document, ".notices .quiet")) {
  button.addEventListener("click", () => button.parentElement?.toggleAttribute("hidden", true));
}
// Back has restored this page as it was, and a room may have sent more since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
start().catch((error) => {
  if (one(document, "#marking").hidden) showChoices(fail);
  fail(error);
});
