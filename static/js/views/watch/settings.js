// The rules and the estimate that a search follows: as buttons beside the details, and otherwise as a note.

import { one, write } from "../../core/dom.js";
import { showRules } from "../../panels/course/index.js";
import { showEstimate } from "../../panels/open-laboratory.js";
import { paragraph, t } from "../../text.js";

/** @param {import("../../app/app.js").App} app @param {import("../../run/log.js").Log} log */
export function nameSettings(app, { plan, figures }) {
  const [rules, estimate] = [".names-rules", ".names-estimate"].map((part) => one(app.root, part));
  const name = plan.rules?.name ?? "";
  showRules(app, rules, plan);
  write(rules, t("Change the rules ({name})", { name }));
  const title = showEstimate(app, estimate, Boolean(figures.estimate));
  // The usual rules would only puzzle somebody who has never chosen any.
  const isChosen = !rules.hidden && (app.address.convention || app.address.ties);
  const notes = [
    isChosen ? t("Rules: {name}.", { name }) : "",
    estimate.hidden ? "" : t("Estimate: {name}.", { name: title }),
  ];
  write(one(app.root, ".settings-named"), paragraph(...notes.filter(Boolean)));
}
