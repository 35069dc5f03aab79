// An assignment is a lesson taken alone, with a name first, instances of the student's own, and a hand-in last.

import { inAssignment } from "../../app/task.js";
import { make, one } from "../../core/dom.js";
import { t } from "../../text.js";
import { Runner } from "../alone/runner.js";
import { askAbout } from "../lessons/link.js";
import { HandInScreen } from "./hand-in.js";
import { askName } from "./name.js";
import { nameInTab, PREFIX, StudentWork, setNameInTab } from "./store.js";
import { nameOfTask, standingOf, tellStanding } from "./tasks.js";

/**
 * @import { Address } from "../../core/address.js"
 * @import { App } from "../../app/app.js"
 * @import { Answered } from "../../app/task.js"
 * @import { Described, Slide } from "../lessons/types.js"
 */

/** @typedef {{id: string, name: string, student: string, items: {slide: number, address: Address}[]}} OwnTasks */

/**
 * One student at work on one assignment.
 * @typedef {object} Sitting
 * @property {string} lesson Its name in the address.
 * @property {string} id
 * @property {string} name The student's.
 * @property {boolean} sealed
 * @property {{slide: Slide, number: number}[]} items The slides that ask something, each with its place from 1.
 * @property {StudentWork} work
 */

/** A slide whose instance is the student's own keeps no press, since those are of the teacher's.
 * @param {Slide[]} slides @param {OwnTasks} own @returns {Slide[]} */
const withOwnInstances = (slides, { items }) =>
  slides.map((slide, index) => {
    const address = slide.own && items.find((item) => item.slide === index)?.address;
    return address ? { ...slide, frames: [{ ...slide.frames[0], address }] } : slide;
  });

/** @param {App} app @param {Described} described @param {AbortSignal} signal */
export async function take(app, described, signal) {
  const { lesson } = app.address;
  /** @param {Described["assignment"]} kind */
  const enter = (kind) => {
    inAssignment.value = kind;
    document.documentElement.toggleAttribute("data-assignment", Boolean(kind));
  };
  enter(described.assignment);
  signal.addEventListener("abort", () => enter(""));
  /** @param {string} name @returns {Promise<OwnTasks>} */
  const tasksFor = (name) => askAbout("tasks", lesson, { student: name });
  const known = nameInTab(lesson);
  const own = known ? await tasksFor(known) : await askName(described, lesson, tasksFor);
  // The first view opened before anybody knew that this was an assignment, and the runner may keep it.
  await app.go(app.place, { replace: true });
  signal.throwIfAborted();
  setNameInTab(lesson, own.name);

  const slides = withOwnInstances(described.slides, own);
  /** @type {Sitting} */
  const sitting = {
    lesson,
    id: own.id,
    name: own.name,
    sealed: described.assignment === "homework",
    items: own.items.map(({ slide }) => ({ slide: slides[slide], number: slide + 1 })),
    work: new StudentWork(own, { lesson, name: own.name }),
  };
  run(app, { ...described, slides }, sitting, signal);
}

/** @param {App} app @param {Described} described @param {Sitting} sitting @param {AbortSignal} signal */
function run(app, described, sitting, signal) {
  const { items, work, sealed } = sitting;
  /** A quiz is kept too, but is never handed in. @param {Slide} slide */
  const indexOf = ({ id }) => {
    const index = items.findIndex((item) => item.slide.id === id);
    return index < 0 ? `quiz-${id}` : index;
  };
  const answers = {
    get: (/** @type {Slide} */ slide) => work.get(indexOf(slide)),
    /** @param {Slide} slide @param {Answered} answered */
    set(slide, answered) {
      if (work.set(indexOf(slide), answered)) return;
      app.warn(t("This browser is not saving your work. Hand in before you close or reload this page."));
    },
  };
  const handIn = new HandInScreen(sitting, (number) => runner.goTo(number));
  const options = { key: work.key, answers, sealed, free: true, endLabel: t("Go to hand in") };
  const runner = new Runner(app, described, { ...options, ending: () => [handIn.draw()] }, signal);

  // A shortcut would run the search that a question is about.
  const holdShortcuts = (/** @type {Event} */ event) => {
    if (sealed && runner.number && runner.position.slide.prediction) event.stopPropagation();
  };
  document.addEventListener("keydown", holdShortcuts, { signal });

  const showTasks = listTasks(sitting, runner);
  runner.changed.hear(showTasks, signal);
  showTasks();
  /** @param {StorageEvent} event */
  const followOtherTab = ({ key }) => {
    if (!key?.startsWith(`${PREFIX}${work.key}:`)) return;
    showTasks();
    if (!runner.number) handIn.draw();
    else if (items[Number(key.split(":").at(-1))]?.number === runner.number) runner.goTo(runner.number);
  };
  addEventListener("storage", followOtherTab, { signal });
}

/** A button for each task, the student's name, and the way to hand in.
 * @param {Sitting} sitting @param {Runner} runner @returns {() => void} Brings them up to date. */
function listTasks({ items, work, sealed, name, lesson }, runner) {
  const buttons = items.map(({ number }) => make("button", { onclick: () => runner.goTo(number) }));
  const changeStudent = () => {
    setNameInTab(lesson, "");
    location.reload();
  };
  const list = make(
    "nav",
    { className: "task-list", ariaLabel: t("The tasks") },
    ...buttons,
    make("button", { className: "to-hand-in", onclick: () => runner.goTo("end") }, t("Hand in")),
    make(
      "p",
      { className: "student" },
      make("bdi", {}, name),
      make("button", { className: "quiet", onclick: changeStudent }, t("Not you?")),
    ),
  );
  one(document, "#guide-extra").replaceChildren(list);
  return () => {
    for (const [index, button] of buttons.entries()) {
      const standing = standingOf(work.get(index));
      const values = { number: index + 1, task: nameOfTask(items[index].slide) };
      button.dataset.standing = standing;
      button.textContent = `${index + 1}${standing === "done" ? " ✓" : ""}`;
      button.ariaLabel = t("Task {number}, {task}: {standing}", {
        ...values,
        standing: tellStanding(standing, sealed),
      });
      button.title = button.ariaLabel;
      button.ariaCurrent = items[index].number === runner.number ? "step" : null;
    }
  };
}
