// Watch for a newcomer: the board, the tree and one plain sentence a step. The rest is a press away.

import { one, write } from "../../core/dom.js";
import { known } from "../../progress/newcomer.js";
import { paragraph, t, tn } from "../../text.js";

/** @import { App } from "../../app/app.js" */
/** @import { Painter } from "../../boards/types.js" */
/** @import { Moment } from "../../run/moment.js" */

/** @param {App} app */
export const isSimple = ({ address }) => address.simple === "1";

/** @param {Moment} moment @param {Painter} painter */
export function plainCaption(moment, painter) {
  const { log, ending, step, current } = moment;
  const goesOutward =
    log.plan.finds !== "any" && !log.figures.estimate && log.plan.beginning.states.length === 1;
  if (ending?.status === "unsolvable")
    return t("It has looked everywhere that it can reach, and there is no route.");
  if (ending && ending.cost === null) return ending.text;
  if (ending) {
    const found = t("Found it: {cost}.", { cost: painter.amount(ending.cost ?? 0) });
    if (!ending.optimal) return paragraph(found, t("There may be a better route, which it did not try."));
    return paragraph(
      found,
      goesOutward
        ? t("There is no better route, because it tried everything nearer first.")
        : t("There is no better route."),
    );
  }
  if (!step) {
    return goesOutward
      ? t("The computer tries every move, nearest first, and remembers where it has been. Press Step or Run.")
      : t("The computer tries one possibility after another. Press Step or Run.");
  }
  /** A name with figures in it is notation, and the board shows it better. @param {number} id */
  const nameOf = (id) => [painter.nameState(log.states[id])].find((name) => !/\d/.test(name));
  /** Whether every earlier way to its state was dearer. @param {number} id @returns {boolean} */
  const isBest = (id, before = log.earlier.at(id)) =>
    before < 0 || (moment.cost(id) < moment.cost(before) && isBest(id, log.earlier.at(before)));
  const state = nameOf(current) ?? t("this board");
  const gains = moment
    .edgesOf(current)
    .filter(({ child, index }) => log.edgeInto.at(child) === index && isBest(child));
  const fresh = gains.filter(({ child }) => log.earlier.at(child) < 0);
  if (gains.length && !fresh.length) {
    const other = nameOf(gains[0].child) ?? t("one that it knows");
    return t("It looks at {state}, and finds a better route to {other}.", { state, other });
  }
  return fresh.length
    ? tn(
        "It looks at {state}, and finds {n} new possibility to try.",
        "It looks at {state}, and finds {n} new possibilities to try.",
        fresh.length,
        { state },
      )
    : t("It looks at {state}, and finds nothing new or better.", { state });
}

/** The step at which a newcomer has just asked for the queue, for the view that opens next. */
let askedAt = -1;

/** For that newcomer, the words that they are about to meet. They stay until the step changes.
 * @returns {(moment: Moment) => string} */
export function introduction() {
  let step = askedAt;
  askedAt = -1;
  return (moment) => {
    if (moment.step !== step) step = -1;
    if (step < 0) return "";
    return t(
      "Each thing that it looks at is a state. States wait in the queue, and to expand one is to try each of its moves.",
    );
  };
}

/** @param {App} app */
export function offerDetail(app) {
  const { root } = app;
  for (const name of ["code", "queue", "counters", "table"]) one(root, `[data-panel=${name}]`).hidden = true;
  for (const part of [one(root, ".stage"), one(root, ".controls")]) part.classList.add("simple");
  write(one(root, ".legend .done"), t("looked at"));
  const button = Object.assign(one(root, ".show-detail"), { hidden: false });
  button.onclick = async () => {
    known.add("code");
    askedAt = Number(app.address.step ?? 0);
    await app.go({ ...app.place, simple: "", hide: "code,counters" }, { replace: true }).catch(app.fail);
    root.querySelector("select")?.focus();
  };
}
