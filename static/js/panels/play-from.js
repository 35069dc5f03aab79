/**
 * @import { App } from "../app/app.js"
 * @import { Moment } from "../run/moment.js"
 */

const MOST_MOVES = 60;

/** Open Play at a state: by its moves if they are known and few enough, so that Undo can walk them back.
 * @param {App} app @param {Moment} moment @param {number} id */
export function playFrom(app, moment, id) {
  const { log } = moment;
  const path = moment.pathTo(id, MOST_MOVES);
  const moves = [...log.plan.moves, ...moment.movesAlong(path)];
  app.show("play", path[0] === moment.round.first ? { moves: moves.join(",") } : { from: log.states[id] });
}
