import assert from "node:assert/strict";
import { test } from "node:test";
import { figure, listed, t, tn } from "../../static/js/text.js";

test("figures are grouped, and have three decimals at most", () => {
  assert.deepEqual([72936, 2.5, 0.1 + 0.2, Math.SQRT2].map(figure), ["72,936", "2.5", "0.3", "1.414"]);
});

test("a sentence groups numbers, and leaves strings as they are", () => {
  assert.equal(t("{a} and {b}", { a: 2011, b: "2011 {a} $&" }), "2,011 and 2011 {a} $&");
  assert.equal(tn("{n} day", "{n} days", 1), "1 day");
  assert.equal(tn("{n} day", "{n} days", 1.5), "1.5 days");
  assert.equal(listed(["1", "2", "3"]), "1, 2 and 3");
});
