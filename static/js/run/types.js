// What the server says of a search: webapp/describe/algorithm.py and webapp/events/recording.py write these.

/** @typedef {"estimate" | "priority" | "tie"} Figure A node's h; and what a priority queue sorts it by. */

/**
 * A search's rules, in words.
 * @typedef {object} Named
 * @property {string} name The course, and the ties unless they are its own.
 * @property {string} inFull Both.
 * @property {string} summary
 * @property {boolean} plain Whether they are what somebody who has no course would get anywhere.
 */

/** @typedef {{name: string, label: string, value: number, least: number, most: number}} Parameter */

/**
 * How an algorithm works and is told, under one course's rules.
 * @typedef {object} Method
 * @property {string} algorithm
 * @property {string} title
 * @property {Parameter | null} parameter
 * @property {string | null} convention Null where the algorithm has none, and likewise `ties`.
 * @property {string | null} ties
 * @property {Named | null} rules
 * @property {"fewest" | "cheapest" | "any"} finds
 * @property {boolean} complete If not, it takes some states for others that only look like them.
 * @property {boolean} recorded Whether it is a recording of a user's own function.
 * @property {string | null} beside The algorithm that it goes with.
 * @property {boolean} hasTable Whether exams ask for one of it, when it is small enough.
 * @property {boolean} ignoresCost Whether it goes by h alone.
 * @property {boolean} remembers Whether it keeps every state that it has met.
 * @property {"oldest" | "newest" | "first-child" | "layers" | "least"} order Of its frontier, the next out first.
 * @property {boolean} weighted Whether moves differ in cost.
 * @property {Record<string, string | undefined>} words Its sentences. solver/search/words.py lists them.
 * @property {[phase: string, indent: number, text: string][]} plain Its code in plain words.
 * @property {[phase: string, text: string][]} python
 * @property {string} example What makes a whole program of that.
 * @property {string} source The generator that is running.
 */

/**
 * Where a search begins.
 * @typedef {object} Start
 * @property {{states: string[], goals: number[], figures: Partial<Record<Figure, number[]>>, bound: number | null}}
 *   beginning The roots: the start, then any goals that it searches back from.
 * @property {string[]} moves Made before the search begins.
 * @property {string[]} trail The last few states of those moves, ending with the start.
 * @property {number} cost Of those moves.
 * @property {boolean} midway Whether they are a player's, and not just the fixed opening.
 */

/** @typedef {Method & Start} Plan Step 0 of a search. */

/**
 * @typedef {object} Ending
 * @property {"solved" | "unsolvable" | "limit"} status
 * @property {boolean} gaveUp Whether "limit" is the algorithm's own end, and not the end of its budget.
 * @property {number | null} cost
 * @property {number} moves
 * @property {number} expanded As the convention counts: some leave out the goal.
 * @property {number | null} goal Its node, unless two sides met.
 * @property {boolean} optimal Whether this search is known to find the least cost here.
 * @property {string} text
 */

/**
 * @typedef {object} Batch
 * @property {number} from How many steps came before it.
 * @property {number} steps
 * @property {number} edges
 * @property {1 | 4} labelBytes
 * @property {ArrayBuffer} columns In 64-bit floats, for each figure, its value for each new node. Then in 32 bits:
 *   each step's node; its count of moves, or -1 if it was not expanded; each edge's state if it made a node, or else
 *   the node that it met. Last, the number of each edge's label.
 * @property {string} states The new ones, as a JSON array.
 * @property {number[]} goals Which of those are goals.
 * @property {[move: string, cost: number, verdict: number][]} labels The new ones.
 * @property {[step: number, id: number][]} drops Nodes that came out just before a step, and were thrown away.
 * @property {[step: number, bound: number][]} rounds
 * @property {Ending} [ending]
 */

export {};
