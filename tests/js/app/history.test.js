import assert from "node:assert/strict";
import { test } from "node:test";
import { HistoryWriter } from "../../../static/js/app/history.js";
import { linkTo, readAddress } from "../../../static/js/core/address.js";

/** A history that, like Safari's, refuses more than so many writes in thirty seconds. */
function historyOf(limit) {
  const history = { entries: ["/"], times: [], refusals: 0 };
  const write = (drop) => (_state, _title, link) => {
    if (history.times.filter((time) => Date.now() - time <= 30_000).length >= limit) {
      history.refusals++;
      throw new DOMException("Too many", "SecurityError");
    }
    history.times.push(Date.now());
    history.entries.splice(history.entries.length - drop, drop, link);
  };
  return Object.assign(history, { pushState: write(0), replaceState: write(1) });
}

for (const limit of [100, 10]) {
  test(`frantic use ends on the right address where the limit is ${limit}`, ({ mock: { timers } }) => {
    timers.enable({ apis: ["setTimeout", "Date"] });
    const history = historyOf(limit);
    const writer = new HistoryWriter(history);
    for (let frame = 0; frame <= 5000; frame++) {
      writer[frame % 10 === 5 ? "push" : "replace"](`/${frame}`, null);
      timers.tick(16);
    }
    for (let second = 0; second < 32; second++) timers.tick(1000);
    assert.equal(history.entries.at(-1), "/5000");
    assert.equal(history.refusals > 0, limit < 100);
  });
}

test("an entry gets its last address before the next is started", ({ mock: { timers } }) => {
  timers.enable({ apis: ["setTimeout", "Date"] });
  const history = historyOf(100);
  const writer = new HistoryWriter(history);
  writer.replace("/1", null);
  writer.replace("/2", null);
  writer.push("/3", null);
  assert.deepEqual(history.entries, ["/2", "/3"]);
});

test("a thousand long moves make a short request, and a few stay in the query", () => {
  const address = { puzzle: "ladder", mode: "play", moves: Array(1000).fill("கா".repeat(30)).join(",") };
  assert.equal(linkTo(address).split("#")[0], "/ladder?mode=play");
  assert.deepEqual(readAddress(linkTo(address)), address);
  assert.equal(linkTo({ puzzle: "maze", moves: "+7,/2", step: "" }), "/maze?moves=%2B7,/2");
  assert.deepEqual(readAddress("/maze#top"), { puzzle: "maze" });
});
