// Saving the board or the map as a PNG, drawn again at the size of a slide.

import { all, make, one } from "./dom.js";
import { Surface } from "./theme.js";

/** @import { App } from "./app.js" */

const WIDTH = 1920;

/** The boards or the maps that are on screen. @param {App} app @param {string} kind */
const surfacesOf = (app, kind) =>
  all(app.root, `.${kind} > .surface`).flatMap((canvas) => (canvas.clientWidth && Surface.of(canvas)) || []);

/** What tells a picture from its neighbour: its algorithm, or its panel's name. @param {Surface} surface */
function titleOf({ canvas }) {
  const panel = canvas.closest("[data-panel]");
  return panel?.querySelector("option:checked")?.textContent ?? panel?.ariaLabel ?? "";
}

/** Side by side on an opaque ground, and each under its title if there are several. @param {Surface[]} surfaces */
function compose(surfaces) {
  const { colour, font, rem } = surfaces[0].theme;
  const top = surfaces.length > 1 ? 2.2 * rem : 0;
  const width = surfaces.reduce((sum, surface) => sum + surface.width + rem, -rem);
  const height = top + Math.max(...surfaces.map((surface) => surface.height));
  // A whole number, so that every pixel of a surface lands on one of the picture.
  const density = Math.max(2, Math.ceil(WIDTH / width));
  const picture = make("canvas", { width: width * density, height: height * density });
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  pen.fillStyle = colour.panel;
  pen.fillRect(0, 0, picture.width, picture.height);
  pen.fillStyle = colour.ink;
  pen.font = `700 ${1.1 * rem * density}px ${font}`;
  let left = 0;
  for (const surface of surfaces) {
    if (top)
      pen.fillText(
        titleOf(surface),
        (left + rem) * density,
        1.6 * rem * density,
        (surface.width - rem) * density,
      );
    pen.drawImage(surface.copy(density), Math.round(left * density), Math.round(top * density));
    left += surface.width + rem;
  }
  return picture;
}

/** Letters and digits only, whatever the puzzle's words hold. @param {App} app @param {string} kind */
function fileName({ instance, address }, kind) {
  const searches = kind === "map" ? [address.algorithm, address.versus] : [];
  const parts =
    [instance.puzzle, instance.summary, ...searches].join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...parts.join("-")].slice(0, 60).join("").toLowerCase()}-${kind}.png`;
}

/** @param {App} app */
export function setUpPictures(app) {
  const menu = one(document, "#more");
  for (const button of all(menu, "[data-picture]")) {
    const kind = button.dataset.picture ?? "";
    menu.addEventListener("beforetoggle", () => {
      button.hidden = !surfacesOf(app, kind).length;
    });
    button.addEventListener("click", () => {
      const surfaces = surfacesOf(app, kind);
      // The view may have changed while the menu was open.
      if (surfaces.length)
        make("a", { href: compose(surfaces).toDataURL(), download: fileName(app, kind) }).click();
    });
  }
}
