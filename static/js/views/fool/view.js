// Fool the robot: with a few walls, lead greedy search as far as you can from the shortest route.

import { Plot, WALL } from "../../boards/grid/plot.js";
import { cornersOf } from "../../boards/grid/rough-flood.js";
import { upTo } from "../../boards/kit/maths.js";
import { partOf } from "../../core/address.js";
import { enable, make, one, write } from "../../core/dom.js";
import { browserStorage } from "../../core/storage/web-storage.js";
import { Work } from "../../core/storage/work.js";
import { GridEditor } from "../../editors/grid.js";
import { undoButtons } from "../../editors/undo.js";
import { LiveSearches } from "../../run/live.js";
import { figure, t, tn } from "../../text.js";

/**
 * @import { Setup } from "../../boards/grid.js"
 * @import { Detour } from "../../boards/grid/detour.js"
 * @import { Scene } from "../../boards/types.js"
 * @import { App, View } from "../../app/app.js"
 * @import { Moment } from "../../run/moment.js"
 */

/** @typedef {ReturnType<typeof gardenOf>} Garden */

const OWN = "own";
const WALLS_ON_OWN = 8;

/** The garden that the address names, or else the page's own grid. @param {App} app */
function gardenOf(app) {
  const { parameters } = app.instance;
  /** @type {Setup} */
  const { gardens, cells, ends, longestInLink } = app.instance.setup;
  const ownFits = cells.length <= longestInLink;
  const wanted = app.address.garden ?? OWN;
  if (wanted === OWN && ownFits) {
    const rules = partOf(parameters, (key) => key === "steps" || key === "directions");
    return { name: OWN, plot: new Plot(cells, ...ends), rules, walls: WALLS_ON_OWN, target: 0, ownFits };
  }
  const name = gardens[Number(wanted) - 1] ? String(Number(wanted)) : "1";
  const { grid, walls, target } = gardens[Number(name) - 1];
  return { name, plot: Plot.marked(grid), rules: {}, walls, target, ownFits };
}

/** Each rating that has been earned has a key of its own, so that two tabs or two backups only ever add up.
 * @param {string} garden @param {number} stars */
const starsKey = (garden, stars) => `frontier:fool-stars:${garden}:${stars}`;
/** @param {string} garden */
const starsIn = (garden) => [3, 2, 1].find((stars) => browserStorage.read(starsKey(garden, stars))) ?? 0;

/** @param {number | undefined} detour @param {number} target */
const starsFor = (detour, target) =>
  detour ? 1 + Number(detour >= target * 0.6) + Number(detour >= target) : 0;

/** @param {Moment[]} [ends] */
function costsOf(ends = []) {
  const [robot, best] = ends.map(({ ending }) => ending?.cost ?? undefined);
  return { robot, best, detour: robot === undefined || best === undefined ? undefined : robot - best };
}

/** A garden's walls as they were left, unless a link brings its own. A slide's walls are apart from the person's.
 * @param {App} app @param {Garden} garden @param {(cell: number) => boolean} isFree */
function wallsIn(app, { name, plot, walls: most }, isFree) {
  const { walls: spelled, lesson } = app.address;
  const asked = spelled?.split("/").map((wall) => plot.read(wall)) ?? [];
  const linked = [...new Set(asked.filter(isFree))].slice(0, most);
  if (linked.length < asked.length)
    app.warn(t("Some of this link's walls are not allowed, and are left out."));
  const place = name === OWN ? Object.values(plot.parameters).join(":") : name;
  if (lesson) return new Work(`fool:${place}:${lesson}:${spelled ?? ""}`, linked);
  const work = new Work(`fool:${place}`, /** @type {number[]} */ ([]));
  if (spelled) work.add(linked);
  return work;
}

/** @param {App} app @param {AbortSignal} signal @returns {Promise<View>} */
export async function open(app, signal) {
  const root = app.lay("fool");
  const garden = gardenOf(app);
  const bare = garden.plot;
  /** @param {number} cell */
  const isFree = (cell) => cell >= 0 && !bare.isEnd(cell) && bare.cells[cell] !== WALL;
  const work = wallsIn(app, garden, isFree);
  let walls = work.now;
  /** Walls that came in a link earn no stars. */
  const linked = app.address.walls ? String(walls) : undefined;

  /** @param {number[]} cells */
  const built = (cells) => cells.reduce((plot, cell) => plot.painted(cell, WALL), bare);
  /** @param {number[]} cells */
  const subjectWith = (cells) =>
    garden.name === OWN && !cells.length
      ? app.subject
      : { puzzle: app.instance.puzzle, parameters: { ...built(cells).parameters, ...garden.rules } };
  /** What the board has on it. @type {{overlay: Detour, ends?: Moment[]}} */
  let shown;
  /** @param {Scene} scene */
  const present = (scene) =>
    app.present({ ...scene, subject: subjectWith(shown.overlay.walls), givesAnswer: Boolean(shown.ends) });

  /** @param {number[]} cells @param {Moment[]} [ends] */
  const show = (cells, ends) => {
    const [robot = [], best = []] = (ends ?? []).map(({ route, log }) =>
      cornersOf(route.map((id) => bare.read(log.states[id]))),
    );
    shown = { overlay: { walls: cells, robot, best }, ends };
    present(editor.show(built(cells), { overlay: shown.overlay }));
    const stars =
      garden.target && String(cells) !== linked ? starsFor(costsOf(ends).detour, garden.target) : 0;
    if (stars) browserStorage.write(starsKey(garden.name, stars), { version: 1 });
    showScore(app, garden, cells.length, ends);
    showStars();
  };
  const live = new LiveSearches(app, show, signal);
  /** @param {number[]} next */
  const change = (next) => {
    walls = next;
    app.note({ garden: garden.name, walls: walls.map((cell) => bare.spell(cell)).join("/") });
    live.want(walls, subjectWith(walls).parameters, [{ algorithm: "greedy" }, { algorithm: "astar" }]);
  };
  const editor = new GridEditor(
    app,
    one(root, "#grid-editor"),
    {
      plot: () => built(walls),
      begin(first) {
        const lifting = walls.includes(first);
        return (cell) => {
          if (!isFree(cell) || walls.includes(cell) !== lifting) return;
          if (lifting) change(walls.filter((wall) => wall !== cell));
          else if (walls.length < garden.walls) change([...walls, cell]);
          else app.say(t("You have no walls left. Tap one of yours to pick it up."));
        };
      },
      end: () => work.add(walls),
    },
    signal,
  );

  const go = async () => {
    const walk = shown;
    const stops = walk.ends?.[0].stops() ?? [];
    for (const [index, { move, position }] of stops.slice(1).entries()) {
      // With no trail of its own: the routes are drawn already.
      const to = { position: { ...position, trail: [] }, overlay: walk.overlay };
      present(to);
      if (
        !(await editor.board.play({ position: stops[index].position }, move, to)) ||
        shown !== walk ||
        signal.aborted
      )
        return;
    }
  };
  one(root, "#go-robot").onclick = go;
  one(root, "#lift-walls").onclick = () => {
    change([]);
    work.add(walls);
  };
  one(root, "#why-fooled").onclick = () => {
    const { puzzle, parameters } = subjectWith(walls);
    app.go({ puzzle, ...parameters, mode: "compare", algorithm: "greedy", versus: "astar" }).catch(app.fail);
  };
  one(root, "#go-robot").after(undoButtons(work, change, signal));
  const showStars = offerGardens(app, garden);
  show(walls);
  change(walls);
  const summary = t("{width} by {height}", { width: bare.width, height: bare.height });
  // In a lesson the clicker has slides to turn.
  return { forward: () => !app.address.lesson && Boolean(go()), backward: () => false, summary };
}

/** @param {App} app @param {Garden} garden @param {number} used @param {Moment[]} [ends] */
function showScore(app, { walls, target }, used, ends) {
  const { root } = app;
  const bricks = upTo(walls).map((brick) => make("span", { className: brick < walls - used ? "" : "used" }));
  one(root, ".bricks").replaceChildren(...bricks);
  write(one(root, ".walls-left"), tn("{n} wall left", "{n} walls left", walls - used));

  const { robot, best, detour } = costsOf(ends);
  for (const [name, number] of Object.entries({ robot, best, detour }))
    write(one(root, `[data-score=${name}]`), number === undefined ? "–" : figure(number));
  const stars = starsFor(detour, target);
  const rating = Object.assign(one(root, ".rating"), { hidden: !target });
  write(one(rating, "b"), "★".repeat(stars) + "☆".repeat(3 - stars));
  write(one(rating, "span"), t("A detour of {n} earns three stars.", { n: target }));
  enable(one(root, "#go-robot"), robot !== undefined);
  if (ends) app.say(verdictOn(detour, target, used));
}

/** @param {number | undefined} detour @param {number} target @param {number} used */
function verdictOn(detour, target, used) {
  if (detour === undefined)
    return t("Now there is no way to the flower, and that does not count. Open a gap.");
  if (!detour && !used) return t("Tap the grass to build a wall. Can you send the robot the long way round?");
  if (!detour) return t("Not fooled yet: the robot still takes a shortest route. Tempt it into a bend.");
  const values = { n: detour, target };
  if (!target || detour < target) return t("Fooled! A detour of {n}. Can you make it longer?", values);
  return detour > target
    ? t("Amazing! A detour of {n} beats the three-star mark of {target}.", values)
    : t("Completely fooled! A detour of {n} earns three stars.", values);
}

/** @param {App} app @param {Garden} garden @returns {() => void} Shows the stars that each has earned. */
function offerGardens(app, { name: present, ownFits }) {
  const names = [
    ...upTo(app.instance.setup.gardens.length).map((index) => String(index + 1)),
    ...(ownFits ? [OWN] : []),
  ];
  const buttons = names.map((name) => {
    const id = `garden-${name}`;
    const onclick = () => app.show(app.mode, { garden: name }).then(() => one(app.root, `#${id}`).focus());
    const button = make(
      "button",
      { id, ariaPressed: String(name === present) },
      name === OWN ? t("My grid") : name,
    );
    return name === present ? button : Object.assign(button, { onclick });
  });
  one(app.root, ".gardens").append(...buttons);
  const { gardens } = /** @type {Setup} */ (app.instance.setup);
  const marks = gardens.map((_, index) => buttons[index].appendChild(make("small", { ariaHidden: "true" })));
  return () => {
    for (const index of gardens.keys()) {
      const stars = starsIn(names[index]);
      write(marks[index], "★".repeat(stars));
      buttons[index].title = stars ? tn("{n} star", "{n} stars", stars) : "";
    }
  };
}
