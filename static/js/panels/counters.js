import { all, write } from "../dom.js";
import { figure } from "../text.js";

/** Fill the [data-count] elements under `root`. @param {Element} root @param {import("../run/moment.js").Moment} moment */
export function showCounters(root, moment) {
  /** @type {Record<string, number>} */
  const counts = { expanded: moment.step, waiting: moment.waiting, seen: moment.found, tried: moment.edges };
  for (const element of all(root, "[data-count]"))
    write(element, figure(counts[element.dataset.count ?? ""]));
}
