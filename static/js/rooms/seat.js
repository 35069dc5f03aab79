// A student's place in a room. A vote or a result stays on the phone until the teacher's page has it.

import { ask, Refusal, socket } from "../server.js";
import { t } from "../text.js";
import { keep, keyFor, recall } from "./kept.js";

/** @import { State, Task } from "./types.js" */

/** @typedef {{serial: number, round?: string, option?: string} & Record<string, unknown>} Letter */

/**
 * @typedef {object} Kept
 * @property {string} [id]
 * @property {string} [nickname] As the teacher's page spells it, in the language on the wall.
 * @property {number} serial
 * @property {Letter[]} outbox
 * @property {Record<string, string>} votes By round.
 * @property {{task: Task, moves: string, helped: boolean, handedIn?: string}} [game]
 */

const RESEND = 2000;
const UNANSWERED = 5000;
/** Asks for the room's state, and for a nickname. */
const HELLO = { serial: 0 };
/** The codes of refusals that say nothing against the note itself. */
const PASSING = ["failed", "timeout", "gone", "no-key"];

/** Sends "change". */
export class Seat extends EventTarget {
  /** @type {State | undefined} */
  state;
  /** What stands between this phone and the teacher, in a sentence. */
  trouble = "";
  /** @type {Kept} */
  kept;
  #greeted = false;
  #sending = false;
  #waitingSince = 0;
  #timer = 0;

  /** @param {string} code */
  constructor(code) {
    super();
    this.code = code;
    this.kept = { serial: 0, outbox: [], votes: {}, ...recall(code) };
    // Scanning the code twice opens two tabs, which are one student.
    addEventListener("storage", ({ key }) => {
      if (key === keyFor(code)) this.kept = recall(code) ?? this.kept;
    });
    socket.on("room_state", (state) => {
      const before = this.state;
      this.state = JSON.parse(state);
      if (before && before.language !== this.state?.language) this.#greet(); // The nickname has changed too.
      if (this.state?.closed) keep(code, null);
      this.#changed();
    });
    socket.on("room_receipt", (receipt) => this.#take(JSON.parse(receipt)));
    socket.on("connect", () => this.#greet());
    document.addEventListener("visibilitychange", () => document.hidden || this.#greet());
    this.#greet();
  }

  get nickname() {
    return this.kept.nickname ?? "";
  }

  /** Whether something of this round has yet to reach the teacher. @param {string} round */
  owes(round) {
    return this.kept.outbox.some((letter) => letter.round === round);
  }

  /** @param {string} round @param {string} option */
  vote(round, option) {
    this.kept.votes[round] = option;
    this.kept.outbox = this.kept.outbox.filter((letter) => letter.round !== round);
    this.post({ round, option });
  }

  /** @param {Record<string, unknown>} content */
  post(content) {
    this.kept.outbox.push({ ...content, serial: ++this.kept.serial });
    this.save();
    this.#send();
    this.#changed();
  }

  save() {
    keep(this.code, this.kept);
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  #greet() {
    this.#greeted = false;
    this.#waitingSince = 0;
    this.#send();
  }

  /** @param {{nickname: string, serial: number}} receipt */
  #take({ nickname, serial }) {
    this.#greeted ||= serial === HELLO.serial;
    this.kept.nickname = nickname;
    this.trouble = "";
    this.#waitingSince = 0;
    this.#drop(serial);
    this.#send();
    this.#changed();
  }

  /** @param {number} serial */
  #drop(serial) {
    this.kept.outbox = this.kept.outbox.filter((letter) => letter.serial !== serial);
    this.save();
  }

  /** @returns {Letter | undefined} */
  get #next() {
    return this.state?.closed ? undefined : this.#greeted ? this.kept.outbox[0] : HELLO;
  }

  async #send() {
    clearTimeout(this.#timer);
    const letter = this.#next;
    if (!letter || this.#sending) return;
    this.#sending = true;
    const refused = await this.#deliver(letter).finally(() => {
      this.#sending = false;
    });
    const next = this.#next;
    if (!refused && next?.serial !== letter.serial) return void this.#send();

    this.#waitingSince ||= Date.now();
    const unanswered = Date.now() - this.#waitingSince >= UNANSWERED;
    this.trouble = refused || (unanswered ? this.#silence : "");
    this.#changed();
    // At odd intervals, so that a whole class does not resend at the same moment.
    this.#timer = setTimeout(
      () => this.#send(),
      (unanswered ? UNANSWERED : RESEND) * (0.75 + Math.random() / 2),
    );
  }

  get #silence() {
    return this.nickname
      ? t("The teacher's page is not answering. Still trying…")
      : t("No teacher is answering in this room. Check the code. Still trying…");
  }

  /** @param {Letter} letter @returns {Promise<string>} Why it was refused, if it was. */
  async #deliver(letter) {
    try {
      if (!this.kept.id) {
        const { id } = await ask("room_join", { code: this.code });
        this.kept.id ??= id;
        this.save();
      }
      await ask("room_send", { ...letter, id: this.kept.id });
      return "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "not-student") this.kept = { serial: 0, outbox: [], votes: {} };
      else if (!PASSING.includes(error.code)) this.#drop(letter.serial);
      return error.message;
    }
  }
}
