// A large map, painted as pixels: a third of a million calls to fillRect would take a quarter of a second.

import { clamp } from "./camera.js";
import { GOLDEN } from "./sheet.js";

/**
 * @import { Surface } from "../theme.js"
 * @import { Projection } from "./sheet.js"
 */

/** "#rrggbb" as a pixel. @param {string} colour */
function pixelOf(colour) {
  const bytes = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
}

/** @type {WeakMap<Surface, ImageData>} */
const images = new WeakMap();

/** Fills the whole canvas. @param {Surface} surface @param {Projection} projection */
export function paintDots(surface, projection) {
  const { density, canvas, theme } = surface;
  const { width, height } = canvas;
  let image = images.get(surface);
  if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
  images.set(surface, image);
  const pixels = new Uint32Array(image.data.buffer).fill(pixelOf(theme.colour.panel));
  const done = pixelOf(theme.colour["done-line"]);
  const waiting = pixelOf(theme.colour["waiting-line"]);
  const speckle = pixelOf(theme.colour.done);
  const wash = pixelOf(theme.colour.waiting);

  const { step, log } = projection.sheet.moment;
  const expandedAt = log.expandedAt.values;
  const spread = projection.spread * density;
  const rowHeight = projection.rowHeight * density;
  const top = projection.y(0.5) * density;
  // Where states have less than a pixel each, dots overlap into a bar, speckled to stay a crowd.
  const size = Math.round(
    clamp(Math.sqrt(spread * rowHeight) * 0.6, spread < 2 ? 2 * density : 1, 5 * density),
  );
  const stripe = Math.round(3 * density);

  for (const { ids, first, end, x: middle, size: states } of projection.columns) {
    // A layer too thin to see still gets a visible mark.
    const side = states * rowHeight < 3 * density ? Math.max(size, Math.round(2.5 * density)) : size;
    const left = middle * density - side / 2;
    const thick = side > 2 * density;
    for (let order = first; order < end; order++) {
      const turn = 0.5 + order * GOLDEN;
      const x = Math.round(left + (turn - Math.floor(turn) - 0.5) * spread);
      const y = Math.round(top + order * rowHeight - side / 2);
      if (x < 0 || y < 0 || x + side > width || y + side > height) continue;
      const when = expandedAt[ids[order]];
      const waits = when === 0 || when > step;
      for (let down = 0; down < side; down++) {
        for (let across = 0; across < side; across++) {
          let pixel =
            side === 1 && Math.imul(order * order, 0x85ebca6b) >>> 29 === 0 && spread > 4 ? speckle : done;
          if (waits) {
            // Waiting states are hollow, or striped where they are too small for that.
            const hollow = thick
              ? down > 0 && across > 0 && down < side - 1 && across < side - 1
              : (x + across + y + down) % (2 * stripe) < stripe;
            pixel = hollow && (thick || spread >= 2) ? wash : waiting;
          }
          pixels[(y + down) * width + x + across] = pixel;
        }
      }
    }
  }
  surface.pen.putImageData(image, 0, 0);
}
