// Which column each of Watch's panels stands in, so that all that are shown are whole.

import { nameOf, shownIn } from "../../app/panels.js";
import { one } from "../../core/dom.js";

/** @import { App } from "../../app/app.js" */

/** Those that are already in place stay, and so keep their scrolling. @param {Element} column @param {Element[]} panels */
function endWith(column, panels) {
  const last = [...column.children].slice(-panels.length);
  if (panels.some((panel, place) => panel !== last[place])) column.append(...panels);
}

/** @param {App} app */
export function layOut(app) {
  const { root } = app;
  const shown = shownIn(app).map(nameOf);
  const has = (/** @type {string[]} */ ...names) => names.some((name) => shown.includes(name));
  const [code, queue, counters] = ["code", "queue", "counters"].map((name) =>
    one(root, `[data-panel=${name}]`),
  );
  const [stage, beside, wide, far] = [".stage", ".beside", ".wide", ".far"].map((part) => one(root, part));
  const focused = document.activeElement;

  const hasDiagram = has("map", "table");
  const isPython = app.address.code === "python";
  // A small board can share its column with the code. One that shows the search needs all of the height.
  const needsColumn = has("code") && !isPython && (has("table") || (has("map") && Boolean(app.painter.room)));
  if (needsColumn) endWith(far, [code, queue, counters]);
  else if (isPython || hasDiagram) {
    endWith(isPython ? far : beside, [code]);
    endWith(wide, [queue, counters]);
  } else endWith(wide, [code, queue, counters]);
  if (focused instanceof HTMLElement && focused !== document.activeElement)
    focused.focus({ preventScroll: true });

  wide.classList.toggle("narrow", !hasDiagram && has("board"));
  queue.classList.toggle("upright", needsColumn || (!hasDiagram && has("board")));
  stage.classList.toggle("with-code", has("code"));
  for (const part of [stage, one(root, ".controls")])
    part.classList.toggle("calm", !has("map", "table", "code", "counters"));
}
