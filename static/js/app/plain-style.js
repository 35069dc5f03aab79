// The plain style of graphs and grids: `style=plain` in the address, which the painters read from the theme.

import { one } from "../core/dom.js";

/** @param {string} style */
export function showStyle(style) {
  const { dataset } = document.documentElement;
  if ((dataset.style ?? "") !== style) dataset.style = style; // Every board is drawn again.
}

/** @param {import("./app.js").App} app */
export function setUpPlainStyle(app) {
  const button = one(document, "#plain-style");
  const { dataset } = document.documentElement;
  const show = () => {
    const style = app.address.style === "plain" ? "plain" : "";
    showStyle(style);
    button.ariaPressed = String(Boolean(style));
    button.hidden = !app.painter.figureParameters;
  };
  button.addEventListener("click", () => app.note({ style: dataset.style ? "" : "plain" }));
  app.changed.hear(show);
  show();
}
