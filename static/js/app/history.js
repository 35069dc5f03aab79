// Writing to the browser's history. Safari throws at the hundred-and-first write in thirty seconds.

const SPELL = 30_000;
/** The pause after a write, by how many there have been in the last spell: short, until they keep coming. */
const pauseAfter = (/** @type {number} */ writes) => (writes < 40 ? 120 : 600);
const MOST_WRITES = 96;

export class HistoryWriter {
  /** @type {number[]} When each recent write was. */
  #times = [];
  /** @type {{link: string, state: unknown} | undefined} */
  #owed;
  #timer = 0;
  #history;

  /** @param {Pick<History, "pushState" | "replaceState">} history */
  constructor(history) {
    this.#history = history;
  }

  /** Change the present entry, at once or as soon as may be. @param {string} link @param {unknown} state */
  replace(link, state) {
    this.forget();
    this.#owed = { link, state };
    const writes = this.#recentWrites();
    const wait = writes && this.#times[writes - 1] + pauseAfter(writes) - Date.now();
    if (wait > 0) this.#timer = setTimeout(() => this.#pay(), Math.min(wait, pauseAfter(writes)));
    else this.#pay();
  }

  /** Start a new entry. Past the limit there is none, and the present one is used again.
   * @param {string} link @param {unknown} state */
  push(link, state) {
    this.#pay();
    this.#owed = { link, state };
    this.#pay("pushState");
  }

  /** Drop what is not yet written, because the browser has moved to another entry. */
  forget() {
    clearTimeout(this.#timer);
    this.#owed = undefined;
  }

  #recentWrites() {
    this.#times = this.#times.filter((time) => Date.now() - time <= SPELL);
    return this.#times.length;
  }

  /** @param {"pushState" | "replaceState"} [how] */
  #pay(how = "replaceState") {
    clearTimeout(this.#timer);
    if (!this.#owed) return;
    try {
      if (this.#recentWrites() < MOST_WRITES) {
        this.#history[how](this.#owed.state, "", this.#owed.link);
        this.#times.push(Date.now());
        this.#owed = undefined;
      }
    } catch {
      // A browser may have a lower limit of its own. The write stays owed.
    }
    if (this.#owed) this.#timer = setTimeout(() => this.#pay(), 1000);
  }
}
