// The controls above a worksheet. They work before the sheets are drawn, which for a class set can take minutes.

import { linkTo, readAddress } from "../core/address.js";
import { copyText } from "../core/controls/clipboard.js";
import { all, one } from "../core/dom.js";
import { isHash } from "../core/files/uploads.js";
import { fillMenu, parameterBox } from "../panels/algorithm-menu.js";
import { chooseCourse } from "../panels/course/dialog.js";

const address = readAddress(location.href);

/** @param {import("../core/address.js").Address} changes */
const apply = (changes) => location.replace(linkTo({ ...address, ...changes }));

function setUpTeachersTools() {
  const algorithm = one(document, "#algorithm", HTMLSelectElement);
  const course = JSON.parse(one(document, "main").dataset.course ?? "");
  const [{ name, parameter }] = course.searches;
  fillMenu(algorithm, JSON.parse(algorithm.dataset.algorithms ?? ""), name);
  if (parameter)
    algorithm.after(parameterBox(parameter, parameter.name, (value) => apply({ [parameter.name]: value })));
  algorithm.addEventListener("change", () => apply({ algorithm: algorithm.value }));
  one(document, "#choose-course").addEventListener("click", () =>
    chooseCourse({ ...course, address, apply }),
  );
  const classSet = one(document, "#class-set", HTMLFormElement);
  addEventListener("pagehide", () => classSet.reset()); // The browser's Back may bring this very page again.
  classSet.addEventListener("submit", (event) => {
    event.preventDefault();
    const copies = one(classSet, "input", HTMLInputElement).value;
    const batch = copies === address.copies ? String(Number(address.batch ?? 0) + 1) : (address.batch ?? "");
    location.assign(linkTo({ ...address, copies, batch, sheet: "" }));
  });

  const link = one(document, "#link", HTMLInputElement);
  link.value = new URL(
    linkTo({ ...address, key: "0", sheet: address.copies ? "1" : "" }),
    location.href,
  ).href;
  one(document, "#list-stays").hidden = !Object.values(address).some(isHash);
  one(document, "#share").onclick = () => one(document, "#sharing", HTMLDialogElement).showModal();
  one(document, "#copy").onclick = () => copyText(link, one(document, "#copied"));
}

if (document.querySelector(".key")) setUpTeachersTools();
for (const form of all(document, "#my-sheet")) {
  const number = one(form, "input", HTMLInputElement);
  number.value = address.sheet ?? "1";
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    apply({ sheet: String(number.valueAsNumber) });
  });
}
const bothSides = one(document, "#both-sides", HTMLInputElement);
bothSides.checked = address.sides === "2";
bothSides.addEventListener("change", () => apply({ sides: bothSides.checked ? "2" : "" }));
// Until now a tick would have been lost, and a form would have left the puzzle's parameters behind.
one(document, ".tools fieldset", HTMLFieldSetElement).disabled = false;
