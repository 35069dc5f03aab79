// The worksheet: the server writes its words and its trace, and the puzzle's own painter draws the rest.

import { painterFor } from "../boards/index.js";
import { readAddress } from "../core/address.js";
import { all, make, one, write } from "../core/dom.js";
import { themeOf } from "../core/theme.js";
import { measured, PAGE, paginate } from "../export/pagination.js";
import { labelTables } from "../panels/labels.js";
import { t } from "../text.js";
import "./worksheet-toolbar.js";

const main = one(document, "main");
const tasks = all(main, ".task");
/** Hundreds of sheets' canvases would take gigabytes, so each gives way to a compressed copy. */
const IS_HUGE = tasks.length > 40;
/** Pixels to a CSS pixel: about 380 to the inch, or fewer for a class set, which must fit in memory. */
const DENSITY = IS_HUGE ? 1.5 : tasks.length > 1 ? 2 : 4;
/** The board as the painter sees it. The page scales it to fit. One that is to be read from takes the whole width. */
const BOARD = document.querySelector(".brief.wide")
  ? { width: 900, height: 440 }
  : { width: 520, height: 330 };
const LIFTED = Uint8ClampedArray.from({ length: 256 }, (_, grey) => 255 / (1 + Math.exp((138 - grey) / 26)));
const KEY_SIZES = ["12pt", "11pt", "10pt", "9.5pt", "9pt", "8.5pt", "8pt", "7.5pt", "7pt"];

/** @param {{width: number, height: number}} size @param {string} name @param {(pen: CanvasRenderingContext2D) => void} paint */
function picture({ width, height }, name, paint) {
  const canvas = make("canvas", {
    width: width * DENSITY,
    height: height * DENSITY,
    role: "img",
    ariaLabel: name,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.scale(DENSITY, DENSITY);
  paint(pen);
  if (!IS_HUGE) return canvas;
  const copy = make("img", {
    src: canvas.toDataURL(),
    alt: name,
    width: canvas.width,
    height: canvas.height,
  });
  canvas.width = 0;
  return copy;
}

/** Greys, with the lighter ones lifted: grass and sky take little toner, and the lettering stays black.
 * @param {CanvasRenderingContext2D} pen */
function bleach(pen) {
  const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    const grey = 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
    data[at] = data[at + 1] = data[at + 2] = LIFTED[Math.round(grey)];
  }
  pen.putImageData(image, 0, 0);
}

/** @param {HTMLElement} task @param {HTMLElement} [key] */
async function illustrate(task, key) {
  const { puzzle, setup, ...scene } = JSON.parse(task.dataset.picture ?? "");
  const painter = await painterFor(puzzle, { ...setup, onPaper: true });
  /** @param {string} selector */
  const slots = (selector) => [...all(task, selector), ...(key ? all(key, selector) : [])];
  task.querySelector(".figure")?.append(
    picture(BOARD, painter.describe(scene.position), (pen) => {
      painter.paint(pen, { ...BOARD, theme, scene });
      bleach(pen);
    }),
  );
  for (const slot of slots("[data-state]")) {
    const state = slot.dataset.state ?? "";
    const { width, height } = painter.miniSize(state);
    const box = { x: 0, y: 0, width: width * theme.rem, height: height * theme.rem };
    const canvas = picture(box, painter.nameState(state), (pen) => painter.paintMini(pen, state, box, theme));
    canvas.style.width = `${width}em`;
    slot.replaceChildren(canvas);
  }
  for (const slot of slots("[data-name]")) write(slot, painter.nameState(slot.dataset.name ?? ""));
  for (const slot of slots("[data-move]"))
    write(slot, painter.labelMove(slot.dataset.move ?? "") || (slot.dataset.or ?? ""));

  /** @type {(import("../panels/labels.js").Labels & {letters: string[]}) | null} */
  const table = JSON.parse(task.dataset.table ?? "");
  for (const frame of slots(".labels")) {
    const step = "blank" in frame.dataset ? -1 : Number.POSITIVE_INFINITY;
    if (table)
      frame.append(
        ...labelTables(table, { step }, (state, row) => (table.named ? state : table.letters[row])),
      );
  }
}

/** In the largest type that keeps it on one page. @param {HTMLElement} paper */
function setKey(paper) {
  paper.style.width = PAGE.width;
  for (const size of KEY_SIZES.slice(tasks.length > 1 ? 3 : 0)) {
    paper.style.fontSize = size;
    if (paper.offsetHeight <= PAGE.height) break;
  }
  paper.style.width = "";
}

const progress = one(document, "#progress");
const theme = { ...themeOf(tasks[0]), rem: 18, small: 15, plainStyle: true };
for (const sheet of all(main, ".sheet")) sheet.hidden = true;
await document.fonts.load(`1em ${theme.font}`);
const keys = all(main, ".key");
for (const [index, task] of tasks.entries()) {
  write(progress, t("Drawing {number} of {count}…", { number: index + 1, count: tasks.length }));
  await illustrate(task, keys[index]);
  if (index % 5 === 4) await new Promise((resume) => setTimeout(resume)); // For the count to be seen.
}
const loading = [...document.images].filter(({ complete }) => !complete);
await Promise.all(loading.map((image) => new Promise((onload) => Object.assign(image, { onload }))));
for (const key of keys) measured(key, () => setKey(one(key, ".paper")));
paginate(main, tasks, readAddress(location.href).sides === "2");
for (const sheet of all(main, ".sheet")) sheet.hidden = false;
progress.remove();
Object.assign(one(document, "#print"), { disabled: false, onclick: () => print() });
main.dataset.ready = "";
