// Who is behind each nickname. It is the one place where the teacher's page shows a name that a student typed.

import { make, one, write } from "../../../core/dom.js";
import { language, t } from "../../../text.js";

/** @param {import("./room.js").Room} room @returns {() => void} Shows it. */
export function setUpRegister({ record, changes }) {
  const dialog = one(document, "#register", HTMLDialogElement);
  const byName = new Intl.Collator(language, { numeric: true }).compare;
  const render = () => {
    if (!dialog.open) return;
    const { names } = record;
    const named = Object.keys(names).sort((a, b) => byName(names[a].name, names[b].name));
    const counts = { some: named.length, all: record.count(names) };
    write(one(dialog, "p"), t("{some} of {all} have given a name.", counts));
    const entry = (/** @type {string} */ student) =>
      make("li", {}, make("bdi", {}, names[student].name), " ", make("small", {}, record.nameOf(student)));
    one(dialog, "ul").replaceChildren(...named.map(entry));
  };
  changes.hear(render);
  return () => {
    dialog.showModal();
    render();
  };
}
