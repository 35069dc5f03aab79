// The Share dialog.

import { linkTo } from "./address.js";
import { one, write } from "./dom.js";
import { isHash } from "./settings/uploads.js";
import { t } from "./text.js";

/** @param {import("./app.js").App} app */
export function setUpSharing(app) {
  const dialog = one(document, "#sharing", HTMLDialogElement);
  const link = one(dialog, "#link", HTMLInputElement);
  const copied = one(dialog, "#copied");

  one(document, "#share").addEventListener("click", () => {
    link.value = location.origin + linkTo({ ...app.place, lang: app.address.lang ?? "" });
    one(dialog, "#list-stays").hidden = !Object.values(app.place).some(isHash);
    write(copied, "");
    dialog.showModal();
    link.select();
  });

  one(dialog, "#copy").addEventListener("click", async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      write(copied, t("Copied."));
    } catch {
      // Pages on a classroom's plain HTTP have no clipboard.
      write(copied, t("The link is selected. Copy it with Ctrl+C, or with a long press."));
    }
  });
}
