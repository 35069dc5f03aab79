// The verdicts on a file of searches, from webapp/usercode/checker/describe.py. All of it is shown as text.

import { make } from "../core/dom.js";
import { t } from "../text.js";

/**
 * @import { Address } from "../core/address.js"
 * @typedef {object} Verdict
 * @property {"right" | "wrong" | "untestable"} word
 * @property {string} name
 * @property {string} findings
 * @property {string} [title]
 * @property {string} [understood]
 * @property {string[]} [faults]
 * @property {string[]} [notes]
 * @property {string} [call] The one that fails, as Python.
 * @property {number} [line] Where it raised an error.
 * @property {string} [written] That line.
 * @property {string} [printed] On the failing graph.
 * @property {{label: string, address: Address}[]} [links]
 * @typedef {(address: Address) => HTMLElement} WayTo An empty link or button that leads there.
 */

/** Nothing, if there is no text. @param {"p" | "pre"} tag @param {string} className @param {string} [text] */
const block = (tag, className, text) => (text ? [make(tag, { className }, text)] : []);

/** @param {Verdict} verdict @param {WayTo} wayTo */
function card(verdict, wayTo) {
  const { name, title = "", faults = [], notes = [], links = [], understood, call, printed } = verdict;
  const word = verdict.word === "right" || verdict.word === "wrong" ? verdict.word : "untestable";
  const mark = { right: t("✓ Right"), wrong: t("✗ Wrong"), untestable: t("Cannot be tested") }[word];
  const className = word === "right" ? "button compact" : "button primary compact";
  const ways = links.map(({ label, address }) =>
    Object.assign(wayTo(address), { className, textContent: label }),
  );
  const how = [...block("p", "muted", understood), ...block("pre", "line", call)];
  const section = make(
    "section",
    { className: `panel ${word}` },
    make(
      "h2",
      {},
      make("code", {}, name),
      " ",
      make("small", { className: "muted" }, title),
      " ",
      make("em", { className: `mark ${word}` }, mark),
    ),
    ...block("p", "", verdict.findings),
    ...block("pre", "line", verdict.written),
    ...faults.flatMap((fault) => block("p", "fault", fault)),
    ...notes.flatMap((note) => block("p", "muted", note)),
    ...block("p", "muted", printed && t("On that graph it printed:")),
    ...block("pre", "line printed", printed),
    make(
      "p",
      { className: "row ways" },
      ...(word === "right" && ways.length ? [make("b", {}, t("Watch it on"))] : []),
      ...ways,
    ),
    ...(how.length ? [make("details", {}, make("summary", {}, t("How it was called")), ...how)] : []),
  );
  section.setAttribute("aria-label", name);
  return section;
}

/** @param {HTMLElement} box @param {{verdicts: Verdict[], passedOver: string[]}} described @param {WayTo} wayTo */
export function showVerdicts(box, { verdicts, passedOver }, wayTo) {
  box.replaceChildren(
    ...verdicts.map((verdict) => card(verdict, wayTo)),
    ...passedOver.flatMap((reason) => block("p", "muted", reason)),
  );
}
