// The search tree: what the camera follows, what is selected, and when to paint.

import { centreOf, eased, framing, zoomed } from "../../boards/kit/camera.js";
import { listenForGestures } from "../../boards/kit/gestures.js";
import { one } from "../../core/dom.js";
import { News } from "../../core/state.js";
import { prefersStillness, Surface } from "../../core/theme.js";
import { closeUp, standingBack, wantsCloseUp, wholeView } from "./aim.js";
import { paintDots } from "./dots.js";
import { paintHeadings, paintLanes } from "./layers.js";
import { Projection, TreeLayout } from "./layout.js";
import { markDots, markMistake, markTrail, ring } from "./marks.js";
import { Tree } from "./tree.js";

/**
 * @import { Painter } from "../../boards/types.js"
 * @import { Moment } from "../../run/moment.js"
 * @import { Rect } from "../../boards/kit/camera.js"
 * @import { Laid, Point } from "./layout.js"
 */

const GROWTH = 380; // Milliseconds for a new state to slide out of its parent.

export class SearchTree {
  /** @type {News} Another node has been selected, or none. */
  picked = new News();
  selected = -1;
  /** @type {"auto" | "close" | "whole" | Rect} A rectangle once the user has taken over. */
  #aim = "auto";
  #slowly = true;
  #rival = 0;
  #mistake = -1;
  /** @type {Moment | undefined} */
  #moment;
  /** @type {Projection | undefined} What was last painted. */
  #painted;
  /** @type {Laid} */
  #laid = { played: [], best: [] };
  #pointed = -1;
  #growth = { since: 0, began: Number.NEGATIVE_INFINITY };
  #frame = 0;
  #lastPaint = 0;
  #host;
  #painter;
  #surface;
  #tools;

  /** @param {Element} host A .search-tree, with its tools beside it. @param {Painter} painter @param {AbortSignal} signal
   * @param {{selectable?: boolean, aim?: "auto" | "whole"}} [options] */
  constructor(host, painter, signal, { selectable = true, aim = "auto" } = {}) {
    this.#host = /** @type {HTMLElement} */ (host);
    this.#painter = painter;
    this.#surface = new Surface(this.#host, () => this.#paint(true));
    this.#surface.canvas.ariaHidden = "true";
    this.#tools = [...one(host.parentElement ?? host, ".search-tree-tools").querySelectorAll("button")];
    for (const tool of this.#tools) tool.addEventListener("click", () => this.#use(tool.value));
    listenForGestures(this.#host, {
      pan: (by) => this.#pan(by),
      zoom: (factor, at) => this.#zoom(factor, at),
      tap: (at) => selectable && this.select(this.#painted?.stateAt(at) ?? -1),
    });
    this.#host.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.#press(event.key, selectable))
        event.preventDefault();
    });
    standingBack.follow((whole) => {
      this.#aim = whole ? "whole" : aim;
      this.#repaint();
    }, signal);
    signal.addEventListener("abort", () => {
      cancelAnimationFrame(this.#frame);
      this.#moment = undefined;
      this.#surface.close();
    });
  }

  /** @param {Moment} moment @param {boolean} slowly Whether new states have time to slide into place.
   * @param {number} [rival] The largest layer of a search beside this one, whose scale it should share. */
  show(moment, slowly, rival = 0) {
    this.#slowly = slowly;
    this.#rival = rival;
    const before = this.#moment;
    this.#moment = moment;
    if (before?.log !== moment.log || before.found !== moment.found) {
      const grows =
        slowly && before?.round === moment.round && moment.step - before.step <= 1 && !prefersStillness();
      this.#growth = grows
        ? { since: before.found, began: performance.now() }
        : { since: moment.found, began: -GROWTH };
    }
    if (this.selected >= 0 && !moment.has(this.selected)) this.select(-1);
    // A tree that grows with every batch needs no gliding between them.
    this.#repaint(!slowly && typeof this.#aim === "string" && this.#painted?.detail === "dots");
  }

  /** @param {number} id -1 for none. */
  select(id) {
    this.selected = id;
    const painted = this.#painted;
    if (id >= 0 && painted && this.#moment && typeof this.#aim !== "string") {
      const layout = this.#layout(this.#moment);
      const place = layout.place(id);
      const { x, y, width, height } = this.#aim;
      const inView =
        place.x - 0.3 >= x && place.x + 0.3 <= x + width && place.y >= y && place.y + 0.5 <= y + height;
      if (!inView) this.#aim = framing(this.#aim, place, layout.extent);
    }
    this.#repaint();
    this.picked.tell();
  }

  /** Ring the state that the board has reached. @param {number} id */
  point(id) {
    if (id === this.#pointed) return;
    this.#pointed = id;
    this.#repaint();
  }

  /** Lay a player's states over the search, and an optimal route's in place of the search's own.
   * @param {string[]} played @param {string[]} best
   * @param {number} mistake Which of `played` the first losing move led to, or -1. */
  lay(played, best, mistake) {
    this.#mistake = mistake;
    const ids = new Map([...played, ...best].map((state) => [state, -1]));
    for (const [id, state] of this.#moment?.log.states.entries() ?? [])
      if (ids.has(state) && this.#moment?.status(id) !== "dropped") ids.set(state, id);
    const stop = (/** @type {string} */ state) => ({ state, id: ids.get(state) ?? -1 });
    this.#laid = { played: played.map(stop), best: best.map(stop) };
    this.#repaint();
  }

  focus() {
    this.#host.focus();
  }

  /** @param {string} tool */
  #use(tool) {
    if (tool === "in" || tool === "out") {
      const moment = this.#moment;
      const focus = moment && this.#painted?.centre(this.#subject(moment));
      const { width, height } = this.#surface;
      const inView = focus && focus.x > 0 && focus.x < width && focus.y > 0 && focus.y < height;
      this.#zoom(tool === "in" ? 2.5 : 0.4, inView ? focus : { x: width / 2, y: height / 2 });
    } else {
      this.#aim = tool === this.#aim ? "auto" : /** @type {"close" | "whole"} */ (tool);
      this.#repaint();
    }
  }

  /** @param {string} key @param {boolean} selectable @returns {boolean} Whether the tree has a use for it. */
  #press(key, selectable) {
    const tool = { "+": "in", "=": "in", "-": "out" }[key];
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key];
    const moment = this.#moment;
    if (!moment) return false;
    if (tool) this.#use(tool);
    else if (way && !selectable) this.#pan({ x: -80 * way[0], y: -80 * way[1] });
    else if (key === "Enter" && selectable) this.select(this.#subject(moment));
    else if (this.selected < 0)
      return false; // Until then, the arrows are the clicker's.
    else if (key === "Escape") this.select(-1);
    else if (way) this.select(this.#neighbour(moment, way));
    else return false;
    return true;
  }

  /** Up and down a layer; sideways, to the parent or a child if there is one. @param {Moment} moment @param {number[]} way */
  #neighbour(moment, [across, down]) {
    const layout = this.#layout(moment);
    const { x, y } = layout.place(this.selected);
    const children = moment.edgesOf(this.selected).map(({ child }) => child);
    const kin = [
      moment.parent(this.selected),
      ...children.filter((id) => moment.parent(id) === this.selected),
    ];
    const relative = across ? kin.find((id) => id >= 0 && layout.place(id).x === x + across) : undefined;
    const id = relative ?? layout.stateAt(Math.floor(x) + across, Math.floor(y) + down);
    return id < 0 ? this.selected : id;
  }

  /** @param {Point} by */
  #pan(by) {
    if (!this.#painted) return;
    const { view, columnWidth, rowHeight, layout } = this.#painted;
    const from = typeof this.#aim === "string" ? view : this.#aim;
    const { x, y } = centreOf(from);
    this.#aim = framing(from, { x: x - by.x / columnWidth, y: y - by.y / rowHeight }, layout.extent, 0.4);
    this.#repaint(true);
  }

  /** @param {number} factor @param {Point} at */
  #zoom(factor, at) {
    if (!this.#painted) return;
    const { view, layout } = this.#painted;
    const { area, nearest, whole, extent } = layout;
    const about = { x: (at.x - area.x) / area.width, y: (at.y - area.y) / area.height };
    const next = zoomed(
      typeof this.#aim === "string" ? view : this.#aim,
      factor,
      about,
      factor > 1 ? nearest : whole,
    );
    const all = factor < 1 && next.width >= whole.width * 0.999 && next.height >= whole.height * 0.999;
    this.#aim = all ? "whole" : framing(next, centreOf(next), extent, factor > 1 ? 0.4 : 0.1);
    this.#repaint();
  }

  /** @param {Moment} moment */
  #layout(moment) {
    return new TreeLayout(moment, this.#painter, this.#surface, this.#laid, this.#rival);
  }

  /** The state that the camera keeps in view. @param {Moment} moment */
  #subject(moment) {
    const followed = [
      this.selected,
      this.#pointed,
      this.#laid.played.at(this.#mistake)?.id ?? -1,
      moment.current,
    ].find((id) => moment.has(id));
    return followed ?? moment.round.first;
  }

  /** @param {TreeLayout} layout @returns {Rect} */
  #target(layout) {
    if (typeof this.#aim !== "string") return this.#aim;
    const close = this.#aim === "auto" ? wantsCloseUp(layout.moment, this.#slowly) : this.#aim === "close";
    return close ? closeUp(layout, this.#subject(layout.moment)) : wholeView(layout);
  }

  #repaint(atOnce = false) {
    if (atOnce) this.#lastPaint = Number.NEGATIVE_INFINITY;
    if (this.#frame) return;
    if (!atOnce) this.#lastPaint = Math.max(this.#lastPaint, performance.now() - 20);
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint(prefersStillness());
    });
  }

  /** @param {boolean} still Whether everything is drawn where it will come to rest. */
  #paint(still) {
    const surface = this.#surface;
    if (!this.#moment || surface.width < 60 || surface.height < 60) return;
    const now = performance.now();
    const layout = this.#layout(this.#moment);
    const target = this.#target(layout);
    const view = still || !this.#painted ? target : eased(this.#painted.view, target, now - this.#lastPaint);
    const progress = still ? 1 : Math.min(1, (now - this.#growth.began) / GROWTH);
    const projection = new Projection(layout, view);
    const tree = new Tree(surface, projection, this.#painter, { since: this.#growth.since, progress });
    this.#painted = projection;
    this.#lastPaint = now;

    if (projection.detail === "dots") {
      paintDots(surface, projection);
      tree.paintMoves(this.selected);
      markDots(tree);
    } else {
      paintLanes(surface, projection);
      tree.paint(this.selected);
    }
    markTrail(tree);
    const { colour } = surface.theme;
    if (layout.moment.has(this.#pointed)) ring(tree, tree.node(this.#pointed), colour["current-line"]);
    if (this.selected >= 0) ring(tree, tree.node(this.selected), colour.ink);
    paintHeadings(surface, projection, this.#painter);
    markMistake(tree, this.#mistake);

    this.#host.dataset.detail = projection.detail;
    this.#host.toggleAttribute("data-route", layout.moment.route.length > 0);
    this.#host.toggleAttribute("data-roaming", typeof this.#aim !== "string");
    this.#host.toggleAttribute("data-whole", view.height >= layout.extent.height && !layout.depths[1]);
    for (const tool of this.#tools) if (tool.ariaPressed) tool.ariaPressed = String(tool.value === this.#aim);
    if (view !== target || progress < 1) this.#repaint();
  }
}
