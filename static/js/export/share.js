// The Share dialog.

import { linkTo } from "../core/address.js";
import { copyText } from "../core/controls/clipboard.js";
import { one, write } from "../core/dom.js";
import { isHash } from "../core/files/uploads.js";

/** @param {import("../app/app.js").App} app */
export function setUpSharing(app) {
  const dialog = one(document, "#sharing", HTMLDialogElement);
  const link = one(dialog, "#link", HTMLInputElement);
  const copied = one(dialog, "#copied");

  one(document, "#share").addEventListener("click", async () => {
    if (!(await app.settled())) return;
    const { lang = "", style = "" } = app.address;
    link.value = location.origin + linkTo({ ...app.place, lang, style });
    one(dialog, "#list-stays").hidden = !Object.values(app.place).some(isHash);
    write(copied, "");
    dialog.showModal();
    link.select();
  });

  one(dialog, "#copy").addEventListener("click", () => copyText(link, copied));
}
