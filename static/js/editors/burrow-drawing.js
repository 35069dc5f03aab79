// Drawing a burrow, with the same editor as a graph: holes are its vertices, and tunnels its edges.

import { layRoads } from "../boards/graph/roads.js";
import { INK, oval, PAPER, through, trace } from "../boards/kit/draw.js";
import { middle } from "../boards/kit/geometry.js";
import { write as letter, setFont } from "../boards/kit/lettering.js";
import { layOutBurrow } from "../boards/rabbit/layout.js";
import { enable, make, write } from "../core/dom.js";
import { Refusal } from "../core/server.js";
import { Work } from "../core/storage/work.js";
import { t } from "../text.js";
import { hasPart, rename } from "./graph/diagram.js";
import { GraphEditor } from "./graph/editor.js";
import { undoButtons } from "./undo.js";

/** @import { Setup } from "../boards/rabbit.js" */
/** @import { Look } from "./graph/canvas.js" */
/** @import { Change, Diagram, Part } from "./graph/diagram.js" */

const MOST_HOLES = 20;

/** @type {Look} */
const LOOK = {
  /** A hole stays exactly where it was put. */
  layOut({ names, points, edges }, { width, height, least }) {
    const size = least * 1.2;
    const room = { x: size, y: size, width: width - 2 * size, height: height - 2 * size };
    const [across, down] = [size * 2.1, size * 1.6];
    const posts = points.map(({ x, y }, hole) => {
      const box = {
        x: room.x + x * (room.width - across),
        y: room.y + y * (room.height - down),
        width: across,
        height: down,
      };
      return { label: names[hole], box, plate: box };
    });
    return { layout: { size, room, posts, roads: layRoads(edges, posts, room, size), clearings: [] } };
  },
  paint(pen, { width, height, theme }, { edges }, layout) {
    pen.fillStyle = "#bfe396";
    pen.fillRect(0, 0, width, height);
    if (!layout) return;
    const { size, roads, posts } = layout;
    for (const { line } of roads) {
      through(
        pen,
        line.flatMap(({ x, y }) => [x, y]),
      );
      trace(pen, "#7a5230", size * 0.55);
      trace(pen, "#c99a62", size * 0.35);
    }
    setFont(pen, theme, size, 700);
    for (const [hole, { plate, label }] of posts.entries()) {
      const { x, y } = middle(plate);
      const isJoined = edges.some(([tail, head]) => tail === hole || head === hole);
      oval(
        pen,
        x,
        y,
        plate.width / 2,
        plate.height / 2,
        isJoined ? INK : PAPER,
        isJoined ? "#7a5230" : "#c62f25",
        3,
      );
      letter(pen, label, x, y, isJoined ? PAPER : INK);
    }
  },
  nameVertex: ({ name }) => t("Hole {hole}", { hole: name }),
  nameEdge: ({ tail, head }) => t("Tunnel between {a} and {b}", { a: tail, b: head }),
  nameHandle: (hole) => t("Dig a tunnel from hole {hole}", { hole }),
};

/** Of a long row, as much as may be drawn. @param {Omit<Setup, "hunters" | "row">} setup @returns {Promise<Diagram>} */
async function diagramOfBurrow({ holes, tunnels, places }) {
  const kept = tunnels.filter((ends) => Math.max(...ends) <= MOST_HOLES);
  const all = places?.slice(0, MOST_HOLES) ?? (await layOutBurrow(Math.min(holes, MOST_HOLES), kept));
  // A shape is made for a wide board. Here it may have the whole height.
  const taller = places ? 1 : Math.min(1.5, 50 / Math.max(...all.map(([, y]) => Math.abs(y - 50))));
  return {
    vertices: all.map(([x, y], at) => ({
      name: String(at + 1),
      x: Math.round(x),
      y: Math.round(50 + (y - 50) * taller),
      h: "",
    })),
    edges: kept.map(([a, b]) => ({ tail: String(a), head: String(b), cost: "1", twoWay: true })),
    start: "",
    goals: [],
    placed: true,
  };
}

/** @type {Diagram} */
const BARE = { vertices: [], edges: [], start: "", goals: [], placed: true };

export class BurrowDrawing {
  /** @type {Diagram | undefined} A burrow to begin from. It is no part of the work until somebody draws on it. */
  #offered;
  #touched = false;
  /** @type {Part} */
  #chosen;
  #work = new Work("burrow", BARE);
  #status = make("p", { className: "reading", ariaLive: "polite" });
  #editor;
  #remove;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ground = make("div");
    /** @param {string} label @param {() => unknown} onclick */
    const button = (label, onclick) => make("button", { type: "button", onclick }, label);
    const owner = {
      edit: (/** @type {Change} */ change) => this.#edit(change),
      choose: (/** @type {Part} */ part) => this.#show(part),
      aim: (/** @type {string} */ hole) =>
        write(this.#status, t("Hole {hole} is chosen. Now press the other end of its tunnel.", { hole })),
    };
    this.#editor = new GraphEditor(ground, owner, LOOK, signal);
    this.#remove = button(t("Remove it"), () => this.#editor.remove());
    const clear = () => this.#edit((diagram) => void Object.assign(diagram, structuredClone(BARE)));
    const help = t(
      "Press the grass to dig a hole. To dig a tunnel, press a hole, then its +, then another hole.",
    );
    const buttons = [
      button(t("Dig a hole"), () => this.#editor.add()),
      this.#remove,
      button(t("Clear all"), clear),
    ];
    const undo = undoButtons(this.#history(), () => this.#changed(), signal, { withKeys: false });
    const tools = [
      make("p", { className: "muted help" }, help),
      make("div", { className: "row" }, ...buttons, undo),
      this.#status,
    ];
    this.element = make(
      "div",
      { className: "burrow-drawing" },
      ground,
      make("div", { className: "burrow-tools" }, ...tools),
    );
  }

  get #diagram() {
    return this.#offered ?? this.#work.now;
  }

  /** An offered burrow hides the last drawing, so Undo must come to that first and not step past it. */
  #history() {
    const work = this.#work;
    /** @param {-1 | 1} by */
    const uncovers = (by) => by < 0 && Boolean(this.#offered) && work.now.vertices.length > 0;
    return {
      changed: work.changed,
      get now() {
        return work.now;
      },
      canGo: (/** @type {-1 | 1} */ by) => uncovers(by) || work.canGo(by),
      go: (/** @type {-1 | 1} */ by) => {
        if (uncovers(by)) {
          work.add(this.#diagram);
          this.#offered = undefined;
        }
        return work.go(by);
      },
    };
  }

  /** A drawing can begin from any burrow, until it has been drawn on. @param {Setup} setup */
  async beginFrom(setup) {
    const diagram = await diagramOfBurrow(setup);
    if (this.#touched) return;
    this.#offered = diagram;
    this.#work.changed.tell();
    this.#show();
    const cut = t("Only {most} of the {holes} holes are here: a drawing cannot have more.", {
      most: MOST_HOLES,
      holes: setup.holes,
    });
    write(this.#status, setup.holes > MOST_HOLES ? cut : "");
  }

  /** To the server, no tunnels at all would mean a row. */
  parameters() {
    const { vertices, edges } = this.#diagram;
    if (!vertices.length)
      throw new Refusal("lonely-hole", t("Dig at least two holes, and a tunnel between them."));
    if (!edges.length) {
      const lonely = t(
        "Hole {hole} has no tunnel. Every hole needs one, because the rabbit must hop each night.",
        { hole: 1 },
      );
      throw new Refusal("lonely-hole", lonely);
    }
    return {
      holes: String(vertices.length),
      tunnels: edges.map(({ tail, head }) => `${tail}-${head}`).join(","),
      places: vertices.map(({ x, y }) => `${x}x${y}`).join(","),
    };
  }

  /** @param {Change} change */
  #edit(change) {
    const diagram = structuredClone(this.#diagram);
    const part = change(diagram);
    if (diagram.vertices.length > MOST_HOLES)
      return write(this.#status, t("A drawn burrow can have at most {most} holes.", { most: MOST_HOLES }));
    const chosen = diagram.vertices.find(({ name }) => name === (part === undefined ? this.#chosen : part));
    for (const [at, { name }] of diagram.vertices.entries()) rename(diagram, name, String(at + 1));
    if (this.#offered) this.#work.add(this.#offered);
    this.#work.add(diagram);
    this.#changed(typeof part === "number" ? diagram.edges[part].head : chosen?.name);
  }

  /** @param {Part} [chosen] */
  #changed(chosen) {
    [this.#offered, this.#touched] = [undefined, true];
    this.#show(chosen);
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {Part} [chosen] */
  #show(chosen) {
    this.#chosen = hasPart(this.#diagram, chosen) ? chosen : undefined;
    this.#editor.show(this.#diagram, this.#chosen);
    enable(this.#remove, this.#chosen !== undefined);
    write(this.#status, "");
  }
}
