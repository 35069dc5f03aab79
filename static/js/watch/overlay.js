// A player's route, laid over the map of a search.

import { make, stamp } from "../dom.js";
import { SearchMap } from "../map/map.js";
import { Moment } from "./moment.js";
import { Run } from "./run.js";

/** @import { App } from "../app.js" */

/** The widest search shows most of a route, but past this many states it is not worth the wait. */
const LARGEST = 120_000;

/** @param {App} app @param {HTMLElement} host @param {string[]} states The attempt's, as the solver spells them.
 * @param {AbortSignal} signal */
export async function layRouteOnMap(app, host, states, signal) {
  const frame = make("div", { className: "map-frame overlaid" }, stamp("map"));
  host.replaceChildren(frame);
  const map = new SearchMap(frame.getElementsByClassName("map")[0], app.painter, signal, {
    selectable: false,
  });

  const optimal = app.instance.algorithms.filter(({ optimal }) => optimal);
  const [widest, quickest] = [optimal[0], optimal[optimal.length - 1]];
  for (const { name } of [widest, quickest]) {
    const run = await Run.open(app, { algorithm: name }, signal);
    const { log } = run;
    for (let step = 0; !log.ending && log.states.length < LARGEST && step <= log.steps; ) {
      step = log.steps + 2000;
      await run.reach(step);
      map.show(new Moment(log, { step: log.steps }), false);
    }
    if (log.ending || name === quickest.name) {
      map.lay(states.slice(log.plan.moves.length));
      return;
    }
  }
}
