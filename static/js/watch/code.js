// The algorithm in a few lines, with the current one lit.

import { make, one, write } from "../dom.js";
import { SEEN } from "../run/log.js";

/** @import { Moment } from "../run/moment.js" */

/** @typedef {"start" | "dry" | "take" | "goal" | "moves" | "skip" | "add"} Phase */

/** @param {string} line @param {string} take @param {string} key @returns {[Phase, string][]} */
const uninformed = (line, take, key) => [
  ["start", `${line} = [start]; seen = {start}`],
  ["dry", `while ${line}:`],
  ["take", `  state = ${line}.${take}()`],
  ["goal", "  if is_goal(state): return"],
  ["moves", "  for child in moves(state):"],
  ["skip", `    if ${key} not in seen:`],
  ["add", `      seen.add; ${line}.append`],
];

/** @param {string} priority @returns {[Phase, string][]} */
const bestFirst = (priority) => [
  ["start", "queue = [start]"],
  ["dry", "while queue:"],
  ["take", `  state = pop_least(${priority})`],
  ["goal", "  if is_goal(state): return"],
  ["moves", "  for child in moves(state):"],
  ["skip", "    if new or cheaper:"],
  ["add", "      set g; queue.push"],
];

/** @type {Record<string, [Phase, string][]>} */
const PSEUDOCODE = {
  bfs: uninformed("queue", "popleft", "child"),
  dfs: uninformed("stack", "pop", "child"),
  forgetful: uninformed("queue", "popleft", "child[:2]"),
  dijkstra: bestFirst("g"),
  astar: bestFirst("g + h"),
  bidirectional: [
    ["start", "queues = [start], goals"],
    ["dry", "while both have states:"],
    ["take", "  for state in smaller_layer:"],
    ["moves", "    for child in moves(state):"],
    ["goal", "      if in other side: return"],
    ["skip", "      if child not in seen:"],
    ["add", "        seen.add; queue.append"],
  ],
};

/** The last line that has run. @param {Moment} moment @returns {Phase} */
function phaseOf(moment) {
  if (moment.ending?.status === "solved") return "goal";
  if (moment.ending && (moment.ending.status === "unsolvable" || !moment.waiting)) return "dry";
  if (!moment.step) return "start";
  if (moment.tried === 0) return "take";
  const edges = moment.lastTried ? [moment.lastTried] : moment.edgesOf(moment.current);
  if (!edges.length) return "moves";
  return edges.every(({ verdict }) => verdict === SEEN) ? "skip" : "add";
}

/** @param {HTMLElement} panel @param {string} algorithm @returns {(moment: Moment) => void} */
export function showCode(panel, algorithm) {
  const [list, lit] = [one(panel, ".pseudocode"), one(panel, ".lit-line")];
  const lines = PSEUDOCODE[algorithm].map(([phase, text]) => ({ phase, item: make("li", {}, text) }));
  list.replaceChildren(...lines.map(({ item }) => item));
  return (moment) => {
    const now = phaseOf(moment);
    for (const { phase, item } of lines) item.ariaCurrent = phase === now ? "step" : null;
    write(lit, list.querySelector("[aria-current]")?.textContent?.trim() ?? "");
  };
}
