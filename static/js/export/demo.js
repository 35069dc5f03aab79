// Saving a search for where there is no server: as one web page, or as a GIF.

import { openMenu } from "../core/controls/menu.js";
import { all, one, write } from "../core/dom.js";
import { download } from "../core/files/download.js";
import { fileName } from "../core/files/file-name.js";
import { ask, Refusal, request } from "../core/server.js";
import { language, t } from "../text.js";
import { surfacesOf } from "./pictures.js";

/** @import { App } from "../app/app.js" */
/** @import { Clock } from "../run/clock.js" */

/** @typedef {(app: App, clock: Clock, report: (share: number) => void, signal: AbortSignal) => Promise<Blob>} Maker */

/** @type {Record<string, Maker>} By extension. */
const MAKERS = {
  async html(app, clock, _report, signal) {
    clock.pause();
    await ask("open", app.subject, signal); // Which sends again any file that the server has forgotten.
    const body = JSON.stringify({ address: { ...app.address, ...app.instance.parameters } });
    const headers = { "Content-Type": "application/json" };
    const reply = await request(`/export?lang=${language}`, { method: "POST", headers, body, signal });
    if (reply.ok) return reply.blob();
    const { error } = await reply.json();
    throw new Refusal(error.code, error.text);
  },
  gif: async (...given) => (await import("./gif.js")).film(...given),
};

/** @param {App} app */
const clockOf = ({ view, mode }) =>
  mode === "quiz" ? undefined : /** @type {{clock?: Clock} | undefined} */ (view)?.clock;

/** @param {App} app @param {HTMLElement} button */
async function save(app, button) {
  const [clock, extension] = [clockOf(app), button.dataset.demo ?? ""];
  if (!clock) return;
  const dialog = one(document, "#saving", HTMLDialogElement);
  const progress = one(dialog, "progress", HTMLProgressElement);
  const work = new AbortController();
  write(one(dialog, "h2"), button.textContent ?? "");
  progress.removeAttribute("value");
  dialog.onclose = () => dialog.open || work.abort();
  dialog.showModal();
  try {
    const blob = await MAKERS[extension](
      app,
      clock,
      (share) => progress.setAttribute("value", String(share)),
      work.signal,
    );
    const { instance, address } = app;
    const name = fileName(
      [instance.puzzle, instance.summary, address.algorithm, address.versus].filter(Boolean),
      `.${extension}`,
    );
    download(blob, name);
  } catch (error) {
    app.fail(
      error instanceof TypeError
        ? new Refusal("timeout", t("The server did not answer. Please try again."))
        : error,
    );
  } finally {
    if (!work.signal.aborted) dialog.close();
  }
}

/** @param {App} app */
export function setUpDemos(app) {
  for (const button of all(document, "[data-demo]")) {
    openMenu.watch(() => {
      button.hidden =
        !clockOf(app) || (button.dataset.demo === "gif" && !surfacesOf(app, "board, .search-tree").length);
    });
    button.addEventListener("click", () => save(app, button));
  }
}
