// A field that takes a file: keep what is there, use what is built in, paste, or choose or drop a file.

import { make, write } from "../core/dom.js";
import { bytesOf, isHash, keep, send, takeDrops } from "../core/files/uploads.js";
import { Question, Refusal } from "../core/server.js";
import { paragraph, t } from "../text.js";
import { choice, labelled } from "./fields.js";

/** @import { Instance } from "../app/app.js" */
/** @import { Host } from "./fields.js" */
/** @import { Offer } from "../core/server.js" */
/** @import { Reading } from "../core/files/uploads.js" */

/**
 * @typedef {object} Upload What the server says of such a field.
 * @property {string} formats
 * @property {[string, string][]} ready Values that need no file, with their titles. The present one is first.
 * @property {boolean} builtIn Whether the present one is.
 */

export const TYPING_PAUSE = 500;

/** @param {Reading} reading */
export const summarise = ({ summary, reference }) =>
  paragraph(summary, isHash(reference) && t("It is too long for a link, so it stays in this browser."));

/** @typedef {(options: Record<string, string>, at: number) => unknown} Take */

/** @param {Take} take @param {Offer} offer @param {number} at */
const offerButton = (take, { offer, options }, at) =>
  make("button", { type: "button", className: "compact", onclick: () => take(options, at) }, offer);

/** What the reader decided, each with its offer. @param {Reading} reading @param {Take} take */
export const alternativeRows = ({ alternatives }, take) =>
  [...new Set(alternatives.map(({ taken }) => taken))].map((taken) =>
    make(
      "li",
      {},
      make("span", {}, taken),
      ...alternatives.flatMap((alternative, at) =>
        alternative.taken === taken ? [offerButton(take, alternative, at)] : [],
      ),
    ),
  );

/** The readings to choose from, if the error is a question. @param {unknown} error @param {Take} take */
export const choiceRows = (error, take) =>
  (error instanceof Question ? error.choices : []).map((choice, at) =>
    make("li", { className: "reading-choice" }, offerButton(take, choice, at)),
  );

/** @param {Instance} instance @param {{name: string, label: string}} field @param {Upload} upload @param {Host} host */
export function sourceOf(
  { puzzle, parameters },
  { name, label },
  { formats, ready, builtIn },
  { trying, signal },
) {
  const titles = { ...ready.map(([, title]) => title), paste: t("Paste"), file: t("File") };
  // What is somebody's own stays chosen. A classic's few words would not suit a new puzzle.
  const source = choice(label, /** @type {any} */ (titles), String(builtIn ? ready.length - 1 : 0));
  const value = builtIn || isHash(parameters[name]) ? "" : parameters[name];
  const paste = make("textarea", { rows: 4, spellcheck: false, dir: "auto", value });
  const file = make("input", { type: "file" });
  const pasteBox = labelled(t("Paste it here"), paste, formats);
  const fileBox = labelled(t("A text file of up to 10 MB"), file, formats);
  const status = make("p", { className: "reading" });
  const alternatives = make("ul", { className: "alternatives" });
  const told = make("div", { className: "told" }, status, alternatives);
  told.setAttribute("aria-live", "polite");
  const box = make("div", { className: "source" }, source.element, pasteBox, fileBox, told);

  /** @type {Record<string, string>} The offers that have been taken. */
  let options = {};
  /** @type {Promise<Reading & {bytes: ArrayBuffer}> | undefined} Of what is now pasted or chosen. */
  let reading;
  let remark = "";
  let pause = 0;
  let replacing = false;

  const forget = () => {
    clearTimeout(pause);
    reading = undefined;
    remark = "";
    write(status, "");
    alternatives.replaceChildren();
    pasteBox.hidden = source.value !== "paste";
    fileBox.hidden = source.value !== "file";
  };

  /** @type {Take} */
  const take = (offered, at) =>
    trying(async () => {
      options = { ...options, ...offered };
      reading = undefined;
      await preview();
      const buttons = alternatives.querySelectorAll("button");
      (buttons[at] ?? buttons[0] ?? box.closest("form")?.querySelector("button.primary"))?.focus();
    });

  /** @param {string} said @param {HTMLElement[]} rows */
  const show = (said, rows) => {
    write(status, said);
    alternatives.replaceChildren(...rows);
    told.scrollIntoView({ block: "nearest" });
  };

  /** @returns {Promise<Reading & {bytes: ArrayBuffer}>} */
  const readSource = async () => {
    const blob = source.value === "paste" ? new Blob([paste.value]) : file.files?.[0];
    if (!blob) throw new Refusal("no-file", t("Choose a file first."));
    if (reading) return reading;
    write(status, t("Reading…"));
    const mine = bytesOf(blob).then(async (bytes) => ({
      bytes,
      ...(await send({ puzzle, field: name }, bytes, options)),
    }));
    reading = mine;
    try {
      const read = await mine;
      if (mine === reading) show(summarise(read), alternativeRows(read, take));
      return read;
    } catch (error) {
      if (mine !== reading) throw error;
      forget();
      if (error instanceof Question) show(error.message, choiceRows(error, take));
      // What was chosen for an earlier text may not suit this one, and has no button left to undo it.
      else if (error instanceof Refusal && error.code === "unknown-format" && options.format) {
        options = { ...options, format: "" };
        return readSource();
      }
      throw error;
    }
  };

  /** A question is no complaint, until somebody tries to go on without answering it. */
  const preview = () =>
    readSource().catch((error) => {
      if (!(error instanceof Question)) throw error;
    });

  /** @param {number} wait */
  const readAfresh = (wait) => {
    forget();
    const given =
      source.value === "paste" ? paste.value.trim() : source.value === "file" && file.files?.length;
    if (given) pause = setTimeout(() => signal.aborted || trying(preview), wait);
  };
  source.element.addEventListener("change", () => {
    options = {};
    readAfresh(0);
  });
  paste.addEventListener("input", () => {
    // A choice of format holds while a text is edited, but not for another that replaces it.
    if (!paste.value.trim() || replacing) options = {};
    readAfresh(TYPING_PAUSE);
  });
  paste.addEventListener("beforeinput", () => {
    replacing = paste.selectionEnd - paste.selectionStart === paste.value.length;
  });
  file.addEventListener("change", () => {
    source.value = "file";
    options = {};
    readAfresh(0);
  });
  takeDrops(box, file);
  forget();

  return {
    box,
    async value() {
      if (source.value in ready) return ready[Number(source.value)][0];
      clearTimeout(pause);
      const read = await readSource();
      const stored = await keep(read.reference, read.bytes);
      const unstored = t("This browser cannot store it: you may have to load it again.");
      const summary = stored ? summarise(read) : paragraph(read.summary, unstored);
      remark = paragraph(summary, ...new Set(read.alternatives.map(({ taken }) => taken)));
      return read.reference;
    },
    remark: () => remark,
  };
}
