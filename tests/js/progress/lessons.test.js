import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { browserStorage } from "../../../static/js/core/storage/web-storage.js";
import {
  continuation,
  LEARN_PREFIX,
  mergeProgress,
  missedSlides,
  progressIn,
  updateProgress,
} from "../../../static/js/progress/lessons.js";

const at = (slide) => ({ puzzle: "rabbit", lesson: "a", slide, alone: "1" });
const put = (name, parts) => updateProgress(name, (taken) => Object.assign(taken, parts));

beforeEach(() => {
  for (const key of browserStorage.keys(LEARN_PREFIX)) browserStorage.write(key, null);
});

test("the way on is into the lesson that was open last, unless that was finished", () => {
  assert.equal(continuation(), undefined);
  put("a", { title: "A", place: at("2.1"), at: 2 });
  put("b", { title: "B", place: at("5"), at: 1 });
  assert.deepEqual(continuation(), { href: "/rabbit?lesson=a&slide=2.1&alone=1", title: "A" });
  put("b", { place: undefined, finished: true, at: 3 });
  assert.equal(continuation(), undefined);
});

test("a backup brings the later place and the answers of both, and no miss that has been mended", () => {
  const [wrong, right] = [
    { answer: {}, done: false, missed: true },
    { answer: {}, done: true },
  ];
  const missed = (slide) => ({ address: at(slide), title: slide, at: 1 });
  put("a", { title: "A", place: at("4"), at: 5, answers: { x: right } });
  const answers = { x: wrong, y: wrong };
  mergeProgress("a", {
    version: 1,
    finished: true,
    at: 1,
    answers,
    missed: { x: missed("1"), y: missed("2") },
  });
  const taken = progressIn("a");
  assert.deepEqual([taken.place.slide, taken.finished, taken.answers], ["4", true, { x: right, y: wrong }]);
  assert.deepEqual(
    missedSlides().map(({ href }) => href),
    ["/rabbit?lesson=a&slide=2&alone=1#again"],
  );
});

test("a damaged record, or one of a later version, reads as no progress", () => {
  const blank = progressIn("none");
  for (const stored of [
    7,
    { version: 2, finished: true },
    { version: 1, place: 3, answers: { x: null }, missed: "ab" },
  ]) {
    browserStorage.write(`${LEARN_PREFIX}a`, stored);
    assert.deepEqual([progressIn("a"), missedSlides()], [blank, []]);
  }
});
