// A second press never acts on what the first has just put in its way.
//
// For a pointer this needs no help: whatever appears under it, or changes its name there, ignores presses for a
// moment. A key has no place on the screen, so whoever changes what it means calls `holdKey`.

/** Milliseconds within which two presses may be one double press. */
const MOMENT = 450;
/** Pixels by which a finger strays between them. */
const STRAY = 12;
const AROUND = [
  [0, 0],
  [-STRAY, 0],
  [STRAY, 0],
  [0, -STRAY],
  [0, STRAY],
];
const CONTROLS = "button, a, label, input, select, textarea, summary, canvas, [role=button]";

/** @typedef {{x: number, y: number}} Point */

/** @param {Point} point */
const controlsAt = ({ x, y }) =>
  AROUND.flatMap(([right, down]) => document.elementFromPoint(x + right, y + down)?.closest(CONTROLS) ?? []);

/** A control that is built again under the same name is the same to a person. @param {Element} control */
const nameOf = (control) =>
  control.matches("canvas") ? control : control.getAttribute("aria-label") || control.textContent || control;

/** A click or a tap, for the moment in which a second might follow. */
class LastPress {
  #over = false;
  /** @type {Element[]} */
  #arrivals = [];
  #observer = new MutationObserver(() => this.#look());
  #timer = setTimeout(() => this.end(), MOMENT);
  #point;
  #known;
  /** Within one `data-rapid` box, such as a row of moves, quick presses are meant. */
  #rapid;

  /** @param {PointerEvent} press */
  constructor({ x, y, target }) {
    this.#point = { x, y };
    this.#known = controlsAt(this.#point).map(nameOf);
    this.#rapid = target instanceof Element ? target.closest("[data-rapid]") : null;
    const attributeFilter = ["hidden", "open", "class", "aria-label", "data-view"];
    this.#observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
  }

  /** @param {Element} control */
  isNew(control) {
    return !this.#known.includes(nameOf(control)) && !this.#rapid?.contains(control);
  }

  #look() {
    for (const control of controlsAt(this.#point)) {
      if (!this.isNew(control)) continue;
      control.toggleAttribute("data-arriving", true);
      this.#arrivals.push(control);
    }
  }

  /** Whether a press here and now would be a second one. @param {Point} point */
  covers({ x, y }) {
    return !this.#over && Math.hypot(x - this.#point.x, y - this.#point.y) <= 2 * STRAY;
  }

  /** Whether it would also be on a control that has just arrived. @param {Point} point */
  blocks({ x, y }) {
    if (this.#over) return false;
    this.#look();
    return this.#arrivals.some((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      return left <= x && x <= right && top <= y && y <= bottom;
    });
  }

  end() {
    this.#over = true;
    clearTimeout(this.#timer);
    this.#observer.disconnect();
    for (const control of this.#arrivals.splice(0)) control.removeAttribute("data-arriving");
  }
}

/** @type {LastPress | undefined} */
let lastPress;
/** The latest press of a pointer. */
let pointer = { second: false, ignored: false };
/** @type {{key: string, time: number, holds: number} | undefined} The latest press, if it was of a key. */
let stroke;

/** Whether the pointer's latest press closely followed another in the same place. */
export const isSecondPress = () => pointer.second;

/** Whether a key is being held back. */
export const isHolding = () => Boolean(stroke?.holds);

/**
 * Say that the key just pressed has changed the view, the lesson or the question. The same key then does nothing
 * until the change is complete and a moment has passed.
 * @param {Promise<unknown>} [change]
 */
export async function holdKey(change) {
  const held = stroke;
  const left = held ? held.time + MOMENT - performance.now() : 0;
  if (!held || left <= 0) return;
  held.holds++;
  await Promise.allSettled([change, new Promise((wake) => setTimeout(wake, left))]);
  held.holds--;
}

/** Say that the focus has been moved. Only a key that presses whatever has it now means something else. */
export function holdPressingKey() {
  if (stroke?.key === "Enter" || stroke?.key === " ") holdKey();
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  stroke = undefined;
  pointer = { second: Boolean(lastPress?.covers(event)), ignored: Boolean(lastPress?.blocks(event)) };
}

/** The system knows a double click however slow the hand or the page. @param {MouseEvent} event */
function onMouseDown({ detail, target }) {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (detail === 2 && control && lastPress?.isNew(control)) pointer.ignored = true;
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  if (pointer.ignored) return;
  lastPress?.end();
  lastPress = new LastPress(event);
}

/** A mouse that moves away is being aimed afresh. @param {PointerEvent} event */
function onPointerMove(event) {
  if (!lastPress?.covers(event)) lastPress?.end();
}

/** @param {Event} event */
function dropIgnored(event) {
  // A click that a key or a script makes has no count.
  const byPointer = event.type !== "click" || /** @type {MouseEvent} */ (event).detail > 0;
  if (pointer.ignored && byPointer) swallow(event);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.key === stroke?.key && isHolding()) swallow(event);
  else stroke = { key: event.key, time: performance.now(), holds: 0 };
}

export function guardPresses() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("pointermove", onPointerMove, true);
  addEventListener("keydown", onKeyDown, true);
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"]) {
    addEventListener(type, dropIgnored, true);
  }
}
