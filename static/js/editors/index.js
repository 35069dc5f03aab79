// Which form "Your own" has: the puzzle's fields, unless its painter names a richer one.

import { painterFor } from "../boards/index.js";
import { plainEditor } from "./form.js";

/** @type {Record<string, () => Promise<typeof plainEditor>>} */
const EDITORS = { burrow: async () => (await import("./burrow.js")).burrowEditor };

/** @param {import("../app/app.js").Instance} instance */
export async function editorFor({ puzzle, setup }) {
  const { editor } = await painterFor(puzzle, setup);
  const load = typeof editor === "string" ? EDITORS[editor] : editor;
  return (await load?.()) ?? plainEditor;
}
