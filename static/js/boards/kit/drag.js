// A press that turns into a drag. One that does not is left to be a click.

/** In pixels: any less is a tap. */
const TREMBLE = 7;

/**
 * @param {HTMLElement} host It takes the pointer, so what was pressed may be drawn afresh meanwhile.
 * @param {PointerEvent} press
 * @param {{move: (event: PointerEvent) => void, drop: (event?: PointerEvent) => void}} hand
 *   A drag that the browser cancels is dropped with no event.
 */
export function followDrag(host, press, { move, drop }) {
  if (press.button || !press.isPrimary) return;
  const holding = new AbortController();
  let isDrag = false;
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerId !== press.pointerId) return;
    if (event.type === "pointermove") {
      isDrag ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TREMBLE;
      if (!isDrag) return;
      host.setPointerCapture(event.pointerId);
      return move(event);
    }
    holding.abort();
    if (!isDrag) return;
    drop(event.type === "pointerup" ? event : undefined);
    // A mouse ends its drag with a click, which is no press.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
    addEventListener(type, follow, { signal: holding.signal });
}
