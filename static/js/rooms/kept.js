// What a browser keeps of a room. If its storage is blocked or full, the room lasts until a reload.

/** @import { Ledger } from "./types.js" */

/** As long as the server honours a token. */
const LIFETIME = 24 * 3600 * 1000;

/** @param {string} name */
export const keyFor = (name) => `frontier:room:${name}`;

/** @param {string} name @param {"localStorage" | "sessionStorage"} [store] @returns {any} */
export function recall(name, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(keyFor(name)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value Null removes it.
 * @param {"localStorage" | "sessionStorage"} [store] */
export function keep(name, value, store = "localStorage") {
  try {
    if (value === null) window[store].removeItem(keyFor(name));
    else window[store].setItem(keyFor(name), JSON.stringify(value));
  } catch {}
}

/** The room that this browser has open. @returns {Ledger | undefined} */
export function keptLedger() {
  const ledger = recall("ledger");
  return Date.now() - ledger?.opened < LIFETIME ? ledger : undefined;
}

/** Whether this very tab was leading it, on the page before. @param {Ledger} ledger */
export const wasLedHere = (ledger) => recall("led", "sessionStorage") === ledger.code;
