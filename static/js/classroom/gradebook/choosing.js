// The marking page before an assignment is chosen.

import { all, make, one } from "../../core/dom.js";
import { bytesOf, takeDrops } from "../../core/files/uploads.js";
import { tn } from "../../text.js";
import { draftFrom } from "../lessons/own/server.js";
import { OwnLesson } from "../lessons/own/store.js";
import { countEntries, loadBooks } from "../marks/store.js";

/** @param {Record<string, string>} query */
const linkWith = (query) => `?${new URLSearchParams(query)}`;

/** @param {string} title @param {string} about @param {Record<string, string>} query */
const tile = (title, about, query) =>
  make(
    "li",
    {},
    make(
      "a",
      { href: linkWith(query) },
      make("strong", { dir: "auto" }, title),
      make("span", { dir: "auto" }, about),
    ),
  );

/** @param {(error: unknown) => void} fail */
export async function showChoices(fail) {
  const page = one(document, "#choosing");
  for (const link of all(page, "[data-name]"))
    link.setAttribute("href", linkWith({ lesson: link.dataset.name ?? "" }));
  const own = OwnLesson.all().filter(({ draft }) => draft.assignment);
  one(page, "#assignments").prepend(
    ...own.map(({ name, title, draft }) => tile(title, draft.idea, { lesson: name })),
  );

  const input = one(page, "input", HTMLInputElement);
  one(page, "button").addEventListener("click", () => input.click());
  takeDrops(document.body, input);
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    try {
      const draft = await draftFrom("open", file.name, await bytesOf(file));
      location.assign(linkWith({ lesson: OwnLesson.add(draft, { inFile: true }).name }));
    } catch (error) {
      fail(error);
    } finally {
      input.value = "";
    }
  });

  for (const { id, title } of await loadBooks()) {
    const count = await countEntries(id);
    if (!count) continue;
    one(page, "#begun ul").append(tile(title, tn("{n} hand-in", "{n} hand-ins", count), { table: id }));
    one(page, "#begun").hidden = false;
  }
  page.hidden = false;
}
