// A room, as the teacher's page holds it: who has joined, how they voted, and how they did.

import { ask, Refusal, sleep, socket } from "../server.js";
import { t } from "../text.js";
import { keep, keyFor } from "./kept.js";
import { nickname } from "./names.js";

/** @import { Ballot, Challenge, Ledger, Note, Question, Result, Showing, State, Vote } from "./types.js" */

/** Milliseconds between broadcasts. Whatever happens in between goes out together. */
const GAP = 250;
const MOST_STUDENTS = 1000;
const LONGEST_STATE = 64_000;

export const newRound = () => Math.random().toString(36).slice(2);

/** Finishing beats giving up, unaided beats helped, and then cheaper wins. @param {Result} a @param {Result} b */
export function byMerit(a, b) {
  const tier = (/** @type {Result} */ it) => (it.solved || it.claimed ? Number(it.helped) : 2);
  return tier(a) - tier(b) || a.cost - b.cost;
}

/** @param {Vote} vote @returns {Ballot} */
export function ballotOf({ round, question: { prompt, options, right }, prediction, revealed, cast }) {
  const ballot = { round, prompt, options, lettered: prediction };
  if (!revealed) return ballot;
  const counts = options.map(({ id }) => Object.values(cast).filter(({ option }) => option === id).length);
  return { ...ballot, right, counts };
}

/** Sends "change", and at last "over", whose detail is the reason if it was not closed on purpose. */
export class Room extends EventTarget {
  /** @type {{link: string | null, qr: string[] | null} | undefined} */
  invitation;
  /** @type {Showing | undefined} */
  #showing;
  /** @type {Record<string, string>} */
  #receipts = {};
  /** The last state that the class was told; "" if somebody may have missed it. */
  #told = "";
  #due = false;
  #telling = false;
  #closed = false;
  #over = new AbortController();

  static async open() {
    const { code, token } = await ask("room_open", {});
    return new Room({ code, token, opened: Date.now(), students: [], leading: true });
  }

  /** @param {Ledger} ledger */
  constructor(ledger) {
    super();
    this.ledger = ledger;
    const { signal } = this.#over;
    // Two tabs would each count the votes, so the newer takes over.
    keep("led", ledger.code, "sessionStorage");
    keep("claim", newRound());
    const moved = t("Another tab is leading the room now.");
    addEventListener("storage", ({ key }) => key === keyFor("claim") && this.#end(moved), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload(), { signal });

    socket.on("connect", this.#lead).on("room_note", this.#hear);
    if (socket.connected) this.#lead();
    this.changed();
  }

  /** After any change to the ledger. */
  changed() {
    if (this.#over.signal.aborted) return;
    this.#save();
    this.#tellSoon();
  }

  /** @param {Showing | undefined} showing */
  show(showing) {
    this.#showing = showing;
    this.#tellSoon();
  }

  /** @param {Question} question @param {string} about @param {boolean} prediction */
  startVote(question, about, prediction) {
    this.#putToClass({ round: newRound(), question, about, prediction, revealed: false, cast: {} });
  }

  /** Takes up a slide's prediction as it was left. False if it has not been asked. @param {string} slide */
  resumeVote(slide) {
    const vote = this.ledger.shelved?.find(({ about }) => about === slide);
    if (vote) this.#putToClass(vote);
    return Boolean(vote);
  }

  /** @param {Vote} vote */
  #putToClass(vote) {
    const { ledger } = this;
    if (ledger.challenge) ledger.challenge.running = false;
    this.#shelve();
    ledger.shelved = ledger.shelved?.filter((other) => other !== vote);
    ledger.vote = vote;
    this.changed();
  }

  #shelve() {
    const { vote, shelved = [] } = this.ledger;
    if (vote?.prediction) this.ledger.shelved = [...shelved, vote];
    this.ledger.vote = undefined;
  }

  /** The next class to be given the lesson votes afresh. */
  forgetPredictions() {
    if (this.ledger.vote?.prediction) this.ledger.vote = undefined;
    this.ledger.shelved = [];
    this.changed();
  }

  reveal() {
    if (this.ledger.vote) this.ledger.vote.revealed = true;
    this.changed();
  }

  endVote() {
    this.#shelve();
    this.changed();
  }

  /** @param {Challenge} challenge */
  startChallenge(challenge) {
    this.ledger.challenge = challenge;
    this.endVote();
  }

  /** The results stay, and one that was held up on a phone still counts. */
  endChallenge() {
    if (this.ledger.challenge) this.ledger.challenge.running = false;
    this.changed();
  }

  /** The class is still told, even if the server is away just now. */
  close() {
    this.#closed = true;
    this.#tellSoon();
    this.#end("");
    keep("ledger", null);
  }

  #save() {
    keep("ledger", this.ledger);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} reason */
  #end(reason) {
    if (this.#over.signal.aborted) return;
    this.#over.abort();
    socket.off("connect", this.#lead).off("room_note", this.#hear);
    keep("led", null, "sessionStorage");
    this.dispatchEvent(new CustomEvent("over", { detail: reason }));
  }

  /** @param {string} event @param {object} message @returns {Promise<any>} Nothing, if it is refused. */
  async #ask(event, message) {
    try {
      return await ask(event, { token: this.ledger.token, ...message });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== "not-teacher" || this.#over.signal.aborted) return;
      this.#end(error.message);
      keep("ledger", null);
    }
  }

  #lead = async () => {
    this.invitation = await this.#ask("room_lead", {});
    this.#told = "";
    this.changed();
  };

  /** @param {Note} note */
  #hear = (note) => {
    const { code, students, shelved = [], challenge } = this.ledger;
    const { student, serial, round } = note;
    const vote = [this.ledger.vote, ...shelved].find((asked) => asked?.round === round);
    if (!students.includes(student)) {
      if (students.length >= MOST_STUDENTS) return;
      students.push(student);
    }
    if (!round) this.#told = "";
    else if (vote) countVote(vote, note);
    else if (round === challenge?.task.round) countResult(challenge, note);
    this.#receipts[student] = JSON.stringify({ nickname: nickname(code, students.indexOf(student)), serial });
    this.#tellSoon();
  };

  /** @returns {State} */
  get #state() {
    const { leading, vote, challenge } = this.ledger;
    if (this.#closed) return { closed: true };
    const language = document.documentElement.lang;
    if (challenge?.running) return { task: challenge.task, language };
    const fits = JSON.stringify(this.#showing ?? "").length < LONGEST_STATE / 2;
    return { showing: leading && fits ? this.#showing : undefined, ballot: vote && ballotOf(vote), language };
  }

  async #tellSoon() {
    this.#due = true;
    if (this.#telling) return;
    this.#telling = true;
    await sleep(0); // One step changes the board, the caption and the address.
    while (this.#due && (this.#closed || !this.#over.signal.aborted)) {
      this.#due = false;
      await Promise.all([this.#tell(), sleep(GAP)]);
    }
    this.#telling = false;
  }

  async #tell() {
    const now = JSON.stringify(this.#state);
    const [state, receipts] = [now === this.#told ? "" : now, this.#receipts];
    [this.#told, this.#receipts] = [now, {}];
    const heard = Object.keys(receipts).length > 0;
    if (heard && !this.#closed) this.#save(); // First: a phone forgets whatever has its receipt.
    if ((state || heard) && !(await this.#ask("room_tell", { state, receipts }))) this.#told = "";
  }
}

/** After the reveal a vote that was held up still counts, but nobody can change theirs.
 * @param {Vote} vote @param {Note} note */
function countVote({ question, revealed, cast }, { student, serial, option = "" }) {
  const earlier = cast[student];
  if (earlier && (revealed || earlier.serial >= serial)) return;
  if (question.options.some(({ id }) => id === option)) cast[student] = { option, serial };
}

/** @param {Challenge} challenge @param {Note} note */
function countResult({ task, results }, { student, ticket, moves, cost, solved, claimed, helped }) {
  const result = { moves, cost, solved, claimed, helped };
  if (ticket === task.ticket && !(results[student] && byMerit(results[student], result) <= 0)) {
    results[student] = result;
  }
}
