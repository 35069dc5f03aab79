// The commonest mistakes, each with an example to show the class. The example has no name on it.

import { make, one } from "../../core/dom.js";
import { isWide } from "../../core/links.js";
import { paragraph, t, tn } from "../../text.js";
import { linkToAttempt, linkToExhibit } from "../marks/exhibit.js";
import { choose } from "./choices.js";

const MOST = 12;

/** @param {import("./gradebook.js").Gradebook} gradebook */
export function setUpMistakes(gradebook) {
  const panel = one(document, "#mistakes");
  let drawn = "";
  gradebook.changes.hear(() => {
    const { tasks } = gradebook.assignment;
    const commonest = gradebook.mistakes.slice(0, MOST);
    const students = gradebook.lines.filter(({ counted }) => counted).length;
    if (drawn === JSON.stringify([commonest, students])) return;
    drawn = JSON.stringify([commonest, students]);
    const exhibits = commonest.map(({ kind, says, address, task }) => ({
      link: linkToAttempt({ ...(address ?? tasks[task].address), projector: isWide() ? "1" : "" }),
      heading: kind,
      says: paragraph(tasks[task].kind === "choice" && tasks[task].asks, says !== kind && says),
    }));
    const cards = commonest.map(({ kind, task, count }, at) => {
      const card = make(
        "li",
        {},
        make("small", { className: "muted" }, `${task + 1}. `, make("bdi", {}, tasks[task].title)),
        make("p", {}, kind),
        make("span", { className: "how-many" }, tn("{n} student", "{n} students", count)),
        // Back from there, this page is on the projector too.
        linkToExhibit(t("Show the class"), exhibits, at, () => choose({ cover: "1" })),
      );
      card.style.setProperty("--share", String(count / Math.max(1, students)));
      return card;
    });
    one(panel, "ol").replaceChildren(...cards);
    one(panel, ":scope > p").hidden = cards.length > 0;
  });
}
