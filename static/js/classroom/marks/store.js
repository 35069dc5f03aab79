// Tables of marks in the teacher's browser. A large class would fill localStorage, so they are in IndexedDB.

import { inDatabase } from "../../core/storage/database.js";
import { askToPersist } from "../../core/storage/web-storage.js";

/** @import { Book, Entry } from "./types.js" */

const VERSION = 1;
/** A book is kept under [BOOKS, id], and each of its entries under [id, key]. */
const BOOKS = "";
const CHANNEL = "frontier-marks";

/** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} use */
const inStore = (mode, use) => inDatabase("frontier-marks", "tables", mode, use);

/** An array sorts after every string. @param {string} id */
const within = (id) => IDBKeyRange.bound([id], [id, []]);

/** @param {string} id @returns {Promise<any[]>} */
async function readAll(id) {
  /** @type {{version: number}[]} */
  const records = (await inStore("readonly", (store) => store.getAll(within(id)))) ?? [];
  return records.filter(({ version }) => version === VERSION);
}

/** @returns {Promise<Book[]>} */
export const loadBooks = () => readAll(BOOKS);

/** @param {string} id @returns {Promise<Entry[]>} */
export const loadEntries = (id) => readAll(id);

/** @param {string} id @returns {Promise<number>} */
export const countEntries = async (id) =>
  (await inStore("readonly", (store) => store.count(within(id)))) ?? 0;

/** @param {Book} book @returns {Promise<boolean>} Whether it will outlast the page. */
export const saveBook = async (book) =>
  Boolean(await inStore("readwrite", (store) => store.put({ ...book, version: VERSION }, [BOOKS, book.id])));

/** @param {string} id @param {Entry[]} entries At least one. @returns {Promise<boolean>} The same. */
export async function saveEntries(id, entries) {
  askToPersist();
  /** @param {IDBObjectStore} store */
  const putAll = (store) =>
    entries.map((entry) => store.put({ ...entry, version: VERSION }, [id, entry.key]))[0];
  return Boolean(await inStore("readwrite", putAll));
}

/** @param {string} id @param {string[]} keys At least one. */
export const deleteEntries = (id, keys) =>
  inStore("readwrite", (store) => keys.map((key) => store.delete([id, key]))[0]);

/** A room's hand-in, for the marking page, whether that is this page, another tab or not open at all.
 * @param {string} id @param {Entry} entry @returns {Promise<boolean>} Whether it is safely stored. */
export async function deliver(id, entry) {
  if (!(await saveEntries(id, [entry]))) return false;
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage({ id, entry });
  channel.close();
  return true;
}

/** @param {string} id @param {(entry: Entry) => void} listener */
export function hearDeliveries(id, listener) {
  new BroadcastChannel(CHANNEL).onmessage = ({ data }) => data.id === id && listener(data.entry);
}
