// Word lists on their way to the server's reader. A link names a long one only by its hash, and the
// server may forget it at any time, so this browser keeps the bytes.

import { Refusal, remedies, sleep } from "../server.js";
import { t } from "../text.js";

/** @typedef {{words: number, reference: string, fitsInLink: boolean}} Reading */

const LARGEST_FILE = 10 * 2 ** 20;

/** @type {Map<string, ArrayBuffer>} For as long as the page is open, in case storage is blocked. */
const inHand = new Map();

/** One request to the browser's shelf of lists. Undefined if storage is blocked or full.
 * @param {IDBTransactionMode} mode @param {(shelf: IDBObjectStore) => IDBRequest} use */
async function onShelf(mode, use) {
  try {
    const opening = indexedDB.open("frontier-lists", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    const transaction = opening.result.transaction("lists", mode);
    const request = use(transaction.objectStore("lists"));
    opening.result.close(); // It waits for the transaction.
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return request.result;
  } catch {
    return undefined;
  }
}

/** @param {ArrayBuffer} body @returns {Promise<Reading>} */
async function send(body) {
  const headers = {
    "Content-Type": "application/octet-stream",
    "Accept-Language": document.documentElement.lang,
  };
  const reply = await fetch("/lists", { method: "POST", headers, body })
    .then((response) => response.json())
    .catch(() => {
      throw new Refusal("not-sent", t("The word list did not reach the server. Please try again."));
    });
  if (reply.error?.code === "busy") return sleep(1000 + 2000 * Math.random()).then(() => send(body));
  if (reply.error) throw new Refusal(reply.error.code, reply.error.text);
  return reply;
}

/** Have the server read a file or a paste. `kept` is whether its link will still open after a reload.
 * @param {Blob} source */
export async function loadList(source) {
  if (source.size > LARGEST_FILE)
    throw new Refusal("list-too-large", t("words: a list can be at most 10 MB."));
  const bytes = await source.arrayBuffer().catch(() => {
    throw new Refusal("no-file", t("That file cannot be opened. Please choose it again."));
  });
  const reading = await send(bytes);
  if (reading.fitsInLink) return { ...reading, kept: true };
  inHand.set(reading.reference, bytes);
  return {
    ...reading,
    kept: Boolean(await onShelf("readwrite", (shelf) => shelf.put(bytes, reading.reference))),
  };
}

/** @type {Map<string, Promise<boolean>>} So that questions asked together share one upload. */
const resending = new Map();

/** @param {string} reference */
async function resend(reference) {
  const bytes = inHand.get(reference) ?? (await onShelf("readonly", (shelf) => shelf.get(reference)));
  return bytes instanceof ArrayBuffer && (await send(bytes)).reference === reference;
}

export function resendForgottenLists() {
  remedies.set("unknown-list", ({ parameters: { words } }) => {
    const sending = resending.get(words) ?? resend(words).finally(() => resending.delete(words));
    resending.set(words, sending);
    return sending;
  });
}
