// Bringing the live view to a lesson's address, and telling whether it is still there.

import { partOf } from "../../core/address.js";
import { PARAMETERS, VERSUS_KEYS } from "../../core/rules.js";

/**
 * @import { Address } from "../../core/address.js"
 * @import { App } from "../../app/app.js"
 * @import { PlayView } from "../../views/play/view.js"
 * @import { Clock } from "../../run/clock.js"
 */

/** How far a search has got. */
const SEARCH_PROGRESS = ["step", "tried"];
/** How far any view has got. */
const PROGRESS = [...SEARCH_PROGRESS, "moves", "claim", "review"];
/** The rules of a search, and how plainly it is told. A slide that names none means the usual ones. */
const RULES = ["convention", "ties", ...PARAMETERS, ...VERSUS_KEYS, "estimate", "weight", "simple"];
/** How a view shows a search. */
const LOOKS = ["code", "pick", "table", "tree", "queue", "maps", "pane"];
/** The teacher may change these without leaving the script. */
const PREFERENCES = ["hide", "coach", ...LOOKS];

/** @param {App} app */
const viewOf = (app) => /** @type {Partial<PlayView & {clock: Clock}> | undefined} */ (app.view);

/** Apart from the puzzle, the rules and the progress, what an address leaves out is for the view to choose.
 * @param {App} app @param {Address} address @param {string[]} ignored */
function agrees({ place, instance }, address, ignored) {
  const keys = [...Object.keys(address), ...PROGRESS, ...RULES, ...instance.fields.map(({ name }) => name)];
  return keys.every((key) => place[key] === address[key] || [...PREFERENCES, ...ignored].includes(key));
}

/** A step past the end of a search means its end. @param {App} app @param {Address} address */
export function isAt(app, address) {
  const overshoots = Number(address.step) > Number(app.address.step) && viewOf(app)?.clock?.ended;
  return agrees(app, address, overshoots ? SEARCH_PROGRESS : []);
}

/** The same puzzle in the same view, however far it has got. @param {App} app @param {Address} address */
export const isInView = (app, address) => agrees(app, address, PROGRESS);

/** An address as the view that has just opened it spells it, so that no slide can be out of reach.
 * @param {App} app @param {Address} address @returns {Address} */
export const asOpened = (app, address) =>
  agrees(app, address, SEARCH_PROGRESS)
    ? address
    : { ...app.place, step: address.step, tried: address.tried };

/** A search of more steps than this takes long enough to be seen arriving. */
const LONG_SEARCH = 10_000;

/** @param {App} app @param {Address} address */
export const isSearching = (app, { step }) =>
  Number(step) > LONG_SEARCH && Boolean(viewOf(app)?.clock?.seeking);

/** Within a view it steps or moves as a person would, so the class sees things travel.
 * @param {App} app @param {Address} address @param {Address} [pageKeys] They change in the same moment. */
export async function drive(app, address, pageKeys = {}) {
  const view = viewOf(app);
  const looksRight = LOOKS.every((key) => !address[key] || address[key] === app.address[key]);
  if (view && looksRight && isInView(app, address)) {
    app.note(pageKeys);
    const { step = "0", tried, moves = "" } = address;
    if (view.clock && moves === (app.address.moves ?? "")) {
      return view.clock.seek({ step: Number(step), tried: tried ? Number(tried) : undefined });
    }
    const next = moves.split(",").pop() ?? "";
    const oneMore = moves === [app.address.moves, next].filter(Boolean).join(",");
    if (app.mode === "play" && next && oneMore && (await view.move?.(next))) return;
  }
  await reopen(app, address, pageKeys);
}

/** @param {App} app @param {Address} address @param {Address} [pageKeys] */
export const reopen = (app, address, pageKeys) =>
  app.go({ ...partOf(address, (key) => address[key] !== undefined), ...pageKeys }, { replace: true });
