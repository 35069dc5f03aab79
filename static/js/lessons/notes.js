// The page of teacher's notes.

import { one } from "../dom.js";

one(document, "#print").addEventListener("click", () => print());
