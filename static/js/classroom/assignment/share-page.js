// The teacher's page for an assignment, or for any lesson that is to be taken alone.

import { local } from "../../core/address.js";
import { copyText } from "../../core/controls/clipboard.js";
import { all, make, one, write } from "../../core/dom.js";
import { download } from "../../core/files/download.js";
import { fileName } from "../../core/files/file-name.js";
import { Refusal } from "../../core/server.js";
import { language, t, tn } from "../../text.js";
import { shareDraft, studentsLink } from "../lessons/link.js";
import { draftFrom, submit } from "../lessons/own/server.js";
import { editorLink, OwnLesson } from "../lessons/own/store.js";
import { nameOfTask } from "./tasks.js";

/** @import { Shared } from "../lessons/link.js" */

/** Past this, some mail programs and course systems cut a link short. */
const LONG_LINK = 2000;

/** @type {Shared | null} A teacher's own is in this browser, and the server knows nothing of it. */
const served = JSON.parse(one(document, "#shared").textContent ?? "null");
const own = served ? undefined : OwnLesson.named(new URLSearchParams(location.search).get("lesson") ?? "");

/** @param {string[]} problems */
function warn(problems) {
  const notice = Object.assign(one(document, "#problem"), { hidden: !problems.length });
  notice.replaceChildren(make("div", {}, ...problems.map((problem) => make("p", {}, problem))));
}

/** @param {unknown} error */
function fail(error) {
  if (!(error instanceof Refusal)) throw error;
  warn([error.message]);
}

/** @param {Shared} shared */
function listTasks({ slides, assignment }) {
  const asking = slides.filter(
    (slide) => (slide.task && !(assignment && slide.task === "quiz")) || slide.prediction,
  );
  const items = asking.map((slide) =>
    make(
      "li",
      {},
      make("b", { dir: "auto" }, nameOfTask(slide)),
      make("span", { className: "muted" }, assignment ? tn("{n} mark", "{n} marks", slide.marks) : ""),
      make("p", { dir: "auto" }, slide.frames[0].says),
    ),
  );
  one(document, "#tasks ol").replaceChildren(...items);
  one(document, "#tasks").hidden = !items.length;
}

/** @param {Shared} shared */
function show(shared) {
  document.title = `${shared.title} · Frontier`;
  write(one(document, "h1"), shared.title);
  write(one(document, ".idea"), shared.idea);
  for (const part of all(document, "[data-for]"))
    part.hidden = !part.dataset.for?.split(" ").includes(shared.assignment || "lesson");
  listTasks(shared);
  warn(shared.errors);
  if (shared.errors.length) return;
  const link = studentsLink(shared);
  one(document, "#sharing").hidden = false;
  one(document, "#link", HTMLInputElement).value = link;
  one(document, "#try", HTMLAnchorElement).href = link;
  one(document, "#long-link").hidden = link.length <= LONG_LINK;
  one(document, "#local-link").hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}

const draftNow = async () => own?.draft ?? draftFrom("copy", served?.name ?? "");

async function save() {
  const draft = await draftNow();
  const { text } = await submit("save", draft);
  download(
    new Blob([text], { type: "application/toml" }),
    fileName([draft.title || t("My lesson")], ".toml"),
  );
  own?.markSaved(draft);
}

async function edit() {
  const lesson = own ?? OwnLesson.add(await draftNow());
  location.assign(editorLink(lesson.name));
}

one(document, "#copy").onclick = () => copyText(one(document, "#link"), one(document, "#copied"));
for (const [id, action] of Object.entries({ save, edit }))
  document.getElementById(id)?.addEventListener("click", () => action().catch(fail));
const lesson = served?.name ?? own?.name ?? "";
for (const link of all(document, "#mark, #in-room")) {
  const query = new URLSearchParams({
    lesson,
    lang: language,
    ...(link.id === "in-room" && { room: "new" }),
  });
  link.setAttribute("href", local(`/mark?${query}`));
}
if (served) show(served);
else if (own) shareDraft(own.draft).then(show, fail);
