import { t } from "../../text.js";
import { write } from "../dom.js";

/** Copy what an element holds, and say so. @param {HTMLElement} source @param {HTMLElement} status */
export async function copyText(source, status) {
  const isBox = source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement;
  if (isBox) source.select();
  else getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(isBox ? source.value : (source.textContent ?? ""));
    write(status, t("Copied."));
  } catch {
    // Pages on a classroom's plain HTTP have no clipboard.
    write(status, t("It is selected. Copy it with Ctrl+C, or with a long press."));
  }
}
