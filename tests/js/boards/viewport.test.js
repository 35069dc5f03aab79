import assert from "node:assert/strict";
import { test } from "node:test";
import { middleOf, placeAt, Viewport } from "../../../static/js/boards/grid/layout.js";

const plot = { width: 100, height: 60, read: () => 0, place: () => ({ x: 0, y: 0 }) };
const frame = {
  width: 800,
  height: 500,
  theme: { small: 14, rem: 16 },
  scene: { position: { state: "0,0" } },
};

test("a grid zooms about a point, stops at its edges, and comes back whole", () => {
  const viewport = new Viewport(plot);
  const layout = () => viewport.layOut(frame);
  const [whole, point] = [layout(), { x: 300, y: 200 }];
  viewport.zoom(frame, 4, point);
  assert.ok(Math.abs(layout().size - 4 * whole.size) < 1e-6);
  assert.deepEqual(placeAt(layout(), point), placeAt(whole, point));

  viewport.pan(frame, { x: 1e5, y: 1e5 });
  assert.deepEqual([layout().left, layout().top], [whole.rim, whole.rim]);
  viewport.include(frame, { x: 70, y: 40 });
  const { x, y } = middleOf(layout(), { x: 70, y: 40 });
  assert.ok(Math.hypot(x + layout().size - 800, y + layout().size - 500) < 1);

  viewport.zoom(frame, 0);
  assert.deepEqual(layout(), whole);
});

test("a whole grid of any shape leaves the corner to the zoom button", () => {
  const button = 2 * frame.theme.rem;
  for (let height = 7; height <= 200; height++) {
    const { left, top, size } = new Viewport({ ...plot, height }).layOut(frame);
    assert.ok(top >= button || left + plot.width * size <= frame.width - button, `${height} rows`);
  }
});
