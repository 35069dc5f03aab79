// A room's record, as the teacher's browser keeps it: who has joined, how they voted, and how they did.

import { nickname } from "../names.js";
import { countVote, recordOf } from "../votes.js";
import { countResult } from "./ranking.js";

/** @import { Assigned, Challenge, VoteRecord, Note, Question, Receipt, Vote } from "../types.js" */

const MOST_STUDENTS = 1000;

export const newRound = () => Math.random().toString(36).slice(2);

/** A lesson's options are known only by their place. @param {Vote} vote @param {Question} question */
const isEdited = ({ prediction, question: before }, { options, source }) =>
  prediction &&
  before.source?.language === source?.language &&
  JSON.stringify(before.options) !== JSON.stringify(options);

/** Its public fields are what is stored. One that a stored record lacks has the value given here. */
export class RoomRecord {
  code = "";
  token = "";
  /** In milliseconds since 1970. */
  opened = 0;
  /** @type {string[]} In the order that they joined, which gives each a nickname. */
  students = [];
  /** @type {string[]} Those of them who have left the room. */
  left = [];
  leading = true;
  asksNames = false;
  /** @type {Record<string, {name: string, serial: number}>} What students have typed. No phone is told these. */
  names = {};
  /** Whether the clicker shows a vote's split before its answer. */
  splitFirst = false;
  /** How many votes have been asked for. */
  asked = 0;
  /** @type {Vote | undefined} */
  vote;
  /** @type {Vote[]} In case they are returned to: this lesson's predictions, and the last other vote. */
  shelved = [];
  /** @type {VoteRecord[]} The votes that cannot be returned to. */
  past = [];
  /** @type {Challenge | undefined} The latest. */
  challenge;
  /** @type {Challenge[]} */
  earlier = [];
  /** @type {Assigned | undefined} The one that is on the phones. */
  assignment;
  /** @type {Record<string, string[]>} For each assignment that has been set, by its id, who has handed it in. */
  handedIn = {};
  /** @type {{round: string, student: string} | undefined} Whose attempt is on the teacher's board. */
  replaying;
  /** The link to the teacher's page as it last was. */
  place = "";
  /** The address that the teacher has chosen to invite the class to. */
  address = "";
  #changed;

  /** @param {Partial<RoomRecord>} stored @param {() => void} changed */
  constructor(stored, changed) {
    Object.assign(this, stored);
    this.#changed = changed;
  }

  get challenges() {
    return this.challenge ? [...this.earlier, this.challenge] : [];
  }

  get #votes() {
    return this.vote ? [this.vote, ...this.shelved] : this.shelved;
  }

  /** Every vote in which somebody took part, in the order that they were asked. */
  get voteRecords() {
    return [...this.past, ...this.#recordsOf(this.#votes)].sort((a, b) => a.number - b.number);
  }

  /** @param {Vote[]} votes */
  #recordsOf(votes) {
    return votes.map((vote) => recordOf(vote, this.students)).filter(({ options }) => options.length);
  }

  /** How many are in the room, or took part before they left. @param {Record<string, unknown>} [answers] By student. */
  count(answers = {}) {
    return this.students.filter((student) => !this.left.includes(student) || student in answers).length;
  }

  /** Their nickname. The wall may be on show, so a typed name is never used in its place. @param {string} student */
  nameOf(student) {
    return nickname(this.code, this.students.indexOf(student));
  }

  /** @param {string | undefined} round */
  challengeOf(round) {
    return this.challenges.find(({ task }) => task.round === round);
  }

  /** @param {string} about A slide or a position. */
  voteOn(about) {
    return this.#votes.find((vote) => vote.about === about);
  }

  /** A question that was put before keeps its votes, and takes the new wording. If its options have been edited,
   * the votes would be for other things, so it starts afresh.
   * @param {Question} question @param {Pick<Vote, "about" | "prediction" | "revealed">} terms */
  putToClass(question, terms) {
    const before = this.voteOn(terms.about);
    const same = before && !isEdited(before, question) ? before : undefined;
    const { round, cast, number } = same ?? { round: newRound(), cast: {}, number: ++this.asked };
    const split = Boolean(same && same === this.vote && same.split && !terms.revealed);
    if (same) this.#remove((vote) => vote === same);
    else this.#retire((vote) => vote === before);
    this.#shelve();
    this.vote = { ...terms, round, number, split, question, cast };
    this.#changed();
  }

  /** @param {boolean} revealed False opens the vote again. */
  reveal(revealed) {
    if (this.vote) Object.assign(this.vote, { revealed, split: false });
    this.#changed();
  }

  /** The vote stays open, so that a class can talk it over and change its mind. @param {boolean} split */
  showSplit(split) {
    if (this.vote) this.vote.split = split;
    this.#changed();
  }

  /** The split is a step on the way to the answer, if the teacher has asked for that, and a step back from it.
   * @param {1 | -1} direction @returns {boolean} Whether that has used the press. */
  pressSplit(direction) {
    const { vote } = this;
    if (!vote || vote.revealed) return false;
    const used = direction > 0 ? this.splitFirst && !vote.split : Boolean(vote.split);
    if (used) this.showSplit(direction > 0);
    return used;
  }

  endVote() {
    this.#shelve();
    this.#changed();
  }

  #shelve() {
    const { vote } = this;
    if (!vote) return;
    this.vote = undefined;
    this.#retire(({ prediction }) => !prediction && !vote.prediction);
    this.shelved.push(vote);
  }

  /** @param {(vote: Vote) => boolean} spent */
  #remove(spent) {
    if (this.vote && spent(this.vote)) this.vote = undefined;
    this.shelved = this.shelved.filter((vote) => !spent(vote));
  }

  /** Only their records are kept. @param {(vote: Vote) => boolean} spent */
  #retire(spent) {
    this.past.push(...this.#recordsOf(this.#votes.filter(spent)));
    this.#remove(spent);
  }

  /** So that the class votes afresh if it is asked again. @param {(vote: Vote) => boolean} spent */
  forgetVotes(spent) {
    if (!this.#votes.some(spent)) return;
    this.#retire(spent);
    this.#changed();
  }

  /** @param {Challenge} challenge */
  startChallenge(challenge) {
    this.earlier = this.challenges;
    this.challenge = challenge;
    this.runChallenge(true);
  }

  /** Ends the latest, or opens it again. Its results stay. @param {boolean} running */
  runChallenge(running) {
    if (this.challenge) this.challenge.running = running;
    if (running) this.#shelve();
    this.#changed();
  }

  /** A hand-in is still taken after its assignment has left the phones. @param {Assigned | undefined} assignment */
  setAssignment(assignment) {
    this.assignment = assignment;
    if (assignment) this.handedIn[assignment.id] ??= [];
    this.#changed();
  }

  /** Counts a note, however late. @param {Note} note @returns {Receipt | undefined} None if the room is full. */
  take(note) {
    const { student, serial, round, name } = note;
    if (!this.students.includes(student)) {
      if (this.students.length >= MOST_STUDENTS) return;
      this.students.push(student);
    }
    this.left = this.left.filter((other) => other !== student);
    if (note.left) this.left.push(student);
    if (name && !(this.names[student]?.serial > serial)) this.names[student] = { name, serial };
    const vote = this.#votes.find((asked) => asked.round === round);
    const challenge = this.challengeOf(round);
    if (vote) countVote(vote, note);
    if (challenge) countResult(challenge, note);
    const votes = Object.fromEntries(this.#votes.map(({ round, cast }) => [round, cast[student]?.option]));
    return { nickname: this.nameOf(student), serial, votes, ...(note.left && { left: true }) };
  }
}
