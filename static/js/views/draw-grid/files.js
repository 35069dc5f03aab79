// A grid's file, chosen or dropped: what was made of it, and buttons for its other readings.

import { make, one } from "../../core/dom.js";
import { bytesOf, keep, send, takeDrops } from "../../core/files/uploads.js";
import { Question } from "../../core/server.js";
import { alternativeRows, choiceRows } from "../../editors/file-field.js";

/** @import { App } from "../../app/app.js" */
/** @import { Reading } from "../../core/files/uploads.js" */
/** @typedef {Record<string, string>} Options */

/** It waits for the view, which opens again on the file's grid.
 * @type {{bytes: ArrayBuffer, options: Options, reading: Reading} | undefined} */
let justRead;

/** @param {App} app @param {(grid: string) => unknown} lay */
export function takeFiles(app, lay) {
  const file = one(app.root, "#grid-file", HTMLInputElement);
  const told = make("div", { className: "told", hidden: true });
  told.setAttribute("aria-live", "polite");
  one(app.root, ".toolbox").prepend(told);

  /** @param {string} said @param {HTMLElement[]} rows */
  const show = (said, rows) => {
    told.hidden = false;
    told.replaceChildren(make("p", {}, said), make("ul", { className: "alternatives" }, ...rows));
  };
  /** @param {ArrayBuffer} bytes @param {Options} options */
  const readAgain = (bytes, options) => (/** @type {Options} */ offered) =>
    read(bytes, { ...options, ...offered }).catch(app.fail);

  /** @param {ArrayBuffer} bytes @param {Options} options @returns {Promise<void>} */
  const read = async (bytes, options) => {
    try {
      const reading = await send({ puzzle: app.instance.puzzle, field: "grid" }, bytes, options);
      await keep(reading.reference, bytes);
      justRead = { bytes, options, reading };
      await lay(reading.reference);
    } catch (error) {
      if (!(error instanceof Question)) throw error;
      show(error.message, choiceRows(error, readAgain(bytes, options)));
      told.querySelector("button")?.focus();
    }
  };

  if (justRead) {
    const { bytes, options, reading } = justRead;
    show(reading.summary, alternativeRows(reading, readAgain(bytes, options)));
    justRead = undefined;
  }
  const take = async () => {
    const bytes = await bytesOf(file.files?.[0] ?? new Blob());
    file.value = ""; // So that it can be chosen again once it is mended.
    await read(bytes, {});
  };
  file.onchange = () => take().catch(app.fail);
  one(app.root, "#open-file").onclick = () => file.click();
  takeDrops(one(app.root, ".stage"), file);
}
