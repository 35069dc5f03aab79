// Takes a lesson alone, and keeps the person's progress in it.

import { ARRIVAL } from "../../core/address.js";
import { AFRESH, AGAIN, progressIn, updateProgress } from "../../progress/lessons.js";
import { againEnding, ending } from "./ending.js";
import { Runner } from "./runner.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Answered } from "../../app/task.js"
 * @import { Described, Slide } from "../lessons/types.js"
 */

/** What the link to this page asked for. It holds only for the first lesson. */
let wanted = ARRIVAL.hash;

/** @param {App} app @param {Described} lesson @param {AbortSignal} signal
 * @param {(link: string) => unknown} turnTo Opens another lesson. */
export function take(app, lesson, signal, turnTo) {
  const { lesson: name, slide: label } = app.address;
  const { title, slides } = lesson;
  const again = wanted === AGAIN ? slides[Number(label) - 1] : undefined;
  updateProgress(name, (taken) => {
    taken.title = title;
    if (again) delete taken.answers[again.id];
    if (wanted === AFRESH) taken.answers = {};
    // The lesson may have been edited since.
    for (const id of Object.keys(taken.missed))
      if (!slides.some((it) => it.id === id)) delete taken.missed[id];
  });
  wanted = "";

  /** @param {Slide} slide @param {number} [press] */
  const addressOf = (slide, press = 0) => {
    const number = slides.indexOf(slide) + 1;
    return {
      ...slide.frames[press].address,
      lesson: name,
      slide: `${number}${press ? `.${press}` : ""}`,
      alone: "1",
    };
  };
  const answers = {
    get: (/** @type {Slide} */ { id }) => progressIn(name).answers[id],
    /** @param {Slide} slide @param {Answered} answered */
    set: (slide, answered) =>
      updateProgress(name, ({ answers, missed }) => {
        answers[slide.id] = answered;
        const asked = slide.prediction?.prompt ?? (slide.title || slide.frames[0].says);
        if (answered.missed) missed[slide.id] = { address: addressOf(slide), title: asked, at: Date.now() };
        else if (answered.done) delete missed[slide.id];
      }),
  };
  const key = `learn:${name}`;
  if (again) {
    const only = Number(label);
    return new Runner(
      app,
      lesson,
      { key, answers, only, ending: () => againEnding(answers.get(again)) },
      signal,
    );
  }

  const runner = new Runner(
    app,
    lesson,
    { key, answers, ending: () => ending(name, lesson, turnTo) },
    signal,
  );
  const keepPlace = () =>
    updateProgress(name, (taken) => {
      const { number, share, position } = runner;
      const place = number ? addressOf(position.slide, position.press) : undefined;
      Object.assign(taken, { place, share, finished: taken.finished || !number, at: Date.now() });
    });
  runner.changed.hear(keepPlace, signal);
  keepPlace();
  return runner;
}
