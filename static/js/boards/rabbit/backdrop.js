// What lies behind the rabbits: sky, hills, grass and tunnels, by day and by night.

import { disc, faded, finish, GOLD, star, stroke, trace } from "../kit/draw.js";
import { clamp, scatter, TURN } from "../kit/maths.js";
import { cloud, cloudColour, flora, hills, lightOf, pathLightOf, sky, swell, tree } from "../kit/scenery.js";

/** @import { Pen } from "../kit/draw.js" */
/** @import { Frame } from "../types.js" */
/** @import { Field } from "./field.js" */

/** @param {Pen} pen @param {Frame} frame @param {Field} field @param {number} night 0 to 1. */
export function paintBackdrop(pen, frame, { horizon, plants, tunnels, plot }, night) {
  const { width, height, theme } = frame;
  const light = lightOf(theme, night);
  sky(pen, frame, horizon + 2, night);
  heavens(pen, width, horizon, night);
  if (horizon > height * 0.3) {
    cloud(pen, width * 0.17, horizon * 0.46, width * 0.13, cloudColour(theme, night));
    cloud(pen, width * 0.58, horizon * 0.24, width * 0.1, cloudColour(theme, night));
  }
  const far = { level: horizon * 0.78, foot: horizon * 1.1, rise: horizon * 0.11, salt: 2.6 };
  hills(pen, width, far, light("#b5dfa6"));
  for (const [share, size] of horizon > theme.small * 7
    ? [
        [0.06, 0.36],
        [0.13, 0.25],
        [0.43, 0.24],
      ]
    : []) {
    const ground = far.level + far.rise * (swell(share, far.salt) + 0.9);
    tree(pen, width * share, ground, Math.min(horizon * size, ground - theme.small * 3), light);
  }
  hills(
    pen,
    width,
    { level: horizon * 0.94, foot: height, rise: horizon * 0.04, salt: 0.4 },
    light("#9bd27c"),
  );
  const near = { level: (horizon + height * 2) / 3, foot: height, rise: height * 0.03, salt: 4 };
  hills(pen, width, near, light("#92cc74"));
  flora(pen, frame, plants, light);

  const bore = Math.max(5, plot.radius * 0.36);
  pen.beginPath();
  for (const { from, bend, to } of tunnels) {
    pen.moveTo(from.x, from.y);
    pen.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  }
  const earth = pathLightOf(theme, night);
  trace(pen, earth("#7d5533"), bore + 3);
  trace(pen, earth("#e3bf8a"), bore);
  if (bore > 8) trace(pen, earth("#b98a55"), bore * 0.22, [0.1, bore * 0.6]);
}

/** The sun sinks behind the hills as the moon and stars come up.
 * @param {Pen} pen @param {number} width @param {number} horizon @param {number} night */
function heavens(pen, width, horizon, night) {
  const radius = clamp(horizon * 0.17, 9, width * 0.045);
  const x = width - radius * 2.5;
  const high = Math.max(radius * 1.75, horizon * 0.28);
  faded(pen, 1 - night * 2, () => {
    const y = high + night * horizon * 0.5;
    for (let ray = 0; ray < 12; ray++) {
      const [across, down] = [Math.cos((ray * TURN) / 12) * radius, Math.sin((ray * TURN) / 12) * radius];
      stroke(
        pen,
        [x + across * 1.28, y + down * 1.28, x + across * 1.55, y + down * 1.55],
        GOLD,
        radius * 0.15,
      );
    }
    disc(pen, x, y, radius, "#ffd95e", "#f5b52e", radius * 0.08);
  });
  faded(pen, night * 2 - 1, () => {
    for (let index = 0; index < 22; index++) {
      const size = radius * (0.1 + 0.12 * scatter(index, 7));
      star(pen, (width * (index + 0.5)) / 25, horizon * (0.08 + 0.58 * scatter(index, 6)), size, "#fff4c2");
    }
    const y = high + (1 - night) * horizon * 0.5;
    pen.beginPath();
    pen.arc(x, y, radius, TURN * 0.75, TURN * 0.1, true);
    pen.quadraticCurveTo(x - radius * 0.55, y + radius * 0.4, x, y - radius);
    finish(pen, "#fff4c2");
  });
}
