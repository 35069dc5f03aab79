// The wall while a class joins: the address, the code, the QR code and who is in.

import { make, one, write } from "../dom.js";
import { tn } from "../text.js";
import { nickname, spaced } from "./names.js";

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
  const { code, students } = room.ledger;
  write(one(dialog, "#room-code"), spaced(code));
  const port = location.port === "8011" ? "" : ` --port ${location.port || 80}`;
  write(one(dialog, "code"), `frontier --host 0.0.0.0${port}`);

  const render = () => {
    if (!dialog.open) return;
    const { link, qr } = room.invitation ?? {};
    one(dialog, "#unreachable").hidden = link !== null;
    one(dialog, "#room-way").hidden = one(dialog, "canvas").hidden = !link;
    write(one(dialog, "#room-link"), link?.replace(/^http:\/\/|\/\d+$/g, "") ?? "");
    if (qr) drawCode(one(dialog, "canvas", HTMLCanvasElement), qr);
    write(one(dialog, "#joined"), tn("{n} student has joined", "{n} students have joined", students.length));
    const seats = [...students.keys()].slice(-LATEST).reverse();
    one(dialog, "ul").replaceChildren(...seats.map((seat) => make("li", {}, nickname(code, seat))));
  };
  room.addEventListener("change", render);
  return () => {
    dialog.showModal();
    render();
  };
}
