// Any graph: signposts, and the roads between them.

import { ask } from "../core/server.js";
import { themeOf } from "../core/theme.js";
import { t } from "../text.js";
import { paintCountry } from "./graph/country.js";
import { fit, readable } from "./graph/fit.js";
import { glimpser } from "./graph/glimpse.js";
import { measurer, miniature } from "./graph/mini.js";
import { layOutOverview, paintOverview, scatterLayers, signsOf } from "./graph/overview.js";
import { paintPostcard } from "./graph/postcard.js";
import { spellPlaces } from "./graph/spelling.js";
import { vertexOf, words } from "./graph/wording.js";
import { arrange } from "./kit/graph-layout.js";
import { perSize } from "./kit/maths.js";

/** @import { Setup } from "./graph/types.js" */
/** @import { Drawing, Frame } from "./types.js" */

/** @param {Setup} setup @returns {Promise<Drawing>} */
export async function painter(setup) {
  const measure = await measurer(themeOf(document.documentElement).font);
  const points = setup.layers
    ? scatterLayers(setup.layers)
    : await arrange(setup.places, setup.edges, setup.names.indexOf(setup.start));
  const index = new Map(setup.names.map((name, vertex) => [name, vertex]));
  const graph = { ...setup, points, index };

  /** @param {boolean} searched */
  const layouts = (searched) =>
    perSize((frame) => fit(graph, { ...frame, least: readable(frame).theme.small, searched }, measure));
  const [played, searched] = [layouts(false), layouts(true)];
  /** Undefined if the names cannot all be shown. @param {Frame} frame */
  const layoutOf = (frame) => (frame.scene.search ? searched : played)(frame).layout;
  const overviewOf = perSize((frame) => layOutOverview(graph, frame));

  return {
    paint(pen, frame) {
      if (setup.poster && setup.romania) return paintPostcard(pen, frame, graph, measure);
      const layout = layoutOf(frame);
      if (layout) paintCountry(pen, readable(frame), graph, layout);
      else paintOverview(pen, frame, graph, overviewOf(frame));
    },
    spot: (frame, move) =>
      layoutOf(frame)?.posts[index.get(vertexOf(move)) ?? 0].plate ??
      signsOf(frame).filter((sign) => sign.move === move)[0].box,
    placeOf: (frame, state) => layoutOf(frame)?.posts[index.get(state) ?? -1]?.plate,
    duration: (_from, _move, to) => (to.solved ? 1100 : 700),
    glimpse: glimpser(graph),
    room: setup.names.length > 10 && !setup.layers ? "most" : "more",
    views: { draw: { title: t("Draw or type"), load: "draw-graph" } },
    figureParameters: () => ({
      places: spellPlaces(points.map(({ x, y }, at) => ({ name: setup.names[at], x: 100 * x, y: 100 * y }))),
    }),
    exports: [
      { title: t("The graph, as an edge list"), extension: "csv" },
      { title: t("The graph, for Graphviz"), extension: "dot" },
    ].map((format) => ({
      ...format,
      text: async (subject) => (await ask("export", { ...subject, extension: format.extension })).text,
    })),
    ...miniature(measure),
    ...words(graph),
  };
}
