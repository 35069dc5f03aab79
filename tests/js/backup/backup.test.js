import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { makeBackup, mergeBackup, parseBackup } from "../../../static/js/backup/file.js";
import { emptyDraft } from "../../../static/js/classroom/lessons/own/draft.js";
import { OwnLesson } from "../../../static/js/classroom/lessons/own/store.js";
import { browserStorage } from "../../../static/js/core/storage/web-storage.js";
import { Work } from "../../../static/js/core/storage/work.js";
import { read, update } from "../../../static/js/progress/store.js";

const clear = () => {
  for (const key of browserStorage.keys("")) browserStorage.write(key, null);
};
const saved = () => parseBackup(JSON.stringify(makeBackup({})));
const attempt = (at, ...moves) => ({ moves, helped: false, labels: {}, at });
const titles = () => OwnLesson.all().map(({ title }) => title);
beforeEach(clear);

test("the better result and both attempts outlast a restore, however often it is done", () => {
  const star = { cost: 2, best: 2, helped: false };
  update("/a", () => ({ result: star, unfinished: attempt(5, "1", "2") }));
  const backup = saved();
  clear();
  update("/a", () => ({ result: { ...star, cost: 3 }, unfinished: attempt(9, "3") }));
  for (const _ of [1, 2]) {
    mergeBackup(backup);
    assert.deepEqual(read("/a"), {
      result: star,
      unfinished: attempt(9, "3"),
      setAside: attempt(5, "1", "2"),
    });
  }
});

test("an old file does not bring back an attempt that has since been won", () => {
  update("/a", () => ({ unfinished: attempt(5, "1") }));
  const backup = saved();
  update("/a", () => ({ unfinished: undefined, won: attempt(6, "1", "2") }));
  mergeBackup(backup);
  assert.equal(read("/a").unfinished, undefined);
});

test("a lesson changed in both places is kept twice, and one changed only here once", () => {
  const retitle = (lesson, title) => lesson.edit((draft) => Object.assign(draft, { title }));
  retitle(OwnLesson.add({ ...emptyDraft(), title: "First" }), "Shared");
  const shared = saved();
  retitle(OwnLesson.current(), "At school");
  mergeBackup(shared);
  assert.deepEqual(titles(), ["At school"]);
  const school = saved();
  clear();
  mergeBackup(shared);
  retitle(OwnLesson.current(), "At home");
  mergeBackup(school);
  assert.deepEqual(titles().sort(), ["At home", "At school"]);
});

test("a newer drawing stays on show, and Undo reaches the file's", () => {
  new Work("graph", "").add("old");
  const backup = saved();
  backup.storage["frontier:work:graph"].savedAt = 1;
  clear();
  new Work("graph", "").add("new");
  mergeBackup(backup);
  const work = new Work("graph", "");
  assert.deepEqual([work.now, work.go(-1), work.now], ["new", true, "old"]);
});

test("a room's record and another site's keys are neither saved nor restored, and damage is skipped", () => {
  browserStorage.write("frontier:room:claim", { token: "t" });
  assert.deepEqual(saved().storage, {});
  clear();
  const storage = {
    "frontier:room:claim": 1,
    other: 1,
    "frontier:progress:/a": 7,
    "frontier:work:lesson:.mine": {},
  };
  mergeBackup({ ...saved(), storage });
  assert.deepEqual(browserStorage.keys(""), []);
  assert.deepEqual(["", "[]", '{"format": "frontier-backup"}'].map(parseBackup), [
    undefined,
    undefined,
    undefined,
  ]);
});
