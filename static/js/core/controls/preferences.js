// The switches for language and colours, on any page that has them.

import { remember } from "../storage/cookies.js";

const language = document.querySelector("select#language");
const theme = document.querySelector("select#theme");

if (language instanceof HTMLSelectElement) {
  language.addEventListener("change", () => {
    const address = new URL(location.href);
    address.searchParams.set("lang", language.value);
    location.replace(address);
  });
}

if (theme instanceof HTMLSelectElement) {
  theme.value = document.documentElement.dataset.chosenTheme ?? "";
  theme.addEventListener("change", () => {
    remember("theme", theme.value);
    document.documentElement.dataset.chosenTheme = theme.value;
    dispatchEvent(new Event("theme-chosen")); // For first-paint.js.
  });
}
