// A player's route, laid over the tree of a search.

import { make, one, stamp, write } from "../core/dom.js";
import { Moment } from "../run/moment.js";
import { Run } from "../run/run.js";
import { t } from "../text.js";
import { playFrom } from "./play-from.js";
import { SearchTree } from "./search-tree/search-tree.js";

/** @import { App } from "../app/app.js" */

/** The widest search shows most of a route, but past this many states it is not worth the wait. */
const LARGEST = 120_000;

/**
 * @param {App} app @param {HTMLElement} host
 * @param {{played: string[], best: string[], mistake?: number}} routes States as the solver spells them, and which of
 *   those played the first losing move led to.
 * @param {AbortSignal} signal
 */
export async function layRouteOnTree(app, host, { played, best, mistake }, signal) {
  const frame = make("div", { className: "search-tree-frame overlaid" }, stamp("search-tree"));
  host.replaceChildren(frame);
  const tree = new SearchTree(one(frame, ".search-tree"), app.painter, signal, { aim: "whole" });
  const play = one(frame, ".play-from");
  /** @type {Moment} */
  let moment;
  tree.picked.hear(() => {
    play.hidden = tree.selected < 0;
    if (play.hidden) return;
    write(play, t("Play from {state}", { state: app.painter.nameState(moment.log.states[tree.selected]) }));
  });
  play.addEventListener("click", () => playFrom(app, moment, tree.selected));

  const { optimal } = app.instance.usual;
  const [widest, quickest] = [optimal[0], optimal[optimal.length - 1]];
  for (const name of [widest, quickest]) {
    const run = await Run.open(app, { algorithm: name, convention: "standard" }, signal);
    const { log } = run;
    for (let step = 0; !log.ending && log.states.length < LARGEST && step <= log.steps; ) {
      step = log.steps + 2000;
      await run.reach(step);
      moment = new Moment(log, { step: log.steps });
      tree.show(moment, false);
    }
    if (log.ending || name === quickest) {
      const opening = log.plan.moves.length;
      tree.lay(played.slice(opening), best.slice(opening), mistake === undefined ? -1 : mistake - opening);
      return;
    }
  }
}
