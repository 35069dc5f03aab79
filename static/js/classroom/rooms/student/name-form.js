// A student gives their name, if the teacher asks for one. They are free not to.

import { one, write } from "../../../core/dom.js";
import { t } from "../../../text.js";

/** @param {import("./student.js").Student} student @param {() => void} render */
export function setUpNaming(student, render) {
  const form = one(document, "#naming", HTMLFormElement);
  const [box, given] = [one(form, "input", HTMLInputElement), one(document, "#named")];
  const change = one(given, "button");
  let changing = false;
  const finish = () => {
    changing = false;
    student.stored.name ??= "";
    student.save();
    render();
    change.focus();
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const name = box.value.trim();
    if (!name) return box.focus();
    student.giveName(name);
    finish();
  });
  one(form, "[type=button]").addEventListener("click", finish);
  change.addEventListener("click", () => {
    changing = true;
    box.value = student.stored.name ?? "";
    render();
    box.focus();
  });

  /** @returns {boolean} Whether the question is open. */
  const show = () => {
    const { name, outbox } = student.stored;
    const asked = Boolean(student.state?.asksNames);
    const open = asked && (changing || name === undefined);
    form.hidden = !open;
    given.hidden = !asked || open;
    const sending = outbox.some((message) => message.name);
    const told = sending
      ? t("Sending your name…")
      : t("Your teacher has your name: {name}", { name: name ?? "" });
    write(one(given, "span"), name ? told : "");
    write(change, name ? t("Change your name") : t("Give your name"));
    return open;
  };
  return { show };
}
