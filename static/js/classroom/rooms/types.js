// What the teacher's page and the phones say to each other. webapp/events/rooms.py carries it.

/** @import { Scene } from "../../boards/types.js" */

/** @typedef {{puzzle: string, parameters: Record<string, string>}} Subject */
/** @typedef {{id: string, label: string, state?: string, priority?: string}} Option */

/**
 * What a phone needs to put a question in another language: a lesson and its slide's id, or else a puzzle, with the state
 * that the moves are `from` if the options are moves.
 * @typedef {{language: string, lesson?: string, id?: string, subject?: Subject, from?: string}} Source
 */

/** @typedef {{prompt: string, options: Option[], right: string[], source?: Source}} Question */
/** @typedef {{subject: Subject, scene: Scene, caption?: string, style?: string}} Showing The teacher's board. */

/**
 * A vote as the class may see it. `counts` come with the split or the reveal, and `right` only with the reveal.
 * A prediction's options are `lettered` with their ids.
 * @typedef {Omit<Question, "right"> & {round: string, lettered: boolean, right?: string[], counts?: number[]}} Ballot
 */

/** @typedef {{round: string, ticket: string, address: Record<string, string>}} Task A challenge, for a phone. */

/** @typedef {{id: string, title: string, lesson: string, link: string}} Assigned An assignment, for a phone. */

/**
 * All that a phone is told. Each broadcast is whole, so a late joiner needs only the next one.
 * @typedef {{showing?: Showing, ballot?: Ballot, task?: Task, asksNames?: boolean, language?: string,
 *   assignment?: Assigned, closed?: boolean}} State
 */

/**
 * An attempt, as the server replayed it.
 * @typedef {{moves: string, cost: number, solved: boolean, claimed: boolean, helped: boolean}} Result
 */

/**
 * What a phone sends. With `left` the student has gone; with `missing` the server lacks the puzzle's file.
 * `disconnected` is the server's word that one of their pages has closed, or lost its connection.
 * @typedef {Result & {student: string, serial: number, round?: string, option?: string, ticket?: string,
 *   name?: string, handIn?: string, left?: boolean, missing?: boolean, disconnected?: boolean}} Note
 */

/**
 * The answer to a note. `votes` is what the record has counted for that student, by round.
 * `handedIn` is whether the note's hand-in has been stored.
 * @typedef {{nickname: string, serial: number, votes: Record<string, string | undefined>,
 *   left?: boolean, handedIn?: boolean}} Receipt
 */

/**
 * @typedef {object} Vote
 * @property {string} round
 * @property {Question} question
 * @property {boolean} prediction Whether it is a lesson's.
 * @property {string} about The slide or the position that it asks about.
 * @property {boolean} revealed
 * @property {boolean} [split] Whether the counts are on show before the answer.
 * @property {number} [number] Its place among the room's votes.
 * @property {Record<string, {option: string, serial: number}>} cast By student.
 */

/**
 * What the spreadsheet needs of a vote. It is short, since a room may hold a day's votes.
 * @typedef {object} VoteRecord
 * @property {number} number
 * @property {string} prompt
 * @property {{label: string, right: boolean}[]} options Those that somebody chose.
 * @property {number[]} chosen For each student in the order of joining, a place in `options`, or -1.
 */

/**
 * @typedef {object} Challenge
 * @property {Task} task
 * @property {string} [title] The puzzle's.
 * @property {boolean} running
 * @property {string} slide Of the lesson in which it was set.
 * @property {{cost: number | null, text: string}} best
 * @property {Record<string, Result>} results By student.
 */

export {};
