// Compare: two searches of one puzzle, on one clock.

import { Board } from "../../boards/board.js";
import { readAddress } from "../../core/address.js";
import { all, one, write } from "../../core/dom.js";
import { offerAlgorithms, openRun } from "../../panels/choice.js";
import { showCounters } from "../../panels/counters.js";
import { showRules } from "../../panels/course/index.js";
import { looksOf } from "../../panels/looks.js";
import { SearchTree } from "../../panels/search-tree/search-tree.js";
import { clickerFor, startClock } from "../../panels/transport.js";
import { t } from "../../text.js";
import { losingSkip } from "./mistake.js";
import { isRaceOfRules, isReplay, Parting, rulesOf, titlesOf } from "./parting.js";
import { playToParting } from "./replay.js";
import { endingOf, fillTable, verdictOn } from "./results.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Clock } from "../../run/clock.js"
 * @import { Moment } from "../../run/moment.js"
 */

const KEYS = /** @type {const} */ (["algorithm", "versus"]);

/** @param {App} app @param {AbortSignal} signal */
export async function open(app, signal) {
  const runs = [await openRun(app, "algorithm", signal), await openRun(app, "versus", signal)];
  const logs = runs.map(({ log }) => log);
  const parting = isRaceOfRules(logs) || isReplay(logs) ? new Parting(logs, app.painter) : undefined;
  // With one algorithm on both sides, only the rules can tell them apart.
  const names = logs[0].plan.algorithm === logs[1].plan.algorithm ? rulesOf(logs) : [];
  const root = app.lay("compare");
  const onBoards = Boolean(app.painter.glimpse) && app.address.maps !== "1";
  const sides = all(root, ".rival").map((panel, index) => {
    offerAlgorithms(app, one(panel, "select", HTMLSelectElement), KEYS[index], runs[index]);
    showRules(app, one(panel, ".names-rules"), logs[index].plan, names[index]);
    const { complete, words } = runs[index].log.plan;
    panel.classList.toggle("mistaken", !complete);
    write(one(panel, ".warning"), words.warning ?? "");
    panel.classList.toggle("on-board", onBoards);
    return { panel, show: (onBoards ? boardIn : mapIn)(app, panel, signal) };
  });
  offerPictures(app, root, onBoards);
  offerPairs(app, root);

  /** @param {Clock} clock */
  const picture = (clock) => {
    const { moments } = clock;
    const tallest = Math.max(...moments.map(({ tallest }) => tallest));
    for (const [index, moment] of moments.entries())
      sides[index].show(moment, !clock.running && !clock.seeking, tallest);
  };
  /** @param {Clock} clock @param {boolean} racing */
  const text = (clock, racing) => {
    const { moments, ended } = clock;
    for (const [index, moment] of moments.entries()) {
      showCounters(sides[index].panel, moment);
      write(one(sides[index].panel, ".ending"), endingOf(app, moment));
    }
    const table = one(root, ".results");
    table.hidden = !ended;
    if (ended) fillTable(table, logs);
    if (parting) showParting(root, clock, parting);
    offerSkip(app, root, ended ? losingSkip(moments) : undefined);
    app.present({ ...sceneOf(app, moments[0]), givesAnswer: moments.some(({ step }) => step > 0) });
    app.say(captionOf(app, clock, parting), { quietly: racing || clock.running });
  };
  const isAtBeginning = !app.address.step;
  const clock = startClock(app, runs, { picture, text }, signal);
  if (parting && isReplay(logs)) playToParting(clock, parting, isAtBeginning, signal);
  return { ...clickerFor(clock), titles: titlesOf(logs) };
}

/** @typedef {(moment: Moment, slowly: boolean, tallest: number) => void} Picture */

/** @param {App} app @param {Moment} moment */
const sceneOf = ({ painter, address }, moment) => ({
  ...looksOf(address),
  position: moment.position(Math.max(moment.current, 0)),
  search: painter.glimpse?.(moment),
});

/** @param {App} app @param {HTMLElement} panel @param {AbortSignal} signal @returns {Picture} */
function mapIn(app, panel, signal) {
  const tree = new SearchTree(one(panel, ".search-tree"), app.painter, signal, { selectable: false });
  return (...shown) => tree.show(...shown);
}

/** @param {App} app @param {HTMLElement} panel @param {AbortSignal} signal @returns {Picture} */
function boardIn(app, panel, signal) {
  const board = new Board(one(panel, ".board"), app.painter);
  signal.addEventListener("abort", () => board.close());
  return (moment) => board.show(sceneOf(app, moment));
}

/** Where boards can show the searches, the trees are a press away.
 * @param {App} app @param {HTMLElement} root @param {boolean} onBoards */
function offerPictures(app, root, onBoards) {
  one(root, ".stage").classList.toggle("crowded", app.painter.room === "most");
  for (const button of all(root, ".as-trees")) {
    Object.assign(button, { hidden: !app.painter.glimpse, ariaPressed: String(!onBoards) });
    button.onclick = async () => {
      await app.go({ ...app.place, maps: onBoards ? "1" : "" }, { replace: true }).catch(app.fail);
      document.getElementById(button.id)?.focus();
    };
  }
}

/** It stays from the step at which they part, with a way back to that.
 * @param {HTMLElement} root @param {Clock} clock @param {Parting} parting */
function showParting(root, clock, parting) {
  const { step = 0, text } = parting.by(clock.cursor.step);
  const button = one(root, ".parting button");
  one(root, ".parting").hidden = !text;
  write(one(root, ".parting span"), text);
  write(button, t("Go to step {step}, where they differ", { step }));
  button.hidden = !step;
  button.onclick = () => clock.seek({ step });
}

/** @param {App} app @param {Clock} clock @param {Parting} [parting] */
function captionOf(app, { moments, cursor, ended }, parting) {
  const [first, second] = titlesOf(moments.map(({ log }) => log));
  if (ended) return verdictOn(app, moments);
  if (!cursor.step)
    return t(
      "{first} against {second}. At each step both expand one state, which means trying its moves. Press Run.",
      { first, second },
    );
  if (parting?.by(cursor.step).step === cursor.step)
    return t("Step {step}: here they first differ.", { step: cursor.step });
  const finished = moments.find(({ ending }) => ending);
  if (!finished) return t("Step {step}: both are still searching.", { step: cursor.step });
  return t("{done} stopped at step {step}. {other} is still searching.", {
    done: finished === moments[0] ? first : second,
    step: finished.step,
    other: finished === moments[0] ? second : first,
  });
}

/** @param {App} app @param {HTMLElement} root @param {ReturnType<typeof losingSkip>} skip */
function offerSkip(app, root, skip) {
  for (const corner of all(root, ".mistaken .after-search")) corner.hidden = !skip;
  if (!skip) return;
  const button = one(root, ".mistaken .to-skip");
  write(button, t("See the skip at step {step}", { step: skip.step }));
  const address = {
    algorithm: skip.algorithm,
    moves: app.address.moves ?? "",
    step: String(skip.step),
    tried: String(skip.tried),
  };
  button.onclick = () => app.show("watch", address).then(() => one(root, "[data-do=run]").focus());
}

/** The ready-made pairs are links, but open without leaving the page (and its full screen).
 * @param {App} app @param {HTMLElement} root */
function offerPairs(app, root) {
  for (const link of all(root, ".pairs a")) {
    const address = readAddress(link.getAttribute("href") ?? "");
    const showing = Object.entries(address).every(([key, value]) => app.address[key] === value);
    link.ariaCurrent = showing ? "true" : null;
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      app.go(address).then(() => one(root, "[data-do=run]").focus(), app.fail);
    });
  }
}
