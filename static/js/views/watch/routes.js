// All the shortest routes, as one graph.

import { make, one, svg, write } from "../../core/dom.js";
import { ask } from "../../core/server.js";
import { themeOf } from "../../core/theme.js";
import { miniature } from "../../panels/miniature.js";
import { t, tn } from "../../text.js";

/**
 * @import { App } from "../../app/app.js"
 * @typedef {{count: string | null, layers: string[][], edges: [string, string][]}} Routes
 */

/** Label the button with their count, and have it open the graph.
 * @param {App} app @param {HTMLElement} button @param {string} moves @param {AbortSignal} signal */
export async function offerRoutes(app, button, moves, signal) {
  /** @type {Routes} */
  const routes = await ask("routes", { ...app.subject, moves }, signal);
  if (!routes.count) return;
  const count = BigInt(routes.count).toLocaleString(document.documentElement.lang);
  const title = tn("The only shortest route", "All {count} shortest routes", Number(routes.count), { count });
  write(button, title);
  button.hidden = false;
  button.onclick = () => {
    const dialog = one(document, "#routes", HTMLDialogElement);
    write(one(dialog, "h2"), title);
    dialog.showModal();
    draw(app, one(dialog, ".graph"), routes);
  };
}

/** @param {App} app @param {HTMLElement} graph @param {Routes} routes */
function draw({ painter }, graph, { layers, edges }) {
  if (!layers.length) {
    graph.replaceChildren(make("p", {}, t("They pass through too many states to draw.")));
    return;
  }
  const theme = themeOf(graph);
  const larger = { ...theme, rem: theme.rem * 1.3 };
  const chips = new Map(
    layers
      .flat()
      .map((state) => [state, make("li", { className: "chip route" }, miniature(painter, state, larger))]),
  );
  const chip = (/** @type {string} */ state) => /** @type {HTMLElement} */ (chips.get(state));
  const lines = svg("svg", { "aria-hidden": "true" });
  graph.replaceChildren(lines, ...layers.map((layer) => make("ul", {}, ...layer.map(chip))));

  for (const [from, to] of edges) {
    const leadsTo = t("Leads to {state}.", { state: painter.nameState(to) });
    chip(from).append(make("span", { className: "for-readers" }, leadsTo));
  }
  const curves = edges.map(([from, to]) => {
    const [a, b] = [chip(from), chip(to)];
    const [x1, y1] = [a.offsetLeft + a.offsetWidth, a.offsetTop + a.offsetHeight / 2];
    const [x2, y2] = [b.offsetLeft, b.offsetTop + b.offsetHeight / 2];
    return `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;
  });
  lines.append(svg("path", { d: curves.join("") }));
}
