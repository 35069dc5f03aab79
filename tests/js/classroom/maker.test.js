import assert from "node:assert/strict";
import { test } from "node:test";
import { bestTurn } from "../../../static/js/boards/handkerchief/seating.js";
import { documentOf } from "../../../static/js/classroom/lessons/own/draft.js";
import { OwnLesson } from "../../../static/js/classroom/lessons/own/store.js";

test("a draft's text stays text in its file, and slides share their puzzles", () => {
  const puzzle = { puzzle: "graph", edges: '"{S}"-G' };
  const press = { says: "", at: { step: "", moves: "{S}" }, panels: [], answers: true };
  const options = [{ value: "{S}", reply: "" }];
  const slide = { puzzle, says: "{x}", title: "", at: {}, options, answer: "{S}", presses: [press] };
  const written = documentOf({ title: " ", idea: "", slides: [slide, { ...slide, says: "" }] }, "Mine");
  assert.deepEqual(
    [written.title, written.puzzles, written.slides[1].says],
    ["Mine", { graph1: puzzle }, "…"],
  );
  assert.deepEqual(written.slides[0], {
    puzzle: "graph1",
    says: "{{x}}",
    at: {},
    options: [{ value: "{S}" }],
    answer: "{S}",
    presses: [{ at: { step: "", moves: "{{S}}" }, answers: true }],
  });
});

test("every lesson is kept, and the undo of five", () => {
  for (const title of "abcdefg") OwnLesson.blank().edit((draft) => Object.assign(draft, { title }));
  const lessons = OwnLesson.all();
  assert.deepEqual(lessons.map(({ title }) => title).sort(), [..."abcdefg"]);
  assert.equal(lessons.filter(({ work }) => work.canGo(-1)).length, 5);
  assert.ok(OwnLesson.current().work.canGo(-1));
});

test("the Goal card turns to agree with the circle", () => {
  assert.deepEqual(
    [
      [4, 3, 2, 1],
      [1, 4, 3, 2],
      [2, 0, 4, 3],
    ].map(bestTurn),
    [0, 1, 2],
  );
});
