// Real searches as logs, from the solver itself.

import { execFileSync } from "node:child_process";
import { Log } from "../../static/js/run/log.js";

const ROOT = new URL("../..", import.meta.url);

export const painter = {
  nameState: (state) => state,
  labelMove: () => "",
  nameMove: (_, move) => `To ${move}`,
};

/** @param wanted For each name, a puzzle, an algorithm, and any rules and parameters. */
export function logsOf(wanted) {
  const command = ["-m", "tests.js.recorded", JSON.stringify(Object.values(wanted))];
  const searches = JSON.parse(execFileSync(".venv/bin/python", command, { cwd: ROOT, maxBuffer: 1e8 }));
  const logs = searches.map(({ plan, batches }) => {
    const log = new Log(plan);
    for (const batch of batches)
      log.add({ ...batch, columns: Uint8Array.from(Buffer.from(batch.columns, "base64")).buffer });
    return log;
  });
  return Object.fromEntries(Object.keys(wanted).map((name, index) => [name, logs[index]]));
}
