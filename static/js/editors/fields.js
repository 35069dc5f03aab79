// The parts that the dialog's forms are made of.

import { make } from "../core/dom.js";

/** @import { Address } from "../core/address.js" */
/** @import { Instance } from "../app/app.js" */
/** @import { Level } from "../progress/levels.js" */
/** @import { Upload } from "./file-field.js" */

/**
 * The inside of the "Your own" form.
 * @typedef {object} Editor
 * @property {Node[]} parts
 * @property {() => Address | Promise<Address>} parameters What it now describes. May throw a Refusal.
 * @property {() => string} [opened] Is told that its puzzle has opened, and gives a remark for the player.
 */

/** @typedef {Instance["fields"][number] & {usual?: string, dependsOn?: string[], upload?: Upload}} Field */

/**
 * What an editor may ask of the dialog.
 * @typedef {object} Host
 * @property {(work: () => Promise<unknown>) => Promise<void>} trying Runs it, and shows why if it is refused.
 * @property {Level[]} levels
 * @property {AbortSignal} signal Aborted when the editor is thrown away.
 */

let serial = 0;

/** A control under its label. @param {string} label @param {HTMLElement} control @param {string} [help] */
export function labelled(label, control, help) {
  control.id = `field-${++serial}`;
  const box = make("div", { className: "field" }, make("label", { htmlFor: control.id }, label), control);
  if (help) {
    box.append(make("p", { id: `help-${serial}`, className: "muted help" }, help));
    control.setAttribute("aria-describedby", `help-${serial}`);
  }
  return box;
}

/** Plain text even for a number: the server reads any keyboard's digits, and says what is allowed.
 * @param {string} value @param {Partial<HTMLInputElement>} [properties] */
export const textInput = (value, properties) =>
  make("input", { value, autocomplete: "off", autocapitalize: "none", spellcheck: false, ...properties });

/** One choice from a few, all on show.
 * @param {string} legend @param {Record<string, string>} titles By value. @param {string} chosen */
export function choice(legend, titles, chosen) {
  const name = `choice-${++serial}`;
  const options = Object.entries(titles).map(([value, title]) => {
    const radio = make("input", { type: "radio", name, value, checked: value === chosen });
    return { radio, label: make("label", {}, radio, title) };
  });
  const labels = make("div", { className: "options" }, ...options.map(({ label }) => label));
  return {
    element: make("fieldset", {}, make("legend", {}, legend), labels),
    get value() {
      return options.find(({ radio }) => radio.checked)?.radio.value ?? chosen;
    },
    set value(value) {
      for (const { radio } of options) radio.checked = radio.value === value;
    },
  };
}

/** One of a puzzle's own fields, filled in.
 * @param {Instance} instance @param {string} name */
export function fieldOf({ fields, parameters }, name) {
  const {
    label = name,
    help,
    usual = "",
  } = /** @type {Field[]} */ (fields).find((field) => field.name === name) ?? {};
  const input = textInput(parameters[name] ?? usual, { name, dir: "auto" });
  return { input, box: labelled(label, input, help) };
}
