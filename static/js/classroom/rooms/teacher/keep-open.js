// While the teacher is on a page with no board, picking a puzzle or editing a lesson, it answers the class.

import { loadRecord, wasLedHere } from "../storage.js";

const record = loadRecord();
export const keptOpen =
  record && wasLedHere(record) ? import("./room.js").then(({ Room }) => new Room(record)) : undefined;
