// A run as a GIF: the boards and trees that are on screen, over the caption, a frame for each step.

import { applyPalette, GIFEncoder, quantize } from "../../vendor/gifenc.esm.js";
import { wrap } from "../boards/kit/lettering.js";
import { upTo } from "../boards/kit/maths.js";
import { make } from "../core/dom.js";
import { sleep } from "../core/server.js";
import { compose, surfacesOf } from "./pictures.js";

/** @import { App } from "../app/app.js" */
/** @import { Clock } from "../run/clock.js" */

const WIDTH = 1200;
const MOST_FRAMES = 100;
/** In milliseconds: a step, if there are few; all of them, if there are many; and the ending. */
const [STEP, WHOLE, ENDING] = [1100, 18_000, 3500];
const TEXT = 27;
/** The palette's last place stands for "as in the frame before", which makes the file many times smaller. */
const SAME = 255;

/** Evenly spread, with the first and the last. @param {number} steps */
function stepsToFilm(steps) {
  const frames = Math.min(steps, MOST_FRAMES);
  return upTo(frames + 1).map((frame) => Math.round((frame * steps) / Math.max(frames, 1)));
}

/** The queue's panel changes the tree's size, so every frame is fitted into the first one's height.
 * @param {App} app @param {string} caption @param {number} [height] */
function frameOf(app, caption, height) {
  const surfaces = surfacesOf(app, "board, .search-tree");
  const { colour, font } = surfaces[0].theme;
  const picture = compose(surfaces, app.view?.titles ?? [], WIDTH);
  const foot = TEXT * 3.2;
  const canvas = make("canvas", {
    width: WIDTH,
    height: height ?? Math.min(WIDTH, (picture.height * WIDTH) / picture.width) + foot,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const scale = Math.min(WIDTH / picture.width, (canvas.height - foot) / picture.height);
  pen.fillStyle = colour.panel;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.drawImage(
    picture,
    (WIDTH - picture.width * scale) / 2,
    (canvas.height - foot - picture.height * scale) / 2,
    picture.width * scale,
    picture.height * scale,
  );
  Object.assign(pen, {
    font: `500 ${TEXT}px ${font}`,
    fillStyle: colour.ink,
    textAlign: "center",
    textBaseline: "middle",
  });
  const lines = wrap(pen, caption, WIDTH - 2 * TEXT, 2);
  for (const [row, line] of lines.entries())
    pen.fillText(line, WIDTH / 2, canvas.height - foot / 2 + (row - (lines.length - 1) / 2) * TEXT * 1.25);
  return pen.getImageData(0, 0, WIDTH, canvas.height);
}

/** The page is left at the step that it was on.
 * @param {App} app @param {Clock} clock @param {(share: number) => void} report @param {AbortSignal} signal */
export async function film(app, clock, report, signal) {
  const { cursor } = clock;
  try {
    clock.toEnd();
    while (clock.seeking && !signal.aborted) await sleep(100);
    const steps = stepsToFilm(clock.arrived);
    /** @param {number} step @param {number} [height] */
    const shoot = async (step, height) => {
      signal.throwIfAborted();
      clock.seek({ step });
      await sleep(30); // For the page to settle, and for Cancel to be heard.
      signal.throwIfAborted();
      // The page's first caption asks for a press, which a picture cannot take.
      return frameOf(app, step ? app.caption : `${app.instance.title} · ${app.instance.summary}`, height);
    };
    const middle = await shoot(steps[steps.length >> 1]);
    const { height } = middle;
    const sample = await new Blob([
      middle.data,
      (await shoot(steps[steps.length - 1], height)).data,
    ]).arrayBuffer();
    const palette = quantize(new Uint8Array(sample), SAME);
    const gif = GIFEncoder();
    /** @type {Uint8Array | undefined} */
    let before;
    for (const [index, step] of steps.entries()) {
      /** @type {Uint8Array} */
      const pixels = applyPalette((await shoot(step, height)).data, palette);
      const changes = pixels.map((colour, at) => (colour === before?.[at] ? SAME : colour));
      const delay = index === steps.length - 1 ? ENDING : Math.min(STEP, WHOLE / steps.length);
      const colours = index ? undefined : upTo(256).map((at) => palette[at] ?? [0, 0, 0]);
      gif.writeFrame(changes, WIDTH, height, {
        palette: colours,
        delay,
        transparent: true,
        transparentIndex: SAME,
        dispose: 1,
      });
      before = pixels;
      report((index + 1) / steps.length);
    }
    gif.finish();
    return new Blob([gif.bytes()], { type: "image/gif" });
  } finally {
    clock.seek(cursor);
  }
}
