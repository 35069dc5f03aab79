import { attempted } from "../play/news.js";

/** @param {unknown} _app @param {(attempt: import("../play/news.js").Attempt) => void} listener */
export const onAttempt = (_app, listener) => attempted.hear(listener);
