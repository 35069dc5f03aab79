// The strip above the stage: what the slide says or asks, and where the lesson has got to.

import { enable, make, one, write } from "../dom.js";
import { t } from "../text.js";

/** @import { Cue, Prediction } from "./types.js" */

/** @param {Prediction} prediction @param {boolean} revealed */
function optionsOf({ options, right }, revealed) {
  return options.map(({ id, label }) => {
    const isRight = revealed && right.includes(id);
    const mark = make("b", { ariaHidden: String(isRight) }, isRight ? "✓" : id);
    const told = isRight ? [make("span", { className: "for-readers" }, t("The right answer:"))] : [];
    return make("li", { className: isRight ? "right" : revealed ? "wrong" : "" }, mark, ...told, label);
  });
}

/** @param {HTMLElement} strip @param {Cue} cue @param {Cue[]} cues
 * @param {boolean} followed Whether another lesson comes after this one. */
export function showCue(strip, cue, cues, followed) {
  const { says, slide, press } = cue;
  write(one(strip, "#lesson-says"), says);
  const options = one(strip, "#lesson-options");
  options.hidden = !slide.prediction;
  options.replaceChildren(...(slide.prediction ? optionsOf(slide.prediction, press > 0) : []));
  enable(one(strip, "#lesson-back"), cue !== cues[0]);
  enable(one(strip, "#lesson-next"), followed || cue !== cues.at(-1));
  strip.style.setProperty("--progress", String(cues.indexOf(cue) / (cues.length - 1)));
}

/** @param {HTMLElement} strip @param {number} number @param {number} slides @param {boolean} astray */
export function showPlace(strip, number, slides, astray) {
  strip.classList.toggle("astray", astray);
  const button = one(strip, "#lesson-resume");
  write(button, astray ? t("Resume") : `${number}/${slides}`);
  button.classList.toggle("primary", astray);
  button.title = t("Resume at slide {number} of {slides}", { number, slides });
}
