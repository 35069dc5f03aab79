// What is drawn over the states: routes, and rings round the states that matter just now.

import { clamp } from "../../boards/kit/maths.js";
import { t } from "../../text.js";

/**
 * @import { Point } from "./layout.js"
 * @import { Node, Tree } from "./tree.js"
 */

/** @param {Tree} tree @param {Point[]} points @param {string} colour @param {number[]} dashes */
function thread({ pen, theme, height }, points, colour, dashes) {
  pen.beginPath();
  // There is no use in more corners than pixels.
  const stride = Math.ceil(points.length / 1500);
  for (const [index, { x, y }] of points.entries()) {
    if (index % stride === 0 || index === points.length - 1)
      pen.lineTo(x, Math.min(Math.max(y, -9 * height), 10 * height));
  }
  pen.lineJoin = "round";
  pen.strokeStyle = theme.colour.panel;
  pen.lineWidth = 6;
  if (!dashes.length && stride === 1) pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = 3;
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

/** The route across a tree of dots, and the current state. @param {Tree} tree */
export function markDots(tree) {
  const { moment, projection, theme } = tree;
  const { current } = moment;
  const best = tree.laid("best");
  const route = best.length ? best : moment.route.map((id) => tree.node(id));
  thread(tree, route, theme.colour.good, []);
  for (const node of projection.columnWidth > tree.bead * 1.4 && route.length < 500 ? route : []) {
    tree.outline(node, tree.bead, theme.colour.panel, theme.colour.good, 2.5);
  }
  if (current >= 0 && !route.length) tree.paintState(tree.node(current), "", "current");
}

/** @param {Tree} tree @param {Node} node @param {string} colour */
export function ring(tree, node, colour, gap = 6) {
  const around = { ...node, width: node.width + 2 * gap, height: node.height + 2 * gap };
  tree.outline(around, tree.cards ? tree.projection.unit * 0.7 : around.width / 2, null, colour, 3);
}

/** A player's route. @param {Tree} tree */
export function markTrail(tree) {
  const { theme } = tree;
  const nodes = tree.laid("played");
  for (const [index, node] of nodes.entries()) {
    const before = nodes[index - 1];
    if (before && tree.cards) tree.link(before, node, theme.colour.yours);
  }
  if (!tree.cards) thread(tree, nodes, theme.colour.yours, [7, 5]);
  for (const node of nodes) {
    if (node.id < 0 && tree.cards) tree.paintState(node, node.state, "done");
    ring(tree, node, theme.colour.yours, tree.cards ? 4 : 1.5);
  }
}

/** A mistake can lie right on the best route's line, so it is pointed out in words.
 * @param {Tree} tree @param {number} mistake Which of the player's states the first losing move led to, or -1. */
export function markMistake(tree, mistake) {
  const { projection, theme } = tree;
  const node = tree.laid("played")[mistake];
  if (!node) return;
  const { x, y, height } = node;
  const { area } = projection.layout;
  const margin = theme.small * 4;
  const below = y + height / 2 + theme.small * 3.6;
  const at = {
    x: clamp(x, area.x + margin, area.x + area.width - margin),
    y: below < tree.height - theme.small ? below : y - height / 2 - theme.small * 2,
  };
  if (x < 0 || x > area.x * 2 + area.width || y < projection.layout.headingHeight) return;
  thread(tree, [{ x, y: y + (Math.sign(at.y - y) * height) / 2 }, at], theme.colour.bad, []);
  ring(tree, node, theme.colour.bad, tree.cards ? 4 : 3);
  tree.paintLabel({ at, text: t("first slip"), colour: theme.colour.bad });
}
