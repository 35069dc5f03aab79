// A second press never acts on what the first has just put in its way.
//
// For a pointer this needs no help: whatever appears under it, or changes its name there, lets presses through for
// a moment. A key has no place on the screen, so whoever changes what it means calls `holdKey`.

/** Milliseconds within which two presses may be one double press. */
const MOMENT = 450;
/** Pixels by which a finger strays between them. */
const STRAY = 12;
const CONTROLS = "button, a, label, input, select, textarea, summary, canvas, [role=button]";
const AROUND = [-STRAY, 0, STRAY].flatMap((right) => [-STRAY, 0, STRAY].map((down) => [right, down]));

/** @typedef {{x: number, y: number}} Point */

/** @param {Point} point */
const controlsAt = ({ x, y }) =>
  AROUND.flatMap(([right, down]) => document.elementFromPoint(x + right, y + down)?.closest(CONTROLS) ?? []);

/** A control that is built again under the same name is the same to a person. @param {Element} control */
const nameOf = (control) =>
  control.matches("canvas") ? control : control.getAttribute("aria-label") || control.textContent || control;

/** The moment after a click or a tap. */
class Wake {
  /** @type {Element[]} */
  #arrivals = [];
  #observer = new MutationObserver(() => this.#look());
  #timer = setTimeout(() => this.end(), MOMENT);
  #point;
  #known;

  /** @param {Point} point */
  constructor({ x, y }) {
    this.#point = { x, y };
    this.#known = controlsAt(this.#point).map(nameOf);
    const attributeFilter = ["hidden", "open", "class", "aria-label", "data-view"];
    this.#observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
  }

  #look() {
    for (const control of controlsAt(this.#point)) {
      if (this.#known.includes(nameOf(control)) || this.#isRapid(control)) continue;
      control.toggleAttribute("data-arriving", true);
      this.#arrivals.push(control);
    }
  }

  /** Within one `data-rapid` box, such as a row of moves, quick presses are meant. @param {Element} control */
  #isRapid = (control) => Boolean(pressed?.contains(control));

  /** @param {Point} point */
  isNear = ({ x, y }) => Math.hypot(x - this.#point.x, y - this.#point.y) <= 2 * STRAY;

  /** Whether a press here was passed over by a control that has just arrived. @param {Point} point */
  blocks({ x, y }) {
    this.#look();
    return this.#arrivals.some((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      return left <= x && x <= right && top <= y && y <= bottom;
    });
  }

  end() {
    clearTimeout(this.#timer);
    this.#observer.disconnect();
    for (const control of this.#arrivals) control.removeAttribute("data-arriving");
    if (wake === this) wake = undefined;
  }
}

/** @type {Wake | undefined} */
let wake;
/** @type {Element | null} The `data-rapid` box of the last press. */
let pressed = null;
/** Whether the press that is now going on is a second one, to be ignored. */
let ignoring = false;
/** The last key to go down, and what is keeping it from being pressed again. */
let last = { key: "", time: 0, holds: 0 };

/** Whether a click closely follows another in the same place. @param {MouseEvent} event */
export const isSecondPress = (event) => repeated && event.detail > 0;
let repeated = false;

/**
 * Say that the key just pressed has changed the view, the lesson or the question. The same key then does nothing
 * until the change is complete and a moment has passed.
 * @param {Promise<unknown>} [change]
 */
export async function holdKey(change) {
  const press = last;
  const left = press.time + MOMENT - performance.now();
  if (left <= 0) return;
  press.holds++;
  await Promise.allSettled([change, new Promise((wake) => setTimeout(wake, left))]);
  press.holds--;
}

/** Whether a key is being held back. */
export const isHolding = () => last.holds > 0;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  last = { key: "", time: -MOMENT, holds: 0 };
  repeated = Boolean(wake?.isNear(event));
  ignoring = Boolean(wake?.blocks(event));
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (ignoring || !event.detail) return;
  wake?.end();
  pressed = event.target instanceof Element ? event.target.closest("[data-rapid]") : null;
  wake = new Wake(event);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  ignoring = false;
  if (event.key === last.key && isHolding()) swallow(event);
  else last = { key: event.key, time: performance.now(), holds: 0 };
}

export function guardPresses() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  // A mouse that moves away is being aimed afresh.
  addEventListener("pointermove", (event) => wake?.isNear(event) || wake?.end(), true);
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"]) {
    const isPointers = (/** @type {Event} */ event) =>
      type !== "click" || /** @type {MouseEvent} */ (event).detail;
    addEventListener(type, (event) => ignoring && isPointers(event) && swallow(event), true);
  }
}
