import assert from "node:assert/strict";
import { test } from "node:test";
import { resultToCopy } from "../../../static/js/daily/result.js";
import { daysSolved, noteIfSolved, resultOn } from "../../../static/js/progress/days.js";
import { missedPuzzles, missedQuizzes, noteAnswer } from "../../../static/js/progress/missed.js";
import { giveUp, update } from "../../../static/js/progress/store.js";

test("a puzzle is missed if it was given up, helped or above the best, and never if it has its star", () => {
  const results = {
    3: { cost: 2, best: 2, helped: false },
    4: { cost: 4, best: 4, helped: true },
    5: { cost: 8, best: 6, helped: false },
    6: { cost: 8, best: null, helped: false },
  };
  for (const [holes, result] of Object.entries(results)) update(`/rabbit?holes=${holes}`, () => ({ result }));
  for (const holes of [3, 7]) giveUp(`/rabbit?holes=${holes}`, { secret: "1", review: "1" });
  assert.deepEqual(
    missedPuzzles().map(({ how, address }) => [how, address]),
    [
      ["helped", { puzzle: "rabbit", holes: "4" }],
      ["above-best", { puzzle: "rabbit", holes: "5" }],
      ["given-up", { puzzle: "rabbit", holes: "7", secret: "1" }],
    ],
  );
});

test("each missed question leaves the list when it is right", () => {
  const quiz = { puzzle: "graph", mode: "quiz", algorithm: "bfs" };
  const missed = () => missedQuizzes().map(({ questions }) => questions);
  for (const question of [10, 2, 10]) noteAnswer(quiz, question, false);
  assert.deepEqual(missed(), [[2, 10]]);
  for (const question of [2, 3]) noteAnswer(quiz, question, true);
  assert.deepEqual(missed(), [[10]]);
  noteAnswer(quiz, 10, true);
  assert.deepEqual(missed(), []);
});

test("a day is solved only by a win on that day's link, and its result tells no move or cost", () => {
  const won = { moves: ["cot", "dot"], helped: false, labels: { daily: "2026-01-07" }, at: 1 };
  update("/ladder", () => ({ won, result: { cost: 43, best: 39, helped: false } }));
  for (const date of ["2026-01-06", "2026-01-07"]) noteIfSolved(date, "/ladder");
  assert.deepEqual([daysSolved(), resultOn("2026-01-06")], [["2026-01-07"], undefined]);
  assert.equal(
    resultToCopy("2026-01-07", "Word ladder", "LINK"),
    "Frontier · 2026-01-07 · Word ladder\n✓ Solved, but there is a better way\nMy week: · · ✓ · · · ·\nLINK",
  );
});
