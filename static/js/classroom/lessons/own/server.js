// The server reads a draft as it would a lesson's file, and keeps nothing.

import { isHash, keepTexts, kept, send } from "../../../core/files/uploads.js";
import { post, Refusal } from "../../../core/server.js";
import { language, t } from "../../../text.js";
import { documentOf } from "./draft.js";
import { MINE } from "./store.js";

/** @import { Draft } from "./draft.js" */

/** @param {string} route @param {ArrayBuffer | string} body @param {Record<string, string>} [query] */
const postTo = (route, body, query) =>
  post(
    `${route === "link" ? "/assignments/." : `/lessons/${MINE}/`}${route}?${new URLSearchParams({ ...query, lang: language })}`,
    body,
  );

/** Its long inputs, which the server may have forgotten. @param {Draft} draft */
async function resend({ slides }) {
  const sent = new Set();
  for (const { puzzle: parameters } of slides) {
    for (const [field, reference] of Object.entries(parameters)) {
      const bytes = isHash(reference) && !sent.has(reference) && (await kept(reference));
      if (bytes) await send({ puzzle: parameters.puzzle, field }, bytes, { reference });
      sent.add(reference);
    }
  }
}

/** @param {Draft} draft @param {() => Promise<any>} ask Something about it. */
export const withInputs = (draft, ask) => ask().catch(() => resend(draft).then(ask));

/** @param {"slides" | "save" | "link"} route @param {Draft} draft */
export async function submit(route, draft) {
  if (!draft.slides.length) {
    throw new Refusal(
      "no-slides",
      t(
        "This browser has no slides of that lesson. Open its file in My lessons, or choose More, then Add to my lesson.",
      ),
    );
  }
  const body = JSON.stringify(documentOf(draft, t("My lesson")));
  return withInputs(draft, () => postTo(route, body));
}

/** From a file, or a copy of a lesson that the server has.
 * @param {"open" | "copy"} route @param {string} name @param {ArrayBuffer | string} [bytes] @returns {Promise<Draft>} */
export async function draftFrom(route, name, bytes = "") {
  const { draft, files } = await postTo(route, bytes, { name });
  await keepTexts(files);
  return draft;
}
