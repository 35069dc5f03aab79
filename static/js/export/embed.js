// A page in another site's frame: the code that puts it there, and its way out to the whole page.

import { linkTo } from "../core/address.js";
import { copyText } from "../core/controls/clipboard.js";
import { make, one } from "../core/dom.js";

/** @param {import("../app/app.js").App} app */
export function setUpEmbedding(app) {
  /** @param {string} embed */
  const link = (embed) => location.origin + linkTo({ ...app.place, lang: app.address.lang ?? "", embed });

  const wayOut = one(document, "#whole-page", HTMLAnchorElement);
  if (app.address.embed) app.changed.hear(() => wayOut.setAttribute("href", link("")));

  // Only a static site has this. The server lets no other site frame it.
  const snippet = document.querySelector("#snippet");
  if (!(snippet instanceof HTMLInputElement)) return;
  one(document, "#share").addEventListener("click", async () => {
    if (!(await app.settled())) return;
    const frame = { src: link("1"), title: document.title, width: "100%", height: "560" };
    snippet.value = make("iframe", { ...frame, loading: "lazy", frameBorder: "0" }).outerHTML;
  });
  one(document, "#copy-snippet").addEventListener("click", () => copyText(snippet, one(document, "#copied")));
}
