// Files on their way to the server's reader. A link names a long one only by its hash, and the server
// may forget it at any time, so this browser keeps the bytes.

import { t } from "../../text.js";
import { post, Refusal } from "../server.js";
import { inDatabase } from "../storage/database.js";

/** @import { Offer } from "../server.js" */

/**
 * @typedef {{puzzle: string, field: string}} Slot Whose file it is.
 * @typedef {Offer & {taken: string}} Alternative
 * @typedef {{reference: string, summary: string, alternatives: Alternative[]}} Reading
 */

const LARGEST_FILE = 10 * 2 ** 20;

/** Whether a parameter names something that is too long for a link. @param {string} value */
export const isHash = (value) => /^sha256:[^,]*$/.test(value);

/** @type {Map<string, ArrayBuffer>} For as long as the page is open, in case storage is blocked. */
const inHand = new Map();

/** One request to the browser's store of files. Undefined if storage is blocked or full.
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} use */
const inFileStore = (mode, use) => inDatabase("frontier-lists", "lists", mode, use);

/** Whether its link will still open after a reload. @param {string} reference @param {ArrayBuffer} bytes */
export async function keep(reference, bytes) {
  if (!isHash(reference)) return true;
  inHand.set(reference, bytes);
  return Boolean(await inFileStore("readwrite", (store) => store.put(bytes, reference)));
}

/** The files that came inside a lesson. @param {Record<string, string>} texts By their references. */
export async function keepTexts(texts) {
  for (const [reference, text] of Object.entries(texts))
    await keep(reference, await new Blob([text]).arrayBuffer());
}

/** @param {string} reference */
export async function kept(reference) {
  const bytes = inHand.get(reference) ?? (await inFileStore("readonly", (store) => store.get(reference)));
  return bytes instanceof ArrayBuffer ? bytes : undefined;
}

/** @returns {Promise<string[]>} */
export async function keptReferences() {
  const stored = await inFileStore("readonly", (store) => store.getAllKeys());
  return [...new Set([...inHand.keys(), ...(stored ?? [])])];
}

/** @param {Blob} source A file or a paste. */
export async function bytesOf(source) {
  if (source.size > LARGEST_FILE) throw new Refusal("list-too-large", t("A file can be at most 10 MB."));
  return source.arrayBuffer().catch(() => {
    throw new Refusal("no-file", t("That file cannot be opened. Please choose it again."));
  });
}

/** Have the server read a file.
 * @param {Slot} slot @param {ArrayBuffer} body
 * @param {Record<string, string>} options How to read it, or else the `reference` that it should have.
 * @returns {Promise<Reading>} */
export const send = (slot, body, options) =>
  post(`/uploads/${slot.puzzle}/${slot.field}?${new URLSearchParams(options)}`, body);

/** A file dropped anywhere on `area` is as if chosen with `input`.
 * @param {HTMLElement} area @param {HTMLInputElement} input */
export function takeDrops(area, input) {
  area.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  area.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    input.files = event.dataTransfer.files;
    input.dispatchEvent(new Event("change"));
  });
}
