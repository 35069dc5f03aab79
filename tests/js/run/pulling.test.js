import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { carryBy } from "../../../static/js/core/server.js";
import { Run } from "../../../static/js/run/run.js";

globalThis.document = { getElementById: () => null };

/** A run on its way to the end, whose pulls the test answers in any order. */
function farRun() {
  const pulls = [];
  carryBy((event, { have, ahead = 0 }) =>
    event === "pull" ? new Promise((answer) => pulls.push({ have, ahead, answer })) : Promise.resolve({}),
  );
  const log = { steps: 0, add: ({ steps }) => (log.steps += steps) };
  const life = new AbortController();
  const errors = [];
  const run = new Run({ fail: (error) => errors.push(error.code) }, { slot: 0 }, log, life.signal);
  run.want(Number.POSITIVE_INFINITY);
  return { run, life, pulls, errors };
}

test("when the server cannot work ahead, the page asks afresh from what it holds", async () => {
  const { run, pulls } = farRun();
  pulls[0].answer({ from: 0, steps: 10 });
  pulls[1].answer({});
  await settle();
  pulls[2].answer({ from: 25, steps: 10 });
  await settle();
  assert.equal(run.log.steps, 10);
  assert.deepEqual(
    pulls.map(({ have, ahead }) => `${have}+${ahead}`),
    ["0+0", "0+1", "10+1", "10+0", "10+1"],
  );
});

test("a batch that came early is not added once the run has been ended", async () => {
  const { run, life, pulls } = farRun();
  run.grew.hear(() => life.abort());
  pulls[1].answer({ from: 10, steps: 10 });
  await settle();
  pulls[0].answer({ from: 0, steps: 10 });
  await settle();
  assert.equal(run.log.steps, 10);
});

test("an error in the batch ahead fails the run, after the batch before it has been added", async () => {
  const { run, pulls, errors } = farRun();
  pulls[1].answer({ error: { code: "negative-cost", text: "" } });
  await settle();
  assert.deepEqual(errors, []);
  pulls[0].answer({ from: 0, steps: 10 });
  await settle();
  assert.deepEqual([run.log.steps, errors], [10, ["negative-cost"]]);
});
