// "Add to my lesson": what is on screen becomes a slide.

import { hiddenNames } from "../../app/panels.js";
import { partOf } from "../../core/address.js";
import { offerUndo } from "../../core/controls/confirm.js";
import { all, make, one, write } from "../../core/dom.js";
import { t, tn } from "../../text.js";
import { problemWith } from "../lessons/link.js";
import { newId } from "../lessons/own/draft.js";
import { editorLink, isOwn, OwnLesson } from "../lessons/own/store.js";
import { PREDICTIONS } from "./predictions.js";
import { TASKS, taskOptions, withTask } from "./tasks.js";

/** @import { App } from "../../app/app.js" */
/** @import { Slide } from "../lessons/own/draft.js" */
/** @import { Prediction } from "./predictions.js" */

/** @param {App} app @param {string[]} keys Of an address, that a slide can hold.
 * @param {{says: string, script: string}} words @param {Prediction} [prediction] @returns {Slide} */
function slideOf(app, keys, words, prediction) {
  const { address, instance, root } = app;
  const hidden = hiddenNames(app);
  const names = all(root, "[data-panel]").map(({ dataset }) => dataset.panel ?? "");
  const shown = names.filter((name) => !hidden.includes(name));
  // The queue is in order, so it would give the next state away.
  const besideQueue = shown.filter((name) => name !== "queue");
  const asking = !prediction?.at.step ? shown : besideQueue.length ? besideQueue : ["board", "map"];
  // A question about the ending is asked from the start, if the ending is what is on screen.
  const isRevealed = Number(address.step) >= Number(prediction?.at.step);
  const reveal = prediction && { says: prediction.says, at: prediction.at, panels: shown, answers: true };
  return {
    id: newId(),
    puzzle: { puzzle: instance.puzzle, ...instance.parameters },
    at: partOf(
      address,
      (key) => keys.includes(key) && !(isRevealed && key === "step") && !(prediction && key === "tried"),
    ),
    panels: asking.length < names.length ? asking : [],
    answers: !prediction && document.documentElement.dataset.answers !== "hidden",
    title: "",
    ...words,
    options: prediction?.options.map((value) => ({ value, reply: "" })) ?? [],
    answer: prediction?.answer ?? "",
    presses: reveal ? [reveal] : [],
  };
}

/** @param {App} app @param {OwnLesson} lesson @param {Slide} slide */
function add(app, lesson, slide) {
  lesson.edit(({ slides }) => slides.push(slide));
  const number = lesson.draft.slides.length;
  const undo = () =>
    lesson.edit((draft) =>
      Object.assign(draft, { slides: draft.slides.filter(({ id }) => id !== slide.id) }),
    );
  if (!lesson.work.isSaved) {
    undo();
    return false;
  }
  const here = new AbortController();
  app.opened.hear(() => here.abort(), here.signal);
  offerUndo(
    t("Added as slide {number} of your lesson.", { number }),
    t("Take that slide out"),
    undo,
    here.signal,
  );
  setTimeout(() => here.abort(), 8000); // It covers part of the stage.
  return true;
}

/** @param {HTMLSelectElement} select @param {string} taught The name of the lesson on screen, if there is one. */
function listLessons(select, taught) {
  const options = OwnLesson.all().map(({ name, title, draft }) => {
    const label = tn("{title}: {n} slide", "{title}: {n} slides", draft.slides.length, { title });
    return make("option", { value: name }, label);
  });
  select.replaceChildren(...options, make("option", { value: OwnLesson.blank().name }, t("New lesson")));
  const { name } = isOwn(taught) ? OwnLesson.named(taught) : OwnLesson.current();
  select.selectedIndex = options.findIndex(({ value }) => value === name);
  if (select.selectedIndex < 0) select.selectedIndex = options.length;
}

/** @param {App} app @returns {() => Promise<void>} Opens the dialog. */
function setUpDialog(app) {
  const dialog = one(document, "#adding", HTMLDialogElement);
  const [says, script] = ["says", "script"].map((name) => one(dialog, `[name=${name}]`, HTMLTextAreaElement));
  const kind = one(dialog, "[name=prediction]", HTMLSelectElement);
  const task = one(dialog, "[name=task]", HTMLSelectElement);
  const form = one(dialog, "form.slide");
  const target = one(dialog, "[name=lesson]", HTMLSelectElement);
  const showTarget = () => Object.assign(one(dialog, "a"), { href: editorLink(target.value) });
  target.onchange = showTarget;
  const status = one(dialog, "[aria-live]");
  /** @type {Promise<Prediction | undefined> | undefined} */
  let predicting;
  /** The sentence that was filled in for the teacher, which may be replaced without asking. */
  let suggested = "";
  /** @param {string} sentence */
  const suggest = (sentence) => {
    if (says.value === suggested) says.value = sentence;
    suggested = sentence;
  };

  /** @param {Prediction} [prediction] */
  const slideNow = (prediction) => {
    const words = { says: says.value.trim(), script: script.value.trim() };
    const slide = slideOf(app, JSON.parse(form.dataset.keys ?? ""), words, prediction);
    return task.value ? withTask(slide, task.value) : slide;
  };

  const predict = async () => {
    task.value = "";
    const mine = PREDICTIONS[kind.value]?.make(app).catch(() => undefined);
    predicting = mine;
    write(status, mine ? t("Searching…") : "");
    const prediction = await mine;
    if (mine !== predicting) return;
    suggest(prediction?.asks ?? app.caption);
    const options = prediction?.options.map((option) =>
      option === prediction.answer ? make("b", {}, `✓ ${option}`) : make("span", {}, option),
    );
    status.replaceChildren(
      ...(options ?? [mine ? t("That cannot be asked here: there is no choice, or no answer.") : ""]),
    );
  };
  kind.onchange = predict;
  task.onchange = async () => {
    const chosen = task.value;
    [kind.value, predicting] = ["", undefined];
    suggest(TASKS[chosen]?.asks ?? app.caption);
    write(status, "");
    const { draft } = new OwnLesson(target.value);
    const problem = chosen && (await problemWith({ ...draft, slides: [...draft.slides, slideNow()] }));
    if (problem && task.value === chosen) write(status, problem);
  };

  form.onsubmit = async (event) => {
    event.preventDefault();
    const prediction = await predicting;
    if (!dialog.open || (predicting && !prediction)) return;
    if (!add(app, new OwnLesson(target.value), slideNow(prediction)))
      return write(status, t("This browser cannot store your lesson. Its storage is blocked or full."));
    dialog.close();
    says.value = script.value = suggested = "";
  };
  return async () => {
    if (!(await app.settled())) return;
    /** @type {{clock?: {pause: () => void}} | undefined} */ (app.view)?.clock?.pause();
    for (const option of kind.options)
      option.disabled = !(PREDICTIONS[option.value]?.modes.includes(app.mode) ?? true);
    kind.value = "";
    task.replaceChildren(...taskOptions(app.address));
    await predict();
    if (kind.querySelector(":disabled")) write(status, t("Watch offers every kind of prediction."));
    if (app.mode === "lab" && !app.address.exercise)
      write(status, t("To set a task here, choose an exercise first."));
    listLessons(target, app.address.lesson ?? "");
    showTarget();
    dialog.showModal();
    says.focus();
    says.select();
  };
}

/** @type {(() => Promise<void>) | undefined} */
let open;

/** @param {App} app */
export function offerToAdd(app) {
  open ??= setUpDialog(app);
  return open();
}
