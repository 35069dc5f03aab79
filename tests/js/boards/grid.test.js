import assert from "node:assert/strict";
import { test } from "node:test";
import { Plot } from "../../../static/js/boards/grid/plot.js";
import { brief, words } from "../../../static/js/boards/grid/wording.js";

const garden = (height, ...goals) => new Plot(Array(height).fill("........").join("/"), 0, ...goals);

test("a cell that could be read as one number has brackets", () => {
  const tall = garden(500, 1);
  assert.equal(words(tall).nameState("7,438"), "cell (7, 438)");
  assert.equal(brief(tall, "7,438"), "(7, 438)");
  assert.equal(brief(garden(500, 1, 2), "7,438:10"), "(7, 438):10");
});

test("any other cell is spelled as it is typed", () => {
  const low = garden(100, 1);
  assert.equal(words(low).nameState("7,99"), "cell 7,99");
  assert.equal(brief(low, "7,99"), "7,99");
  assert.equal(brief(garden(100, 1, 2), "7,99:10"), "7,99:10");
});
