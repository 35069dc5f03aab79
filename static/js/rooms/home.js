// The home page's card. While the teacher picks the next puzzle, this page goes on answering the class.

import { one, write } from "../dom.js";
import { t } from "../text.js";
import { keptLedger, wasLedHere } from "./kept.js";
import { spaced } from "./names.js";

const ledger = keptLedger();
if (ledger) {
  write(one(document, "#host-room"), t("Back to room {code}", { code: spaced(ledger.code) }));
  if (wasLedHere(ledger)) import("./room.js").then(({ Room }) => new Room(ledger).forgetPredictions());
}
