// The page of teacher's notes.

import { one } from "../dom.js";
import { projectIfWide } from "../links.js";

projectIfWide("nav .primary");
one(document, "#print").addEventListener("click", () => print());
