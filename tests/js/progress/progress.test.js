import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import { forgetOldHelp, helpedSince, takeHelp } from "../../../static/js/progress/help.js";
import { PlaySession } from "../../../static/js/progress/play-session.js";
import { better, markOf } from "../../../static/js/progress/stars.js";
import {
  keyOf,
  latestResumption,
  read,
  restoreOverwritten,
  resumption,
} from "../../../static/js/progress/store.js";

globalThis.location = { href: "http://frontier.test/" };

/** Like a browser's, its items are its own properties. */
class Storage {
  getItem(name) {
    return this[name] ?? null;
  }
  setItem(name, text) {
    this[name] = text;
  }
  removeItem(name) {
    delete this[name];
  }
}
const useStorage = (descriptor) =>
  Object.defineProperty(globalThis, "localStorage", { ...descriptor, configurable: true });

let [holes, subject, key, item] = [0];
beforeEach(() => {
  useStorage({ value: new Storage() });
  // A new puzzle each time, since the page remembers what storage refused.
  subject = { puzzle: "rabbit", parameters: { holes: String(++holes) } };
  key = keyOf(subject.puzzle, subject.parameters);
  item = `frontier:progress:${key}`;
});

// In these games a letter is a move, costs 1, and wins if it is "z". The best is "abz".
const open = (moves = "") => new PlaySession(subject, [...moves], {});
const finishOf = (moves) => (moves.endsWith("z") ? { cost: moves.length, best: 3 } : undefined);
/** Makes the moves after the first `made`, one by one. */
function play(session, moves, made = 0) {
  for (let count = made + 1; count <= moves.length; count++) {
    session.play([...moves.slice(0, count)], finishOf(moves.slice(0, count)));
  }
  return session;
}
function retrace(session, ...positions) {
  for (const moves of positions) session.retrace([...moves], finishOf(moves));
  return session;
}
const mark = () => markOf(read(key).result);
const result = (cost, best, helped = false) => ({ cost, best, helped });

describe("a result", () => {
  test("has a star for the proved best or a true claim, without help", () => {
    const results = [result(4, 4), result(null, null), result(4, 4, true), result(5, 4), result(4, null)];
    assert.equal(results.map(markOf).join(""), "★★✓✓✓");
  });

  test("may be a fraction, added up in any order", () => {
    open().play(["z"], { cost: 0.1 + 0.2 + 0.3, best: 0.3 + 0.2 + 0.1 });
    assert.equal(mark(), "★");
    assert.equal(markOf(result(6.657, 6.656)), "✓");
  });

  test("is bettered by a star, then a lower cost, then having no help", () => {
    const ranked = [result(5, 5), result(4, 4, true), result(5, 4), result(5, 4, true), result(6, 4)];
    ranked.forEach((winner, place) => {
      for (const loser of ranked.slice(place + 1)) {
        assert.equal(better(winner, loser), winner);
        assert.equal(better(loser, winner), winner);
      }
    });
  });

  test("gets its star when the optimum comes in after the win", () => {
    const session = open();
    session.play([..."abz"], { cost: 3, best: null });
    assert.equal(mark(), "✓");
    session.judge({ cost: 3, best: 3 });
    assert.equal(mark(), "★");
  });
});

describe("help", () => {
  test("stays with a win through a reload, Undo and Redo", () => {
    takeHelp(subject);
    play(open(), "abz");
    assert.equal(retrace(open("abz"), "ab", "abz").win.helped, true);
    play(retrace(open("abz"), "", "a", "ab"), "abz", 2);
    assert.equal(mark(), "✓");
  });

  test("outlasts a reload and Restart, until a win; then a clean replay earns the star", () => {
    takeHelp(subject);
    play(open(), "a");
    const session = retrace(open("a"), "");
    assert.equal(session.helped, true);
    play(session, "abz");
    assert.equal(mark(), "✓");
    assert.equal(retrace(session, "").helped, false);
    play(session, "abz");
    assert.equal(mark(), "★");
  });

  test("taken after a win leaves that win alone, and counts against the next", () => {
    const session = play(open(), "acbz");
    takeHelp(subject);
    assert.equal(open("acbz").win.helped, false);
    play(retrace(session, "a"), "abz", 1);
    assert.deepEqual(read(key).result, result(3, 3, true));
  });

  test("includes playing on from another's moves, but not starting again", () => {
    play(open("ab"), "abz", 2);
    assert.equal(mark(), "✓");
    play(retrace(open("acz"), ""), "abz");
    assert.equal(mark(), "★");
  });

  test("from a lesson is noticed by a challenge, and neither costs a star nor pardons other help", () => {
    takeHelp(subject, { costsStar: false });
    assert.deepEqual([helpedSince(subject, 0), open().helped], [true, false]);
    takeHelp(subject);
    takeHelp(subject, { costsStar: false });
    assert.equal(open().helped, true);
  });

  test("is never forgotten by a challenge, which counts only what came after it began", ({ mock }) => {
    assert.equal(helpedSince(subject, 0), false);
    mock.method(Date, "now", () => 500);
    takeHelp(subject);
    play(open(), "abz");
    play(open(), "abz");
    assert.deepEqual([helpedSince(subject, 500), helpedSince(subject, 501)], [true, false]);
  });
});

describe("an unfinished attempt", () => {
  test("is untouched by a link, by Undo and Redo in it, and by a lesson's moves", () => {
    play(open(), "acc");
    const before = { ...localStorage };
    for (const moves of ["", "a", "acc"]) retrace(open(moves), moves);
    assert.equal(retrace(open("abz"), "ab", "abz").borrowed, true);
    open("acc").follow([..."accz"]);
    assert.deepEqual({ ...localStorage }, before);
  });

  test("is offered by any other way in, and outlasts moves made there", () => {
    play(open(), "accc");
    for (const moves of ["", "ac", "bbbbb"]) assert.equal(open(moves).other.address.moves, "a,c,c,c");
    play(open(), "b");
    play(open(), "d");
    assert.deepEqual(open("d").other.moves, [..."accc"]);
    const resumed = open("accc");
    assert.deepEqual([resumed.borrowed, resumed.other], [false, undefined]);
    play(resumed, "acccb", 4);
    assert.equal(resumption(key).moves, "a,c,c,c,b");
  });

  test("follows Undo, and goes at Restart", () => {
    const session = retrace(play(open(), "ac"), "a");
    assert.equal(latestResumption("rabbit").moves, "a");
    retrace(session, "");
    assert.deepEqual({ ...localStorage }, {});
  });

  test("does not come back with Undo after a win, but with a new move", () => {
    const session = retrace(play(open(), "abz"), "ab", "a");
    retrace(open("ab"), "a");
    assert.equal(resumption(key), undefined);
    play(session, "ab", 1);
    assert.equal(resumption(key).moves, "a,b");
    retrace(session, "abz");
    assert.equal(resumption(key), undefined);
  });

  test("is cut short where the puzzle no longer allows it, and is still the player's own", () => {
    play(open(), "acc");
    const session = retrace(open("acc"), "a");
    assert.deepEqual([resumption(key).moves, session.other, session.helped], ["a", undefined, false]);
  });
});

describe("the store", () => {
  test("opens version 1 whole, and keeps it all on writing version 2", () => {
    const unfinished = { moves: ["a"], helped: true, labels: { seed: "7" }, at: 1790000000000 };
    localStorage[item] = JSON.stringify({ version: 1, result: result(5, 5), unfinished });
    assert.deepEqual(resumption(key), { ...subject.parameters, puzzle: "rabbit", seed: "7", moves: "a" });
    assert.deepEqual([open("a").helped, open().helped], [true, true]);
    play(open("a"), "abz", 1);
    const { version, result: kept } = JSON.parse(localStorage[item]);
    assert.deepEqual([version, kept], [2, result(5, 5)]);
  });

  test("keeps the better result when two tabs both read before either writes", () => {
    play(open(), "abz");
    takeHelp(subject);
    const oldValue = localStorage[item];
    localStorage.removeItem(item);
    play(open(), "acbz");
    restoreOverwritten({ key: item, oldValue, newValue: localStorage[item] });
    assert.deepEqual([mark(), helpedSince(subject, 0)], ["★", true]);

    localStorage.removeItem(item);
    restoreOverwritten({ key: item, oldValue, newValue: null });
    assert.deepEqual({ ...localStorage }, {});
  });

  test("forgets the oldest of many grids that were only looked at, and never a result", () => {
    const seen = (at, more) => JSON.stringify({ version: 2, help: { at, counts: true }, ...more });
    localStorage[item] = seen(0, { result: result(3, 3) });
    for (let at = 1; at <= 302; at++) localStorage[`frontier:progress:/grid?grid=${at}`] = seen(at);
    forgetOldHelp();
    const kept = [1, 2, 3, 302].map((at) => Boolean(read(`/grid?grid=${at}`).help));
    assert.deepEqual([kept, read(key).result], [[false, false, true, true], result(3, 3)]);
  });

  test("neither reads nor overwrites a later version", () => {
    const later = JSON.stringify({ version: 3, result: result(3, 3) });
    localStorage[item] = later;
    assert.deepEqual(read(key), {});
    play(open(), "abz");
    assert.equal(localStorage[item], later);
  });

  test("ignores a damaged part, and keeps the rest", () => {
    for (const text of ['{"vers', "null", '{"version":1,"result":{"cost":"x"},"unfinished":{"moves":7}}']) {
      localStorage[item] = text;
      assert.deepEqual(read(key), {});
    }
    localStorage[item] = JSON.stringify({ version: 2, result: result(3, 3), won: [], help: 1 });
    assert.deepEqual(read(key), { result: result(3, 3) });
  });

  const refuse = () => {
    throw new Error("Refused");
  };
  for (const [trouble, descriptor] of Object.entries({
    blocked: { get: refuse },
    full: { value: Object.assign(new Storage(), { setItem: refuse }) },
  })) {
    test(`keeps the rule for as long as the page is open when storage is ${trouble}`, () => {
      useStorage(descriptor);
      takeHelp(subject);
      play(open(), "abz");
      assert.equal(mark(), "✓");
      play(open(), "abz");
      assert.equal(mark(), "★");
    });
  }
});
