import assert from "node:assert/strict";
import { test } from "node:test";
import { fit } from "../../../static/js/boards/graph/fit.js";
import { Plot } from "../../../static/js/boards/grid/plot.js";
import { overlap } from "../../../static/js/boards/kit/geometry.js";
import { upTo } from "../../../static/js/boards/kit/maths.js";
import { layOut, RIM } from "../../../static/js/boards/tiles/layout.js";
import { keys } from "../../../static/js/boards/tiles/wording.js";
import * as diagrams from "../../../static/js/editors/graph/diagram.js";
import { parametersOf } from "../../../static/js/views/draw-graph/notation.js";
import { ticksTo } from "../../../static/js/views/lab/plot.js";

test("a drawing is written with its odd names in quotes, and loses a vertex with all that is its own", () => {
  const diagram = diagrams.blank();
  const added = diagrams.addVertex(diagram, diagrams.clearing(diagram));
  diagrams.join(diagram, "S", added);
  diagrams.rename(diagram, added, 'Cluj-"N"');
  diagrams.rename(diagram, "G", "none");
  diagram.vertices[2].h = "2.5";
  assert.equal(diagrams.join(diagram, 'Cluj-"N"', "S"), 0);
  assert.deepEqual(parametersOf(diagram), {
    edges: 'S-"Cluj-""N""":1,vertex="none"',
    start: "S",
    goal: '"none"',
    estimates: '"Cluj-""N""":2.5',
    places: 'S:0x50,"none":100x50,"Cluj-""N""":50x20',
  });
  for (const name of ["S", "none"]) diagrams.removeVertex(diagram, name);
  assert.deepEqual([diagram.edges, diagram.start, diagram.goals], [[], 'Cluj-"N"', []]);
});

test("25 vertices and 40 costs keep clear of each other at 20 pixels on a projector", () => {
  const names = [..."ABCDEFGHIJKLMNOPQRSTUVWXY"];
  const edges = upTo(25).flatMap((at) => [
    ...(at % 5 < 4 ? [[at, at + 1, String(10 + at), true]] : []),
    ...(at < 20 ? [[at, at + 5, "7", false]] : []),
  ]);
  const points = upTo(25).map((at) => ({ x: (at % 5) / 4, y: Math.floor(at / 5) / 4 }));
  const graph = { names, edges, points, places: points, estimates: names.map(() => "12"), dear: "99" };
  const board = { width: 740, height: 450, least: 20, searched: true };
  const { size, posts, roads } = fit(graph, board, (text) => text.length * 0.62).layout;
  const boxes = [...posts.map(({ box }) => box), ...roads.map(({ sign }) => sign)];
  assert.ok(size >= 20 && boxes.every(Boolean) && posts.every(({ tag }) => tag));
  for (const [at, box] of boxes.entries())
    for (const other of boxes.slice(at + 1)) assert.ok(overlap(box, other) <= 0);
});

test("a quick stroke leaves no gap in a wall, and passes by the ends", () => {
  const plot = Plot.marked("S.../..../...G");
  const walled = plot.line(plot.start, plot.goals[0]).reduce((now, cell) => now.painted(cell, "x"), plot);
  assert.deepEqual(walled.parameters, { grid: "Sx../.xx./..xG" });
  assert.deepEqual(plot.painted(1, "5").moved(plot.start, 1).parameters, {
    grid: ".5../..../...G",
    start: "1,0",
  });
});

test("goals are added and taken away, down to the last, and one on mud is named in the address", () => {
  const plot = Plot.marked("S.5G");
  assert.deepEqual(plot.toggled(1).parameters, { grid: "SG5G" });
  assert.deepEqual(plot.toggled(2).parameters, { grid: "S.5.", goal: "2,0/3,0" });
  assert.deepEqual(plot.toggled(1).toggled(3).toggled(1).parameters, { grid: "SG5." });
  assert.deepEqual(plot.toggled(1).goalsLeft("1,0:01"), [3]);
});

test("an arrow slides the tile that can go that way, and none round the side", () => {
  const moves = keys({ width: 3 }).map(({ move }) => move("1,2,3,0,4,5,6,7,8"));
  assert.deepEqual(moves, ["6", "1", "4", undefined]);
});

test("the tray and the Goal card both fit on any board", () => {
  for (const [width, height] of [
    [830, 540],
    [374, 330],
    [370, 152],
    [300, 600],
  ]) {
    for (const [columns, size] of [
      [2, 4],
      [4, 8],
      [2, 8],
      [4, 16],
    ]) {
      const { tray, card } = layOut(
        { width, height, theme: { small: 12.8 } },
        { width: columns, goal: upTo(size) },
      );
      assert.ok(overlap(tray, card, tray.size * RIM) < 0);
      for (const { x, y, ...box } of [tray, card])
        assert.ok(Math.min(x, y, width - x - box.width, height - y - box.height) > 0);
    }
  }
});

test("a plot's axes end on round numbers", () => {
  assert.deepEqual(
    [ticksTo(10), ticksTo(418), ticksTo(31)],
    [
      [0, 2, 4, 6, 8, 10],
      [0, 100, 200, 300, 400, 500],
      [0, 10, 20, 30, 40],
    ],
  );
});
