// Starts the page of verdicts on an open file.

import "./waiting.js";
import { showVerdicts } from "../code/verdicts.js";
import { linkTo } from "../core/address.js";
import { make, one } from "../core/dom.js";

const described = JSON.parse(one(document, "#described").textContent ?? "");
showVerdicts(one(document, ".verdicts"), described, (address) => make("a", { href: linkTo(address) }));
