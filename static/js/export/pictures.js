// Saving the board or the tree as a PNG, drawn again at the size of a slide.

import { openMenu } from "../core/controls/menu.js";
import { all, make } from "../core/dom.js";
import { fileName } from "../core/files/file-name.js";
import { Surface } from "../core/theme.js";

/** @import { App } from "../app/app.js" */

const WIDTH = 1920;

/** The boards or the trees that are on screen. @param {App} app @param {string} kind */
export const surfacesOf = (app, kind) =>
  all(app.root, `:is(.${kind}) > .surface`).flatMap(
    (canvas) => (canvas.clientWidth && Surface.of(canvas)) || [],
  );

/** The searches that the view shows, in its order. @param {App} app */
const searchesOf = ({ address }) => [address.algorithm, address.versus].filter(Boolean);

/** What tells each picture from its neighbour: a tree's search, or a board's panel.
 * @param {App} app @param {string} kind @param {Surface[]} surfaces */
function titlesOf(app, kind, surfaces) {
  if (kind === "search-tree" || app.view?.titles) return app.view?.titles ?? [];
  return surfaces.map(({ canvas }) => canvas.closest("[data-panel]")?.getAttribute("aria-label"));
}

/** Side by side on an opaque ground, and each under its title if there are several.
 * @param {Surface[]} surfaces @param {(string | null | undefined)[]} titles @param {number} [least] Its width. */
export function compose(surfaces, titles, least = WIDTH) {
  const { colour, font, rem } = surfaces[0].theme;
  const top = surfaces.length > 1 && titles.length ? 2.2 * rem : 0;
  const width = surfaces.reduce((sum, surface) => sum + surface.width + rem, -rem);
  const height = top + Math.max(...surfaces.map((surface) => surface.height));
  // A whole number, so that every pixel of a surface lands on one of the picture.
  const density = Math.max(2, Math.ceil(least / width));
  const picture = make("canvas", { width: width * density, height: height * density });
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  pen.fillStyle = colour.panel;
  pen.fillRect(0, 0, picture.width, picture.height);
  pen.fillStyle = colour.ink;
  pen.font = `700 ${1.1 * rem * density}px ${font}`;
  let left = 0;
  for (const [index, surface] of surfaces.entries()) {
    if (top)
      pen.fillText(
        titles[index] ?? "",
        (left + rem) * density,
        1.6 * rem * density,
        (surface.width - rem) * density,
      );
    pen.drawImage(surface.copy(density), Math.round(left * density), Math.round(top * density));
    left += surface.width + rem;
  }
  return picture;
}

/** @param {App} app @param {string} kind */
function nameOf(app, kind) {
  const { puzzle, summary } = app.instance;
  return fileName([puzzle, summary, ...(kind === "search-tree" ? searchesOf(app) : [])], `-${kind}.png`);
}

/** @param {App} app */
export function setUpPictures(app) {
  for (const button of all(document, "#more [data-picture]")) {
    const kind = button.dataset.picture ?? "";
    openMenu.watch(() => {
      button.hidden = !surfacesOf(app, kind).length;
    });
    button.addEventListener("click", async () => {
      if (!(await app.settled())) return;
      const surfaces = surfacesOf(app, kind);
      // The view may have changed while the menu was open.
      if (!surfaces.length) return;
      const picture = compose(surfaces, titlesOf(app, kind, surfaces));
      make("a", { href: picture.toDataURL(), download: nameOf(app, kind) }).click();
    });
  }
}
