// The states of the tree and the edges between them: cards with miniatures when near, beads when further.

import { clamp } from "../../boards/kit/maths.js";
import { traceRoundBox } from "../../core/theme.js";
import { BACKWARD, makesNode, SEEN } from "../../run/log.js";
import { series } from "../../text.js";
import { labelsOf } from "./layout.js";

/**
 * @import { Painter } from "../../boards/types.js"
 * @import { Edge, Status } from "../../run/moment.js"
 * @import { Surface } from "../../core/theme.js"
 * @import { Point, Projection } from "./layout.js"
 * @typedef {Point & {width: number, height: number}} Node Its centre and size, in pixels.
 * @typedef {[Point, Point, Point, Point]} Curve
 */

/** Up to this many edges, every rejected one stays on the tree; past it, only those of one or two states. */
const FEW_EDGES = 40;
const LABELLED_SKIPS = 3;
const LABEL_HEIGHT = 1.35;

/** @param {Curve} curve @param {number} along 0 to 1. @returns {Point} */
function pointOn([a, b, c, d], along) {
  const rest = 1 - along;
  const mix = (/** @type {"x" | "y"} */ axis) =>
    rest ** 3 * a[axis] + 3 * rest * along * (rest * b[axis] + along * c[axis]) + along ** 3 * d[axis];
  return { x: mix("x"), y: mix("y") };
}

/** From one node's side to the facing side of another; in one layer, out and back.
 * @param {Node} from @param {Node} to @param {number} reach @param {number} sag @returns {Curve} */
function curveBetween(from, to, reach, sag = 0) {
  const level = Math.abs(to.x - from.x) < 1;
  const way = to.x >= from.x - 1 ? 1 : -1;
  const a = { x: from.x + (way * from.width) / 2, y: from.y };
  const d = { x: to.x + ((level ? 1 : -way) * to.width) / 2, y: to.y };
  if (level) {
    // Off the middle of each side, where the tree's own edges leave.
    const inward = Math.sign(to.y - from.y) / 3;
    a.y += inward * from.height;
    d.y -= inward * to.height;
    const bend = (d.y - a.y) / 4;
    return [a, { x: a.x + reach, y: a.y + bend }, { x: d.x + reach, y: d.y - bend }, d];
  }
  if (sag) {
    // Under the cards, to keep clear of the tree's own edges.
    const start = { x: from.x + (way * from.width) / 5, y: from.y + from.height / 2 };
    const end = { x: to.x - (way * to.width) / 5, y: to.y + to.height / 2 };
    const third = (end.x - start.x) / 4;
    return [start, { x: start.x + third, y: start.y + sag }, { x: end.x - third, y: end.y + sag }, end];
  }
  const middle = (a.x + d.x) / 2;
  return [a, { x: middle, y: a.y }, { x: middle, y: d.y }, d];
}

/** A move that changes nothing. @param {Node} node @param {number} size @returns {Curve} */
function loopUnder({ x, y, height }, size) {
  const at = (/** @type {number} */ across, /** @type {number} */ down) => ({
    x: x + across * size,
    y: y + height / 2 + down * size,
  });
  return [at(-0.5, 0), at(-1.4, 1), at(1.4, 1), at(0.5, 0)];
}

export class Tree {
  /** @type {{at: Point, text: string, colour: string, note?: string}[]} Drawn last, over the lines. */
  #labels = [];

  /** @param {Surface} surface @param {Projection} projection @param {Painter} painter
   * @param {{since: number, progress: number}} growth States from `since` on are still leaving their parent. */
  constructor(surface, projection, painter, growth) {
    this.pen = surface.pen;
    this.theme = surface.theme;
    this.height = surface.height;
    this.projection = projection;
    this.moment = projection.layout.moment;
    this.painter = painter;
    this.growth = growth;
    this.cards = projection.detail === "cards";
    const room = Math.min(projection.rowHeight, projection.columnWidth);
    this.bead = projection.detail === "dots" ? this.theme.rem * 0.42 : clamp(room * 0.62, 4, this.theme.rem);
  }

  /** @param {Point} centre @param {string} state @returns {Node} */
  nodeAt(centre, state) {
    if (!this.cards) return { ...centre, width: this.bead, height: this.bead };
    return { ...centre, ...this.projection.card(this.painter.miniSize(state)) };
  }

  /** A route that has been laid over the search. @param {"played" | "best"} which */
  laid(which) {
    const { projection } = this;
    return projection.layout[which].map((stop) => ({
      ...stop,
      ...this.nodeAt(projection.point(stop), stop.state),
    }));
  }

  /** @param {number} id */
  node(id) {
    const centre = this.projection.centre(id);
    const { since, progress } = this.growth;
    if (id >= since && progress < 1) {
      const from = this.projection.centre(this.moment.parent(id));
      const left = (1 - progress) ** 3;
      centre.x += (from.x - centre.x) * left;
      centre.y += (from.y - centre.y) * left;
    }
    return this.nodeAt(centre, this.moment.log.states[id]);
  }

  /** @param {number} selected */
  paint(selected) {
    const { moment } = this;
    const { colour } = this.theme;
    const ids = this.projection.columns.flatMap(({ ids, first, end }) => ids.slice(first, end));
    const best = this.laid("best");
    const found = best.length || moment.route.length >= 2000 ? [] : moment.route;
    const onRoute = new Set(best.length ? best.map(({ id }) => id) : found);
    const { current, meeting } = moment;

    const everyRejection =
      this.cards && moment.edges - moment.log.edgesAfter.at(Math.max(moment.round.step - 1, 0)) <= FEW_EDGES;
    for (const id of everyRejection ? ids : [])
      if (id !== current && id !== selected) this.#rejections(id, false);
    for (const id of ids) {
      if (moment.parent(id) !== current && (best.length || !onRoute.has(id)))
        this.#edgeInto(id, colour.edge, this.cards ? 1.5 : 0.7);
    }
    this.paintMoves(selected);
    const weight = this.cards ? 4 : 3;
    for (const id of found) this.#edgeInto(id, colour.good, weight);
    // Of several best routes, the one laid need not follow the search's own edges.
    for (const [index, node] of best.slice(1).entries())
      this.#stroke(curveBetween(best[index], node, this.projection.columnWidth / 3), colour.good, weight, []);
    if (meeting && !best.length) this.#edge(current, meeting.child, meeting, colour.good, 4);

    for (const id of [...ids].reverse()) {
      this.paintState(this.node(id), moment.log.states[id], onRoute.has(id) ? "route" : moment.status(id));
    }
    for (const node of best) if (node.id < 0) this.paintState(node, node.state, "route");
    for (const id of ids) if (moment.halted(id) && !moment.log.isGoal(id)) this.#bar(this.node(id));
    for (const label of this.#labels) this.paintLabel(label);
    for (const id of this.cards ? ids : []) if (moment.log.isGoal(id)) this.#star(this.node(id));
  }

  /** The moves of the current state, whose children may be out of view, and the selected one's skips.
   * @param {number} selected */
  paintMoves(selected) {
    const { current } = this.moment;
    for (const { child, verdict } of this.moment.edgesOf(current)) {
      if (!makesNode(verdict)) continue;
      this.#edgeInto(child, this.theme.colour["current-line"], this.cards ? 2.5 : 1.5);
    }
    for (const id of new Set([current, selected])) this.#rejections(id, true);
  }

  /** Marks a goal. @param {Node} node */
  #star({ x, y, width, height }) {
    const { pen, theme } = this;
    pen.beginPath();
    for (let point = 0; point < 10; point++) {
      const [reach, angle] = [theme.small * (point % 2 ? 0.3 : 0.65), (point * Math.PI) / 5];
      pen.lineTo(x + width / 2 - 3 + reach * Math.sin(angle), y - height / 2 - reach * Math.cos(angle));
    }
    pen.closePath();
    pen.fillStyle = theme.colour.current;
    pen.strokeStyle = theme.colour["current-line"];
    pen.lineWidth = 2;
    pen.fill();
    pen.stroke();
  }

  /** @param {Curve} curve @param {string} colour */
  #arrowhead([, , from, tip], colour) {
    const { pen } = this;
    const heading = Math.atan2(from.y - tip.y, from.x - tip.x);
    const size = this.theme.small * 0.65;
    pen.beginPath();
    pen.moveTo(tip.x, tip.y);
    for (const turn of [-0.45, 0.45])
      pen.lineTo(tip.x + size * Math.cos(heading + turn), tip.y + size * Math.sin(heading + turn));
    pen.fillStyle = colour;
    pen.fill();
  }

  /** @param {number} id @param {string} colour @param {number} width */
  #edgeInto(id, colour, width) {
    const parent = this.moment.parent(id);
    if (parent >= 0) this.#edge(parent, id, this.moment.edgeInto(id), colour, width);
  }

  /** @param {number} from @param {number} to @param {Edge} edge @param {string} colour @param {number} width */
  #edge(from, to, edge, colour, width) {
    const [start, end] = [this.node(from), this.node(to)];
    const curve = curveBetween(start, end, this.projection.columnWidth / 3);
    // Edges from far out of view would only be a thicket.
    const faint = colour === this.theme.colour.edge && Math.abs(start.y - end.y) > this.height;
    this.pen.globalAlpha = faint ? 0.25 : 1;
    this.#stroke(curve, colour, width, []);
    this.pen.globalAlpha = 1;
    if (!this.projection.labelled || (to >= this.growth.since && this.growth.progress < 1)) return;
    const [move, cost] = labelsOf(this.moment.log, this.painter, edge);
    const text = move || cost;
    if (!text) return;
    // Beside the child, where no two can collide.
    const label = Math.max(this.#labelWidth(text), this.#labelWidth(cost));
    const offset = label / 2 + clamp((this.projection.gap - label) / 2, 0, this.theme.small * 0.3);
    const way = this.moment.log.side.at(from) === BACKWARD ? 1 : -1;
    const at = { x: curve[3].x + way * offset, y: curve[3].y };
    this.#labels.push({ at, text, colour, note: move && cost && `+${cost}` });
  }

  /** Dashed edges to the states that this one's moves found to be seen already.
   * @param {number} id @param {boolean} bold */
  #rejections(id, bold) {
    const { moment, projection, theme } = this;
    const edges = moment.edgesOf(id).filter(({ verdict }) => verdict === SEEN);
    const colour = theme.colour[bold ? "current-line" : "edge"];
    const children = new Set(edges.map(({ child }) => child));
    for (const child of children) {
      const from = this.node(id);
      const sag = this.cards
        ? Math.max(projection.unit, (projection.rowHeight - from.height) * 0.75)
        : this.bead;
      const curve =
        child === id ? loopUnder(from, sag) : curveBetween(from, this.node(child), sag * 1.6, sag);
      const latest = id === moment.current && moment.lastTried?.child === child;
      this.pen.globalAlpha = bold ? 1 : 0.55;
      this.#stroke(curve, colour, latest ? 3.5 : bold ? 2 : 1.2, [5, 5]);
      if (this.cards) this.#arrowhead(curve, colour);
      this.pen.globalAlpha = 1;
      if (!this.cards || !(latest || (bold && children.size <= LABELLED_SKIPS))) continue;
      const moves = edges
        .filter((edge) => edge.child === child)
        .map(({ move }) => this.painter.labelMove(move));
      const text = moves[0] && this.#asManyAsFit(moves);
      const isClear = (/** @type {Point} */ at) =>
        this.#labels.every(
          (other) => Math.hypot((at.x - other.at.x) / 2, at.y - other.at.y) > theme.small * 1.4,
        );
      const at = [0.5, 0.7, 0.3, 0.85].map((along) => pointOn(curve, along)).find(isClear);
      if (text && at) this.#labels.push({ at, text, colour });
    }
  }

  /** Several moves may share one edge. If a column cannot hold them all, the latest are named.
   * @param {string[]} moves */
  #asManyAsFit(moves) {
    const latest = (/** @type {number} */ count) =>
      series(count < moves.length ? ["…", ...moves.slice(-count)] : moves);
    const fits = (/** @type {number} */ count) =>
      this.#labelWidth(latest(count)) <= this.projection.columnWidth;
    if (fits(moves.length)) return latest(moves.length);
    let count = 1;
    while (fits(count + 1)) count++;
    return latest(count);
  }

  /** It leaves the pen in the labels' font. @param {string} text */
  #labelWidth(text) {
    const { pen, theme } = this;
    pen.font = `700 ${theme.small}px ${theme.font}`;
    return Math.max(theme.small * LABEL_HEIGHT, pen.measureText(text).width + theme.small * 0.55);
  }

  /** A heavy dashed edge that is no part of the search. @param {Node} from @param {Node} to @param {string} colour */
  link(from, to, colour) {
    const sag = this.projection.unit;
    const still = from.x === to.x && from.y === to.y;
    this.#stroke(still ? loopUnder(from, sag) : curveBetween(from, to, sag * 2, sag), colour, 3, [7, 5]);
  }

  /** @param {Curve} curve @param {string} colour @param {number} width @param {number[]} dashes */
  #stroke([a, b, c, d], colour, width, dashes) {
    const { pen } = this;
    // Dashing a line that is a million pixels long would stall the frame, so its far end is drawn in.
    const y = (/** @type {Point} */ point) => clamp(point.y, -3 * this.height, 4 * this.height);
    pen.beginPath();
    pen.moveTo(a.x, y(a));
    pen.bezierCurveTo(b.x, y(b), c.x, y(c), d.x, y(d));
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.stroke();
    pen.setLineDash([]);
  }

  /** @param {{at: Point, text: string, colour: string, note?: string}} label The note goes under it. */
  paintLabel({ at, text, colour, note }) {
    const { pen, theme } = this;
    const [width, height] = [this.#labelWidth(text), theme.small * LABEL_HEIGHT];
    this.outline({ ...at, width, height }, height / 2, theme.colour.panel, colour, 1.5);
    pen.fillStyle = theme.colour.ink;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillText(text, at.x, at.y + theme.small * 0.05);
    if (!note) return;
    pen.font = `${theme.small}px ${theme.font}`;
    pen.fillStyle = theme.colour.muted;
    pen.strokeStyle = theme.colour.panel; // A halo, where edges pass under it.
    pen.lineWidth = 4;
    pen.lineJoin = "round";
    pen.strokeText(note, at.x, at.y + height * 0.88);
    pen.fillText(note, at.x, at.y + height * 0.88);
  }

  /** @param {Node} node @param {number} radius @param {string | null} fill @param {string} line @param {number} weight */
  outline({ x, y, width, height }, radius, fill, line, weight) {
    const { pen } = this;
    pen.beginPath();
    traceRoundBox(pen, x - width / 2, y - height / 2, width, height, radius);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill();
    }
    pen.strokeStyle = line;
    pen.lineWidth = weight;
    pen.stroke();
  }

  /** Where its children would have been, had a limit not cut them off. @param {Node} node */
  #bar({ x, y, width, height }) {
    const [top, bottom] = [-1, 1].map((way) => ({
      x: x + width / 2 + (this.cards ? 7 : 2),
      y: y + (way * height) / 2,
    }));
    this.#stroke([top, top, bottom, bottom], this.theme.colour.bad, this.cards ? 3 : 1.5, []);
  }

  /** Shape tells them apart too: waiting is round, expanded is square, current is heavy, dropped is struck out.
   * @param {Node} node @param {string} state @param {Status | "route"} status */
  paintState(node, state, status) {
    const { colour } = this.theme;
    const { unit } = this.projection;
    const corner = this.cards ? unit * 0.35 : 1;
    const round = this.cards ? Math.min(node.height / 2, unit * 1.05) : node.height / 2;
    const faded = status === "dropped" || status === "forgotten";
    if (faded) this.outline(node, status === "dropped" ? round : corner, colour.panel, colour.edge, 1);
    else if (status === "waiting")
      this.outline(node, round, colour.waiting, colour["waiting-line"], this.cards ? 2 : 1.3);
    else if (status === "current") this.outline(node, corner, colour.current, colour["current-line"], 4);
    else if (status === "route")
      this.outline(node, corner, colour["good-wash"], colour.good, this.cards ? 3.5 : 2.5);
    else this.outline(node, corner, this.cards ? colour.done : colour["done-line"], colour["done-line"], 0.6);
    if (!this.cards) return;
    const mini = this.painter.miniSize(state);
    const [width, height] = [mini.width * unit, mini.height * unit];
    this.pen.save();
    this.pen.globalAlpha = faded ? 0.45 : 1;
    this.painter.paintMini(
      this.pen,
      state,
      { x: node.x - width / 2, y: node.y - height / 2, width, height },
      this.theme,
    );
    this.pen.restore();
    if (status !== "dropped") return;
    const [from, to] = [-1, 1].map((way) => ({
      x: node.x + way * node.width * 0.42,
      y: node.y - way * node.height * 0.3,
    }));
    this.#stroke([from, from, to, to], colour.bad, 2, []);
  }
}
