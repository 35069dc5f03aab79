import assert from "node:assert/strict";
import { test } from "node:test";
import { nameOf } from "../../../static/js/core/controls/keys.js";

for (const [keyboard, event, name] of [
  ["Russian", { key: "я", code: "KeyZ", ctrlKey: true }, "Ctrl+z"],
  ["Russian", { key: "Я", code: "KeyZ", metaKey: true, shiftKey: true }, "Ctrl+Shift+z"],
  ["Russian", { key: "р", code: "KeyH" }, "h"],
  ["Hindi", { key: "ो", code: "KeyA" }, "a"],
  ["German", { key: "z", code: "KeyY", ctrlKey: true }, "Ctrl+z"],
  ["French", { key: "?", code: "KeyM", shiftKey: true }, "?"],
  ["English", { key: "ArrowLeft", code: "ArrowLeft", shiftKey: true }, "Shift+ArrowLeft"],
]) {
  test(`${keyboard} ${event.key} is ${name}`, () => assert.equal(nameOf(event), name));
}
