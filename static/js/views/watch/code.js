// The algorithm's code, in plain words or in Python, with the lines that have just run lit.

import { arrange } from "../../app/panels.js";
import { fragmentFor } from "../../core/code-link.js";
import { copyText } from "../../core/controls/clipboard.js";
import { make, one, write } from "../../core/dom.js";
import { CUT, SEEN } from "../../run/log.js";
import { language } from "../../text.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Moment } from "../../run/moment.js"
 * @import { Plan } from "../../run/types.js"
 */

/** One of the phases in solver/search/words.py. @param {Moment} moment */
function phaseOf(moment) {
  const { ending, step, tried, current, lastTried } = moment;
  if (moment.route.length) return "goal";
  if (ending && (ending.status !== "limit" || !moment.waiting)) return "dry";
  if (!step) return "start";
  if (moment.beginsRound && tried === 0) return "round";
  if (tried === 0) return moment.drops.length ? "drop" : "take";
  if (moment.halted(current)) return "halt";
  const verdicts = (lastTried ? [lastTried] : moment.edgesOf(current)).map(({ verdict }) => verdict);
  if (!verdicts.length) return "moves";
  if (verdicts.every((verdict) => verdict === SEEN)) return "skip";
  return verdicts.every((verdict) => verdict === SEEN || verdict === CUT) ? "cut" : "add";
}

/** The indent is real spaces, to be copied, but drawn narrow. @param {string} text */
function pythonLine(text) {
  const code = text.trimStart();
  return make(
    "li",
    {},
    make("span", { className: "indent" }, text.slice(0, -code.length)),
    make("span", {}, ...code.split(/\b(?=\()/).flatMap((part) => [part, make("wbr")])),
  );
}

/** @param {Plan} plan @param {boolean} python @returns {{phase: string, item: HTMLElement}[]} */
function linesOf(plan, python) {
  if (python) return plan.python.map(([phase, text]) => ({ phase, item: pythonLine(text) }));
  return plan.plain.map(([phase, indent, text]) => {
    const item = make("li", {}, text);
    item.style.setProperty("--indent", String(indent));
    return { phase, item };
  });
}

/** @param {Plan} plan */
function showProgram({ algorithm, python, example, source }) {
  const dialog = one(document, "#source", HTMLDialogElement);
  const program = one(dialog, ".program code");
  write(program, `${python.map(([, text]) => text).join("\n")}\n\n\n${example}`);
  write(one(dialog, "details code"), source);
  const status = one(dialog, "[aria-live]");
  write(status, "");
  one(dialog, ".copy").onclick = () => copyText(program, status);
  const edit = dialog.querySelector("a.edit");
  if (edit instanceof HTMLAnchorElement)
    edit.hash = fragmentFor(`${algorithm}-watched.py`, program.textContent ?? "");
  dialog.showModal();
}

/** @param {App} app @param {HTMLElement} panel @param {Plan} plan @returns {(moment: Moment) => void} */
export function showCode(app, panel, plan) {
  const [list, toggle] = [".listing", ".in-python"].map((part) => one(panel, part));
  /** @type {ReturnType<typeof linesOf>} */
  let lines = [];
  let phase = "";
  const light = () => {
    for (const line of lines) line.item.ariaCurrent = line.phase === phase ? "step" : null;
    const now = lines.filter((line) => line.phase === phase).map(({ item }) => item);
    if (!now.length) return;
    // Only the list moves: on a phone, scrollIntoView would move the page too.
    const [top, last] = [now[0].offsetTop, now[now.length - 1]];
    const least = last.offsetTop + last.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), top);
  };
  /** @param {boolean} python */
  const choose = (python) => {
    lines = linesOf(plan, python);
    list.replaceChildren(...lines.map(({ item }) => item));
    panel.classList.toggle("python", python);
    list.lang = python ? "en" : language;
    toggle.ariaPressed = String(python);
    app.note({ code: python ? "python" : "" });
    light();
  };
  toggle.addEventListener("click", () => {
    choose(app.address.code !== "python");
    arrange(app);
  });
  one(panel, ".show-source").addEventListener("click", () => showProgram(plan));
  choose(app.address.code === "python");
  return (moment) => {
    const before = phase;
    phase = phaseOf(moment);
    if (phase !== before) light();
  };
}
