// A teacher's own lessons, each a Work with its undo. docs/storage.md gives the format.

import { local } from "../../../core/address.js";
import { browserStorage } from "../../../core/storage/web-storage.js";
import { WORK_PREFIX, Work } from "../../../core/storage/work.js";
import { language, t } from "../../../text.js";
import { emptyDraft, isDraft, newId } from "./draft.js";

/** @import { Draft } from "./draft.js" */

/** @typedef {{draft: Draft, inFile: boolean}} Step `inFile` is whether a file holds just this draft. */

/** Every name begins so, as no file's lesson can. Alone, it is the one lesson of a browser that had no list. */
export const MINE = ".mine";
export const LESSON_PREFIX = `${WORK_PREFIX}lesson:`;
const CURRENT = "frontier:current-lesson";
const SINGLE_LESSON = "frontier:lesson";
/** How many lessons keep their undo. That of many more could fill the browser's storage. */
const MOST_HISTORIES = 5;

/** @param {string} name */
export const isOwn = (name) => name.startsWith(MINE);

/** @param {string} name */
export const editorLink = (name) =>
  local(`/lessons/${MINE}?${new URLSearchParams({ lesson: name, lang: language })}`);

/** Names sort by age. */
const newName = () => `${MINE}-${Date.now().toString(36)}${newId().slice(0, 3)}`;

export class OwnLesson {
  /** @param {string} name Nothing is stored under it until the first edit. */
  constructor(name) {
    this.name = name;
    /** @type {Work<Step>} */
    this.work = new Work(`lesson:${name}`, { draft: emptyDraft(), inFile: false });
  }

  /** Oldest first. */
  static all() {
    migrateSingleLesson();
    return stored();
  }

  /** The one that was last opened or added to. It may still be empty. */
  static current() {
    const [lessons, name] = [OwnLesson.all(), browserStorage.read(CURRENT)?.name];
    return isOwn(String(name)) ? new OwnLesson(name) : (lessons.at(-1) ?? OwnLesson.blank());
  }

  static blank() {
    return new OwnLesson(newName());
  }

  /** It is empty if this browser has none of that name. @param {string} name */
  static named(name) {
    const found = OwnLesson.all().find((lesson) => lesson.name === name);
    return found ?? (name === MINE ? OwnLesson.current() : new OwnLesson(name));
  }

  /** Beside the others. If one is just the same, as after a double click, it is that one.
   * @param {Draft} draft @param {{inFile?: boolean, name?: string}} [options] The name is taken if it is free. */
  static add(draft, { inFile = false, name } = {}) {
    const lessons = stored();
    const twin = lessons.find((lesson) => JSON.stringify(lesson.draft) === JSON.stringify(draft));
    if (twin) return twin;
    const lesson =
      name && !browserStorage.read(LESSON_PREFIX + name) ? new OwnLesson(name) : OwnLesson.blank();
    lesson.work.amend({ draft, inFile });
    return lesson;
  }

  /** Read afresh, since another tab may have added a slide. */
  get draft() {
    this.work.refresh();
    return this.work.now.draft;
  }

  get title() {
    return this.draft.title.trim() || t("My lesson");
  }

  /** Whether this browser holds the only copy of some work. */
  get needsSaving() {
    return this.draft.slides.length > 0 && !this.work.now.inFile;
  }

  /** @param {(draft: Draft) => unknown} change @param {"add" | "amend"} [how] To amend makes no step for Undo. */
  edit(change, how = "add") {
    const draft = structuredClone(this.draft);
    change(draft);
    this.work[how]({ draft, inFile: false });
    if (how === "add") forgetOldHistories(this);
    this.makeCurrent();
  }

  /** @param {Draft} draft What a file now holds. It may have been edited since. */
  markSaved(draft) {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) this.work.amend({ draft, inFile: true });
  }

  makeCurrent() {
    browserStorage.write(CURRENT, { version: 1, name: this.name });
  }

  delete() {
    browserStorage.write(LESSON_PREFIX + this.name, null);
    browserStorage.write(CURRENT, null);
  }
}

const stored = () =>
  browserStorage
    .keys(LESSON_PREFIX)
    .sort()
    .map((key) => new OwnLesson(key.slice(LESSON_PREFIX.length)))
    .filter(({ work }) => isDraft(work.now?.draft));

/** @param {OwnLesson} edited */
function forgetOldHistories(edited) {
  const savedAt = (/** @type {OwnLesson} */ { name }) => browserStorage.read(LESSON_PREFIX + name).savedAt;
  const others = stored().filter(
    ({ name, work }) => name !== edited.name && (work.canGo(-1) || work.canGo(1)),
  );
  others.sort((a, b) => savedAt(b) - savedAt(a));
  for (const { work } of others.slice(MOST_HISTORIES - 1)) work.forgetHistory();
}

/** The old record goes only once the new one is safe. */
function migrateSingleLesson() {
  const { version, draft } = browserStorage.read(SINGLE_LESSON) ?? {};
  if (version !== 1 || !isDraft(draft)) return;
  const slides = draft.slides.map((slide, index) => ({ ...slide, id: String(index + 1) }));
  if (OwnLesson.add({ ...draft, slides }, { name: MINE }).work.isSaved)
    browserStorage.write(SINGLE_LESSON, null);
}
