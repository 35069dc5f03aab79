// Draw: paint walls and mud and drag the ends, while the finished search redraws.

import { floodOf } from "../../boards/grid/flood.js";
import { GRASS, Plot, WALL } from "../../boards/grid/plot.js";
import { partOf } from "../../core/address.js";
import { all, make, one, write } from "../../core/dom.js";
import { searchIn } from "../../core/rules.js";
import { Work } from "../../core/storage/work.js";
import { GridEditor } from "../../editors/grid.js";
import { undoButtons } from "../../editors/undo.js";
import { fillMenu } from "../../panels/algorithm-menu.js";
import { randomSeed } from "../../progress/catalogue.js";
import { keyOf } from "../../progress/store.js";
import { LiveSearches } from "../../run/live.js";
import { paragraph, t, tn } from "../../text.js";
import { takeFiles } from "./files.js";

/**
 * @import { Address } from "../../core/address.js"
 * @import { App, View } from "../../app/app.js"
 * @import { Moment } from "../../run/moment.js"
 * @import { Setup } from "../../boards/grid.js"
 * @import { Presented } from "../../app/scene.js"
 */

/** It outlasts the view, which opens again whenever the grid is replaced. */
const chosen = { tool: "wall", mud: "5" };

/** @param {App} app @param {AbortSignal} signal @returns {Promise<View>} */
export async function open(app, signal) {
  const root = app.lay("draw-grid");
  /** @type {Setup} */
  const setup = app.instance.setup;
  const first = new Plot(setup.cells, ...setup.ends);
  const paintable = first.cells.length <= setup.longestInLink;
  const opened = app.instance.parameters;
  let plot = first;
  /** The page's instance. In the middle of a stroke, `plot` is ahead of it. */
  let recorded = first;
  /** @type {{plot: Plot, scene: Presented} | undefined} */
  let onBoard;
  const work = new Work("grid", opened);
  if (keyOf("grid", work.now) !== keyOf("grid", opened)) work.add(opened);
  const present = () => onBoard?.plot === recorded && app.present(onBoard.scene);

  /** A grid that has a short name keeps it until it is painted on. */
  const parameters = () => {
    const rules = partOf(opened, (key) => key === "steps" || key === "directions");
    if (plot === first) return opened;
    if (plot.cells === first.cells && opened.grid.includes(":"))
      return { grid: opened.grid, ...plot.ends, ...rules };
    return { ...plot.parameters, ...rules };
  };
  /** @type {LiveSearches<Plot>} */
  const live = new LiveSearches(app, (shown, ends) => show(shown, ends?.[0]), signal);
  const search = () => live.want(plot, parameters(), [{ ...searchIn(app.address), moves: "" }]);
  /** @param {Plot} shown @param {Moment} [end] */
  const show = (shown, end) => {
    const scene = editor.show(shown, { search: end && floodOf(end, shown) });
    onBoard = { plot: shown, scene: { ...scene, givesAnswer: Boolean(end) } };
    present();
    const { expanded = 0, text } = end?.ending ?? {};
    const count = tn("{n} cell expanded.", "{n} cells expanded.", expanded);
    app.say(text ? paragraph(count, text) : t("Searching…"), { quietly: shown !== plot || !text });
  };
  /** @param {Plot} next */
  const change = (next) => {
    if (next === plot) return;
    plot = next;
    search();
  };
  const record = () => {
    if (plot === recorded) return;
    recorded = plot;
    work.add(parameters());
    app.revise(parameters()).then(present, app.fail);
  };
  /** @param {Address} next Another grid altogether, or other rules. */
  const replace = async (next) => {
    const { id } = document.activeElement ?? {};
    const address = { puzzle: app.instance.puzzle, mode: app.mode, ...searchIn(app.address), ...next };
    await app.go(address, { replace: true, edited: true }).catch(app.fail);
    if (id) document.getElementById(id)?.focus();
  };

  const editor = new GridEditor(
    app,
    one(root, "#grid-editor"),
    {
      plot: () => plot,
      begin(cell) {
        const { tool } = chosen;
        if (tool === "goals" && cell !== plot.start) {
          const toggled = plot.toggled(cell);
          if (toggled.goals.length + plot.goals.length !== 3) return () => change(toggled);
          plot = toggled; // One goal and several are different puzzles, with different estimates.
          replace({ ...parameters(), estimate: "" });
          return undefined;
        }
        const held = plot.isEnd(cell) ? cell : { start: plot.start, goal: plot.goals[0] }[tool];
        const before = plot;
        if (held !== undefined)
          return (next) => {
            const moved = before.moved(held, next);
            if (moved !== before || next === held) change(moved);
          };
        const paint = paintable && { wall: WALL, mud: chosen.mud, grass: GRASS }[tool];
        if (!paint) return undefined;
        const mark = plot.cells[cell] === paint ? GRASS : paint; // To go over it again is to rub it out.
        return (next) => change(plot.painted(next, mark));
      },
      end: record,
    },
    signal,
  );
  offerTools(root, paintable);
  offerSearches(app, root, search, (steps) => replace({ ...parameters(), steps, estimate: "" }));
  offerGround(root, first, (grid) => replace({ grid, steps: setup.stepping }));
  takeFiles(app, (grid) => replace({ grid }));
  one(root, ".controls").prepend(undoButtons(work, replace, signal));
  one(root, "#step-through").onclick = () => app.show("watch");
  const fool = Object.assign(one(root, "#fool-here"), { hidden: !paintable });
  fool.onclick = () => app.show("fool", { garden: "own" });

  show(plot);
  search();
  return { forward: () => false, backward: () => false };
}

/** @param {HTMLElement} root @param {boolean} paintable */
function offerTools(root, paintable) {
  one(root, ".too-large").hidden = paintable;
  for (const part of all(root, ".paints")) part.hidden = !paintable;
  one(root, ".pans").hidden = !root.querySelector(".steering");
  /** @param {string} tool */
  const radioOf = (tool) => one(root, `.tools [value=${tool}]`, HTMLInputElement);
  if (radioOf(chosen.tool).closest("[hidden]")) chosen.tool = paintable ? "wall" : "pan";
  const mud = one(root, "#mud-cost", HTMLInputElement);
  const show = () => {
    radioOf(chosen.tool).checked = true;
    mud.value = chosen.mud;
    write(one(root, ".swatch.mud"), chosen.mud);
  };
  for (const radio of all(root, ".tools [type=radio]"))
    radio.onchange = () => Object.assign(chosen, { tool: radio.getAttribute("value") });
  mud.oninput = () => {
    Object.assign(chosen, { tool: "mud", mud: mud.value });
    show();
  };
  show();
}

/** @param {App} app @param {HTMLElement} root @param {() => void} search @param {(steps: string) => void} step */
function offerSearches(app, root, search, step) {
  const { algorithms, estimates, usual, setup } = app.instance;
  for (const [key, offered, otherwise] of /** @type {const} */ ([
    ["algorithm", algorithms, "astar"],
    ["estimate", estimates, usual.estimate],
  ])) {
    const select = one(root, `#draw-${key}`, HTMLSelectElement);
    if (key === "algorithm") fillMenu(select, algorithms, otherwise);
    else select.append(...offered.map(({ name, title }) => make("option", { value: name }, title)));
    select.value = offered.some(({ name }) => name === app.address[key]) ? app.address[key] : otherwise;
    const note = () =>
      app.note({ [key]: key === "estimate" && select.value === otherwise ? "" : select.value });
    note();
    select.onchange = () => {
      note();
      search();
    };
  }
  const steps = one(root, "#draw-steps", HTMLSelectElement);
  steps.value = setup.stepping;
  steps.onchange = () => step(steps.value);
}

/** @param {HTMLElement} root @param {Plot} plot @param {(grid: string) => void} lay */
function offerGround(root, plot, lay) {
  const size = one(root, "#draw-size", HTMLSelectElement);
  const fitting = [...size.options].find(({ value }) => Number.parseInt(value, 10) >= plot.width);
  size.value = (fitting ?? size.options[size.length - 1]).value;
  for (const button of all(root, "[data-ground]")) {
    const { ground } = button.dataset;
    button.onclick = () => lay(ground ? `${ground}:${size.value}:${randomSeed()}` : bare(size.value));
  }
}

/** Only grass, with its ends a little way in from the sides. @param {string} size Such as "11x7". */
function bare(size) {
  const [width, height] = size.split("x").map(Number);
  const [middle, margin] = [Math.floor(height / 2) * (width + 1), Math.round(width / 8)];
  const cells = Array(height).fill(GRASS.repeat(width)).join("/");
  return new Plot(cells, middle + margin, middle + width - 1 - margin).parameters.grid;
}
