// A large tree, painted as pixels: a third of a million calls to fillRect would take a quarter of a second.

import { clamp } from "../../boards/kit/maths.js";

/**
 * @import { Surface } from "../../core/theme.js"
 * @import { Projection } from "./layout.js"
 * @typedef {Projection["columns"][number]} Layer
 */

/** Spreads a layer's dots across its width, evenly at any zoom. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** "#rrggbb" as a pixel. @param {string} colour */
function pixelOf(colour) {
  const bytes = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
}

/** @type {WeakMap<Surface, ImageData>} */
const images = new WeakMap();

/** Everything here is in the screen's own pixels. */
class DotPainter {
  /** @param {Surface} surface @param {Projection} projection @param {ImageData} image */
  constructor({ density, theme }, projection, image) {
    this.density = density;
    this.width = image.width;
    this.height = image.height;
    this.pixels = new Uint32Array(image.data.buffer).fill(pixelOf(theme.colour.panel));
    this.done = pixelOf(theme.colour["done-line"]);
    this.speckle = pixelOf(theme.colour.done);
    this.waiting = pixelOf(theme.colour["waiting-line"]);
    this.wash = pixelOf(theme.colour.waiting);
    this.moment = projection.layout.moment;
    this.spread = projection.spread * density;
    this.rowHeight = projection.rowHeight * density;
    this.top = projection.y(0) * density;
  }

  /** Waiting states are striped, where they are too small to be hollow. @param {number} x @param {number} y */
  striped(x, y) {
    return this.spread >= 2 && (x + y) % (6 * this.density) < 3 * this.density ? this.wash : this.waiting;
  }

  /** A dot for each state. @param {Layer} layer */
  dots({ ids, first, end, x: middle, size }) {
    const { density, spread, rowHeight, width, height, pixels } = this;
    // A layer too thin to see still gets a visible mark.
    const least = spread < 2 || size * rowHeight < 3 * density ? 2 * density : 1;
    const side = Math.round(clamp(Math.sqrt(spread * rowHeight) * 0.75, least, 5 * density));
    const roomy = side > 2 * density;
    for (let order = first; order < end; order++) {
      const turn = 0.5 + order * GOLDEN;
      const left = Math.round(middle * density + (turn - Math.floor(turn) - 0.5) * spread - side / 2);
      const top = Math.round(this.top + (order + 0.5) * rowHeight - side / 2);
      if (left < 0 || top < 0 || left + side > width || top + side > height) continue;
      const waits = this.moment.isWaiting(ids[order]);
      for (let y = top; y < top + side; y++) {
        for (let x = left; x < left + side; x++) {
          const rim = y === top || x === left || y === top + side - 1 || x === left + side - 1;
          if (!waits) pixels[y * width + x] = this.done;
          else if (roomy) pixels[y * width + x] = rim ? this.waiting : this.wash;
          else pixels[y * width + x] = this.striped(x, y);
        }
      }
    }
  }

  /** Where states outnumber pixels, each pixel shows one of them: speckled, so that it stays a crowd.
   * @param {Layer} layer */
  bar({ ids, x: middle, size }) {
    const { spread, rowHeight, top, width, pixels } = this;
    const left = Math.round(middle * this.density - spread / 2);
    const bottom = Math.min(this.height, top + Math.max(size * rowHeight, 2 * this.density));
    for (let y = Math.max(0, Math.ceil(top)); y < bottom; y++) {
      for (let x = Math.max(0, left); x < Math.min(width, left + Math.round(spread)); x++) {
        const order = Math.min(size - 1, Math.floor((y - top + (x - left) / spread) / rowHeight));
        const gap = Math.imul(Math.imul(order, order), 0x85ebca6b) >>> 29 === 1;
        if (this.moment.isWaiting(ids[order])) pixels[y * width + x] = this.striped(x, y);
        else pixels[y * width + x] = gap ? this.speckle : this.done;
      }
    }
  }
}

/** Fills the whole canvas. @param {Surface} surface @param {Projection} projection */
export function paintDots(surface, projection) {
  const { width, height } = surface.canvas;
  let image = images.get(surface);
  if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
  images.set(surface, image);
  const dotPainter = new DotPainter(surface, projection, image);
  const crowded = dotPainter.spread >= 2 && dotPainter.spread * dotPainter.rowHeight < 1;
  for (const layer of projection.columns) {
    if (crowded && layer.size > 2 * dotPainter.spread) dotPainter.bar(layer);
    else dotPainter.dots(layer);
  }
  surface.pen.putImageData(image, 0, 0);
}
