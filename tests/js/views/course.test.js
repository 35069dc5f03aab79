import assert from "node:assert/strict";
import { test } from "node:test";
import { myCourse, rulesToTake, versusRulesIn } from "../../../static/js/core/rules.js";
import { MOST_LISTED, MOST_STEPS, traceOf } from "../../../static/js/export/trace.js";
import { isRaceOfRules, Parting, titlesOf } from "../../../static/js/views/compare/parting.js";
import { carryOver, isRightIn } from "../../../static/js/views/quiz/courses.js";
import { logsOf, painter } from "../searches.js";

const ALGORITHMS = ["bfs", "dfs", "dijkstra", "greedy", "astar"];
const COURSES = ["standard", "cs188", "aima", "tree"];
const square = { puzzle: "graph", algorithm: "dijkstra", edges: "S-B,S-A,A-G,B-G", children: "listed" };
const logs = logsOf({
  ...Object.fromEntries(
    ALGORITHMS.flatMap((algorithm) =>
      COURSES.map((convention) => [
        `${algorithm} ${convention}`,
        { puzzle: "example", algorithm, convention },
      ]),
    ),
  ),
  name: { ...square, ties: "name" },
  oldest: { ...square, ties: "oldest" },
  idastar: { puzzle: "example", algorithm: "idastar" },
});
const race = (...names) =>
  new Parting(
    names.map((name) => logs[name]),
    painter,
  );

test("a remembered course goes with a person, but not over a link's rules or into a lesson", () => {
  globalThis.document = { cookie: "theme=dark; course=1:aima:oldest" };
  assert.deepEqual(rulesToTake({}), { convention: "aima", ties: "oldest" });
  assert.deepEqual(rulesToTake({ convention: "tree" }), { convention: "tree", ties: "" });
  assert.deepEqual(rulesToTake({ lesson: "maze" }), { convention: "", ties: "" });
  for (const cookie of ["", "course=2:aima:oldest", "course=aima"]) {
    globalThis.document = { cookie };
    assert.deepEqual(myCourse(), { convention: "", ties: "" });
  }
  delete globalThis.document;
});

test("the second search follows the first, apart from what it names", () => {
  const first = { convention: "aima", ties: "oldest" };
  assert.deepEqual(versusRulesIn(first), first);
  assert.deepEqual(versusRulesIn({ ...first, versus_ties: "name" }), { convention: "aima", ties: "name" });
  assert.deepEqual(versusRulesIn({ ...first, versus_convention: "tree" }), { convention: "tree", ties: "" });
});

for (const [first, second, step, story] of [
  ["astar aima", "astar cs188", 4, /takes B, the second C\. Under CS188, B is already expanded/],
  ["dfs standard", "dfs cs188", 2, /Standard, the last child goes first\. Under CS188, the first child/],
  ["bfs aima", "bfs standard", 5, /has stopped, and the other takes D\. AIMA: .*as soon as it sees the goal/],
  [
    "bfs tree",
    "bfs standard",
    4,
    /Under Standard, that route to B never joined the queue\. It was already seen/,
  ],
  [
    "name",
    "oldest",
    2,
    /takes A, the second B\. They tie at 1\. CS188, by name: If two tie, take them in order of name/,
  ],
  ["dijkstra standard", "dijkstra cs188", undefined, /never differ.*Only Standard counts the last one/],
]) {
  test(`${first} and ${second} part at step ${step}`, () => {
    const parting = race(first, second);
    assert.equal(parting.by((step ?? 2) - 1).text, "");
    assert.equal(parting.by(99).step, step);
    assert.match(parting.by(step ?? 99).text, story);
  });
}

test("any two courses part where their routes first differ, and for a reason", () => {
  const routes = (log) => {
    const route = (id) => (id < 0 ? "" : route(log.parent.at(id)) + log.states[id]);
    return Array.from({ length: Math.min(log.steps, 30) + 1 }, (_, at) => route(log.expanded.at(at)));
  };
  for (const algorithm of ALGORITHMS)
    for (const one of COURSES)
      for (const other of COURSES.filter((course) => course !== one)) {
        const names = [one, other].map((course) => `${algorithm} ${course}`);
        const [a, b] = names.map((name) => routes(logs[name])).sort((x, y) => y.length - x.length);
        const { step = -1, text } = race(...names).by(99);
        assert.equal(
          step,
          a.findIndex((route, at) => route !== b[at]),
        );
        assert.match(text, /Under |AIMA: |never differ|They tie/, String(names));
        assert.doesNotMatch(text, /undefined|: *$/);
      }
});

test("only a race of rules names its sides by them", () => {
  assert.deepEqual(titlesOf([logs.name, logs.oldest]), [
    "Dijkstra (CS188, by name)",
    "Dijkstra (CS188, oldest first)",
  ]);
  assert.deepEqual(titlesOf([logs["bfs aima"], logs["dfs tree"]]), ["BFS", "DFS"]);
  assert.equal(isRaceOfRules([logs.idastar, logs.idastar]), false);
});

test("an answer is right in another course only if that has come the same way", () => {
  const log = logs["dfs standard"];
  const [first, take] = [log.states.indexOf("A"), { step: 2, kind: "take" }];
  assert.equal(isRightIn(logs["dfs cs188"], log, take, first), true);
  assert.equal(isRightIn(log, log, take, first), false);
  assert.equal(isRightIn(logs["dfs cs188"], log, { step: 3, kind: "take" }, first), false);

  const mark = { step: 2, kind: "mark" };
  assert.equal(isRightIn(logs["bfs cs188"], logs["bfs standard"], mark, [true, true, true]), true);
  assert.equal(isRightIn(logs["bfs aima"], logs["bfs standard"], mark, [true, true, true]), false);
});

test("progress carries over as far as two courses agree", () => {
  const carried = (record, from, to, ...agreed) => carryOver(record, logs[from], logs[to], ...agreed);
  assert.deepEqual(carried("wsrs", "bfs standard", "bfs cs188"), { answers: "wr", part: "" });
  assert.equal(carried("rwx", "bfs cs188", "bfs standard").answers, "rsw");
  assert.equal(carried("rrrrr", "dfs standard", "dfs cs188").answers, "r");
  assert.equal(carried("rrr", "dfs standard", "dfs cs188", 2).answers, "rr");
  assert.deepEqual(carried("rr", "dijkstra cs188", "dijkstra tree"), { answers: "rr", part: "first" });
});

test("a trace follows its course, and says so", () => {
  const { head, rows, notes, cut } = traceOf(logs["astar cs188"], painter, "S to G");
  assert.deepEqual(head.slice(0, 6), ["Step no.", "Dropped", "Take", "g", "h", "Children"]);
  assert.equal(rows.map((row) => row[2]).join(""), "SBACDG");
  assert.deepEqual(rows[1], [1, "", "S", 0, 7, "A (9), B (5)", "B (5), A (9)"]);
  assert.equal(rows[4][1], "B (4), S (9)");
  assert.match(notes[0], /^CS188: Every child joins.*If two tie, take them in order of name/);
  assert.equal(cut, "");
  const deepening = traceOf(logs.idastar, painter, "");
  assert.deepEqual([...new Set(deepening.rows.map((row) => row[1]))], [7, 9, 10]);
});

test("a long trace stops at the limit, and says so", () => {
  const table = traceOf(logs["dfs tree"], painter, "");
  assert.equal(table.rows.length, MOST_STEPS + 1);
  assert.equal(table.rows[MOST_STEPS].at(-1).split(", ").length, MOST_LISTED + 1);
  assert.match(table.cut, /Only the first 500 steps/);
});
