// Marks handed-in code as Check would judge it. Each hand-in gets a Python of its own, in the editor's sandbox, so it
// can reach neither the teacher's storage nor another hand-in.

import { t } from "../text.js";
import { sandboxedPython } from "./sandbox.js";

/**
 * @import { Address } from "../core/address.js"
 * @typedef {{code: string, kind: string, says: string, address: Address}} Mistake
 * @typedef {{share: number, mistakes: Mistake[]}} Mark
 */

/** In milliseconds. The checker stops an endless loop by counting its lines, but not one long operation. */
const PATIENCE = 30_000;
/** The checker keeps prints to itself. Any that arrive have gone round it. */
const MOST_PRINTS = 1000;
const LONGEST_TEXT = 2000;

/** The code may have forged the reply, so only its shape is kept. @param {any} reply @param {Address} task */
function markIn(reply, task) {
  if (reply.share === 1) return { share: 1, mistakes: [] };
  const { code, kind, says, graph } = reply.mistake;
  const text = (/** @type {unknown} */ value) => String(value ?? "").slice(0, LONGEST_TEXT);
  const keys = ["edges", "start", "goal", "estimates"].filter((key) => graph?.[key]);
  const parameters = Object.fromEntries(keys.map((key) => [key, text(graph[key])]));
  const address = graph ? { puzzle: "graph", ...parameters, mode: "watch", algorithm: task.algorithm } : task;
  return { share: 0, mistakes: [{ code: text(code), kind: text(kind), says: text(says), address }] };
}

export class CodeMarker {
  /** @type {Map<string, Mark>} Many students write the very same program. */
  #marks = new Map();
  #sandbox;
  /** @type {any} Python's memory before it ran anybody's code. From this, the next Python starts sooner. */
  #snapshot;

  /** @param {string} sandbox The address of /code/sandbox. */
  constructor(sandbox) {
    this.#sandbox = sandbox;
  }

  /** It fails only if the signal is aborted, or Python cannot be loaded.
   * @param {Address} task Its `algorithm` and `convention` are what count. @param {string} code
   * @param {AbortSignal} [signal]
   * @returns {Promise<Mark | undefined>} None if time ran out, which may be the machine's fault. */
  async mark(task, code, signal) {
    signal?.throwIfAborted();
    const key = JSON.stringify([task, code]);
    const mark = this.#marks.get(key) ?? (await this.#run(task, code, signal));
    if (mark) this.#marks.set(key, mark);
    return mark;
  }

  /** @param {Address} task @param {string} code @param {AbortSignal} [signal] */
  async #run(task, code, signal) {
    let prints = 0;
    let isUntouched = true;
    let isLate = false;
    const python = sandboxedPython(this.#sandbox, {
      onPrint: () => ++prints > MOST_PRINTS && stop(),
      snapshots: {
        read: async () => this.#snapshot,
        write: (memory) => {
          if (isUntouched) this.#snapshot = memory;
        },
      },
    });
    /** @type {() => void} */
    const stop = () => python.stop();
    signal?.addEventListener("abort", stop);
    let timer;
    try {
      await python.call("webapp.browser.worker:preload", "webapp.code.marking");
      isUntouched = false;
      timer = setTimeout(() => {
        isLate = true;
        stop();
      }, PATIENCE);
      return await python
        .call("webapp.code.marking:mark", code, task)
        .then((reply) => markIn(reply, task))
        .catch(() => {
          signal?.throwIfAborted();
          if (isLate) return undefined;
          const kind = t("Wrote code that had to be stopped.");
          const says = t("It printed without end, or stopped Python itself.");
          return { share: 0, mistakes: [{ code: "code-stopped", kind, says, address: task }] };
        });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
      stop();
    }
  }
}
