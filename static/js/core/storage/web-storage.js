// The browser's storage, as JSON. It can be blocked, full or damaged, and none of that may stop the page:
// what it will not take is kept in memory, for as long as the page is open.

/** @template T @param {() => T} use @returns {T | undefined} */
function guarded(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Undefined if there is none, or it is damaged. @param {string | null | undefined} text @returns {any} */
export const parseStored = (text) => guarded(() => JSON.parse(text ?? "null")) ?? undefined;

class JsonStorage {
  /** @type {Map<string, string | null>} What the browser refused. Null is a removal. */
  #unsaved = new Map();
  /** @type {Set<string>} */
  #leftAlone = new Set();
  #open;

  /** @param {() => Storage} open Even to name a blocked storage throws. */
  constructor(open) {
    this.#open = open;
  }

  /** A fresh copy, or undefined. @param {string} key @returns {any} */
  read(key) {
    return parseStored(
      this.#unsaved.has(key) ? this.#unsaved.get(key) : guarded(() => this.#open().getItem(key)),
    );
  }

  /** @param {string} key @param {unknown} value Null or undefined removes it.
   * @param {{inMemory?: boolean}} [options] In memory, what the browser holds is left alone from now on.
   * @returns {boolean} Whether it will outlast the page. */
  write(key, value, { inMemory = false } = {}) {
    const text = value === undefined || value === null ? null : JSON.stringify(value);
    const save = () => {
      if (text === null) this.#open().removeItem(key);
      else this.#open().setItem(key, text);
      return true;
    };
    if (inMemory) this.#leftAlone.add(key);
    const saved = !this.#leftAlone.has(key) && Boolean(guarded(save));
    if (saved) this.#unsaved.delete(key);
    else this.#unsaved.set(key, text);
    return saved;
  }

  /** @param {string} prefix */
  keys(prefix) {
    const keys = new Set([...(guarded(() => Object.keys(this.#open())) ?? []), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix) && this.#unsaved.get(key) !== null);
  }

  /** Whether the last write to a key will go with the page. @param {string} key */
  isUnsaved(key) {
    return this.#unsaved.has(key);
  }
}

/** Shared by every tab, and kept. */
export const browserStorage = new JsonStorage(() => localStorage);
/** One tab's own, until it closes. */
export const tabStorage = new JsonStorage(() => sessionStorage);

let hasAsked = false;

/** Asks the browser not to clear this site's storage by itself. Firefox puts that to the person, so it waits
 * until there is something to lose. Plain HTTP has no way to ask. */
export function askToPersist() {
  if (!hasAsked) globalThis.navigator?.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
