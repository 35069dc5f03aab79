// From a drawing, a text or a file to an instance, by way of the server's reader.

import { arrange } from "../../boards/kit/graph-layout.js";
import { LONGEST_REQUEST, linkTo } from "../../core/address.js";
import { bytesOf, keep, send } from "../../core/files/uploads.js";
import { ask } from "../../core/server.js";
import { diagramOf, parametersOf, textOf } from "./notation.js";

/** @import { Setup } from "../../boards/graph/types.js" */
/** @import { Address } from "../../core/address.js" */
/** @import { Diagram } from "../../editors/graph/diagram.js" */

const puzzle = "graph";
/** Of a link, for the keys of its view. */
const SPARE = 400;

/** @param {Address} parameters @returns {Promise<{parameters: Address, setup: Setup}>} */
const spellOut = (parameters) => ask("spell-out", { puzzle, parameters });

/** A drawing stays as it was put when a little of its text changes.
 * @param {Setup} setup @param {Diagram} [before]
 * @returns {Promise<Diagram | undefined>} None, if it is too large to draw. */
export async function diagramFor(setup, before) {
  if (setup.layers) return undefined;
  const known = new Map(before?.placed ? before.vertices.map(({ name, x, y }) => [name, [x, y]]) : []);
  const keeps = setup.names.filter((name) => known.has(name)).length > setup.names.length * 0.7;
  const places = setup.places.map((place, at) => place || (keeps && known.get(setup.names[at])) || null);
  const points = await arrange(places, setup.edges, setup.names.indexOf(setup.start));
  return diagramOf(setup, points, places.some(Boolean));
}

/** @param {Blob} source @param {Record<string, string>} [options] How to read it. */
async function upload(source, options = {}) {
  const bytes = await bytesOf(source);
  const { reference, ...reading } = await send({ puzzle, field: "edges" }, bytes, options);
  const { parameters, setup } = await spellOut({ edges: reference });
  return { reading, setup, stored: () => keep(reference, bytes).then(() => parameters) };
}

/** Its proper parameters, or a Refusal. It stays in this browser only if no link could hold it.
 * @param {Diagram} diagram */
export async function readDiagram(diagram) {
  const parameters = parametersOf(diagram);
  if (linkTo({ puzzle, ...parameters }).length < LONGEST_REQUEST - SPARE)
    return (await spellOut(parameters)).parameters;
  return (await upload(new Blob([textOf(diagram, { places: diagram.placed })]))).stored();
}

/** @param {Blob} source A text or a file. @param {Record<string, string>} options @param {Diagram} [before] */
export async function readSource(source, options, before) {
  const { reading, setup, stored } = await upload(source, options);
  const diagram = await diagramFor(setup, before);
  return { reading, diagram, parameters: await (diagram ? readDiagram(diagram) : stored()) };
}
