// The wall while a class joins: the address, the code, the QR code and who is in.

import { make, one, write } from "../../../core/dom.js";
import { tn } from "../../../text.js";
import { takeClicker } from "../../projector/claims.js";
import { spaced } from "../names.js";

const LATEST = 8;

/** One pixel to a module, and black on white in any theme. @param {HTMLCanvasElement} canvas @param {string[]} rows */
function drawCode(canvas, rows) {
  canvas.width = canvas.height = rows.length;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  rows.forEach((row, y) => {
    [...row].forEach((module, x) => {
      pen.fillStyle = module === "1" ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    });
  });
}

/** @param {import("./room.js").Room} room @returns {() => void} Shows it. */
export function setUpInvitation(room) {
  const dialog = one(document, "#invitation", HTMLDialogElement);
  const choice = one(dialog, "select", HTMLSelectElement);
  const { record } = room;
  const { code, students } = record;
  write(one(dialog, "#room-code"), spaced(code));
  const port = location.port === "8011" ? "" : ` --port ${location.port || 80}`;
  write(one(dialog, "code"), `frontier --host 0.0.0.0${port}`);

  const render = () => {
    if (!dialog.open) return;
    const { link, qr, addresses = [] } = room.invitation ?? {};
    one(dialog, "#unreachable").hidden = link !== null;
    one(dialog, "#room-way").hidden = one(dialog, "canvas").hidden = !link;
    write(one(dialog, "#room-link"), link?.replace(/^http:\/\/|\/\d+$/g, "") ?? "");
    one(dialog, "#other-address").hidden = addresses.length < 2;
    if (String([...choice.options].map(({ value }) => value)) !== String(addresses)) {
      choice.replaceChildren(...addresses.map((value) => make("option", { value }, new URL(value).hostname)));
    }
    choice.value = addresses.includes(record.address) ? record.address : addresses[0];
    if (qr) drawCode(one(dialog, "canvas", HTMLCanvasElement), qr);
    write(one(dialog, "#joined"), tn("{n} student has joined", "{n} students have joined", record.count()));
    const latest = students
      .filter((student) => !record.left.includes(student))
      .slice(-LATEST)
      .reverse();
    one(dialog, "ul").replaceChildren(...latest.map((student) => make("li", {}, record.nameOf(student))));
  };
  choice.addEventListener("change", () => {
    record.address = choice.value;
    room.lead();
  });
  takeClicker({ layer: "dialog", when: () => dialog.open, press: () => false }, room.signal);
  room.changes.hear(render);
  return () => {
    room.lead(); // The computer may have joined another network.
    dialog.showModal();
    render();
  };
}
