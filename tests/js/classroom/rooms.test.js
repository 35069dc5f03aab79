// A room's record: its votes, its results, and what a released page stored.

import assert from "node:assert/strict";
import { test } from "node:test";
import { nickname } from "../../../static/js/classroom/rooms/names.js";
import { barsOf, MOST_BARS, outcome, rankingOf } from "../../../static/js/classroom/rooms/teacher/ranking.js";
import { RoomRecord } from "../../../static/js/classroom/rooms/teacher/record.js";
import { sheetOf } from "../../../static/js/classroom/rooms/teacher/spreadsheet.js";
import { ballotOf, tallyOf, winner } from "../../../static/js/classroom/rooms/votes.js";

const days = (cost) => `${cost} days`;
const opened = (stored = {}) => new RoomRecord({ code: "12345678", ...stored }, () => {});
const reloaded = (record) => opened(JSON.parse(JSON.stringify(record)));

function ask(record, about, { ids = "1234", right = ["2"], prompt = "Which?", prediction = false } = {}) {
  const options = [...ids].map((id) => ({ id, label: id }));
  record.putToClass({ prompt, options, right }, { about, prediction, revealed: false });
  const { round } = record.vote;
  return (student, option, serial = 1) => record.take({ student, serial, round, option }).votes[round];
}

function set(record, round, cost = 6) {
  record.startChallenge({ task: { round, ticket: round }, best: { cost }, results: {} });
  const usual = { serial: 1, round, ticket: round, moves: "", solved: true, claimed: false, helped: false };
  return (student, cost, more) => record.take({ ...usual, student, cost, ...more });
}

const bars = ({ challenge }) =>
  barsOf(challenge, days).map(({ label, remark, count }) => [label, remark, count]);

test("no two students share a nickname, and the room then is full", () => {
  const record = opened();
  const receipts = Array.from({ length: 1001 }, (_, seat) => record.take({ student: `s${seat}`, serial: 0 }));
  assert.equal(receipts.pop(), undefined);
  assert.equal(new Set(receipts.map((receipt) => receipt.nickname)).size, 1000);
});

test("a receipt says what was counted: the latest choice, however late or out of order", () => {
  const record = opened();
  const vote = ask(record, "here");
  assert.equal(vote("ann", "1", 1), "1");
  assert.equal(ballotOf(record.vote).counts, undefined);
  assert.equal(ballotOf(record.vote).right, undefined);
  record.reveal(true);
  assert.equal(vote("ann", "3", 3), "3");
  assert.equal(vote("ann", "2", 2), "3");
  assert.equal(vote("bob", "9"), undefined);
  assert.deepEqual(ballotOf(record.vote).counts, [0, 0, 1, 0]);
});

test("the first of tied options wins, and none if nobody voted", () => {
  const record = opened();
  const vote = ask(record, "here");
  record.reveal(true);
  assert.equal(winner(record.vote), undefined);
  vote("ann", "4");
  vote("bob", "3");
  assert.equal(winner(record.vote).id, "3");
});

test("a long tally keeps a right answer and the favourite, and loses no vote", () => {
  const record = opened();
  const vote = ask(record, "here", { ids: "abcdefghij", right: [..."abcdefg"] });
  [..."jjjia"].forEach((option, student) => void vote(student, option));
  record.reveal(true);
  const rows = tallyOf(ballotOf(record.vote)).map(({ label, count }) => `${label}: ${count}`);
  assert.deepEqual(rows, ["a: 1", "b: 0", "c: 0", "d: 0", "j: 3", "5 others (3 right): 1"]);
});

test("a question that is put again keeps its votes and takes its new wording", () => {
  const record = opened();
  ask(record, "rabbit 4", { prediction: true })("ann", "1");
  ask(record, "here")("ann", "2");
  set(record, "first");
  assert.equal(record.vote, undefined);
  for (const [about, option] of Object.entries({ here: "2", "rabbit 4": "1" })) {
    const again = reloaded(record);
    ask(again, about, { prompt: "哪个？" });
    assert.deepEqual([again.vote.question.prompt, again.vote.cast.ann.option], ["哪个？", option]);
  }
  record.forgetVotes(({ prediction }) => prediction);
  assert.equal(record.voteOn("rabbit 4"), undefined);
});

test("an unaided result outlasts a cheaper helped one, and no helped result is among the best", () => {
  const record = opened();
  const finish = set(record, "first");
  finish("gave up", 1, { solved: false, helped: true });
  finish("helped", 6, { helped: true });
  finish("honest", 7);
  finish("honest", 6, { helped: true });
  finish("best", 8);
  finish("best", 6);
  finish("other puzzle", 1, { ticket: "another" });
  assert.deepEqual(rankingOf(record.challenge), ["best", "honest", "helped", "gave up"]);
  assert.deepEqual(bars(record), [
    ["6 days", "★ best", 1],
    ["7 days", "1 over", 1],
    ["With help", "", 1],
    ["Gave up", "", 1],
  ]);
});

test("a claim of impossible is best only if it was unaided", () => {
  const record = opened();
  const finish = set(record, "first", null);
  finish("helped", 0, { solved: false, claimed: true, helped: true });
  finish("honest", 3, { solved: false, claimed: true });
  assert.deepEqual(bars(record), [
    ["Impossible", "★ best", 1],
    ["With help", "", 1],
  ]);
  assert.equal(outcome(record.challenge.results.helped, days), "Impossible, helped");
});

test("however many costs there are, the bars fit and count everyone", () => {
  const record = opened();
  const finish = set(record, "first");
  for (let seat = 0; seat < 40; seat++)
    finish(`s${seat}`, 6 + (seat % 20), { helped: seat > 34, solved: seat < 38 });
  assert.equal(bars(record).length, MOST_BARS);
  assert.deepEqual(bars(record).slice(-3), [
    ["10 days or more", "", 27],
    ["With help", "", 3],
    ["Gave up", "", 2],
  ]);
});

test("a second challenge keeps the first's results, and a late one still reaches them", () => {
  const record = opened();
  const first = set(record, "first");
  first("ann", 7);
  record.runChallenge(false);
  set(record, "second")("bob", 6);
  first("bob", 6);
  assert.deepEqual(reloaded(record).challenges.map(rankingOf), [["bob", "ann"], ["bob"]]);
});

test("a record that release 0.1.0 stored opens whole, and counts on", () => {
  const stored = {
    code: "12345678",
    token: "signed",
    opened: 1798350000000,
    students: ["ann", "bob"],
    leading: false,
    vote: {
      round: "v",
      question: {
        prompt: "Which move is best?",
        options: [{ id: "2", label: "Check hole 2" }],
        right: ["2"],
      },
      about: '[{"puzzle":"rabbit","parameters":{"holes":"4"}},"play","","",0,""]',
      prediction: false,
      revealed: true,
      cast: { ann: { option: "2", serial: 1 } },
    },
    challenge: {
      task: { round: "c", ticket: "signed", address: { holes: "4", puzzle: "rabbit", secret: "" } },
      running: false,
      slide: " ",
      title: "Rabbit",
      setup: {},
      best: { amount: "4 days", cost: 4, text: "" },
      results: { bob: { moves: "2,3,3,2", cost: 4, solved: true, claimed: false, helped: false } },
    },
  };
  const record = opened(structuredClone(stored));
  for (const [field, value] of Object.entries(stored)) assert.deepEqual(record[field], value);
  const receipt = record.take({ student: "bob", serial: 2, round: "v", option: "2" });
  assert.deepEqual(receipt, { nickname: nickname("12345678", 1), serial: 2, votes: { v: "2" } });
  assert.deepEqual(ballotOf(record.vote).counts, [2]);
  assert.deepEqual(bars(record), [["4 days", "★ best", 1]]);
});

test("one who has left is not counted, unless they had answered or come back", () => {
  const record = opened();
  const vote = ask(record, "here");
  vote("voter", "1");
  for (const student of ["voter", "idle"]) record.take({ student, serial: 0, left: true });
  assert.deepEqual([record.count(), record.count(record.vote.cast)], [0, 1]);
  record.take({ student: "idle", serial: 0 });
  assert.equal(reloaded(record).count(), 1);
});

test("votes stay with their slide, but not with options that have been edited", () => {
  const record = opened();
  ask(record, ".mine a1", { prediction: true })("voter", "1");
  ask(record, ".mine b2", { prediction: true });
  assert.deepEqual(record.vote.cast, {});
  ask(record, ".mine a1", { prediction: true, prompt: "Reworded?" });
  assert.equal(record.vote.cast.voter.option, "1");
  ask(record, ".mine a1", { prediction: true, ids: "2134" });
  assert.deepEqual([record.vote.cast, record.shelved.length], [{}, 1]);
});

test("a split gives counts and no answer, and is a step of the clicker only if the teacher wants that", () => {
  const record = opened();
  const vote = ask(record, "rabbit 4", { prediction: true });
  vote("ann", "1");
  assert.equal(record.pressSplit(1), false);
  record.splitFirst = true;
  assert.deepEqual([record.pressSplit(1), record.pressSplit(1)], [true, false]);
  vote("ann", "3", 2);
  const again = reloaded(record);
  ask(again, "rabbit 4", { prediction: true });
  const ballot = ballotOf(again.vote);
  assert.deepEqual([ballot.counts, ballot.right], [[0, 0, 1, 0], undefined]);
  assert.deepEqual([again.pressSplit(-1), again.pressSplit(-1)], [true, false]);
  assert.equal(ballotOf(again.vote).counts, undefined);
});

test("the spreadsheet has every vote that was cast, however it ended, and no receipt has a name", () => {
  const record = opened();
  record.take({ student: "ann", serial: 5, name: "007" });
  assert.doesNotMatch(JSON.stringify(record.take({ student: "ann", serial: 4, name: "Older" })), /007|Older/);
  ask(record, "rabbit 4", { prediction: true, prompt: "First?" })("ann", "2");
  ask(record, "here", { prompt: "Second?" })("bob", "3");
  ask(record, "nobody votes");
  ask(record, "rabbit 4", { prediction: true, prompt: "Edited?", ids: "21" })("bob", "2");
  record.forgetVotes(() => true);
  set(record, "first")("bob", 7, { moves: "2,3" });
  const [headings, ...rows] = sheetOf(reloaded(record));
  assert.deepEqual(headings.slice(2, 5), ["Right votes", "Vote 1: First?", "Vote 1: 1 if right"]);
  assert.deepEqual(rows, [
    ["007", record.nameOf("ann"), 1, "2", 1, ...Array(9).fill(null)],
    [null, record.nameOf("bob"), 1, null, null, "3", 0, "2", 1, "Solved", 7, 6, 0, "2,3"],
  ]);
});
