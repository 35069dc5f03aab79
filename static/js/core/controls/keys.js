// Keyboard shortcuts, which stay out of the way of typing, input methods and dialogs.

import { recall, remember } from "../storage/cookies.js";

/**
 * @typedef {object} Shortcut
 * @property {string[]} keys Values of KeyboardEvent.key, letters in lower case, after "Ctrl+" or "Shift+".
 * @property {string} does For the list of keys.
 * @property {() => void} run
 * @property {() => boolean} [when] Whether it applies just now.
 * @property {boolean} [overDialogs] Whether it also works while a dialog or a menu has the keyboard.
 */

/** @type {Record<string, {x: number, y: number} | undefined>} Which way each points. */
export const ARROW_KEYS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** @type {Shortcut[]} The latest to be bound goes first. */
export const shortcuts = [];

let lettersOn = recall("letters") !== "off";

/** Speech input types letters by accident, so shortcuts of one character can be switched off. */
export const letterKeys = {
  get on() {
    return lettersOn;
  },
  set on(on) {
    lettersOn = on;
    remember("letters", on ? "on" : "off");
  },
};

/** Safari ends a composition before its last key, which then shows only by its code.
 * @param {KeyboardEvent} event */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** @param {Shortcut[]} added @param {AbortSignal} [until] */
export function bindKeys(added, until) {
  if (until?.aborted) return;
  shortcuts.unshift(...added);
  until?.addEventListener("abort", () => shortcuts.splice(shortcuts.indexOf(added[0]), added.length));
}

/** A letter of another alphabet stands for the Latin one on the same key. @param {KeyboardEvent} event */
function printedOn({ key, code }) {
  const latin = /^Key([A-Z])$/.exec(code)?.[1];
  return (latin && /[^\p{Script=Latin}\p{ASCII}]/u.test(key) ? latin : key).toLowerCase();
}

/** @param {KeyboardEvent} event */
export function nameOf(event) {
  const printed = event.key.length === 1;
  const command = event.ctrlKey || event.metaKey;
  const shift = event.shiftKey && (command || !printed);
  return `${command ? "Ctrl+" : ""}${shift ? "Shift+" : ""}${printed ? printedOn(event) : event.key}`;
}

/** Whether an arrow would move the caret, or is being held down to. @param {HTMLInputElement} box
 * @param {KeyboardEvent} event */
function movesCaret({ selectionStart, selectionEnd, value }, { key, repeat }) {
  if (key === "ArrowLeft") return repeat || selectionEnd !== 0;
  return key === "ArrowRight" && (repeat || selectionStart !== value.length);
}

/** Whether the focused control has its own use for this key. A clicker's keys get through wherever they can.
 * @param {Element} target @param {string} key @param {KeyboardEvent} event */
function keeps(target, key, event) {
  if (key === "PageDown" || key === "PageUp") return false;
  if (key === ".") return target.matches("textarea");
  if (target.matches("[type=range], [type=radio]")) return /^(Arrow|Home|End| )/.test(key);
  if (target.matches("button, a, summary, [type=checkbox]")) return key === " " || key === "Enter";
  if (target instanceof HTMLInputElement && !target.closest("dialog")) {
    if (key.startsWith("Arrow")) return movesCaret(target, event);
    if (key === "?") return Boolean(target.value);
  }
  return target.matches("input, textarea, select");
}

/** @type {Element | null} A control that was last worked by pointer. It has the focus, but no claim on the keys. */
let finishedWith = null;
/** @type {Element | null} The control that is being worked by keyboard. */
let keyed = null;

/** A box for typing is never finished with, and a dialog keeps its keys. @param {EventTarget | null} target */
function finishWith(target) {
  const control = target instanceof Element ? (target.closest("label")?.control ?? target) : null;
  const chosen = "button, a, summary, select, [type=checkbox], [type=radio], [type=range]";
  finishedWith = control && !control.closest("dialog") ? control.closest(chosen) : null;
}

/** A view that starts again builds its controls anew, under the same ids. @param {Element} control */
const isFinishedWith = (control) => control === finishedWith || control.id === (finishedWith?.id || null);

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.defaultPrevented || !event.key || isComposing(event)) return;
  const key = nameOf(event);
  const target = event.target instanceof Element ? event.target : document.body;
  const free = !event.altKey && (isFinishedWith(target) || !keeps(target, key, event));
  const covered = document.querySelector("dialog[open]") ?? target.closest(".menu");
  const shortcut = shortcuts.find(
    ({ keys, when, overDialogs }) => keys.includes(key) && (overDialogs || !covered) && (when?.() ?? true),
  );
  if (free && shortcut && (key.length > 1 || letterKeys.on)) {
    event.preventDefault();
    shortcut.run();
  } else if (event.key === "Tab" || !isFinishedWith(target)) {
    [keyed, finishedWith] = [target, null];
  }
}

export function listenForKeys() {
  addEventListener("keydown", onKeyDown);
  const onPointerDown = (/** @type {Event} */ { target }) => {
    keyed = null;
    finishWith(target);
  };
  addEventListener("pointerdown", onPointerDown, true);
  // A phone's own list of options sends the page no pointer.
  const onChange = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLSelectElement && target !== keyed) finishWith(target);
  };
  addEventListener("change", onChange, true);
}
