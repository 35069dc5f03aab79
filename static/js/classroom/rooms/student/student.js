// A student's place in a room. A vote or a result stays on the phone until the teacher's page has it.

import { ask, Refusal, remedies, sleep, socket } from "../../../core/server.js";
import { News } from "../../../core/state.js";
import { t } from "../../../text.js";
import { joinedRoom, keyFor, load, save, saveJoined } from "../storage.js";

/** @import { Receipt, State, Subject, Task } from "../types.js" */

/** @typedef {{serial: number, round?: string, option?: string} & Record<string, unknown>} Message */

/**
 * @typedef {object} Stored
 * @property {string} [id]
 * @property {string} [nickname] As the teacher's page spells it, in the language on the wall.
 * @property {string} [name] What they typed, when the teacher asked for it.
 * @property {number} serial
 * @property {Message[]} outbox
 * @property {Receipt["votes"]} votes As the last receipt had them.
 * @property {Game} [game] The latest challenge.
 * @property {Record<string, {code?: string, serial?: number, received?: boolean}>} [handIns] For each assignment
 *   that has been set, by its id, the last one sent.
 * @property {boolean} [closed]
 */

/**
 * @typedef {object} Game
 * @property {Task} task
 * @property {string} moves
 * @property {boolean} helped
 * @property {number} [began] In milliseconds since 1970.
 * @property {boolean} [running] As far as this phone has heard.
 * @property {string} [handedIn] The last attempt that was.
 * @property {boolean} [wasHelped] Whether that one was.
 */

/** @returns {Stored} */
const blank = () => ({ serial: 0, outbox: [], votes: {} });

const RESEND = 2000;
/** To get a file from the teacher's page. */
const MOST_TRIES = 30;
const UNANSWERED = 5000;
/** After this much silence a phone asks whether the teacher is there. The whole class hears the answer. */
const QUIET = 20_000;
/** Asks for the room's state, and for a nickname. */
const HELLO = { serial: 0 };
/** The codes of refusals that say nothing against the note itself. */
const TEMPORARY = ["failed", "timeout", "gone", "no-key", "unknown-list"];

/** At odd intervals, so that a whole class does not send at the same moment. @param {number} milliseconds */
const roughly = (milliseconds) => milliseconds * (0.75 + Math.random() / 2);

export class Student {
  /** @type {News} */
  changes = new News();
  /** @type {State | undefined} */
  state;
  /** What stands between this phone and the teacher, in a sentence. */
  trouble = "";
  /** @type {Stored} */
  stored;
  #greeted = false;
  #left = false;
  #sending = false;
  #waitingSince = 0;
  #timer = 0;
  #quiet = 0;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.stored = { ...blank(), ...load(code) };
    if (this.stored.closed) this.state = { closed: true };
    // Scanning the code twice opens two tabs, which are one student.
    addEventListener("storage", ({ key }) => {
      if (key !== keyFor(code)) return;
      this.stored = load(code) ?? this.stored;
      this.changes.tell();
    });
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    socket.on("room_state", (state) => this.#hear(JSON.parse(state)));
    socket.on("room_receipt", (receipt) => this.#take(JSON.parse(receipt)));
    socket.on("connect", () => this.#greet());
    document.addEventListener("visibilitychange", () => document.hidden || this.#greet());
    this.#greet();
  }

  /** For a page that shows the teacher's puzzles. */
  fetchInputs() {
    remedies.set("unknown-list", (message) => this.#fetchInput(message));
  }

  get nickname() {
    return this.stored.nickname ?? "";
  }

  /** Whether something of this round has yet to reach the teacher. @param {string} round */
  isSending(round) {
    return this.stored.outbox.some((message) => message.round === round);
  }

  /** The option that is on its way, or else the one that the teacher has counted. @param {string} round */
  choice(round) {
    return this.stored.outbox.find((message) => message.round === round)?.option ?? this.stored.votes[round];
  }

  /** @param {string} round @param {string} option */
  vote(round, option) {
    this.stored.outbox = this.stored.outbox.filter((message) => message.round !== round);
    this.post({ round, option });
  }

  /** @param {string} name */
  giveName(name) {
    this.stored.name = name;
    this.post({ name });
  }

  /** One that the teacher has, or that is on its way, is not sent twice.
   * @param {string} id The assignment's. @param {string} code */
  handIn(id, code) {
    const { handIns = {}, serial } = this.stored;
    if (handIns[id]?.code === code && (handIns[id].received || this.isSending(id))) return;
    this.stored.handIns = { ...handIns, [id]: { code, serial: serial + 1 } };
    this.post({ round: id, handIn: code });
  }

  /** @param {Record<string, unknown>} content */
  post(content) {
    this.stored.outbox.push({ ...content, serial: ++this.stored.serial });
    this.save();
    this.#send();
    this.changes.tell();
  }

  save() {
    save(this.code, this.stored);
  }

  /** Tells the teacher's page, so that it stops counting this student. */
  async leave() {
    this.#left = true;
    this.#forgetRoom();
    const { id } = this.stored;
    await Promise.race([ask("room_send", { ...HELLO, id, left: 1 }).catch(() => {}), sleep(RESEND)]);
  }

  /** A long graph, grid or list is known by its hash. If the server has forgotten it, the teacher's page has it.
   * @param {Partial<Subject>} message The question that failed. */
  async #fetchInput({ puzzle, parameters }) {
    const subject = puzzle ? { puzzle, parameters } : this.#subjectOfGame;
    for (let tries = 0; subject && tries < MOST_TRIES; tries++) {
      if ((await ask("room_input", subject)).found) return true;
      await ask("room_send", { ...HELLO, id: this.stored.id, missing: 1 });
      await sleep(roughly(RESEND));
    }
    return false;
  }

  get #subjectOfGame() {
    const address = this.stored.game?.task.address;
    return address && { puzzle: address.puzzle, parameters: address };
  }

  #forgetRoom() {
    if (joinedRoom().code === this.code) saveJoined(this.code, false);
  }

  /** @param {State} state */
  #hear(state) {
    const before = this.state;
    if (before?.closed) return;
    this.state = state;
    const { game, nickname, handIns } = this.stored;
    const running = state.task?.round === game?.task.round;
    if (state.closed) {
      this.stored = { ...blank(), nickname, handIns, closed: true };
      this.save();
      this.#forgetRoom();
    } else if (game && game.running !== running) {
      game.running = running;
      this.save();
    }
    if (state.assignment && !this.stored.handIns?.[state.assignment.id]) {
      this.stored.handIns = { ...this.stored.handIns, [state.assignment.id]: {} };
      this.save();
    }
    if (before && before.language !== state.language) this.#greet(); // The nickname has changed too.
    this.#heardTeacher();
  }

  #heardTeacher() {
    this.trouble = "";
    this.#waitingSince = 0;
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => this.#next || this.#greet(), roughly(QUIET));
    this.changes.tell();
  }

  #greet() {
    this.#greeted = false;
    this.#waitingSince = 0;
    this.#send();
  }

  /** @param {Receipt} receipt */
  #take({ nickname, serial, votes, left, handedIn }) {
    if (this.stored.closed || this.#left) return;
    if (left) return this.#greet(); // It was another tab that went, or an earlier connection.
    this.#greeted ||= serial === HELLO.serial;
    Object.assign(this.stored, { nickname, votes: { ...votes } });
    for (const sent of Object.values(this.stored.handIns ?? {}))
      sent.received ||= handedIn && sent.serial === serial;
    saveJoined(this.code, true);
    this.#drop(serial);
    this.#send();
    this.#heardTeacher();
  }

  /** @param {number} serial */
  #drop(serial) {
    this.stored.outbox = this.stored.outbox.filter((message) => message.serial !== serial);
    this.save();
  }

  /** @returns {Message | undefined} */
  get #next() {
    if (this.state?.closed || this.#left) return undefined;
    return this.#greeted ? this.stored.outbox[0] : HELLO;
  }

  async #send() {
    clearTimeout(this.#timer);
    const message = this.#next;
    if (!message || this.#sending) return;
    this.#sending = true;
    const refused = await this.#deliver(message).finally(() => {
      this.#sending = false;
    });
    const next = this.#next;
    if (!refused && next?.serial !== message.serial) return void this.#send();

    this.#waitingSince ||= Date.now();
    const unanswered = Date.now() - this.#waitingSince >= UNANSWERED;
    this.trouble = refused || (unanswered ? this.#silence : "");
    this.changes.tell();
    this.#timer = setTimeout(() => this.#send(), roughly(unanswered ? UNANSWERED : RESEND));
  }

  get #silence() {
    return this.nickname
      ? t("The teacher's page is not answering. Still trying…")
      : t("No teacher is answering in this room. Check the code. Still trying…");
  }

  /** @param {Message} message @returns {Promise<string>} Why it was refused, if it was. */
  async #deliver(message) {
    try {
      if (!this.stored.id) {
        const { id } = await ask("room_join", { code: this.code });
        this.stored.id ??= id;
        this.save();
      }
      await ask("room_send", { ...message, id: this.stored.id });
      return "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "not-student") this.stored = blank();
      else if (!TEMPORARY.includes(error.code)) this.#drop(message.serial);
      return error.message;
    }
  }
}
