// The list of views: those that every puzzle has, and those that a puzzle's painter may name as its own.

import { taskSet } from "../app/task.js";
import { painterFor } from "../boards/index.js";

/** @import { Instance, Parts, ViewKind } from "../app/app.js" */

/** @type {(ViewKind & {needsEstimates?: boolean})[]} */
const SHARED = [
  { mode: "play", load: () => import("./play/view.js") },
  { mode: "watch", load: () => import("./watch/view.js") },
  { mode: "compare", load: () => import("./compare/view.js") },
  { mode: "quiz", load: () => import("./quiz/view.js") },
  { mode: "trace", load: () => import("./trace/view.js") },
  {
    mode: "lab",
    load: () => (taskSet.value?.sealed ? import("./lab/sealed.js") : import("./lab/view.js")),
    needsEstimates: true,
  },
  { mode: "code", load: () => import("./code/view.js") },
];

/** @type {Record<string, ViewKind["load"]>} */
const OWN = {
  "draw-graph": () => import("./draw-graph/view.js"),
  "draw-grid": () => import("./draw-grid/view.js"),
  fool: () => import("./fool/view.js"),
};

/** An instance's painter and all its views, of which Play is the first.
 * @param {Instance} instance @returns {Promise<Parts>} */
export async function partsOf({ puzzle, setup, estimates }) {
  const painter = await painterFor(puzzle, setup);
  const shared = SHARED.filter((view) => !view.needsEstimates || estimates.length);
  const own = Object.entries(painter.views ?? {}).map(([mode, view]) => ({
    ...view,
    mode,
    load: typeof view.load === "string" ? OWN[view.load] : view.load,
  }));
  return { painter, views: [...shared, ...own] };
}
