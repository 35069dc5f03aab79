// Export: plain figures, the trace of the search on screen, and whatever the puzzle's painter offers.

import { copyText } from "../core/controls/clipboard.js";
import { openMenu } from "../core/controls/menu.js";
import { make, one, write } from "../core/dom.js";
import { fileName } from "../core/files/file-name.js";
import { post, Refusal } from "../core/server.js";
import { t } from "../text.js";
import { figures } from "./figures.js";

/**
 * @import { App, View } from "../app/app.js"
 * @import { Clock } from "../run/clock.js"
 * @typedef {{title: string, extension: string, text: (subject: App["subject"]) => Promise<string>}} Export
 */

const FORMATS = { CSV: "csv", Markdown: "md", LaTeX: "tex" };

/** @param {App} app @param {(note: string) => void} remark @returns {Export[]} */
function traces(app, remark) {
  const { clock, titles } = /** @type {Partial<View & {clock: Clock}>} */ (app.view ?? {});
  return (clock?.runs ?? []).flatMap((run, index) =>
    Object.entries(FORMATS).map(([format, extension]) => ({
      title: t("The trace of {search}, as {format}", {
        search: titles?.[index] ?? run.log.plan.title,
        format,
      }),
      extension,
      async text() {
        clock?.pause();
        const { MOST_STEPS, traceOf } = await app.whenWanted(() => import("./trace.js"))();
        await run.reach(MOST_STEPS + 1);
        const { head, rows, ...rest } = traceOf(run.log, app.painter, app.instance.summary);
        remark(rest.cut);
        return (await post(`/table/${extension}`, JSON.stringify({ rows: [head, ...rows], ...rest }))).text;
      },
    })),
  );
}

/** @param {App} app */
export function setUpExport(app) {
  const dialog = one(document, "#exporting", HTMLDialogElement);
  const select = one(dialog, "select", HTMLSelectElement);
  const box = one(dialog, "textarea", HTMLTextAreaElement);
  const status = one(dialog, "[aria-live]");
  const save = one(dialog, ".save", HTMLAnchorElement);
  const preview = one(dialog, "img", HTMLImageElement);
  /** @type {Record<string, () => Export[]>} What each button of the menu offers. */
  const lists = {
    "#export": () => [...traces(app, (note) => write(status, note)), ...(app.painter.exports ?? [])],
    "#save-figure": () => figures(app),
  };
  /** @type {Export[]} */
  let offered = [];

  let turn = 0;
  const show = async () => {
    const mine = ++turn;
    const { title, extension, text } = offered[select.selectedIndex];
    URL.revokeObjectURL(save.href);
    save.removeAttribute("href");
    box.value = "";
    write(status, "");
    preview.hidden = true;
    const whole = await text(app.subject).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      if (mine === turn) write(status, error.message); // The page's own notice is behind the dialog.
    });
    if (mine !== turn || whole === undefined) return;
    const isPicture = extension === "svg";
    box.value = whole.replace(/^\ufeff/, "");
    save.href = URL.createObjectURL(
      new Blob([whole], { type: isPicture ? "image/svg+xml" : "text/plain;charset=utf-8" }),
    );
    if (isPicture)
      Object.assign(preview, {
        src: `data:image/svg+xml,${encodeURIComponent(whole)}`,
        alt: title,
        hidden: false,
      });
    save.download = fileName([app.instance.puzzle, app.instance.summary, title], `.${extension}`);
  };

  for (const [selector, list] of Object.entries(lists)) {
    const button = one(document, selector);
    openMenu.watch(() => {
      button.hidden = !list().length;
    });
    button.addEventListener("click", async () => {
      if (!(await app.settled())) return;
      offered = list();
      select.replaceChildren(...offered.map(({ title }) => make("option", {}, title)));
      if (!select.length) return; // The view has changed while the menu was open.
      dialog.showModal();
      show().catch(app.fail);
    });
  }
  select.addEventListener("change", () => show().catch(app.fail));
  one(dialog, ".copy").addEventListener("click", () => copyText(box, status));
}
