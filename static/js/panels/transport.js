// The controls under a search: its buttons, keys and timeline, and its step in the address.

import { bindKeys } from "../core/controls/keys.js";
import { all, enable, one, write } from "../core/dom.js";
import { Clock } from "../run/clock.js";
import { t } from "../text.js";

/**
 * @import { App, View } from "../app/app.js"
 * @import { Run } from "../run/run.js"
 */

const LAST_STEP = 1_000_000;
/** Text changes no more often than this, in milliseconds, while the search races. */
const READABLE = 200;
const ADDRESS_EVERY = 1000;

/** The speed stays as it was set, from one search to the next. */
let speed = "0";

/** @param {App} app @param {"step" | "tried"} field */
function countIn(app, field) {
  const typed = app.address[field];
  if (!typed) return undefined;
  if (/^\d+$/.test(typed) && Number(typed) <= LAST_STEP) return Number(typed);
  app.warn(t("{field} must be a whole number from 0 to {most}.", { field, most: LAST_STEP }));
  return undefined;
}

/** A deepening search goes by rounds where another goes by layers. @param {HTMLElement} controls */
function nameRounds(controls) {
  const [last, word, next] = all(controls, ".stepper:has([data-do=nextLayer]) > *");
  write(word, t("round"));
  last.title = last.ariaLabel = t("Previous round");
  next.title = next.ariaLabel = t("Next round");
}

/**
 * Start a clock, paused at the address's step.
 * @param {App} app @param {Run[]} runs
 * @param {{picture: (clock: Clock) => void, text: (clock: Clock, racing: boolean) => void}} show
 *   The picture is drawn at every tick; the text only as often as it could be read.
 * @param {AbortSignal} signal
 */
export function startClock(app, runs, show, signal) {
  const clock = new Clock(runs, signal);
  const controls = one(app.root, ".controls");
  const timeline = one(controls, "[type=range]", HTMLInputElement);
  const speeds = one(controls, "select", HTMLSelectElement);
  const button = (/** @type {string} */ name) => one(controls, `[data-do=${name}]`);

  /** @type {Record<string, () => void>} */
  const actions = {
    back: () => clock.step(-1),
    step: () => clock.step(1),
    run: () => (clock.running ? clock.pause() : clock.run()),
    lastMove: () => clock.move(-1),
    nextMove: () => clock.move(1),
    lastLayer: () => clock.layer(-1),
    nextLayer: () => clock.layer(1),
    end: () => (clock.seeking ? clock.pause() : clock.toEnd()),
  };
  for (const element of all(controls, "[data-do]")) {
    element.addEventListener("click", () => actions[element.dataset.do ?? ""]());
  }
  timeline.addEventListener("input", () => clock.seek({ step: timeline.valueAsNumber }));
  timeline.addEventListener("change", () => requestAnimationFrame(() => signal.aborted || writeText()));
  if (runs.length === 1 && runs[0].log.plan.beginning.bound !== null) nameRounds(controls);
  speeds.value = speed;
  clock.speed = Number(speed);
  speeds.addEventListener("change", () => {
    speed = speeds.value;
    clock.speed = Number(speed);
    if (clock.running) clock.run();
  });
  const fine = [
    { keys: ["]"], does: t("Next move"), run: actions.nextMove },
    { keys: ["["], does: t("Previous move"), run: actions.lastMove },
    { keys: ["}"], does: t("Next layer"), run: actions.nextLayer },
    { keys: ["{"], does: t("Previous layer"), run: actions.lastLayer },
  ];
  bindKeys(
    [
      { keys: [" "], does: t("Run or pause"), run: actions.run },
      { keys: ["Home"], does: t("Back to the start"), run: () => clock.seek({ step: 0 }) },
      { keys: ["End"], does: t("Skip to the end"), run: actions.end },
      ...(runs.length === 1 ? fine : []),
    ],
    signal,
  );

  let written = 0;
  let noted = Number.NEGATIVE_INFINITY;
  let due = 0;
  const writeText = () => {
    clearTimeout(due);
    // These never wait: a second press must meet the button as it now is.
    write(button("run"), clock.running ? t("Pause") : t("Run"));
    write(button("end"), clock.seeking ? t("Stop") : t("End"));
    controls.classList.toggle("running", clock.running);
    const racing = clock.seeking || (clock.running && clock.pace > 3);
    const { step, tried } = Number.isFinite(clock.target.step) ? clock.target : clock.cursor;
    // Nor does the address of a step that is still on its way: a lesson reads there where it has got to.
    const newlyAimed = !clock.running && step > clock.arrived && step !== Number(app.address.step);
    const wait = written + READABLE - performance.now();
    if (racing && !newlyAimed && wait > 0) {
      due = setTimeout(writeText, wait);
      return;
    }
    written = performance.now();
    if (!racing || newlyAimed || written - noted > ADDRESS_EVERY) {
      noted = written;
      app.note({ step: step ? String(step) : "", tried: tried === undefined ? "" : String(tried) });
    }

    const place = t("Step {step}", { step: clock.cursor.step });
    // A range that grew under the pointer would run away from it.
    if (!timeline.matches(":active")) timeline.max = String(clock.arrived);
    timeline.valueAsNumber = clock.cursor.step;
    timeline.ariaValueText = place;
    write(one(controls, ".place"), place);
    for (const element of all(controls, "[data-backward]")) enable(element, step > 0);
    for (const element of all(controls, "[data-forward]")) enable(element, !clock.ended);
    show.text(clock, racing);
  };
  signal.addEventListener("abort", () => clearTimeout(due));
  clock.ticked.hear(() => {
    show.picture(clock);
    writeText();
  }, signal);
  clock.seek({ step: countIn(app, "step") ?? 0, tried: countIn(app, "tried") });
  return clock;
}

/** A clicker steps the clock. @param {Clock} clock @returns {View & {clock: Clock}} */
export function clickerFor(clock) {
  /** @param {1 | -1} direction @param {boolean} possible */
  const press = (direction, possible) => {
    if (possible) clock.step(direction);
    return possible;
  };
  return { clock, forward: () => press(1, !clock.ended), backward: () => press(-1, clock.cursor.step > 0) };
}
