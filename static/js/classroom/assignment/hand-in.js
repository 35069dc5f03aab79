// An assignment's last screen: what is still unanswered, and then the file and the code.

import { copyText } from "../../core/controls/clipboard.js";
import { make, one, stamp, write } from "../../core/dom.js";
import { download } from "../../core/files/download.js";
import { Refusal } from "../../core/server.js";
import { language, paragraph, t, tn } from "../../text.js";
import { askAbout } from "../lessons/link.js";
import { handedIn } from "./facts.js";
import { nameOfTask, standingOf, tellStanding } from "./tasks.js";

/**
 * @import { Sitting } from "./index.js"
 * @import { HandIn } from "./store.js"
 */

export class HandInScreen {
  #root = make("div", { className: "hand-in" });
  #isMaking = false;
  #sitting;
  #goTo;

  /** @param {Sitting} sitting @param {(slide: number) => void} goTo */
  constructor(sitting, goTo) {
    this.#sitting = sitting;
    this.#goTo = goTo;
  }

  /** Read afresh, since another tab may have changed one. */
  get #answers() {
    const { items, work } = this.#sitting;
    return items
      .map((_, index) => work.get(index))
      .map((it) => (standingOf(it) === "blank" ? {} : it?.answer));
  }

  /** @param {string} selector */
  #part(selector) {
    return one(this.#root, selector);
  }

  draw() {
    const { name, work } = this.#sitting;
    this.#root.replaceChildren(stamp("hand-in"));
    write(this.#part(".whose"), t("The work of {name}", { name }));
    const open = this.#listTasks();
    const { handIn } = work;
    const isCurrent = handIn?.answers === JSON.stringify(this.#answers);
    const button = this.#part(".make button");
    this.#part(".make").hidden = isCurrent;
    write(button, handIn ? t("Hand in again") : open ? t("Hand in anyway") : t("Hand in"));
    button.onclick = () => this.#make();
    const unfinished = open
      ? paragraph(
          tn("{n} task is not finished.", "{n} tasks are not finished.", open),
          t("If you hand in now, what you have done still counts."),
        )
      : "";
    const changed = t(
      "You have changed an answer since you handed in. Hand in again, or the change will not count.",
    );
    write(this.#part(".make p"), handIn ? changed : unfinished || t("Every task has an answer."));
    if (handIn && isCurrent) this.#offer(handIn);
    return this.#root;
  }

  /** @returns {number} How many are not done. */
  #listTasks() {
    const { items, work, sealed } = this.#sitting;
    const standings = items.map((_, index) => standingOf(work.get(index)));
    const rows = items.map(({ slide, number }, index) => {
      const row = make(
        "li",
        {},
        make(
          "button",
          { className: "quiet", dir: "auto", onclick: () => this.#goTo(number) },
          nameOfTask(slide),
        ),
        make("span", {}, tellStanding(standings[index], sealed)),
      );
      row.dataset.standing = standings[index];
      return row;
    });
    this.#part("ol").append(...rows);
    return standings.filter((standing) => standing !== "done").length;
  }

  async #make() {
    if (this.#isMaking) return;
    this.#isMaking = true;
    const { lesson, name, work } = this.#sitting;
    const [answers, made] = [this.#answers, new Date().toISOString()];
    const numbered = Object.fromEntries(answers.map((answer, index) => [`answer-${index}`, answer]));
    try {
      const { code, file } = await askAbout("hand-in", lesson, { student: name, made, ...numbered });
      work.keep({ code, file, made, answers: JSON.stringify(answers) });
      this.draw();
      this.#part(".made h3").focus();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      write(this.#part(".make p"), error.message);
    } finally {
      this.#isMaking = false;
    }
  }

  /** @param {HandIn} handIn */
  #offer({ code, file, made }) {
    const box = one(this.#root, "textarea", HTMLTextAreaElement);
    const time = new Date(made).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    this.#part(".made").hidden = false;
    box.value = code;
    write(
      this.#part(".when"),
      t("Made on {time}. You can still change an answer and hand in again.", { time }),
    );
    this.#part("[data-do=save]").onclick = () =>
      download(new Blob([file.text], { type: "text/plain;charset=utf-8" }), file.name);
    this.#part("[data-do=copy]").onclick = () => copyText(box, this.#part(".copied"));
    // Once the screen is in the page, where a room looks for the place of its receipt.
    queueMicrotask(() => handedIn.tell({ assignment: this.#sitting.id, code }));
  }
}
