// A lesson as the server describes it.

/** @import { Address } from "../../core/address.js" */

/**
 * A slide as it opens, or after one more press.
 * @typedef {object} Frame
 * @property {string} says
 * @property {Address} address
 * @property {string[]} [panels] If they are not the slide's.
 * @property {boolean} answers Whether to show what the page keeps back, such as the best possible cost.
 */

/**
 * @typedef {object} Prediction
 * @property {string} prompt
 * @property {{id: string, label: string}[]} options
 * @property {string[]} right
 */

/**
 * @typedef {object} Slide
 * @property {string} id
 * @property {Frame[]} frames
 * @property {string[]} panels Empty for all of them.
 * @property {boolean} whole Whether the search tree stands back to show all of the search.
 * @property {boolean} handsOn Whether the class plays here, so that their moves are part of the script.
 * @property {Prediction | null} prediction Revealed by the first press.
 * @property {Record<string, string>} replies To the wrong options that have one, by their id.
 * @property {string} title
 * @property {import("../../app/task.js").Task["kind"] | ""} task What its first frame sets.
 * @property {boolean} own Whether each student has an instance of their own.
 * @property {number} marks What it is worth in an assignment.
 * @property {boolean} optional
 */

/**
 * @typedef {object} Described
 * @property {string} title
 * @property {string} idea
 * @property {"homework" | "practice" | ""} assignment
 * @property {Slide[]} slides
 */

/**
 * A frame with its place in the lesson.
 * @typedef {Required<Frame> & {slide: Slide, number: number, press: number, label: string}} Position
 */

export {};
