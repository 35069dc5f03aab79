// The burrow's editor: a shape, a drawing or a list of tunnels, and how many hunters.

import { Board } from "../boards/board.js";
import { painterFor } from "../boards/index.js";
import { make } from "../core/dom.js";
import { ask, Refusal } from "../core/server.js";
import { t } from "../text.js";
import { BurrowDrawing } from "./burrow-drawing.js";
import { choice, fieldOf, labelled, textInput } from "./fields.js";

/** @import { Address } from "../core/address.js" */
/** @import { Instance } from "../app/app.js" */
/** @import { Editor, Host } from "./fields.js" */

/** A way to describe a burrow. @typedef {{element: HTMLElement, describe: () => Address}} Way */

/** @param {string} name @param {[string, number][]} sizes Labels, and where each starts. @returns {Way} */
function shape(name, ...sizes) {
  const inputs = sizes.map(([, size]) => textInput(String(size), { inputMode: "numeric" }));
  return {
    element: make("div", { className: "beside" }, ...sizes.map(([label], at) => labelled(label, inputs[at]))),
    describe: () => ({ shape: `${name}:${inputs.map(({ value }) => value).join("x")}` }),
  };
}

/** @param {string} tunnels */
function typed(tunnels) {
  if (tunnels.trim()) return { tunnels };
  throw new Refusal("bad-tunnel", t("Type at least one tunnel, such as 1-2."));
}

/** @param {Instance} instance @param {Host} host @returns {Editor} */
export function burrowEditor(instance, { trying, signal }) {
  const { puzzle, setup } = instance;
  const drawing = new BurrowDrawing(signal);
  drawing.beginFrom(setup);
  const list = fieldOf(instance, "tunnels");
  /** @param {number[][]} tunnels */
  const spell = (tunnels) => tunnels.map((ends) => ends.join("-")).join(",");
  list.input.value = spell(setup.tunnels);

  /** @type {Record<string, Way>} */
  const ways = {
    row: shape("row", [t("Holes"), setup.row ? setup.holes : 5]),
    ring: shape("ring", [t("Holes"), 6]),
    grid: shape("grid", [t("Rows"), 3], [t("Columns"), 3]),
    spider: shape("spider", [t("Legs"), 3], [t("Holes in each leg"), 2]),
    draw: { element: drawing.element, describe: () => drawing.parameters() },
    list: { element: list.box, describe: () => typed(list.input.value) },
  };
  const way = choice(
    t("Burrow"),
    {
      row: t("Row"),
      ring: t("Ring"),
      grid: t("Grid"),
      spider: t("Spider"),
      draw: t("Draw"),
      list: t("Type"),
    },
    setup.row && !setup.places ? "row" : "draw",
  );
  const hunters = choice(t("Hunters"), { 1: "1", 2: "2", 3: "3" }, String(setup.hunters));
  const preview = make("div", { className: "preview" });

  /** @param {AbortSignal} [until] */
  const spellOut = (until) =>
    ask(
      "spell-out",
      { puzzle, parameters: { ...ways[way.value].describe(), hunters: hunters.value } },
      until,
    );

  /** @type {Board | undefined} */
  let board;
  let asking = new AbortController();
  let typing = 0;
  const redraw = async () => {
    const { signal } = asking;
    preview.classList.add("stale");
    const { setup, position } = await spellOut(signal);
    const painter = await painterFor(puzzle, setup);
    signal.throwIfAborted();
    board?.close();
    board = new Board(preview, painter);
    board.show({ position });
    preview.classList.remove("stale");
    await drawing.beginFrom(setup);
  };
  const stop = () => {
    clearTimeout(typing);
    asking.abort();
    asking = new AbortController();
  };
  const refresh = () => {
    stop();
    for (const [name, { element }] of Object.entries(ways)) element.hidden = name !== way.value;
    preview.hidden = way.value === "draw";
    trying(async () => preview.hidden || redraw());
  };
  way.element.addEventListener("change", refresh);
  hunters.element.addEventListener("change", refresh);
  for (const { element } of Object.values(ways)) {
    element.addEventListener("input", (event) => {
      stop();
      if (!(event instanceof InputEvent && event.isComposing)) typing = setTimeout(refresh, 350);
    });
  }
  signal.addEventListener("abort", () => {
    stop();
    board?.close();
  });
  refresh();

  const details = make("div", { className: "details" }, ...Object.values(ways).map(({ element }) => element));
  return {
    parts: [make("div", { className: "beside choices" }, way.element, hunters.element), details, preview],
    async parameters() {
      stop();
      return (await spellOut()).parameters;
    },
  };
}
