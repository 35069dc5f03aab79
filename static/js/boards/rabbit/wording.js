// The rabbit's states and moves, in words.

import { listed, t, tn } from "../../text.js";

/** @import { Setup } from "../rabbit.js" */
/** @import { Words } from "../types.js" */

/** The holes where the rabbit may be. @param {string} state */
export const holesIn = (state) => [...state].flatMap((mark, index) => (mark === "1" ? [index + 1] : []));

/** The holes that a move checks. @param {string} move */
export const holesOf = (move) => move.split("+").map(Number);

/** "1", "3", "5 to 9": four or more in a run are named by its ends. @param {number[]} holes */
function inRuns(holes) {
  /** @type {number[][]} */
  const runs = [];
  for (const hole of holes) {
    const run = runs.at(-1);
    if (run?.at(-1) === hole - 1) run.push(hole);
    else runs.push([hole]);
  }
  return runs.flatMap((run) =>
    run.length < 4 ? run.map(String) : t("{first} to {last}", { first: run[0], last: run[run.length - 1] }),
  );
}

/** The board's caption, long and short.
 * @param {number} gone Days. @param {{won: boolean, night: boolean, witness: number}} now */
export function headlines(gone, { won, night, witness }) {
  const day = gone + 1;
  if (won) return [t("Caught by day {day}!", { day: gone }), t("Caught!")];
  if (night) return [t("Night {day}: it must hop", { day }), t("Night {day}", { day })];
  const long = witness
    ? t("Day {day}: it hides in hole {hole}", { day, hole: witness })
    : t("Day {day}: one rabbit, but where?", { day });
  return [long, t("Day {day}", { day })];
}

/** @param {Setup} setup @returns {Words} */
export function words({ holes, tunnels, row }) {
  const burrow = row
    ? t("A row of {holes} holes.", { holes })
    : t("A burrow of {holes} holes, with these tunnels: {tunnels}.", {
        holes,
        tunnels: listed(tunnels.map(([first, last]) => t("{one} to {other}", { one: first, other: last }))),
      });
  /** @param {string} state */
  function nameState(state) {
    const possible = holesIn(state);
    if (!possible.length) return t("no hole left");
    const runs = inRuns(possible);
    if (runs.length > 8) return t("{some} of the {holes} holes", { some: possible.length, holes });
    return tn("hole {holes}", "holes {holes}", possible.length, { holes: listed(runs) });
  }
  return {
    nameState,
    // "Hole 2 is next" would sound like the hole to check.
    nameSubject: (state) => t("The state with {holes}", { holes: nameState(state) }),
    describe({ state, cost }) {
      const possible = holesIn(state);
      const values = { day: cost + 1, holes: listed(inRuns(possible)) };
      const now = possible.length
        ? tn(
            "On day {day} the rabbit must be in hole {holes}.",
            "On day {day} the rabbit may be in holes {holes}.",
            possible.length,
            values,
          )
        : t("The rabbit is caught by day {day}.", { day: cost });
      return `${burrow} ${now}`;
    },
    labelMove: (move) => move,
    nameMove(_state, move) {
      const checked = move.split("+");
      return tn("Check hole {holes}", "Check holes {holes}", checked.length, { holes: listed(checked) });
    },
  };
}
