// The puzzles that have an editor of their own. Any other gets a form made from its fields.

import { burrowEditor } from "./burrow.js";
import { plainEditor } from "./form.js";

/** @import { Instance } from "../app.js" */
/** @import { Editor, Host } from "./fields.js" */

/** @type {Record<string, ((instance: Instance, host: Host) => Editor) | undefined>} */
export const EDITORS = { rabbit: burrowEditor, ladder: plainEditor };
