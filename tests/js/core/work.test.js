import assert from "node:assert/strict";
import { test } from "node:test";
import { portable } from "../../../static/js/app/scene.js";
import { Plot } from "../../../static/js/boards/grid/plot.js";
import { cornersOf, floodIn, roughen } from "../../../static/js/boards/grid/rough-flood.js";
import { browserStorage } from "../../../static/js/core/storage/web-storage.js";
import { WORK_PREFIX, Work } from "../../../static/js/core/storage/work.js";

// Node has no localStorage, so all of this is as it would be where storage is denied.

/** Every step, from the present one back. */
const undone = (work) => [work.now, ...(work.go(-1) ? undone(work) : [])];

test("work opens where it was left, with its Undo and Redo", () => {
  const work = new Work("left", "");
  for (const step of ["a", "b", "b", "c"]) work.add(step);
  work.go(-1);
  work.amend("B");
  const again = new Work("left", "");
  assert.deepEqual([again.canGo(1), undone(again), again.isSaved], [true, ["B", "a", ""], false]);
});

test("two tabs write over nothing of each other's", () => {
  const [one, other] = [new Work("tabs", ""), new Work("tabs", "")];
  one.add("mine");
  other.add("theirs");
  one.amend("mine too");
  assert.deepEqual(undone(new Work("tabs", "")), ["mine too", "theirs", "", "mine", ""]);
});

test("the oldest steps go, and of very large work only the present one is stored", () => {
  const work = new Work("long", 0);
  for (let step = 1; step <= 150; step++) work.add(step);
  assert.equal(undone(work).at(-1), 51);
  work.add("x".repeat(400_000));
  assert.deepEqual([browserStorage.read(`${WORK_PREFIX}long`).steps.length, work.canGo(-1)], [1, true]);
});

test("a flood of any size reaches a phone, and exactly if the grid can be painted on", () => {
  for (const [width, height] of [
    [40, 25],
    [1000, 1000],
    [20_000, 1],
  ]) {
    const plot = new Plot(Array(height).fill(".".repeat(width)).join("/"), 0, 1);
    const marks = Uint8Array.from(plot.cells, (cell, at) =>
      cell === "." && at < plot.cells.length / 2 ? 1 + (at % 3) : 0,
    );
    const path = Array.from({ length: 5000 }, (_, at) => plot.cells.length - 1 - ((at * at) % 900));
    const search = roughen({ marks, g: marks, deepest: 3, path, found: true }, plot);
    const flood = floodIn(portable({ position: { trail: [] }, search }).search, plot);
    assert.deepEqual([flood.path.at(-1), flood.marks[0], flood.marks.at(-1)], [path.at(-1), 1, 0]);
    if (width === 40) assert.deepEqual(flood.marks, marks);
  }
  assert.deepEqual(cornersOf([0, 1, 2, 12, 22]), [0, 2, 22]);
});
