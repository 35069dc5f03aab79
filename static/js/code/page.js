// Starts /code: a workbench, and the files that go in and out of it.

import { fragmentFor, readFragment } from "../core/code-link.js";
import { copyText } from "../core/controls/clipboard.js";
import { askFirst } from "../core/controls/confirm.js";
import { setUpMenus } from "../core/controls/menu.js";
import { all, make, one, write } from "../core/dom.js";
import { download } from "../core/files/download.js";
import { bytesOf, takeDrops } from "../core/files/uploads.js";
import { browserStorage } from "../core/storage/web-storage.js";
import { t } from "../text.js";
import { Files } from "./files.js";
import { openWorkbench } from "./workbench.js";

/** @import { Workbench } from "./workbench.js" */

const LAST_OPEN = "frontier:code-file";
const FIRST = "bfs.py";
/** In characters. */
const LONGEST = 200_000;

const files = new Files(JSON.parse(one(document, "#ready-made").textContent ?? ""));
const list = one(document, "#files", HTMLSelectElement);

/** @param {string} text "" takes it away. */
function warn(text) {
  Object.assign(one(document, "#problem"), { textContent: text, hidden: !text });
}

const warnOfSize = () =>
  warn(t("That is too long for the editor, which takes {most} characters.", { most: LONGEST }));

/** @param {Workbench} bench @param {string} name */
function open(bench, name) {
  const work = files.work(name);
  const showIfUnsaved = () => {
    one(document, "#unsaved").hidden = work.isSaved;
  };
  work.changed.hear(showIfUnsaved);
  showIfUnsaved();
  bench.open(name, work);
  const own = new Set(files.isReadyMade(name) ? files.own : [...files.own, name]);
  one(list, "#own-files").replaceChildren(...[...own].map((each) => make("option", {}, each)));
  one(list, "#own-files").hidden = !own.size;
  list.value = name;
  write(
    one(document, "#discard"),
    files.isReadyMade(name) ? t("Start this file again") : t("Delete this file"),
  );
  warn("");
  browserStorage.write(LAST_OPEN, name);
  const address = Object.assign(new URL(location.href), { hash: "" });
  address.searchParams.set("file", name);
  history.replaceState(null, "", address);
}

/** @param {Workbench} bench @param {string} fragment */
function openLink(bench, fragment) {
  const link = readFragment(fragment);
  if (!link) return;
  if (!link.isWhole)
    return warn(
      t("This link has been cut short, so its code is not whole. Ask for it again, or for the file."),
    );
  if (link.code.length > LONGEST) return warnOfSize();
  open(bench, files.add(link.name, link.code.replace(/\r\n?/g, "\n")));
  bench.say(t("This code came in a link, and has not been run. Read it, and then press Check or Run."));
}

/** @param {Workbench} bench @param {File} file */
async function openFile(bench, file) {
  const bytes = await bytesOf(file).catch(({ message }) => warn(message));
  const text = bytes && (await bench.read(file.name, bytes));
  if (typeof text !== "string") return;
  if (text.length > LONGEST) warnOfSize();
  else open(bench, files.add(file.name, text));
}

/** @param {Workbench} bench */
function takeFiles(bench) {
  const chosen = one(document, "#chosen-file", HTMLInputElement);
  one(document, "#open-file-button").onclick = () => chosen.click();
  chosen.onchange = () => {
    if (chosen.files?.length) openFile(bench, chosen.files[0]);
    chosen.value = "";
  };
  takeDrops(document.body, chosen);
}

/** @param {Workbench} bench */
async function discard(bench) {
  const { name } = bench;
  const deed = one(document, "#discard").textContent ?? "";
  if (!(await askFirst(t("What you typed in {file} will be lost.", { file: name }), deed))) return;
  files.remove(name);
  open(bench, files.has(name) ? name : FIRST);
}

/** @param {Workbench} bench */
function share(bench) {
  if (bench.text.length > LONGEST) return warnOfSize();
  const link = one(document, "#link", HTMLInputElement);
  link.value = location.origin + location.pathname + fragmentFor(bench.name, bench.text);
  write(one(document, "#copied"), "");
  one(document, "#copy").onclick = () => copyText(link, one(document, "#copied"));
  one(document, "#sharing", HTMLDialogElement).showModal();
  link.select();
}

/** @param {Workbench} bench */
function start(bench) {
  const { hash, searchParams } = new URL(location.href);
  const wanted = [searchParams.get("file"), browserStorage.read(LAST_OPEN)];
  open(bench, wanted.find((name) => files.has(name)) ?? FIRST);
  openLink(bench, hash);
  addEventListener("hashchange", () => openLink(bench, location.hash));
  addEventListener("focus", () => {
    const isEditedElsewhere = files.has(bench.name) && files.work(bench.name).now !== bench.text;
    if (isEditedElsewhere) open(bench, bench.name);
  });
  list.onchange = () => open(bench, list.value);
  takeFiles(bench);
  one(document, "#new-file").onclick = () => open(bench, files.add("mine.py", ""));
  one(document, "#save-file").onclick = () =>
    download(new Blob([bench.text], { type: "text/x-python" }), bench.name);
  one(document, "#discard").onclick = () => discard(bench);
  one(document, "#share").onclick = () => share(bench);
  bench.loadPython();
}

setUpMenus();
openWorkbench(one(document, "main")).then((bench) => {
  if (bench) start(bench);
  else for (const control of all(document, "#files, #share, #more button")) control.hidden = true;
});
