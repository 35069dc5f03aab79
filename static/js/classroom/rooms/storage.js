// What a browser keeps of a room. If its storage is blocked or full, the room lasts until a reload.

import { browserStorage, tabStorage } from "../../core/storage/web-storage.js";

/** @import { RoomRecord } from "./teacher/record.js" */

/** As long as the server honours a token. */
const LIFETIME = 24 * 3600 * 1000;
/** A student who has not been heard for this long has gone home. */
const LESSON = 2 * 3600 * 1000;

/** @param {string} name */
export const keyFor = (name) => `frontier:room:${name}`;

/** @param {string} name @returns {any} */
export const load = (name, storage = browserStorage) => storage.read(keyFor(name)) ?? null;

/** @param {string} name @param {unknown} value Null removes it. */
export const save = (name, value, storage = browserStorage) => storage.write(keyFor(name), value);

/** Whether a room's token still holds. @param {{opened: number} | null} room */
export const isFresh = (room) => Date.now() - (room?.opened ?? 0) < LIFETIME;

/** Under the name that the first release gave it. @param {RoomRecord | null} record */
export const saveRecord = (record) => save("ledger", record);

/** The room that this browser has open. @returns {RoomRecord | undefined} Its stored fields. */
export function loadRecord() {
  const record = load("ledger");
  return isFresh(record) ? record : undefined;
}

/** Whether this very tab was leading it, on the page before. @param {RoomRecord} record */
export const wasLedHere = ({ code }) => load("led", tabStorage) === code;

/** @param {string} code @param {boolean} present False when the student leaves. */
export const saveJoined = (code, present) => save("joined", { code, heard: present ? Date.now() : 0 });

/** The last room that this browser was a student in, and whether they still are. */
export function joinedRoom() {
  const { code = "", heard = 0 } = load("joined") ?? {};
  return { code, present: Date.now() - heard < LESSON };
}
