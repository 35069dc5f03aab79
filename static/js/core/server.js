// Questions to the server. Each waits out a lost connection or a busy spell, and is then asked again.

import { io } from "../../vendor/socket.io.esm.min.js";
import { language, t } from "../text.js";
import { SITE } from "./address.js";
import { write } from "./dom.js";

const PATIENCE = 60_000;
/** How long a websocket may take to open before it is taken to be stalled. */
const FIRST_WAIT = 3000;

/** The server said no, in words that can be shown. */
export class Refusal extends Error {
  /** @param {string} code @param {string} text */
  constructor(code, text) {
    super(text);
    this.code = code;
  }
}

/** @typedef {{offer: string, options: Record<string, string>}} Offer A button, and how it reads the file. */

/** A file has several readings, and gets no answer until somebody chooses. */
export class Question extends Refusal {
  /** @param {{code: string, text: string, choices: Offer[]}} error */
  constructor({ code, text, choices }) {
    super(code, text);
    this.choices = choices;
  }
}

export const socket = io({
  autoConnect: !SITE,
  transports: ["websocket", "polling"], // School proxies block websockets.
  tryAllTransports: true,
  timeout: FIRST_WAIT,
  reconnectionDelay: 300,
  reconnectionDelayMax: 2000,
  query: { lang: language },
});

// Some proxies neither pass a websocket nor refuse it. Polling then goes first, and upgrades if it ever can.
socket.on("connect_error", ({ message }) => {
  if (message !== "timeout") return;
  socket.io.opts.transports = ["polling", "websocket"];
  socket.io.timeout(PATIENCE / 3);
});

// A server that comes back as another release no longer has this script. The address holds what is on screen.
socket.io.on("reconnect", async () => {
  const reply = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (reply?.status !== 410) return;
  const dialog = document.querySelector("dialog[open]");
  if (dialog) await new Promise((closed) => dialog.addEventListener("close", closed));
  location.reload();
});

/**
 * For a refusal's code, something that may put it right. If it returns true, the question is asked again.
 * @type {Map<string, (message: any) => Promise<boolean>>}
 */
export const remedies = new Map();

/** Say why answers are held up; "" once they are not. @param {string} text */
export function report(text) {
  const notice = document.getElementById("connection");
  if (!notice) return;
  write(notice, text);
  notice.hidden = !text;
}

const reportLoss = () => report(t("The connection to the server is lost. Waiting to carry on from here…"));
socket.on("disconnect", reportLoss);
socket.on("connect_error", (/** @type {Error & {description?: unknown}} */ error) => {
  // A full server refuses the handshake with this status.
  if (error.description === 503) report(t("The server is busy just now. Trying again in a moment…"));
  else reportLoss();
});
socket.on("connect", () => report(""));

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

const connection = () => new Promise((resume) => socket.once("connect", () => resume(null)));

/** @typedef {(event: string, message: object, signal?: AbortSignal) => Promise<any>} Carrier */

/** @type {Carrier} */
async function bySocket(event, message, signal) {
  for (;;) {
    if (!socket.connected) await connection();
    signal?.throwIfAborted();
    const asked = socket.id;
    const reply = await socket
      .timeout(PATIENCE)
      .emitWithAck(event, message)
      .catch(() => null);
    if (reply) return reply;
    if (socket.id === asked)
      return { error: { code: "timeout", text: t("The server did not answer. Please try again.") } };
  }
}

let carry = bySocket;
/** @type {(path: string, options?: RequestInit) => Promise<Response>} */
let fetchPath = (path, options) => fetch(path, options);

/** Have Python in the page answer, in place of the server.
 * @param {Carrier} events @param {typeof fetchPath} [routes] */
export function carryBy(events, routes = fetchPath) {
  [carry, fetchPath] = [events, routes];
  socket.disconnect();
  report("");
}

/** Waits while the connection is lost. */
export async function reachServer() {
  if (carry === bySocket && !socket.connected) await connection();
}

/** `fetch`, for one of the server's routes. @type {typeof fetchPath} */
export const request = (path, options) => fetchPath(path, options);

/** A route's reply, as JSON. Throws a Refusal.
 * @param {string} address @param {ArrayBuffer | string} body @returns {Promise<any>} */
export async function post(address, body) {
  const headers = { "Content-Type": "application/octet-stream", "Accept-Language": language };
  const reply = await request(address, { method: "POST", headers, body })
    .then((response) => response.json())
    .catch(() => {
      throw new Refusal("not-sent", t("The server could not be reached. Please try again."));
    });
  if (reply.error?.code === "busy") {
    await sleep(1000 + 2000 * Math.random());
    return post(address, body);
  }
  if (reply.error?.choices) throw new Question(reply.error);
  if (reply.error) throw new Refusal(reply.error.code, reply.error.text);
  return reply;
}

/** For a message that needs no answer, and may be lost. @param {string} event @param {object} message */
export function tell(event, message) {
  if (carry !== bySocket) carry(event, message).catch(() => {});
  else if (socket.connected) socket.emit(event, message);
}

/**
 * The server's reply. Throws a Refusal, or the signal's reason once the answer is no longer wanted.
 * @param {string} event @param {object} message @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(event, message, signal) {
  if (new TextEncoder().encode(JSON.stringify(message)).length > 900_000) {
    throw new Refusal("too-long", t("That is far too long to be part of a puzzle."));
  }
  let remedied = false;
  for (let refusals = 0; ; ) {
    const reply = await carry(event, message, signal);
    if (refusals && socket.connected) report("");
    signal?.throwIfAborted();
    if (!reply.error) return reply;
    const { code, text } = reply.error;
    if (code === "busy") {
      report(text);
      await sleep(Math.min(3000, 200 * 2 ** refusals++) * (0.5 + Math.random()));
      if (signal?.aborted && socket.connected) report("");
    } else if (!remedied && (await remedies.get(code)?.(message))) {
      remedied = true;
    } else {
      throw new Refusal(code, text);
    }
  }
}
