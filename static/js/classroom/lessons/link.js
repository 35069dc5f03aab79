// A lesson in a link. It goes after the #, which a browser never sends with a request for a page.

import { ARRIVAL, linkTo } from "../../core/address.js";
import { keepTexts } from "../../core/files/uploads.js";
import { post, Refusal } from "../../core/server.js";
import { browserStorage } from "../../core/storage/web-storage.js";
import { language, t } from "../../text.js";
import { submit } from "./own/server.js";

/**
 * @import { Draft } from "./own/draft.js"
 * @import { Described } from "./types.js"
 */

/**
 * A lesson as its students get it. `errors` says why it cannot be set.
 * @typedef {Described & {name: string, puzzle: string, packed?: string, errors: string[]}} Shared
 */

const PREFIX = "frontier:linked-lesson:";

/** @param {string} name */
export const isInLink = (name) => name.startsWith(".link");

/** The whole link that students get. @param {Pick<Shared, "name" | "puzzle" | "packed">} shared */
export const studentsLink = ({ name, puzzle, packed }) =>
  new URL(linkTo({ puzzle, lesson: name, alone: "1" }) + (packed ? `#${packed}` : ""), location.href).href;

/** A teacher's own lesson, packed. Throws a Refusal if it is too large. @param {Draft} draft @returns {Promise<Shared>} */
export const shareDraft = (draft) => submit("link", draft);

/** The first thing that would stop a draft's tasks from being set, or "". @param {Draft} draft */
export async function problemWith(draft) {
  // Only an assignment's tasks are tried out, and in a lesson nobody has an instance of their own.
  const slides = draft.slides.map((slide) => ({ ...slide, own: false }));
  try {
    return (
      (await shareDraft(draft.assignment ? draft : { ...draft, assignment: "practice", slides })).errors[0] ??
      ""
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.code === "bad-lesson" ? error.message : "";
  }
}

/** @param {string} name */
function packedOf(name) {
  const stored = browserStorage.read(PREFIX + name);
  const hasJustCome = name === ARRIVAL.searchParams.get("lesson");
  const packed = stored?.version === 1 ? stored.packed : hasJustCome && ARRIVAL.hash.slice(1);
  if (packed) return String(packed);
  throw new Refusal(
    "no-lesson",
    t(
      "This lesson comes in a link. Open the whole of the link that you were given, with the part after the #.",
    ),
  );
}

/** A question about a lesson that the server has, or that came in a link.
 * @param {"open" | "tasks" | "hand-in"} route @param {string} name @param {object} [more] */
export const askAbout = async (route, name, more) =>
  post(
    `/assignments/.${route}?lang=${language}`,
    JSON.stringify({ ...(isInLink(name) ? { packed: packedOf(name) } : { name }), ...more }),
  );

/** It is kept from now on, so that a reload finds it. @param {string} name @returns {Promise<Described>} */
export async function openLink(name) {
  const { files, ...described } = await askAbout("open", name);
  browserStorage.write(PREFIX + name, { version: 1, packed: packedOf(name) });
  await keepTexts(files);
  return described;
}
