// Help taken: one stored fact for each instance, whichever view or tab it was taken in.
// It counts against every attempt until the puzzle is next won.

import { browserStorage } from "../core/storage/web-storage.js";
import { keyOf, PREFIX, read, update } from "./store.js";

/** @import { App } from "../app/app.js" */

/** Milliseconds. A running search would otherwise write at every frame. */
const RECENT = 1000;

/** @param {App["subject"]} subject
 * @param {{costsStar?: boolean}} [options] If it does not, only a challenge takes notice. */
export function takeHelp({ puzzle, parameters }, { costsStar = true } = {}) {
  const key = keyOf(puzzle, parameters);
  const { help } = read(key);
  const counts = costsStar || Boolean(help?.counts);
  if (help?.counts === counts && Math.abs(Date.now() - help.at) < RECENT) return;
  update(key, () => ({ help: { at: Date.now(), counts } }));
}

/** For a challenge, where no win wipes help away.
 * @param {App["subject"]} subject @param {number} time In milliseconds since 1970. */
export function helpedSince({ puzzle, parameters }, time) {
  const { help } = read(keyOf(puzzle, parameters));
  return help !== undefined && help.at >= time;
}

/** Instances of which nothing is known but that their answer was seen. Draw makes one at each stroke. */
const MOST_ONLY_SEEN = 300;

/** So that they never fill storage. */
export function forgetOldHelp() {
  const keys = browserStorage.keys(PREFIX).map((item) => item.slice(PREFIX.length));
  if (keys.length <= MOST_ONLY_SEEN) return;
  const onlySeen = keys
    .map((key) => ({ key, progress: read(key) }))
    .filter(({ progress }) => String(Object.keys(progress)) === "help")
    .sort((a, b) => (b.progress.help?.at ?? 0) - (a.progress.help?.at ?? 0));
  for (const { key } of onlySeen.slice(MOST_ONLY_SEEN)) update(key, () => ({ help: undefined }));
}
