// What the parts of the graph's painter tell each other. A vertex is its index in `names`.

/** @import { Point } from "../kit/maths.js" */
/** @import { Box } from "../types.js" */

/**
 * As solver/puzzles/graph/picture.py writes it. Numbers to be shown are text, so that they stay exact.
 * @typedef {object} Setup
 * @property {string} start
 * @property {string[]} goals
 * @property {boolean} romania Whether it lies on that country's map.
 * @property {boolean} [poster] Whether it is only a small picture, in which twenty names could not be read.
 * @property {number} size How many vertices it has.
 * @property {string[]} names
 * @property {[tail: number, head: number, cost: string, twoWay: boolean][]} edges
 * @property {string[] | null} estimates
 * @property {([across: number, down: number] | null)[]} places From 0 to 100, where they were given.
 * @property {string} dear The cost of a long route, to leave room for.
 * @property {number[]} [layers] For a graph too large to draw, which has no `edges`: `names` are then a fair
 *   sample of the vertices, nearest to the start first, and these are the sizes of its columns.
 */

/** @typedef {Setup & {points: Point[], index: Map<string, number>}} Graph `points` run from 0 to 1. */

/** @typedef {(text: string) => number} Measure Its width, in units of the text size. */

/**
 * A vertex on the board.
 * @typedef {object} Post
 * @property {string} label Its name, shortened if need be.
 * @property {Box} plate
 * @property {Box} [tag] Under the plate, for the cost so far and the estimate.
 * @property {Box} box Both together.
 */

/**
 * An edge on the board.
 * @typedef {object} Road
 * @property {number} tail
 * @property {number} head
 * @property {string} cost
 * @property {Point[]} line From the middle of one plate to the middle of the other.
 * @property {Point & {tilt: number}} [arrow] Its tip, if the edge is one-way.
 * @property {Box} [sign] For its cost, if there is room.
 * @property {Point} [tether] The point that the sign belongs to, if it had to stand aside.
 */

/**
 * @typedef {object} Layout
 * @property {number} size Of all its text.
 * @property {Box} room What places are shares of.
 * @property {Post[]} posts
 * @property {Road[]} roads
 * @property {Point[]} clearings Where nothing is, for scenery.
 */

/**
 * What the board shows of a search.
 * @typedef {object} Glimpse
 * @property {string} marks For each vertex: c is current, d done, w waiting, and a space is none of those.
 * @property {number[]} costs For each, g by its best route so far.
 * @property {number[]} parents For each, the vertex before it on that route, or -1.
 * @property {number[] | null} estimates For each, the h that the search gave it, if it uses one.
 * @property {boolean} ignoresCost Whether it goes by h alone, so that a sum on the board would mislead.
 * @property {number[]} route The vertices that lead to the current one, or from the start to the goal.
 * @property {boolean} found Whether it is the latter.
 * @property {{id: string, cost: number}[]} tried The first few moves from the current one.
 */

export {};
