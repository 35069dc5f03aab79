// A question for the class about what is on screen. Its right answer comes from the solver.

import { searchIn } from "../../core/rules.js";
import { ask } from "../../core/server.js";
import { nextOut } from "../../panels/next-out.js";
import { figure, paragraph, t, tn } from "../../text.js";

/** @import { Address } from "../../core/address.js" */
/** @import { App } from "../../app/app.js" */
/** @import { Clock } from "../../run/clock.js" */

/** @typedef {{asks: string, options: string[], answer: string, says: string, at: Address}} Prediction
 *   `says` and `at` are those of the press that reveals it. */

/** Four numbers in order. Which of them is right depends on the number, so that no place is always it.
 * @param {number} right */
function numbersAround(right) {
  const grain = Number.isInteger(right) ? 1 : 0.1;
  const gap = Math.max(grain, Math.round(right / 5 / grain) * grain);
  const below = Math.min(Math.round(right / grain) % 4, Math.ceil(right / gap) - 1);
  return [0, 1, 2, 3].map((place) => right + (place - Math.max(below, 0)) * gap);
}

/** @param {App} app */
const searchOf = ({ subject, address }) => ({ ...subject, ...searchIn(address) });

/** Somebody alone sees no menu of algorithms, so the question names it. @param {App} app */
const named = ({ instance, address }) => ({
  algorithm: instance.algorithms.find(({ name }) => name === address.algorithm)?.title ?? address.algorithm,
});

/** @type {Record<string, {modes: string[], make: (app: App) => Promise<Prediction | undefined>} | undefined>} */
export const PREDICTIONS = {
  next: {
    modes: ["watch"],
    async make(app) {
      const view = /** @type {{question: () => Promise<unknown>, clock: Clock}} */ (
        /** @type {unknown} */ (app.view)
      );
      if (!(await view.question())) return undefined; // It also stops at a whole step.
      const [moment] = view.clock.moments;
      const asked = nextOut(moment, app.painter, { oneAnswer: true });
      const right = asked?.options.find(({ id }) => asked.right.includes(id));
      if (!asked || !right || asked.options.length < 2) return undefined;
      return {
        asks: paragraph(t("This search is {algorithm}.", named(app)), asked.prompt),
        options: asked.options.map(({ label }) => label),
        answer: right.label,
        says: t("The next is {state}.", { state: app.painter.nameState(right.state) }),
        at: { step: String(moment.step + 1) },
      };
    },
  },
  count: {
    modes: ["watch"],
    async make(app) {
      const { steps, expanded, status, gaveUp, rules, goalRule } = await ask("ending", searchOf(app));
      if (status === "limit" && !gaveUp) return undefined;
      return {
        asks: paragraph(t("How many states will {algorithm} expand in all?", named(app)), goalRule, rules),
        options: numbersAround(expanded).map(figure),
        answer: figure(expanded),
        says: tn("It expands {n} state.", "It expands {n} states.", expanded),
        at: { step: String(steps) },
      };
    },
  },
  cost: {
    modes: ["watch", "play"],
    async make(app) {
      const isPlay = app.mode === "play";
      const { steps, cost, optimal, rules } = await ask(isPlay ? "least-cost" : "ending", searchOf(app));
      if (cost === null) return undefined;
      const answer = app.painter.amount(cost);
      return {
        asks: isPlay
          ? t("What is the best possible?")
          : paragraph(t("What will the route that {algorithm} finds cost?", named(app)), !optimal && rules),
        options: numbersAround(cost).map((each) => app.painter.amount(each)),
        answer,
        says: t("The answer: {answer}.", { answer }),
        at: { ...(!isPlay && { step: String(steps) }) },
      };
    },
  },
};
