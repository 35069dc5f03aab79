// "Back up my work", on the home page.

import { LESSON_PREFIX, OwnLesson } from "../classroom/lessons/own/store.js";
import { one, write } from "../core/dom.js";
import { download } from "../core/files/download.js";
import { isHash, keep, kept, keptReferences, takeDrops } from "../core/files/uploads.js";
import { askToPersist } from "../core/storage/web-storage.js";
import { PREFIX as PROGRESS_PREFIX } from "../progress/store.js";
import { t } from "../text.js";
import { makeBackup, mergeBackup, parseBackup, VERSION } from "./file.js";

/** @import { Backup } from "./file.js" */

const LARGEST_BACKUP = 200 * 2 ** 20;

/** @param {ArrayBuffer} bytes @returns {Promise<string>} */
const toBase64 = (bytes) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(new Blob([bytes]));
  });

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer;

/** @param {Backup} backup */
const contents = ({ storage, files }) =>
  t("Puzzles played: {puzzles}. Lessons: {lessons}. Long files: {files}.", {
    puzzles: Object.keys(storage).filter((key) => key.startsWith(PROGRESS_PREFIX)).length,
    lessons: Object.keys(storage).filter((key) => key.startsWith(LESSON_PREFIX)).length,
    files: Object.keys(files).length,
  });

async function save() {
  /** @type {Backup["files"]} */
  const files = {};
  for (const reference of await keptReferences()) {
    const bytes = await kept(reference);
    if (bytes) files[reference] = await toBase64(bytes);
  }
  for (const lesson of OwnLesson.all()) lesson.markSaved(lesson.draft);
  const backup = makeBackup(files);
  const name = `frontier-${new Date().toISOString().slice(0, 10)}.json`;
  download(new Blob([JSON.stringify(backup)], { type: "application/json" }), name);
  return `${t("Saved as {name}.", { name })} ${contents(backup)}`;
}

/** @param {File} file */
async function restore(file) {
  if (file.size > LARGEST_BACKUP) return t("A backup can be at most 200 MB.");
  const backup = parseBackup(await file.text().catch(() => ""));
  if (!backup) return t("That is not a whole backup from Frontier. Nothing has changed.");
  if (backup.version > VERSION) return t("That backup is from a later Frontier. Nothing has changed.");
  let isWhole = mergeBackup(backup);
  for (const [reference, text] of Object.entries(backup.files)) {
    if (!isHash(reference) || (await kept(reference))) continue;
    const restored = await Promise.resolve(text)
      .then((text) => keep(reference, fromBase64(text)))
      .catch(() => false);
    isWhole &&= restored;
  }
  askToPersist();
  if (!isWhole)
    return t(
      "Only part of it was restored: it is damaged, or this browser's storage is blocked or full. Keep the file.",
    );
  return `${t("Restored.")} ${contents(backup)}`;
}

/** @param {() => void} onRestore */
export function setUpBackup(onRestore) {
  const dialog = one(document, "#backup");
  const input = one(dialog, "[type=file]", HTMLInputElement);
  const outcome = one(dialog, ".outcome");
  one(dialog, "#save-backup").onclick = async ({ detail }) => detail > 1 || write(outcome, await save());
  one(dialog, "#restore-backup").onclick = () => input.click();
  input.onchange = async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    write(outcome, t("Reading…"));
    write(outcome, await restore(file));
    input.value = "";
    onRestore();
  };
  takeDrops(dialog, input);
}
