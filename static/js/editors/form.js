// The "Your own" form that any puzzle gets from its fields.

import { all, make, one } from "../core/dom.js";
import { ask } from "../core/server.js";
import { paragraph } from "../text.js";
import { fieldOf } from "./fields.js";
import { sourceOf } from "./file-field.js";

/** @import { Address } from "../core/address.js" */
/** @import { Instance } from "../app/app.js" */
/** @import { Editor, Field, Host } from "./fields.js" */
/** @import { Upload } from "./file-field.js" */

/**
 * One field's part of the form.
 * @typedef {object} Control
 * @property {Field} field
 * @property {HTMLElement} box
 * @property {() => Promise<string | undefined>} value Undefined leaves it out of the address.
 * @property {() => string} subject Differs whenever the fields that depend on this one no longer fit it.
 * @property {() => (stale: boolean) => void} remember Gives a way to drop its present value, or to put it back.
 * @property {() => string} [remark]
 */

/** The vertices, tiles or words in a text. Their order is ignored, and so is a cost. @param {string} text */
const namesIn = (text) => [...new Set(text.replace(/:[\d.]+/g, "").match(/[\p{L}\p{N}]+/gu))].sort().join();

/** @param {Instance} instance @param {Field} field @returns {Control} */
function textControl(instance, field) {
  const { input, box } = fieldOf(instance, field.name);
  const isOptional = !input.value || Boolean(field.dependsOn?.length);
  return {
    field,
    box,
    value: async () => (isOptional && !input.value ? undefined : input.value),
    subject: () => namesIn(input.value),
    remember() {
      const { value } = input;
      return (stale) => Object.assign(input, { value: stale ? "" : value });
    },
  };
}

/** @param {Instance} instance @param {Field} field @param {Upload} upload @param {Host} host @returns {Control} */
function fileControl(instance, field, upload, host) {
  const { box, value, remark } = sourceOf(instance, field, upload, host);
  const radios = /** @type {HTMLInputElement[]} */ (all(box, "[type=radio]"));
  const chosen = () => radios.find(({ checked }) => checked) ?? radios[0];
  const present = instance.parameters[field.name];
  // Somebody's own word list stays for their next ladder. A level's few words would not suit it.
  const isOurs = upload.builtIn || host.levels.some(({ parameters }) => parameters[field.name] === present);
  radios[0].checked = true;
  return {
    field,
    box,
    value,
    remark,
    subject() {
      const { value: source } = chosen();
      const pasted = one(box, "textarea", HTMLTextAreaElement).value;
      const [file] = one(box, "[type=file]", HTMLInputElement).files ?? [];
      if (source === "paste" && pasted.trim()) return namesIn(pasted);
      if (source === "file" && file) return `${file.name} ${file.lastModified}`;
      return namesIn(upload.ready[Number(source)]?.[0] ?? present);
    },
    remember() {
      const before = chosen();
      const usual = isOurs && before === radios[0] ? radios[upload.ready.length - 1] : before;
      return (stale) => Object.assign(stale ? usual : before, { checked: true });
    },
  };
}

/** The last puzzle's start, goal and so on are dropped while the form describes another, in plain sight.
 * Whatever the person has set since is left alone. @param {Control[]} controls @param {AbortSignal} signal */
function dropStaleValues(controls, signal) {
  const subjects = new Map(controls.map((control) => [control, control.subject()]));
  const untouched = new Map(controls.map((control) => [control, control.remember()]));
  /** @param {string} name */
  const hasChanged = (name) =>
    controls.some((control) => control.field.name === name && control.subject() !== subjects.get(control));
  for (const control of controls) {
    const update = () => {
      untouched.delete(control);
      for (const [{ field }, setStale] of untouched) setStale(field.dependsOn?.some(hasChanged) ?? false);
    };
    for (const type of ["input", "change"]) control.box.addEventListener(type, update, { signal });
  }
}

/** @param {Instance} instance @param {Host} host @returns {Editor} */
export function plainEditor(instance, host) {
  const controls = /** @type {Field[]} */ (instance.fields).map((field) =>
    field.upload ? fileControl(instance, field, field.upload, host) : textControl(instance, field),
  );
  let watching = new AbortController();
  dropStaleValues(controls, watching.signal);
  const typed = controls.filter(({ field }) => !field.upload).map(({ box }) => box);
  const files = controls.filter(({ field }) => field.upload).map(({ box }) => box);
  // A file's choices need the height, so the boxes share rows. They follow a file that they describe.
  const rows = make("div", { className: "boxes" }, ...typed);
  return {
    parts: !files.length ? typed : controls[0].field.upload ? [...files, rows] : [rows, ...files],
    async parameters() {
      /** @type {Address} */
      const parameters = {};
      for (const { field, value } of controls) {
        const given = await value();
        if (given !== undefined) parameters[field.name] = given;
      }
      // Unchanged, it is the same puzzle, even one that starts from a position that the form cannot show.
      const isSame = controls.every(({ field: { name } }) => parameters[name] === instance.parameters[name]);
      return isSame ? instance.parameters : parameters;
    },
    opened() {
      watching.abort();
      watching = new AbortController();
      dropStaleValues(controls, watching.signal);
      return paragraph(...controls.map(({ remark }) => remark?.() ?? ""));
    },
  };
}

/** The same parameters, or a refusal that names the form's labels rather than the address's keys.
 * @param {Instance} instance @param {Address} parameters */
export async function checked({ puzzle }, parameters) {
  await ask("spell-out", { puzzle, parameters });
  return parameters;
}
