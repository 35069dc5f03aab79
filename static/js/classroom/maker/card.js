// One slide on the page of my lessons.

import { showPoster } from "../../boards/poster.js";
import { linkTo } from "../../core/address.js";
import { isSecondPress } from "../../core/controls/presses.js";
import { all, enable, one, stamp, write } from "../../core/dom.js";
import { Refusal } from "../../core/server.js";
import { t } from "../../text.js";
import { usableOptions } from "../lessons/own/draft.js";
import { loadRecord, wasLedHere } from "../rooms/storage.js";
import { TASKS, taskOptions, withTask } from "./tasks.js";
import { textBox } from "./text-box.js";
import { thumbnailOf } from "./thumbnail.js";

/** @import { Draft, Slide } from "../lessons/own/draft.js" */
/** @import { OwnLesson } from "../lessons/own/store.js" */

/** With no view in it, the lesson opens the slide's own.
 * @param {string} lesson @param {Slide} slide @param {number} index
 * @param {string} [room] Naming it carries the lesson on, with its votes. Otherwise it starts afresh. */
export function linkToSlide(lesson, { puzzle }, index, room = "") {
  const projector = matchMedia("(min-width: 821px) and (min-height: 481px)").matches ? "1" : "";
  return linkTo({ ...puzzle, lesson, slide: String(index + 1), projector, room });
}

/** The code of the room that this tab is leading, if there is one. */
function ledRoom() {
  const record = loadRecord();
  return record && wasLedHere(record) ? record.code : "";
}

/** @param {HTMLElement} card @param {Slide} slide */
async function illustrate(card, slide) {
  const { at } = slide;
  const { instance, painter, scene } = await thumbnailOf(slide);
  /** @type {Record<string, string>} */
  const views = {
    play: t("Play"),
    watch: t("Watch"),
    compare: t("Compare"),
    quiz: t("Be the algorithm"),
    lab: t("Laboratory"),
  };
  /** @param {string} name */
  const titleOf = (name) => instance.algorithms.find((each) => each.name === name)?.title;
  const parts = [
    instance.summary,
    TASKS[slide.task ?? ""]?.name ?? views[at.mode] ?? painter.views?.[at.mode]?.title,
    titleOf(at.algorithm),
    titleOf(at.versus),
    at.step && t("Step {step}", { step: Number(at.step) }),
  ];
  write(one(card, ".shows"), parts.filter(Boolean).join(" · "));
  showPoster(one(card, ".thumbnail"), painter, scene);
}

/** After one press another slide's button is in the same place, where the second of a double press would land.
 * @param {HTMLElement} button @param {() => unknown} action */
function onSinglePress(button, action) {
  button.onclick = ({ detail }) => detail > 1 || (detail && isSecondPress()) || action();
}

/** @param {HTMLElement} card @param {OwnLesson} lesson @param {Slide} slide */
function addTextBoxes(card, lesson, slide) {
  const find = (/** @type {Draft} */ { slides }) => slides.find(({ id }) => id === slide.id) ?? slide;
  const checkOptions = () => {
    const now = find(lesson.draft);
    one(card, ".left-out").hidden = usableOptions(now).length === now.options.length;
  };
  /** @param {string} label @param {(slide: Slide) => any} partOf @param {string} key */
  const box = (label, partOf, key, properties = {}) =>
    textBox(
      label,
      partOf(slide)[key] ?? "",
      (value, how) => {
        lesson.edit((draft) => Object.assign(partOf(find(draft)), { [key]: value }), how);
        checkOptions();
      },
      { name: key, ...properties },
    );

  const right = slide.options.findIndex(({ value }) => value === slide.answer);
  const options = slide.options.map((_, at) => {
    const label = at === right ? t("The right answer") : t("A wrong answer");
    return box(label, ({ options }) => options[at], "value", { readOnly: at === right });
  });
  const presses = slide.presses.map((_, at) =>
    box(t("After press {number}", { number: at + 1 }), ({ presses }) => presses[at], "says", {
      name: "press",
    }),
  );
  const replies = slide.options.flatMap(({ value }, at) =>
    at === right
      ? []
      : box(t("If they choose {letter}:", { letter: value }), ({ options }) => options[at], "reply"),
  );
  one(card, ".answers").before(box(t("What the class reads"), (slide) => slide, "says"));
  one(card, ".answers").append(...options);
  one(card, ".wording").append(
    ...presses,
    box(t("Your notes"), (slide) => slide, "script"),
    ...replies,
  );
  checkOptions();
}

/** Marks and instances mean something only in an assignment.
 * @param {HTMLElement} card @param {OwnLesson} lesson @param {Slide} slide @param {(name: string) => void} redraw */
function offerTask(card, lesson, slide, redraw) {
  /** @param {(slide: Slide) => Partial<Slide>} change */
  const edit = (change) =>
    lesson.edit(({ slides }) => {
      for (const each of slides) if (each.id === slide.id) Object.assign(each, change(each));
    });
  const kind = one(card, "[name=task]", HTMLSelectElement);
  kind.append(...taskOptions(slide.at).filter(({ disabled }) => !disabled));
  kind.value = slide.task ?? "";
  kind.onchange = () => {
    edit((now) => withTask(now, kind.value));
    redraw(kind.name);
  };
  const [marks, own, optional] = ["marks", "own", "optional"].map((name) =>
    one(card, `[name=${name}]`, HTMLInputElement),
  );
  marks.value = String(slide.marks ?? 1);
  marks.onchange = () => marks.reportValidity() && edit(() => ({ marks: marks.valueAsNumber }));
  own.checked = slide.own ?? true;
  optional.checked = Boolean(slide.optional);
  for (const box of [own, optional]) {
    box.onchange = () => {
      edit(() => ({ [box.name]: box.checked }));
      redraw(box.name);
    };
  }

  const [isAssigned, isPrediction] = [Boolean(lesson.draft.assignment), slide.options.length > 0];
  const wanted = {
    task: !isPrediction && kind.length > 1,
    marks: isAssigned && (isPrediction || (slide.task && slide.task !== "quiz")),
    own: isAssigned && slide.task && !["code", "quiz"].includes(slide.at.mode),
    optional: !isAssigned && slide.task,
  };
  for (const [name, isWanted] of Object.entries(wanted))
    one(card, `label:has([name=${name}])`).hidden = !isWanted;
}

/** @param {OwnLesson} lesson @param {Slide[]} slides @param {number} index
 * @param {{move: (by: number) => void, remove: () => void, redraw: (name: string) => void}} actions */
export function cardOf(lesson, slides, index, { move, remove, redraw }) {
  const slide = slides[index];
  const card = one(stamp("slide-card"), "li");
  write(one(card, "h3"), t("Slide {number}", { number: index + 1 }));
  one(card, "a", HTMLAnchorElement).href = linkToSlide(lesson.name, slide, index, ledRoom());
  addTextBoxes(card, lesson, slide);
  offerTask(card, lesson, slide, redraw);
  for (const button of all(card, "[data-by]")) {
    const by = Number(button.dataset.by);
    enable(button, index + by in slides);
    onSinglePress(button, () => index + by in slides && move(by));
  }
  onSinglePress(one(card, ".remove"), remove);
  illustrate(card, slide).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    write(one(card, ".shows"), error.message);
  });
  return card;
}
