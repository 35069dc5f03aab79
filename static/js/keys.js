// Keyboard shortcuts, which stay out of the way of typing, input methods and dialogs.

/**
 * @typedef {object} Shortcut
 * @property {string[]} keys Values of KeyboardEvent.key, letters in lower case, after "Ctrl+" or "Shift+".
 * @property {string} does For the list of keys.
 * @property {() => void} run
 * @property {() => boolean} [when] Whether it applies just now.
 */

/** @type {Shortcut[]} The latest to be bound goes first. */
export const shortcuts = [];

/** Speech input types letters by accident, so shortcuts of one character can be switched off. */
export const letterKeys = { on: true };

/** Safari ends a composition before its last key, which then shows only by its code.
 * @param {KeyboardEvent} event */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** @param {Shortcut[]} added @param {AbortSignal} [until] */
export function bindKeys(added, until) {
  if (until?.aborted) return;
  shortcuts.unshift(...added);
  until?.addEventListener("abort", () => shortcuts.splice(shortcuts.indexOf(added[0]), added.length));
}

/** @param {KeyboardEvent} event */
function nameOf(event) {
  const printed = event.key.length === 1;
  const command = event.ctrlKey || event.metaKey;
  const shift = event.shiftKey && (command || !printed);
  return `${command ? "Ctrl+" : ""}${shift ? "Shift+" : ""}${printed ? event.key.toLowerCase() : event.key}`;
}

/** Whether the focused control has its own use for this key. @param {Element} target @param {string} key */
function keeps(target, key) {
  if (target.closest("dialog[open], [popover]:popover-open")) return true;
  if (key === "PageDown" || key === "PageUp") return false; // A clicker works wherever the focus is.
  if (target.matches("input[type=range]")) return /^(Arrow|Home|End)/.test(key);
  if (target instanceof HTMLInputElement && !target.value && /^(Arrow.*|[.?])$/.test(key)) return false;
  if (target.matches("input, textarea, select")) return true;
  return (key === " " || key === "Enter") && target.matches("button, a, summary");
}

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.altKey || !event.key || isComposing(event)) return;
  const key = nameOf(event);
  if (event.target instanceof Element && keeps(event.target, key)) return;
  if (key.length === 1 && !letterKeys.on) return;
  const shortcut = shortcuts.find(({ keys, when }) => keys.includes(key) && (when?.() ?? true));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run();
});
