// The tree as textbooks draw it. While the address has `tree`, it stands where the usual one does.

import { one, write } from "../../core/dom.js";
import { Refusal } from "../../core/server.js";
import { askFigure, cursorKeys } from "../../export/figures.js";

/** @import { Moment } from "../../run/moment.js" */

/** In rem, for each point of the figure: its smallest text stays readable, and its largest modest. */
const [LEAST, MOST] = [0.075, 0.16];

/** @param {import("../../app/app.js").App} app @param {AbortSignal} signal @returns {(moment: Moment) => void} */
export function offerTextbookTree(app, signal) {
  const [button, frame] = [one(app.root, ".show-textbook"), one(app.root, ".textbook-tree")];
  if (button.hidden) return () => {}; // A saved page has no server to draw it.
  /** @type {Moment | undefined} */
  let moment;
  let [drawn, isAsking] = ["", false];

  /** Whole if it can be read so, and otherwise scrolled to the node in hand. */
  const fit = () => {
    const picture = frame.querySelector("svg");
    if (!picture) return;
    const { width, height } = picture.viewBox.baseVal;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const whole = Math.min((frame.offsetWidth - 2) / width, (frame.offsetHeight - 2) / height);
    const scale = Math.max(LEAST * rem, Math.min(MOST * rem, whole));
    Object.assign(picture.style, { width: `${width * scale}px`, height: `${height * scale}px` });
    const current = picture.querySelector('rect[stroke-width="2"]')?.getBoundingClientRect();
    const { left, top } = frame.getBoundingClientRect();
    if (!current) return;
    frame.scrollLeft += current.left + current.width / 2 - left - frame.clientWidth / 2;
    frame.scrollTop += current.top - top - frame.clientHeight / 4;
  };

  /** One request at a time: the steps that pass meanwhile are skipped. */
  const draw = async () => {
    if (!moment || frame.hidden || isAsking) return;
    const wanted = { algorithm: moment.log.plan.algorithm, ...cursorKeys(moment) };
    if (drawn === JSON.stringify(wanted)) return;
    isAsking = true;
    try {
      const text = await askFigure(app, "tree", "svg", wanted, signal);
      frame.replaceChildren(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
      fit();
    } catch (error) {
      if (!(error instanceof Refusal)) return app.fail(error);
      write(frame, error.message);
    } finally {
      isAsking = false;
    }
    drawn = JSON.stringify(wanted);
    draw();
  };

  const arrange = () => {
    frame.hidden = !app.address.tree;
    button.ariaPressed = String(!frame.hidden);
    draw();
  };
  button.addEventListener("click", () => {
    app.note({ tree: frame.hidden ? "textbook" : "" });
    arrange();
  });
  const size = new ResizeObserver(fit);
  size.observe(frame);
  signal.addEventListener("abort", () => size.disconnect());
  arrange();
  return (now) => {
    moment = now;
    draw();
  };
}
