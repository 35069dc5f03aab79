// Where everything lies. A state's place is its layer across and its order of arrival down.
// A search from the goal has a second layout, mirrored, that slides as a whole to face the first.

import { clamp } from "../../boards/kit/maths.js";
import { BACKWARD, FORWARD } from "../../run/log.js";
import { figure } from "../../text.js";

/**
 * @import { Painter } from "../../boards/types.js"
 * @import { Surface } from "../../core/theme.js"
 * @import { Log } from "../../run/log.js"
 * @import { Moment } from "../../run/moment.js"
 * @import { Rect } from "../../boards/kit/camera.js"
 * @typedef {{x: number, y: number}} Point
 * @typedef {{id: number, state: string}[]} Trail States in a row, with an id of -1 where the search never came.
 * @typedef {{played: Trail, best: Trail}} Laid A player's route, and the optimal one that it is set against.
 */

/** Around a miniature, in units of its text size: its card, and the space under it. */
const CARD = { width: 1.1, height: 0.7 };
const ROW_GAP = 0.8;
/** The least space beside and under a card. Cards close up this far before they turn into beads. */
const SQUEEZED = { width: 1.6, height: 0.3 };
/** How far a small tree spreads out, to leave its edges clear of one another. */
const ROOMY = { width: 1.4, height: 1.7 };
/** How many columns a route may run on past the search. */
const OVERHANG = 16;

/** What an edge says: its move and, where moves differ in cost, its cost.
 * @param {Log} log @param {Painter} painter @param {{move: string, cost: number}} edge */
export const labelsOf = (log, painter, { move, cost }) => [
  painter.labelMove(move),
  log.plan.weighted ? figure(cost) : "",
];

/** The first family's stand for all. @param {Log} log @param {Painter} painter */
function longestLabel(log, painter) {
  const family = log.edgesAfter.at(log.edgesAfter.countWhile((edges) => !edges));
  const labels = Array.from({ length: family }, (_, index) => labelsOf(log, painter, log.edge(index))).flat();
  return labels.reduce((longest, label) => (label.length >= longest.length ? label : longest), "");
}

/** The tree of one moment, and the sizes of view that suit it. */
export class TreeLayout {
  /** @param {Moment} moment @param {Painter} painter @param {Surface} surface
   * @param {Laid} laid @param {number} rival The largest layer of a search beside this one. */
  constructor(moment, painter, surface, laid, rival) {
    const { log } = moment;
    const { rem, small } = surface.theme;
    this.moment = moment;
    this.theme = surface.theme;
    this.depths = [moment.depth(FORWARD), moment.depth(BACKWARD)];
    const tallest = moment.tallest;

    this.played = this.#placed(laid.played, tallest);
    this.best = this.#placed(laid.best, tallest);
    const stops = [...this.played, ...this.best];
    this.extent = {
      width: Math.max(this.depths[FORWARD] + this.depths[BACKWARD], ...stops.map(({ x }) => x + 0.5)),
      height: Math.max(tallest, ...stops.map(({ y }) => y + 0.5)),
    };

    /** The part of the canvas under the layers' headings. */
    this.headingHeight = small * 1.7;
    const top = this.headingHeight + rem * 0.7;
    this.area = { x: rem / 2, y: top, width: surface.width - rem, height: surface.height - top - rem / 3 };

    const mini = painter.miniSize(moment.longest);
    /** The largest card, in units of the text size. */
    this.card = { width: mini.width + CARD.width, height: mini.height + CARD.height };
    const sample = moment.edges ? longestLabel(log, painter) : "0";
    /** Between cards, in pixels: room for an edge and its label. */
    this.gap = small * (sample ? 2.2 + 0.55 * sample.length : SQUEEZED.width);
    /** Room for the label alone. */
    this.labelGap = small * (0.8 + 0.65 * sample.length);
    /** Miniatures cannot be read below this size. */
    this.leastUnit = painter.wordless ? small / 2 : small;
    this.nearest = this.#sizeAt(rem * 1.25);
    this.readable = this.#sizeAt(Math.max(small, rem * 0.9) * 1.001);
    /** The view that holds the most cards. */
    this.widest = this.#sizeAt(this.leastUnit * 1.001, small * SQUEEZED.width, SQUEEZED.height);
    const corner = { x: this.extent.width - 0.5, y: this.extent.height - 0.5 };
    this.allCards = this.around(
      [this.place(moment.round.first), corner],
      painter.miniSize(log.states[0]).width + CARD.width,
    );
    /** Whether every state can be read in one view. */
    this.isSmall = this.holds(this.allCards);
    // Under the longest layer of dots, room for its size.
    const footroom = Math.min(small * (1.5 + 0.5 * String(tallest).length), this.area.height / 2.5);
    const scale = this.isSmall ? this.extent.height : Math.max(this.extent.height, rival);
    const room = this.isSmall ? 1 : this.area.height / (this.area.height - footroom);
    this.whole = {
      width: Math.max(this.extent.width, this.nearest.width / ROOMY.width),
      height: Math.max(scale * room, this.nearest.height / ROOMY.height),
    };
  }

  /** States that the search never reached lie in a lane below it, closer together if they are many.
   * @param {Trail} trail @param {number} tallest */
  #placed(trail, tallest) {
    const strays = trail.filter(({ id }) => id < 0).length;
    const layersLeft = Math.max(0, this.depths[FORWARD] - (trail.length - strays));
    const stride = Math.min(1, (layersLeft + OVERHANG) / strays);
    let place = { x: -0.5, y: 0 };
    return trail.map((stop) => {
      place = stop.id < 0 ? { x: place.x + stride, y: tallest * 1.06 + 0.6 } : this.place(stop.id);
      return { ...stop, ...place };
    });
  }

  /** The size of view in which miniatures have this text size. @param {number} unit */
  #sizeAt(unit, gap = this.gap, rowGap = ROW_GAP) {
    return {
      width: this.area.width / (this.card.width * unit + gap),
      height: this.area.height / ((this.card.height + rowGap) * unit),
    };
  }

  /** What the cards at these places cover in the widest view, with no margin.
   * @param {Point[]} places @param {number} [leftmost] The width of the first column's cards. @returns {Rect} */
  around(places, leftmost = this.card.width) {
    const { card, area, widest, leastUnit } = this;
    const across = (leastUnit * widest.width) / area.width / 2;
    const down = (card.height * leastUnit * widest.height) / area.height / 2;
    const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs) - leftmost * across, Math.min(...ys) - down];
    return { x, y, width: Math.max(...xs) + card.width * across - x, height: Math.max(...ys) + down - y };
  }

  /** Whether one view can show all the cards in a part of the tree. @param {Rect} part */
  holds({ width, height }) {
    return width <= this.widest.width && height <= this.widest.height;
  }

  /** The text size of miniatures, when a state has this many pixels. @param {number} width @param {number} height */
  unitIn(width, height) {
    const { card, gap, theme, leastUnit } = this;
    /** @param {number} beside @param {number} under */
    const leaving = (beside, under) =>
      Math.min((width - beside) / card.width, height / (card.height + under), theme.rem * 1.25);
    const squeezed = leaving(theme.small * SQUEEZED.width, SQUEEZED.height);
    return Math.max(leaving(gap, ROW_GAP), Math.min(squeezed, leastUnit));
  }

  /** The middle of a layer. @param {number} side @param {number} layer */
  across(side, layer) {
    return side === FORWARD ? layer + 0.5 : this.depths[FORWARD] + this.depths[BACKWARD] - layer - 0.5;
  }

  /** The side and layer in a column, if there is one. @param {number} column */
  layerIn(column) {
    const side = column < this.depths[FORWARD] ? FORWARD : BACKWARD;
    const layer = side === FORWARD ? column : this.depths[FORWARD] + this.depths[BACKWARD] - 1 - column;
    return layer >= 0 ? { side, layer } : undefined;
  }

  /** @param {number} id @returns {Point} */
  place(id) {
    const { side, layer, order } = this.moment.log;
    return { x: this.across(side.at(id), layer.at(id)), y: order.at(id) + 0.5 };
  }

  /** The state in a column that is nearest to a row, or -1. @param {number} column @param {number} row */
  stateAt(column, row) {
    const found = this.layerIn(column);
    if (!found) return -1;
    const { side, layer } = found;
    return this.moment.round.layers[side][layer][clamp(row, 0, this.moment.size(side, layer) - 1)];
  }
}

/** A layout as one camera sees it, in pixels. */
export class Projection {
  /** @param {TreeLayout} layout @param {Rect} view */
  constructor(layout, view) {
    const { area, theme, moment } = layout;
    this.layout = layout;
    this.view = view;
    this.columnWidth = area.width / view.width;
    this.rowHeight = area.height / view.height;
    /** The text size of miniatures. */
    this.unit = layout.unitIn(this.columnWidth, this.rowHeight);
    /** The pixels between one layer's cards and the next's. */
    this.gap = this.columnWidth - layout.card.width * this.unit;

    /** The layers in view, and the rows of each that are. */
    this.columns = [];
    const first = Math.max(0, Math.floor(view.y - 1 - area.y / this.rowHeight));
    let shown = 0;
    for (let column = Math.max(0, Math.floor(view.x - 0.2)); column < view.x + view.width + 0.2; column++) {
      const found = layout.layerIn(column);
      if (!found) break;
      const size = moment.size(found.side, found.layer);
      const end = Math.min(size, Math.ceil(view.y + view.height + 1 + theme.rem / this.rowHeight));
      const ids = moment.round.layers[found.side][found.layer];
      this.columns.push({
        side: found.side,
        layer: found.layer,
        ids,
        size,
        first,
        end,
        x: this.x(column + 0.5),
      });
      shown += Math.max(0, end - first);
    }
    /** @type {"cards" | "beads" | "dots"} */
    this.detail = "dots";
    if (this.unit >= layout.leastUnit) this.detail = "cards";
    else if (shown <= 900 && Math.min(this.rowHeight, this.columnWidth) >= 5) this.detail = "beads";
    /** Whether the edges between cards name their moves. */
    this.labelled = this.detail === "cards" && this.gap >= layout.labelGap;
    /** A dot is somewhere on its card, and the card is this wide. */
    this.spread = this.detail === "dots" ? this.columnWidth * 0.7 : 0;
  }

  /** @param {number} across */
  x(across) {
    return this.layout.area.x + (across - this.view.x) * this.columnWidth;
  }

  /** @param {number} down */
  y(down) {
    return this.layout.area.y + (down - this.view.y) * this.rowHeight;
  }

  /** @param {Point} place @returns {Point} */
  point(place) {
    return { x: this.x(place.x), y: this.y(place.y) };
  }

  /** @param {number} id */
  centre(id) {
    return this.point(this.layout.place(id));
  }

  /** The size of a miniature's card. @param {{width: number, height: number}} mini */
  card(mini) {
    return { width: (mini.width + CARD.width) * this.unit, height: (mini.height + CARD.height) * this.unit };
  }

  /** The state under a pixel, or -1. @param {Point} pixel */
  stateAt({ x, y }) {
    const { area } = this.layout;
    const column = Math.floor(this.view.x + (x - area.x) / this.columnWidth);
    const id = this.layout.stateAt(column, Math.floor(this.view.y + (y - area.y) / this.rowHeight));
    return id >= 0 && Math.abs(this.centre(id).y - y) <= Math.max(this.rowHeight / 2, 14) ? id : -1;
  }
}
