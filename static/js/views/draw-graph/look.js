// A graph that is being drawn looks as it will in Play.

import { paintCountry } from "../../boards/graph/country.js";
import { fit } from "../../boards/graph/fit.js";
import { layOutOverview, paintOverview } from "../../boards/graph/overview.js";
import { t } from "../../text.js";

/** @param {import("../../boards/graph/types.js").Measure} measure
 * @returns {import("../../editors/graph/canvas.js").Look} */
export const graphLook = (measure) => ({
  layOut: (graph, board) => fit(graph, board, measure),
  paint(pen, frame, graph, layout) {
    if (layout) paintCountry(pen, frame, graph, layout);
    else paintOverview(pen, frame, graph, layOutOverview(graph, frame));
  },
  nameVertex: ({ name, h }, { start, goals }) =>
    [
      name,
      name === start && t("Start"),
      goals.includes(name) && t("Goal"),
      Number(h) && t("estimate {h}", { h }),
    ]
      .filter(Boolean)
      .join(", "),
  nameEdge: ({ tail, head, cost, twoWay }) =>
    twoWay
      ? t("Edge between {tail} and {head}, cost {cost}", { tail, head, cost })
      : t("Edge from {tail} to {head}, cost {cost}", { tail, head, cost }),
  nameHandle: (name) => t("Draw an edge from {name}", { name }),
});
