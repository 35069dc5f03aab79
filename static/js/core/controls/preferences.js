// The switches for language and colours, on any page that has them.

import { Fact } from "../state.js";
import { remember } from "../storage/cookies.js";

const { dataset } = document.documentElement;
/** "light", "dark", or "" to follow the system. pages/first-paint.js reads it from the page. */
export const chosenTheme = new Fact(dataset.chosenTheme ?? "");
chosenTheme.watch((choice) => Object.assign(dataset, { chosenTheme: choice }));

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
  theme.value = chosenTheme.value;
  theme.addEventListener("change", () => {
    remember("theme", theme.value);
    chosenTheme.value = theme.value;
  });
}
