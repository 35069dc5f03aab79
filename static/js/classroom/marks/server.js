// The server marks what it is sent, and keeps none of it.

import { post } from "../../core/server.js";
import { t } from "../../text.js";
import { documentOf } from "../lessons/own/draft.js";
import { withInputs } from "../lessons/own/server.js";
import { isOwn, OwnLesson } from "../lessons/own/store.js";
import { loadBooks, saveBook } from "./store.js";

/** @import { Assignment, Book, Found, Source } from "./types.js" */

/** @param {"assignment" | "rows" | "table" | "csv"} route @param {Source} source @param {object} [message] */
export function askAbout(route, { name, draft }, message = {}) {
  const lesson = draft ? documentOf(draft, t("My lesson")) : name;
  const send = () => post(`/mark/${route}`, JSON.stringify({ lesson, ...message }));
  return draft ? withInputs(draft, send) : send();
}

/** @param {string} name The file's. @param {ArrayBuffer} bytes @returns {Promise<Found[]>} */
export const findIn = async (name, bytes) =>
  (await post(`/mark/find?${new URLSearchParams({ name })}`, bytes)).found;

/** The table for a lesson as it is now. One with the same tasks carries on, with the new wording and marks.
 * @param {string} name @returns {Promise<Book>} */
export async function bookFor(name) {
  const source = isOwn(name) ? { name, draft: OwnLesson.named(name).draft } : { name };
  /** @type {Assignment} */
  const { id, title } = await askAbout("assignment", source);
  const book = { id, title, source };
  await saveBook(book);
  return book;
}

/** A table that was begun before, with any key or marks that have since been corrected in My lessons.
 * @param {string} id @returns {Promise<Book | undefined>} */
export async function bookWith(id) {
  const book = (await loadBooks()).find((other) => other.id === id);
  if (!book?.source.draft) return book;
  const source = { name: book.source.name, draft: OwnLesson.named(book.source.name).draft };
  if (!source.draft.slides.length || JSON.stringify(source) === JSON.stringify(book.source)) return book;
  const edited = await askAbout("assignment", source).catch(() => undefined);
  return edited?.id === id ? { ...book, source } : book;
}
