// One hand-in: its mistakes task by task, and a replay of each attempt.

import { local } from "../../core/address.js";
import { fragmentFor } from "../../core/code-link.js";
import { make, one, write } from "../../core/dom.js";
import { language, paragraph, t } from "../../text.js";
import { linkToAttempt, linkToExhibit } from "../marks/exhibit.js";
import { choices, choose } from "./choices.js";
import { focusRow } from "./table.js";
import { gradeOf, outOf } from "./wording.js";

/** @import { Gradebook } from "./gradebook.js" */
/** @import { Assignment, Line } from "../marks/types.js" */

const moments = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {Line} line */
function origin({ source, made }) {
  const time = Date.parse(made);
  return paragraph(
    t("From: {source}.", { source }),
    !Number.isNaN(time) && t("Handed in {time}, by the student's clock.", { time: moments.format(time) }),
  );
}

/** @param {Line} line @param {Assignment} assignment */
function tasksOf({ name, cells }, { tasks }) {
  const exhibits = cells.flatMap(({ replay, marks, code }, at) => {
    if (!replay || code || tasks[at].kind === "choice") return [];
    const says = `${at + 1}. ${tasks[at].title} · ${outOf(marks ?? 0, tasks[at].marks)}`;
    return [
      {
        at,
        link: linkToAttempt(replay),
        heading: t("The attempt of {name}", { name }),
        says,
        personal: true,
      },
    ];
  });
  return cells.map((cell, at) => {
    const { marks, mistakes, code } = cell;
    const head = make(
      "div",
      { className: "row" },
      make("h3", { className: "grow" }, `${at + 1}. `, make("bdi", {}, tasks[at].title)),
      make(
        "span",
        { className: `mark ${gradeOf(cell)}` },
        marks === null ? t("unmarked") : outOf(marks, tasks[at].marks),
      ),
    );
    const exhibit = exhibits.findIndex((shown) => shown.at === at);
    if (exhibit >= 0) head.append(linkToExhibit(t("Replay"), exhibits, exhibit));
    if (code) {
      const href = local("/code") + fragmentFor("hand-in.py", code);
      head.append(make("a", { className: "button compact", href }, t("Read the code")));
    }
    return make("li", {}, head, ...mistakes.map(({ says }) => make("p", {}, says)));
  });
}

/** @param {Gradebook} gradebook */
export function setUpDetails(gradebook) {
  const dialog = one(document, "#details", HTMLDialogElement);
  let [key, drawn] = ["", ""];
  const render = () => {
    const line = gradebook.lines.find((other) => other.key === choices.value.open);
    if (!line) return dialog.close();
    const { assignment } = gradebook;
    if (drawn !== JSON.stringify(line)) {
      [key, drawn] = [line.key, JSON.stringify(line)];
      const total = line.total === null ? [] : [` · ${outOf(line.total, line.out_of ?? 0)}`];
      one(dialog, "h2").replaceChildren(make("bdi", {}, line.name || line.source), ...total);
      write(one(dialog, ".muted"), origin(line));
      write(one(dialog, ".notice"), line.note);
      one(dialog, ".notice").hidden = !line.note;
      one(dialog, "ol").replaceChildren(...tasksOf(line, assignment));
    }
    if (!dialog.open) dialog.showModal();
  };
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    choose({ open: "" });
    focusRow(key);
  });
  choices.watch(render);
  gradebook.changes.hear(render);
}
