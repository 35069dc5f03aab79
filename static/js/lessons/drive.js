// Bringing the live view to a lesson's address, and telling whether it is still there.

import { partOf } from "../address.js";
import { all } from "../dom.js";

/**
 * @import { Address } from "../address.js"
 * @import { App } from "../app.js"
 * @import { PlayView } from "../play/view.js"
 * @import { Clock } from "../run/clock.js"
 */

/** How far a view has got. */
const PROGRESS = ["step", "tried", "moves", "claim", "review"];
/** How a view is dressed. Changing these is not leaving the script. */
const DRESS = ["hide", "coach"];

/** @param {App} app @param {Address} address @param {string[]} ignored */
function agrees({ place }, address, ignored) {
  const keys = Object.keys(partOf({ ...place, ...address }, (key) => !ignored.includes(key)));
  return keys.every((key) => place[key] === address[key]);
}

/** @param {App} app @param {Address} address */
export const isAt = (app, address) => agrees(app, address, DRESS);

/** The same puzzle in the same view, however far it has got. @param {App} app @param {Address} address */
export const isInView = (app, address) => agrees(app, address, [...DRESS, ...PROGRESS]);

/** A search of more steps than this takes long enough to be seen arriving. */
const LONG_SEARCH = 10_000;

/** @param {App} app */
const viewOf = (app) => /** @type {Partial<PlayView & {clock: Clock}> | undefined} */ (app.view);

/** @param {App} app @param {Address} address */
export const isSearching = (app, { step }) =>
  Number(step) > LONG_SEARCH && Boolean(viewOf(app)?.clock?.seeking);

/** Within a view it steps or moves as a person would, so the class sees things travel.
 * @param {App} app @param {Address} address */
export async function drive(app, address) {
  const view = viewOf(app);
  if (view && isInView(app, address)) {
    const { step = "0", tried, moves = "" } = address;
    if (view.clock && moves === (app.address.moves ?? "")) {
      return view.clock.seek({ step: Number(step), tried: tried ? Number(tried) : undefined });
    }
    const next = moves.split(",").pop() ?? "";
    const oneMore = moves === [app.address.moves, next].filter(Boolean).join(",");
    if (app.mode === "play" && next && oneMore && (await view.move?.(next))) return;
  }
  await app.go(address, { replace: true });
}

/** @type {WeakMap<HTMLElement, boolean>} What was last asked of each map, which the teacher may overrule. */
const wanted = new WeakMap();

/** Sets every map's Whole button. @param {App} app @param {boolean} whole */
export function standBack(app, whole) {
  for (const button of all(app.root, ".map-tools [value=whole]")) {
    if ((wanted.get(button) ?? false) !== whole && button.ariaPressed !== String(whole)) button.click();
    wanted.set(button, whole);
  }
}
