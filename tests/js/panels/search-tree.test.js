import assert from "node:assert/strict";
import { test } from "node:test";
import { eased, framing, including, zoomed } from "../../../static/js/boards/kit/camera.js";
import { closeUp, wantsCloseUp, wholeView } from "../../../static/js/panels/search-tree/aim.js";
import { Projection, TreeLayout } from "../../../static/js/panels/search-tree/layout.js";
import { Log, NEW } from "../../../static/js/run/log.js";
import { Moment } from "../../../static/js/run/moment.js";

/** BFS on a tree whose states have these numbers of children, in the order of expansion. */
function searched(degrees) {
  const edges = degrees.reduce((sum, degree) => sum + degree, 0);
  const children = Array.from({ length: edges }, (_, index) => index + 1);
  const beginning = { states: ["0"], goals: [], figures: {}, bound: null };
  const log = new Log({ beginning, remembers: true, moves: [], trail: ["0"], cost: 0 });
  log.add({
    steps: degrees.length,
    edges,
    labelBytes: 4,
    columns: Int32Array.from([...degrees.keys(), ...degrees, ...children, ...children.map(() => 0)]).buffer,
    states: JSON.stringify(children.map((id) => `child ${id}`)),
    goals: [],
    drops: [],
    rounds: [],
    labels: [["+7", 1, NEW]],
  });
  return (step = degrees.length) => new Moment(log, { step });
}

const painter = {
  miniSize: (state) => ({ width: state === "0" ? 2.5 : 5.5, height: 1.25 }),
  labelMove: (move) => move,
};
const SMALL = 20;
const sheetOf = (moment, width, height) =>
  new TreeLayout(
    moment,
    painter,
    { width, height, theme: { rem: 20, small: SMALL } },
    { played: [], best: [] },
    0,
  );

function isInside(projection, id) {
  const { area, moment } = projection.layout;
  const { x, y } = projection.centre(id);
  const { width, height } = projection.card(painter.miniSize(moment.log.states[id]));
  const within = (middle, size, from, room) =>
    middle - size / 2 > from - 0.5 && middle + size / 2 < from + room + 0.5;
  return within(x, width, area.x, area.width) && within(y, height, area.y, area.height);
}

const SIZES = [300, 480, 560, 700, 1000].flatMap((width) => [200, 330, 600].map((height) => [width, height]));

test("a state lies in its layer, in order of arrival, and is found again under its pixel", () => {
  const layout = sheetOf(searched([2, 1, 2])(), 1000, 600);
  const projection = new Projection(layout, wholeView(layout));
  const ids = [0, 1, 2, 3, 4, 5];
  assert.deepEqual(
    ids.map((id) => Object.values(layout.place(id)).join()),
    ["0.5,0.5", "1.5,0.5", "1.5,1.5", "2.5,0.5", "2.5,1.5", "2.5,2.5"],
  );
  assert.deepEqual(
    ids.map((id) => projection.stateAt(projection.centre(id))),
    ids,
  );
});

test("a small search is shown whole, and its text is never too small", () => {
  const sheets = SIZES.flatMap((size) =>
    [1, 2, 3].map((step) => sheetOf(searched([2, 2, 3])(step), ...size)),
  );
  assert.ok(sheets.some(({ isSmall }) => !isSmall));
  for (const layout of sheets.filter(({ isSmall }) => isSmall)) {
    const projection = new Projection(layout, wholeView(layout));
    assert.equal(projection.detail, "cards");
    assert.ok(projection.unit >= SMALL);
    for (let id = 0; id < layout.moment.found; id++) assert.ok(isInside(projection, id));
  }
});

test("cards close up, and give up their edges' labels, before any is cut off", () => {
  const seen = [1000, 480, 400].map((width) => {
    const layout = sheetOf(searched([2, 2, 3])(), width, 400);
    return [layout.isSmall, new Projection(layout, closeUp(layout, 2)).labelled];
  });
  assert.deepEqual(seen, [
    [true, true],
    [true, false],
    [false, true], // Only a close-up is left, which has room for them again.
  ]);
});

test("a close-up holds the current state, and all its children if any view could", () => {
  const at = searched(Array(12).fill(4));
  let families = 0;
  for (const size of SIZES) {
    for (let step = 1; step <= 12; step++) {
      const layout = sheetOf(at(step), ...size);
      const { current } = layout.moment;
      const projection = new Projection(layout, closeUp(layout, current));
      assert.equal(projection.detail, "cards");
      assert.ok(isInside(projection, current));
      const family = [current, ...layout.moment.edgesOf(current).map(({ child }) => child)];
      if (!layout.holds(layout.around(family.map((id) => layout.place(id))))) continue;
      families++;
      assert.ok(family.every((id) => isInside(projection, id)));
    }
  }
  assert.ok(families > 20);
});

test("from further off, cards become beads and then dots", () => {
  const at = searched(Array(3000).fill(2));
  const details = [3, 40, 3000].map((step) => {
    const layout = sheetOf(at(step), 1000, 600);
    return new Projection(layout, wholeView(layout)).detail;
  });
  assert.deepEqual(details, ["cards", "beads", "dots"]);
  assert.deepEqual(
    [wantsCloseUp(at(40), true), wantsCloseUp(at(40), false), wantsCloseUp(at(3000), true)],
    [true, false, false],
  );
});

test("the camera keeps to the map, centres a small one, and moves no further than it must", () => {
  const size = { width: 4, height: 2 };
  assert.deepEqual(framing(size, { x: 0, y: 99 }, { width: 10, height: 10 }), { x: 0, y: 8, ...size });
  assert.deepEqual(framing(size, { x: 0, y: 0 }, { width: 2, height: 1 }), { x: -1, y: -0.5, ...size });
  const part = { x: 4, y: 0.5, width: 1, height: 1 };
  assert.deepEqual(including({ x: 0, y: 0, ...size }, part), { x: 1, y: 0, ...size });
});

test("zooming keeps its point still, and both axes reach the limit together", () => {
  const [view, limit] = [
    { x: 0, y: 0, width: 20, height: 8000 },
    { width: 4, height: 8 },
  ];
  const near = zoomed(view, 1e6, { x: 0.25, y: 0.5 }, limit);
  const rounded = [near.x + near.width / 4, near.y + near.height / 2, near.width, near.height].map(
    Math.round,
  );
  assert.deepEqual(rounded, [5, 4000, 4, 8]);
});

test("a glide arrives exactly", () => {
  const target = { x: 5, y: 50, width: 4, height: 8 };
  let view = eased({ x: 0, y: 0, width: 20, height: 100 }, target, 16);
  assert.ok(view.x > 0 && view.x < 5);
  for (let frame = 0; frame < 60; frame++) view = eased(view, target, 16);
  assert.equal(view, target);
});
