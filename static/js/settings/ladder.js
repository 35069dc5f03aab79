// The ladder's editor: two words, and the built-in list, a paste or a file.

import { make, write } from "../dom.js";
import { Refusal } from "../server.js";
import { t, tn } from "../text.js";
import { choice, fieldOf, labelled } from "./fields.js";
import { loadList } from "./lists.js";

/** @import { Instance } from "../app.js" */
/** @import { Editor, Host } from "./fields.js" */

/** @param {Awaited<ReturnType<typeof loadList>>} reading */
function report({ words, fitsInLink, kept }) {
  if (fitsInLink) return tn("Read {n} word.", "Read {n} words.", words);
  return kept
    ? t("Read {words} words. The list is too long for a link, so it stays in this browser.", { words })
    : t("Read {words} words. This browser cannot store the list: you may have to load it again.", { words });
}

/** @param {Instance} instance @param {Host} host @returns {Editor} */
export function ladderEditor(instance, { trying }) {
  const [begin, end] = ["begin", "end"].map((name) => fieldOf(instance, name));
  const { words } = instance.parameters;
  const inLink = words.includes(",");
  const source = choice(
    t("Word list"),
    {
      ...(words !== "english" && { same: tn("This {n} word", "These {n} words", instance.setup.size) }),
      english: t("English"),
      paste: t("Paste"),
      file: t("File"),
    },
    // The six words of the classic, or of a level, would not suit two new ends.
    words === "english" || instance.setup.words ? "english" : "same",
  );

  const formats = t("One word a line, or with commas or spaces between, or a JSON array. Any language.");
  const paste = make("textarea", {
    rows: 5,
    spellcheck: false,
    value: inLink ? words.replaceAll(",", " ") : "",
  });
  const file = make("input", { type: "file" });
  const pasteBox = labelled(t("Your words"), paste, formats);
  const fileBox = labelled(t("A text file of up to 10 MB"), file, formats);
  const status = make("p", { className: "reading", ariaLive: "polite" });

  /** @type {ReturnType<typeof loadList> | undefined} Of what is now pasted or chosen. */
  let reading;
  const forget = () => {
    reading = undefined;
    write(status, "");
    pasteBox.hidden = source.value !== "paste";
    fileBox.hidden = source.value !== "file";
  };
  const read = async () => {
    const blob = source.value === "paste" ? new Blob([paste.value]) : file.files?.[0];
    if (!blob) throw new Refusal("no-file", t("Choose a file of words first."));
    write(status, t("Reading the list…"));
    reading ??= loadList(blob);
    const mine = reading;
    try {
      const list = await mine;
      if (mine === reading) write(status, report(list));
      return list.reference;
    } catch (error) {
      if (mine === reading) forget();
      throw error;
    }
  };
  source.element.addEventListener("change", forget);
  paste.addEventListener("input", forget);
  file.addEventListener("change", () => {
    forget();
    if (file.files?.length) trying(read);
  });
  forget();

  return {
    parts: [
      make("div", { className: "beside" }, begin.box, end.box),
      source.element,
      pasteBox,
      fileBox,
      status,
    ],
    async parameters() {
      const list = source.value === "same" ? words : source.value === "english" ? "english" : await read();
      return { begin: begin.input.value, end: end.input.value, words: list };
    },
    remark: () => status.textContent ?? "",
  };
}
