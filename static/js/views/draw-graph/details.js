// The boxes for the vertex or the edge that is chosen.

import { isComposing } from "../../core/controls/keys.js";
import { all, one, write } from "../../core/dom.js";
import { Refusal } from "../../core/server.js";
import { hasPart, rename } from "../../editors/graph/diagram.js";
import { t } from "../../text.js";

/** @import { Change, Diagram, Part } from "../../editors/graph/diagram.js" */

/** It goes into a list, so it must be one number. The server says what else is wrong with it. @param {string} typed */
function numberIn(typed) {
  const number = typed.normalize("NFKC").replace("−", "-").trim();
  if (/^(-?(\d+\.?\d*|\.\d+))?$/.test(number)) return number;
  throw new Refusal("bad-number", t("“{typed}” is not a number such as 3 or 0.5.", { typed }));
}

/** @type {Record<string, (diagram: Diagram, part: any, box: {value: string, checked: boolean}) => Part | void>} By box. */
const EFFECTS = {
  name(diagram, old, { value }) {
    const name = value.normalize("NFC").trim().replace(/\s+/g, " ");
    if (!name) throw new Refusal("bad-name", t("A vertex's name is missing."));
    if (name !== old && diagram.vertices.some((other) => other.name === name))
      throw new Refusal("bad-name", t("There is already a vertex called “{name}”.", { name }));
    rename(diagram, old, name);
    return name;
  },
  h(diagram, name, { value }) {
    for (const vertex of diagram.vertices) if (vertex.name === name) vertex.h = numberIn(value);
  },
  start(diagram, name) {
    diagram.start = name;
  },
  goal(diagram, name, { checked }) {
    diagram.goals = [...diagram.goals.filter((goal) => goal !== name), ...(checked ? [name] : [])];
  },
  cost({ edges }, index, { value }) {
    edges[index].cost = numberIn(value) || "1";
  },
  way({ edges }, index, { value }) {
    const edge = edges[index];
    edge.twoWay = value === "both";
    if (value === "back") [edge.tail, edge.head] = [edge.head, edge.tail];
  },
};

/**
 * @param {HTMLElement} host @param {(change: Change) => void} edit @param {() => void} done Enter has been pressed.
 * @returns {(diagram: Diagram | undefined, part: Part) => void} Fills the boxes.
 */
export function setUpDetails(host, edit, done) {
  /** @type {Part} */
  let shown;
  /** @type {EventTarget | null} A box whose typing must not be overwritten. */
  let typing = null;
  /** @param {string} name */
  const box = (name) => one(host, `[name=${name}]`, HTMLInputElement);
  /** @param {Record<string, string>} values */
  const fill = (values) => {
    for (const [name, value] of Object.entries(values))
      if (box(name) !== typing && box(name).value !== value) box(name).value = value;
  };
  host.addEventListener("input", ({ target }) => {
    typing = target;
  });
  host.addEventListener("change", ({ target }) => {
    const [{ name, value, checked }, part] = [/** @type {HTMLInputElement} */ (target), shown];
    typing = null;
    edit((diagram) => (hasPart(diagram, part) ? EFFECTS[name](diagram, part, { value, checked }) : null));
  });
  host.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isComposing(event) || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    done();
  });
  return (diagram, part) => {
    if (part !== shown) typing = null;
    shown = part;
    const vertex = diagram?.vertices.find(({ name }) => name === part);
    const edge = typeof part === "number" ? diagram?.edges[part] : undefined;
    one(host, ".of-vertex").hidden = !vertex;
    one(host, ".of-edge").hidden = !edge;
    one(host, ".of-nothing").hidden = Boolean(vertex ?? edge);
    host.hidden = !diagram;
    if (diagram && vertex) {
      fill({ name: vertex.name, h: vertex.h });
      box("start").checked = diagram.start === vertex.name;
      box("goal").checked = diagram.goals.includes(vertex.name);
    }
    if (!edge) return;
    const { tail, head } = edge;
    const ways = [`${tail} ↔ ${head}`, `${tail} → ${head}`, `${head} → ${tail}`];
    for (const [at, option] of all(box("way"), "option").entries()) write(option, ways[at]);
    fill({ cost: edge.cost, way: edge.twoWay ? "both" : "on" });
  };
}
