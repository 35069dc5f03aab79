// When the server has forgotten a link's file, this browser sends it again, or else asks for it.

import { linkTo, readAddress } from "../core/address.js";
import { make, one, write } from "../core/dom.js";
import { bytesOf, isHash, keep, kept, send, takeDrops } from "../core/files/uploads.js";
import { Refusal, remedies } from "../core/server.js";
import { labelled } from "../editors/fields.js";
import { discardAttempts, unfinishedKeys } from "../progress/store.js";
import { t } from "../text.js";

/** @import { Address } from "../core/address.js" */
/** @import { Slot } from "../core/files/uploads.js" */

/** Without its file an attempt can go nowhere, and the home page would lead to it for ever.
 * @param {string} puzzle @param {Address} parameters They may hold the rest of the address too. */
function discardButton(puzzle, parameters) {
  const stuck = unfinishedKeys(puzzle).filter((key) =>
    Object.entries(readAddress(key)).every(
      ([name, value]) => name === "puzzle" || parameters[name] === value,
    ),
  );
  const onclick = () => {
    for (const key of stuck) discardAttempts(key);
    location.assign(linkTo({ puzzle }));
  };
  return make("button", { type: "button", hidden: !stuck.length, onclick }, t("Discard my attempt"));
}

/** In an empty stage, or else over the view. Closing that is an answer too.
 * @param {HTMLElement} form @param {() => void} onClose @returns {() => void} Takes it away again. */
function present(form, onClose) {
  const stage = one(document, "#stage");
  if (!stage.childElementCount) {
    stage.append(form);
    return () => {};
  }
  const dialog = make(
    "dialog",
    { className: "dismissible", ariaLabel: t("This puzzle needs its file") },
    form,
  );
  const close = () => dialog.close();
  one(form, ".row").append(make("button", { type: "button", onclick: close }, t("Close")));
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose();
  });
  document.body.append(dialog);
  dialog.showModal();
  return close;
}

/** The address stays as it is, and this waits for the right file.
 * @param {Slot} slot @param {string} reference @param {Address} parameters @returns {Promise<boolean>} */
function askFor(slot, reference, parameters) {
  const file = make("input", { type: "file" });
  const paste = make("textarea", { rows: 3, spellcheck: false, dir: "auto" });
  const status = make("p", { hidden: true });
  const live = make("div", {}, status);
  live.setAttribute("role", "alert");
  const form = make(
    "form",
    { className: "panel missing" },
    make("h2", {}, t("This puzzle needs its file")),
    make(
      "p",
      {},
      t("It was too long for the link. Ask whoever sent you the link for the file, and open it here."),
    ),
    labelled(t("Choose the file, or drop it here"), file),
    labelled(t("Or paste what is in it"), paste),
    live,
    make(
      "div",
      { className: "row" },
      make("button", { className: "primary" }, t("Open this puzzle")),
      discardButton(slot.puzzle, parameters),
      make("a", { href: linkTo({ puzzle: slot.puzzle }) }, t("Play the classic instead")),
    ),
  );
  takeDrops(form, file);

  /** @param {string} text @param {string} className */
  const tell = (text, className) => write(Object.assign(status, { className, hidden: false }), text);
  return new Promise((resolve) => {
    const takeAway = present(form, () => resolve(false));
    /** @param {Blob | undefined} source */
    const offer = async (source) => {
      if (!source) return tell(t("Choose a file first."), "notice");
      tell(t("Reading…"), "muted");
      try {
        const bytes = await bytesOf(source);
        await send(slot, bytes, { reference });
        await keep(reference, bytes);
        resolve(true);
        takeAway();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        tell(error.message, "notice");
      }
    };
    file.addEventListener("change", () => offer(file.files?.[0]));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      offer(paste.value ? new Blob([paste.value]) : file.files?.[0]);
    });
  });
}

/** A file that an earlier release misread no longer gives the hash that it is kept under. Go to its new one.
 * @param {Slot} slot @param {string} reference @param {ArrayBuffer} bytes */
async function readAfresh(slot, reference, bytes) {
  const address = new URL(location.href);
  if (address.searchParams.get(slot.field) !== reference) return;
  const reading = await send(slot, bytes, {}).catch(() => undefined);
  if (!reading || reading.reference === reference) return;
  await keep(reading.reference, bytes);
  address.searchParams.set(slot.field, reading.reference);
  location.replace(address);
}

/** @param {Slot} slot @param {string} reference @param {Address} parameters */
async function resend(slot, reference, parameters) {
  const bytes = await kept(reference);
  const sent = bytes && (await send(slot, bytes, { reference }).catch(() => undefined));
  if (bytes && !sent) await readAfresh(slot, reference, bytes);
  return Boolean(sent) || (Boolean(document.querySelector("#stage")) && askFor(slot, reference, parameters));
}

/** @type {Map<string, Promise<boolean>>} So that questions asked together share one upload. */
const resending = new Map();

/** Whether the server now has the file that these parameters name.
 * @param {{puzzle: string, parameters: Address}} subject */
export async function resendFileOf({ puzzle, parameters }) {
  const [field, reference] = Object.entries(parameters).find(([, value]) => isHash(value)) ?? [];
  if (!field || !reference) return false;
  const sending =
    resending.get(reference) ??
    resend({ puzzle, field }, reference, parameters).finally(() => resending.delete(reference));
  resending.set(reference, sending);
  return sending;
}

export function resendMissingFiles() {
  remedies.set("unknown-list", resendFileOf);
}
