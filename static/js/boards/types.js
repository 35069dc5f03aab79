// What the page asks of a puzzle's painter. A painter draws and names states; it knows no rules.

/** @import { Moment } from "../run/moment.js" */
/** @import { Instance, ViewKind } from "../app/app.js" */
/** @import { Editor, Host } from "../editors/fields.js" */
/** @import { Theme } from "../core/theme.js" */
/** @import { Board } from "./board.js" */

/**
 * A state, with as much of its history as a board can show.
 * @typedef {object} Position
 * @property {string} state As the solver spells it.
 * @property {number} cost Paid so far.
 * @property {string[]} trail The states that led here, oldest first, this one last. May be cut at the front.
 * @property {boolean} [backward] Found by searching from the goal: `cost` and `trail` count from there.
 * @property {boolean} [solved]
 */

/**
 * One thing on the board that a player can choose: a hole, a road, a child.
 * @typedef {object} Choice
 * @property {string} id A move, or one of the parts of a move that are joined with "+".
 * @property {number} cost
 * @property {string | null} closed Why it cannot be chosen now, in a few words.
 */

/**
 * What a board shows while nothing moves.
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Choice[]} [choices]
 * @property {string[]} [picked] Choices made so far toward a move of several parts.
 * @property {string[]} [marked] Choices to point at: a hint, or the move being tried.
 * @property {string} [witness] One thing to follow among the possibilities: the escaping rabbit's hole.
 * @property {string} [draft] What the player is typing.
 * @property {boolean} [plain] Whether it is for somebody who has not met g and h.
 * @property {number} [weight] What the puzzle's own estimate is multiplied by.
 * @property {unknown} [search] Beside a search, what the painter's own `glimpse` made of it.
 * @property {unknown} [overlay] Marks that a puzzle's own view has its painter add. Plain JSON.
 */

/**
 * @typedef {object} Frame
 * @property {number} width In CSS pixels.
 * @property {number} height
 * @property {Theme} theme
 * @property {Scene} scene Where things are, or where they are going.
 * @property {string} [hover] The choice under the pointer or the keyboard's focus.
 * @property {{from: Scene, move: string, progress: number}} [motion] A move under way; progress runs 0 to 1.
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * What the module `boards/NAME.js` makes in its `painter(setup)`.
 * @typedef {object} Drawing
 * @property {(pen: CanvasRenderingContext2D, frame: Frame) => void} paint Draws the whole board.
 * @property {(frame: Frame, choice: string) => Box} spot Where a choice's button lies.
 * @property {(frame: Frame, state: string) => Box | undefined} [placeOf] Where a state lies, if states are places.
 * @property {(from: Position, move: string, to: Position) => number} duration Of a move, in milliseconds.
 * @property {(state: string) => {width: number, height: number}} miniSize Of a miniature, in units of its
 *   text size.
 * @property {(pen: CanvasRenderingContext2D, state: string, box: Box, theme: Theme) => void} paintMini Draws
 *   a state small, with no background. Its text is `box.height / miniSize(state).height` tall.
 * @property {boolean} [wordless] Whether its miniatures hold no text, and so may be drawn smaller.
 * @property {(state: string) => string} nameState A short noun phrase: "holes 2 and 4", "“cog”".
 * @property {(state: string) => string} [nameSubject] The same, to begin a sentence, if a capital is not enough.
 * @property {(position: Position) => string} describe The whole board in sentences, for a screen reader.
 * @property {(move: string) => string} labelMove A few characters for an edge of the map: "÷2". May be "".
 * @property {(state: string, move: string) => string} nameMove A clause with a capital and no full stop:
 *   "Check hole 4", "2 drops behind 4". Also names a choice.
 * @property {(moment: Moment) => unknown} [glimpse] For a board that shows the search itself: what it needs of
 *   one moment, which comes back as `scene.search`. As JSON it goes to a room, so see app/scene.js for its size.
 * @property {"more" | "most"} [room] If its board should get the larger share of Watch and of the quiz, or even
 *   most of the code's.
 * @property {(board: Board, signal: AbortSignal) => void} [attach] Gives each board its own gestures, until
 *   it closes.
 * @property {{keys: string[], does: string, move: (state: string) => string | undefined}[]} [keys] That make
 *   moves in Play.
 * @property {{title: string, extension: string, text: (subject: object) => Promise<string>}[]} [exports] The
 *   files that an instance can be saved as.
 * @property {Record<string, Omit<ViewKind, "mode" | "load"> & {load: ViewKind["load"] | string}>} [views] That
 *   only this puzzle has, by their modes. `load` may instead name one of those in views/index.js.
 * @property {(() => Promise<(instance: Instance, host: Host) => Editor>) | string} [editor] Loads a richer form for
 *   "Your own" than the puzzle's fields make, or names one of those in editors/index.js.
 * @property {() => Record<string, string>} [figureParameters] For a board that has a plain style, and that the
 *   server can draw as a figure: what that must be told besides the address, to look like the screen.
 */

/**
 * A drawing, with the wording that the server adds: `amount` is a cost with its unit, "4 days", and
 * `countMoves` a number of moves, "6 drops".
 * @typedef {Drawing & Record<"amount" | "countMoves", (n: number) => string>} Painter
 */

/**
 * The part of a painter that only names things.
 * @typedef {Pick<Drawing, "nameState" | "nameSubject" | "describe" | "labelMove" | "nameMove">} Words
 */

/**
 * What the server adds to every puzzle's setup, as `common`.
 * @typedef {object} Common
 * @property {boolean} plain Whether it has no painter of its own.
 * @property {boolean} mayBeImpossible
 * @property {Wording} amount
 * @property {Wording} countMoves
 */

/** @typedef {[string, string, string]} Wording For 0, for 1, and for any other n, where {k} means n + k. */

export {};
