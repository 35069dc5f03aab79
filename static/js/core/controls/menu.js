// Menus that drop from a button: <button data-menu="ID"> opens <div id="ID" class="menu" hidden>.
// An item with data-presses="ID" stands in for a button that has been put away.

import { one } from "../dom.js";
import { Fact } from "../state.js";

/** @type {Fact<HTMLElement | null>} Set it to null to close the menu. */
export const openMenu = new Fact(null);

/** @param {HTMLElement} menu @param {boolean} open */
function show(menu, open) {
  const button = document.querySelector(`[data-menu="${menu.id}"]`);
  if (button instanceof HTMLElement && menu.contains(document.activeElement)) button.focus();
  button?.setAttribute("aria-expanded", String(open));
  menu.hidden = !open;
}

/** @param {Event} event @param {string} selector */
const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

export function setUpMenus() {
  /** @type {HTMLElement | null} */
  let shown = null;
  openMenu.watch((menu) => {
    if (shown) show(shown, false);
    if (menu) show(menu, true);
    shown = menu;
  });
  const close = () => {
    openMenu.value = null;
  };
  const onClick = (/** @type {Event} */ event) => {
    const name = within(event, "[data-menu]")?.getAttribute("data-menu");
    if (name) openMenu.value = shown?.id === name ? null : one(document, `#${name}`, HTMLElement);
    else if (within(event, ".menu :is(button, a):not([aria-disabled=true])")) close();
  };
  // Before an item acts, so that a dialog which it opens gives the focus back to the menu's button.
  addEventListener("click", onClick, true);
  addEventListener("click", (event) => {
    const id = within(event, "[data-presses]")?.getAttribute("data-presses");
    if (id) one(document, `#${id}`, HTMLElement).click();
  });
  addEventListener("pointerdown", (event) => within(event, ".menu, [data-menu]") || close());
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape" || !shown) return;
    event.preventDefault();
    close();
  };
  addEventListener("keydown", onKeyDown, true);
}
