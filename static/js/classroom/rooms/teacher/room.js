// The teacher's end of a room: it hears the class's notes, keeps the record, and tells the class what to show.

import { ask, Refusal, sleep, socket } from "../../../core/server.js";
import { News } from "../../../core/state.js";
import { tabStorage } from "../../../core/storage/web-storage.js";
import { language, t } from "../../../text.js";
import { deliver } from "../../marks/store.js";
import { keyFor, save, saveRecord } from "../storage.js";
import { ballotOf } from "../votes.js";
import { newRound, RoomRecord } from "./record.js";

/** @import { Note, Receipt, Showing, State } from "../types.js" */

/** Milliseconds between broadcasts. Whatever happens in between goes out together. */
const GAP = 250;
/** Milliseconds for which a student without a connection still counts: enough to reload, or open a challenge. */
const GRACE = 10_000;
const LONGEST_STATE = 64_000;
/** Of an assignment, which shares the state with the board and a ballot. */
export const LONGEST_LINK = LONGEST_STATE / 4;

export class Room {
  /** @type {News} */
  changes = new News();
  /** @type {News<string>} With the reason, if it was not closed on purpose. */
  ending = new News();
  /** @type {News} The server has forgotten a long graph, grid or list that a phone needs. */
  inputMissed = new News();
  /** @type {{link: string | null, qr: string[] | null, addresses: string[]} | undefined} */
  invitation;
  /** @type {Showing | undefined} */
  #showing;
  /** @type {Record<string, string>} */
  #receipts = {};
  /** @type {Map<string, number>} For each student who has just lost their connection, a timer. */
  #disconnected = new Map();
  /** The last state that the class was told; "" if somebody may have missed it. */
  #told = "";
  #due = false;
  #announcing = false;
  #over = new AbortController();
  /** Aborted when this page stops leading the room. */
  signal = this.#over.signal;

  static async open() {
    const { code, token } = await ask("room_open", {});
    return new Room({ code, token, opened: Date.now() });
  }

  /** @param {Partial<RoomRecord>} stored */
  constructor(stored) {
    this.record = new RoomRecord(stored, () => this.changed());
    const { signal } = this;
    // Two tabs would each count the votes, so the newer takes over.
    save("led", this.record.code, tabStorage);
    save("claim", newRound());
    const moved = t("Another tab is leading the room now.");
    addEventListener("storage", ({ key }) => key === keyFor("claim") && this.#end(moved), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.#startOver(), { signal });
    const beforeLeaving = () => {
      for (const student of this.#disconnected.keys()) this.#countOut(student);
      saveRecord(this.record);
    };
    addEventListener("pagehide", beforeLeaving, { signal });

    socket.on("connect", this.lead).on("room_note", this.#hear);
    if (socket.connected) this.lead();
    this.changed();
  }

  /** After any change to the record. */
  changed() {
    if (this.signal.aborted) return;
    saveRecord(this.record);
    this.changes.tell();
    this.#tellSoon();
  }

  /** @param {Showing | undefined} showing */
  show(showing) {
    this.#showing = showing;
    this.#tellSoon();
  }

  /** Listens to the class, and fetches the invitation afresh. */
  lead = async () => {
    this.invitation = await this.#ask("room_lead", { address: this.record.address });
    this.#told = "";
    this.changed();
  };

  close() {
    const { token, opened } = this.record;
    this.#end("");
    saveRecord(null);
    save("closed", { token, opened });
    this.#ask("room_close", {});
  }

  /** Back has restored this page as it was, and its record may be older than the stored one. */
  #startOver() {
    this.#over.abort();
    location.reload();
  }

  /** @param {string} reason */
  #end(reason) {
    if (this.signal.aborted) return;
    this.#over.abort();
    socket.off("connect", this.lead).off("room_note", this.#hear);
    save("led", null, tabStorage);
    this.ending.tell(reason);
  }

  /** @param {string} event @param {object} message @returns {Promise<any>} Nothing, if it is refused. */
  async #ask(event, message) {
    try {
      return await ask(event, { token: this.record.token, ...message });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== "not-teacher" || this.signal.aborted) return;
      this.#end(error.message);
      saveRecord(null);
    }
  }

  /** @param {Note} note */
  #hear = (note) => {
    const { student } = note;
    clearTimeout(this.#disconnected.get(student));
    this.#disconnected.delete(student);
    if (note.disconnected) {
      const timer = setTimeout(() => this.#countOut(student), GRACE);
      return void this.#disconnected.set(student, timer);
    }
    const receipt = this.record.take(note);
    if (!receipt) return;
    if (note.handIn) return void this.#collect(note, receipt);
    if (!note.round && !note.left) this.#told = "";
    if (note.missing) this.inputMissed.tell();
    this.#receipts[student] = JSON.stringify(receipt);
    this.#tellSoon();
  };

  /** The receipt waits until the hand-in is stored. One that is sent again has the same key.
   * @param {Note} note @param {Receipt} receipt */
  async #collect({ student, serial, round = "", handIn: code = "" }, receipt) {
    const { handedIn } = this.record;
    const found = { source: t("{name}, in the room", { name: receipt.nickname }), code, problem: "" };
    const stored =
      Object.hasOwn(handedIn, round) && (await deliver(round, { key: `${student}-${serial}`, found }));
    if (stored && !handedIn[round].includes(student)) handedIn[round].push(student);
    this.#receipts[student] = JSON.stringify({ ...receipt, handedIn: stored });
    this.#tellSoon();
  }

  /** Until they are heard from again. @param {string} student */
  #countOut(student) {
    const note = /** @type {Note} */ ({ student, serial: 0, left: true });
    if (this.record.students.includes(student)) this.#hear(note);
  }

  /** @returns {State} */
  get #state() {
    const { leading, vote, challenge, asksNames, assignment } = this.record;
    const standing = { asksNames, assignment, language };
    if (challenge?.running) return { task: challenge.task, ...standing };
    const fits = JSON.stringify(this.#showing ?? "").length < LONGEST_STATE / 2;
    const showing = leading && fits ? this.#showing : undefined;
    return { showing, ballot: vote && ballotOf(vote), ...standing };
  }

  async #tellSoon() {
    this.#due = true;
    if (this.#announcing) return;
    this.#announcing = true;
    await sleep(0); // One step changes the board, the caption and the address.
    while (this.#due && !this.signal.aborted) {
      this.#due = false;
      await Promise.all([this.#tell(), sleep(GAP)]);
    }
    this.#announcing = false;
  }

  async #tell() {
    const now = JSON.stringify(this.#state);
    const [state, receipts] = [now === this.#told ? "" : now, this.#receipts];
    [this.#told, this.#receipts] = [now, {}];
    const heard = Object.keys(receipts).length > 0;
    saveRecord(this.record); // First: a phone forgets whatever has its receipt.
    if (heard) this.changes.tell();
    if ((state || heard) && !(await this.#ask("room_tell", { state, receipts }))) this.#told = "";
  }
}
