// What a person has missed, and may like to try again. Getting it right takes it off the list.

import { readAddress } from "../core/address.js";
import { browserStorage } from "../core/storage/web-storage.js";
import { excess, hasStar } from "./stars.js";
import { keyOf, PREFIX, read } from "./store.js";

/**
 * @import { Address } from "../core/address.js"
 * @import { Progress } from "./store.js"
 */

/** A win whose best was never proved has missed nothing that we know of. @param {Progress} progress */
function howMissed({ result, unfinished, setAside }) {
  if (!result) return unfinished?.givenUp || setAside?.givenUp ? "given-up" : undefined;
  if (hasStar(result)) return undefined;
  if (result.best !== null && excess(result.cost ?? 0, result.best) > 0) return "above-best";
  return result.helped ? "helped" : undefined;
}

/** Each address begins its puzzle afresh. */
export function missedPuzzles() {
  return browserStorage.keys(PREFIX).flatMap((name) => {
    const key = name.slice(PREFIX.length);
    const progress = read(key);
    const how = howMissed(progress);
    const latest = progress.unfinished ?? progress.setAside ?? progress.won;
    return how ? [{ how, address: { ...latest?.labels, ...readAddress(key) }, at: latest?.at ?? 0 }] : [];
  });
}

const QUIZ_PREFIX = "frontier:missed-questions:";
const VERSION = 1;

/** @param {string} name @returns {{questions: number[], at: number}} */
function readQuiz(name) {
  const { version, questions, at } = browserStorage.read(name) ?? {};
  const isSound = version === VERSION && Array.isArray(questions) && Number.isFinite(at);
  const isPlace = (/** @type {any} */ place) => Number.isInteger(place) && place >= 0 && place < 1000;
  return isSound ? { questions: questions.filter(isPlace), at } : { questions: [], at: 0 };
}

/** A first try at a question of "Be the algorithm". An empty record stays, so that an old backup revives nothing.
 * @param {Address} quiz Its address, without any answers. @param {number} question From 0. @param {boolean} right */
export function noteAnswer({ puzzle, ...parameters }, question, right) {
  const name = QUIZ_PREFIX + keyOf(puzzle, parameters);
  const missed = new Set(readQuiz(name).questions);
  if (right ? !missed.delete(question) : missed.has(question)) return;
  if (!right) missed.add(question);
  const record = { version: VERSION, questions: [...missed].sort((a, b) => a - b), at: Date.now() };
  browserStorage.write(name, record, { inMemory: browserStorage.read(name)?.version > VERSION });
}

export const missedQuizzes = () =>
  browserStorage
    .keys(QUIZ_PREFIX)
    .map((name) => ({ address: readAddress(name.slice(QUIZ_PREFIX.length)), ...readQuiz(name) }))
    .filter(({ questions }) => questions.length);
