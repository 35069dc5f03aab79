// Frontier's Python in a worker. This side fetches every file, and hands the worker bytes.

import { Fact } from "../core/state.js";

/** @typedef {Pick<Worker, "postMessage" | "onmessage" | "terminate">} Thread */
/** @typedef {{read: () => Promise<ArrayBuffer | undefined>, write: (memory: BufferSource) => unknown}} Snapshots */

const STATIC = new URL("../../", import.meta.url);
/** The build step compresses these, since a plain file server may not. */
const RUNTIME = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
/** The libraries that are fetched on first use. The worker may be running anybody's code, so it can name no other. */
const LATER = ["flask", "networkx", "pygments"];
/** Roughly how many bytes a start fetches. It is only for showing progress. */
const EXPECTED = 7_200_000;

/** Pyodide needs what Safari got in 16.4, as it did this. */
export const canRunPython = "WebAssembly" in globalThis && "DecompressionStream" in globalThis;

/** @type {Map<string, Promise<ArrayBuffer>>} So that starting again fetches nothing. */
const fetched = new Map();
const bytesArrived = new Fact(0);

/** @param {string} path */
async function download(path) {
  const { ok, body } = await fetch(new URL(path, STATIC));
  if (!ok || !body) throw new TypeError(`${path} could not be fetched.`);
  const counting = new TransformStream({
    transform(chunk, onward) {
      bytesArrived.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  const stream = body.pipeThrough(counting);
  return new Response(
    // eslint-disable-next-line compat/compat -- Nothing is fetched unless canRunPython.
    path.endsWith(".bin") ? stream.pipeThrough(new DecompressionStream("gzip")) : stream,
  ).arrayBuffer();
}

/** @param {string} path Under static/. */
function bytesOf(path) {
  const bytes = fetched.get(path) ?? download(path);
  fetched.set(path, bytes);
  bytes.catch(() => fetched.delete(path));
  return bytes;
}

/** A sandboxed frame cannot start one from a file. @param {string} source @returns {Thread} */
function plainWorker(source) {
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
  // If a host's policy forbids it, the first message gets this for an answer.
  const data = { id: 1, failure: "The worker did not start." };
  worker.onerror = () => worker.dispatchEvent(new MessageEvent("message", { data }));
  return worker;
}

export class Python {
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (reason: unknown) => void}>} */
  #waiting = new Map();
  #sent = 0;
  /** @type {Map<string, Promise<unknown>>} */
  #preloads = new Map();
  #stopping = new AbortController();
  /** @type {Thread | undefined} */
  #thread;

  /**
   * @param {object} [options]
   * @param {(source: string) => Thread | Promise<Thread>} [options.spawn] Starts worker.js, given its text.
   * @param {(fraction: number) => void} [options.onProgress] Of the download. It is 1 once Python is ready.
   * @param {(line: string) => void} [options.onPrint]
   * @param {Snapshots} [options.snapshots] Where to keep Python's memory once it has started, to start sooner.
   * @param {boolean} [options.withRoutes] Whether Flask is there from the start, and so in the snapshot.
   */
  constructor({
    spawn = plainWorker,
    onProgress = () => {},
    onPrint = console.log,
    snapshots,
    withRoutes = false,
  } = {}) {
    const starting = new AbortController();
    bytesArrived.watch((bytes) => onProgress(0.8 * Math.min(1, bytes / EXPECTED)), starting.signal);
    this.ready = this.#start(spawn, onPrint, snapshots, withRoutes)
      .finally(() => starting.abort())
      .then(() => onProgress(1));
    this.ready.catch(() => {}); // Whoever calls is told.
  }

  /** @param {(source: string) => Thread | Promise<Thread>} spawn @param {(line: string) => void} onPrint
   * @param {Snapshots | undefined} snapshots @param {boolean} withRoutes */
  async #start(spawn, onPrint, snapshots, withRoutes) {
    const [source, frontier, ...runtime] = await Promise.all(
      ["js/python/worker.js", "python/frontier.zip", ...RUNTIME.map((name) => `vendor/${name}.bin`)].map(
        bytesOf,
      ),
    );
    this.#thread = await spawn(new TextDecoder().decode(source));
    if (this.#stopping.signal.aborted) this.#thread.terminate();
    this.#thread.onmessage = ({ data }) => {
      if (typeof data?.printed === "string") onPrint(data.printed);
      if (data?.snapshot) snapshots?.write(data.snapshot);
      const asker = this.#waiting.get(data?.id);
      if (!asker) return;
      this.#waiting.delete(data.id);
      if (data.failure) asker.reject(new Error(data.failure));
      else asker.resolve(data);
    };
    const files = Object.fromEntries(RUNTIME.map((name, at) => [name, runtime[at]]));
    const snapshot = await snapshots?.read();
    await this.#send({
      files: {
        ...files,
        "frontier.zip": frontier,
        "flask.zip": withRoutes && (await bytesOf("python/flask.zip")),
      },
      language: document.documentElement.lang,
      snapshot,
      wantsSnapshot: Boolean(snapshots && !snapshot && globalThis.isSecureContext),
    });
  }

  /** @param {object} message @returns {Promise<{json: string, buffers: ArrayBuffer[]}>} */
  #send(message) {
    this.#stopping.signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#sent, { resolve, reject });
      this.#thread?.postMessage({ id: this.#sent, ...message });
    });
  }

  /**
   * What a Python function returns. If it imports a library that is not here yet, it is called again with it.
   * @param {string} name As in "package.module:function".
   * @param {...unknown} values As JSON, but the last may be an ArrayBuffer.
   * @returns {Promise<any>}
   */
  async call(name, ...values) {
    await this.ready;
    const data = values.at(-1) instanceof ArrayBuffer ? values.pop() : undefined;
    for (;;) {
      const { json, buffers } = await this.#send({ call: name, json: JSON.stringify(values), data });
      const { result, needs } = buffers.length
        ? JSON.parse(json, (_, value) => buffers[value?.$bytes] ?? value)
        : JSON.parse(json);
      if (!LATER.includes(needs)) return result;
      await this.#send({ unpack: needs, data: await bytesOf(`python/${needs}.zip`) });
    }
  }

  /** Imports a module ahead of its use. If that fails, the call that needs it will say so.
   * @param {string} module */
  preload(module) {
    if (!this.#preloads.has(module))
      this.#preloads.set(
        module,
        this.call("webapp.browser.worker:preload", module).catch(() => {}),
      );
    return this.#preloads.get(module);
  }

  /** What the server would answer. @param {string} event @param {object} message */
  ask = (event, message) => this.call("webapp.browser.worker:ask", event, message);

  /** At once, whatever it is doing. Every call that is waiting fails with an AbortError. */
  stop() {
    this.#stopping.abort();
    this.#thread?.terminate();
    for (const { reject } of this.#waiting.values()) reject(this.#stopping.signal.reason);
    this.#waiting.clear();
  }
}
