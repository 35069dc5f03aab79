// The dialog behind the bar's puzzle button: Levels, New puzzle, and Your own.

import { attempted } from "../app/attempt.js";
import { focusPuzzle } from "../app/focus.js";
import { partOf } from "../core/address.js";
import { isComposing } from "../core/controls/keys.js";
import { holdKey } from "../core/controls/presses.js";
import { all, one, write } from "../core/dom.js";
import { PARAMETERS, rulesForOwnGraph, VERSUS_KEYS } from "../core/rules.js";
import { Refusal } from "../core/server.js";
import { choice, labelled, textInput } from "../editors/fields.js";
import { checked } from "../editors/form.js";
import { editorFor } from "../editors/index.js";
import { catalogueOf, generated, randomSeed } from "../progress/catalogue.js";
import { withProgress } from "../progress/levels.js";
import { keyOf } from "../progress/store.js";
import { t } from "../text.js";
import { levelItem } from "./level-list.js";

/** @import { Address } from "../core/address.js" */
/** @import { App } from "../app/app.js" */
/** @import { ListedLevel } from "../progress/levels.js" */
/** @import { Catalogue } from "../progress/catalogue.js" */

export class Settings {
  #app;
  #dialog = one(document, "#settings", HTMLDialogElement);
  #pane = "levels";
  /** What the "Your own" form was filled from, or has just made, and whether it has been changed since. */
  #own = { puzzle: "", key: "", changed: false };
  #secret = one(this.#dialog, "#keep-secret", HTMLInputElement);
  #editing = new AbortController();
  /** Whether Play's attempt has been won, so that choosing its level again starts afresh. */
  #won = false;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    one(document, "#instance").addEventListener("click", () => this.open().catch(app.fail));
    for (const tab of all(this.#dialog, "[data-pane]")) {
      tab.addEventListener("click", () => this.#show(tab.dataset.pane ?? ""));
    }
    attempted.hear(({ solved, claimed }) => {
      this.#won = solved || claimed;
    });
    // A complaint is about what the form held when it was sent.
    this.#dialog.addEventListener("input", () => this.#complain(""), { capture: true });
    one(this.#dialog, "#pane-own").addEventListener("input", () => {
      this.#own.changed = true;
    });
    this.#dialog.addEventListener("keydown", (event) => {
      // The Enter that ends an input method's word must not send the form.
      if (event.key === "Enter" && isComposing(event)) event.preventDefault();
    });
  }

  get #key() {
    return keyOf(this.#app.instance.puzzle, this.#app.instance.parameters);
  }

  /** @param {string} [pane] Otherwise, the one that was last on show. */
  async open(pane = this.#pane) {
    if (!this.#app.instance.puzzle) return;
    const catalogue = await catalogueOf(this.#app.instance.puzzle);
    this.#listLevels(catalogue);
    this.#offerNew(catalogue);
    // A puzzle that is half made outlasts a look at another level.
    const { puzzle, key, changed } = this.#own;
    if (puzzle !== this.#app.instance.puzzle || (key !== this.#key && !changed))
      await this.#offerOwn(catalogue);
    if (!this.#own.changed) this.#secret.checked = this.#app.address.secret === "1";
    const tab = one(this.#dialog, `[data-pane=${pane}]`);
    this.#show(tab.hidden ? "levels" : pane);
    this.#dialog.showModal();
    const current = pane === "levels" && this.#dialog.querySelector(".level[aria-current]");
    (current instanceof HTMLElement ? current : tab).focus();
  }

  /** @param {string} pane */
  #show(pane) {
    this.#pane = pane;
    for (const tab of all(this.#dialog, "[data-pane]")) {
      tab.ariaPressed = String(tab.dataset.pane === pane);
      one(this.#dialog, `#pane-${tab.dataset.pane}`).hidden = tab.dataset.pane !== pane;
    }
    this.#complain("");
  }

  /** @param {string} text */
  #complain(text) {
    const notice = one(this.#dialog, ".refusal p");
    write(notice, text);
    notice.hidden = !text;
    if (text) notice.scrollIntoView({ block: "nearest" });
  }

  /** A refusal leaves the form, and the attempt behind it, as they were. @param {() => Promise<unknown>} work */
  #trying = async (work) => {
    this.#complain("");
    try {
      await work();
    } catch (error) {
      if (error instanceof Refusal && this.#dialog.open) this.#complain(error.message);
      else this.#app.fail(error);
    }
  };

  /** Another instance in the same view, with the same searches. @param {Address} address */
  async #go(address) {
    const app = this.#app;
    const searches = address.moves
      ? {}
      : partOf(app.address, (key) => ["algorithm", "versus", ...PARAMETERS, ...VERSUS_KEYS].includes(key));
    // The page behind a modal dialog is inert, so it must close before the new view takes the focus.
    const waiting = new AbortController();
    const close = () => {
      if (app.view) return;
      waiting.abort(); // Once: it may be opened again before the view is ready.
      this.#dialog.close();
    };
    app.changed.hear(close, waiting.signal);
    try {
      const going = app.visit({ puzzle: app.instance.puzzle, mode: app.mode, ...searches, ...address });
      holdKey(going); // A second Enter would land in the new puzzle.
      await going;
      focusPuzzle(app);
    } finally {
      waiting.abort();
    }
  }

  /** Choosing a level never throws an unfinished attempt away. @param {ListedLevel} level */
  async #choose({ key, address, resumed }) {
    const app = this.#app;
    const playing = app.mode === "play";
    const underWay = playing && key === this.#key && app.address.moves && !this.#won;
    if (!underWay) return this.#go((playing && resumed) || address);
    holdKey();
    this.#dialog.close();
    focusPuzzle(app);
  }

  /** @param {string} pane @param {Node[]} parts @param {() => Promise<unknown>} submit */
  #fill(pane, parts, submit) {
    const form = one(this.#dialog, `#pane-${pane}`, HTMLFormElement);
    one(form, ".fields").replaceChildren(...parts);
    let sending = false;
    form.onsubmit = async (event) => {
      event.preventDefault();
      if (sending) return; // A second press must not make a second puzzle.
      sending = true;
      try {
        await this.#trying(submit);
      } finally {
        sending = false;
      }
    };
  }

  /** @param {Catalogue} catalogue */
  #listLevels({ levels }) {
    const page = {
      current: this.#key,
      amount: this.#app.painter.amount,
      choose: (/** @type {ListedLevel} */ level) => this.#trying(() => this.#choose(level)),
      go: (/** @type {Address} */ address) => this.#trying(() => this.#go(address)),
    };
    const items = withProgress(this.#app.instance.puzzle, levels).map((level) => levelItem(level, page));
    one(this.#dialog, ".levels").replaceChildren(...items);
  }

  /** @param {Catalogue} catalogue */
  #offerNew({ difficulties }) {
    const { address, instance } = this.#app;
    one(this.#dialog, "[data-pane=fresh]").hidden = !difficulties.length;
    const titles = Object.fromEntries(difficulties.map(({ name, title }) => [name, title]));
    const usual = address.difficulty in titles ? address.difficulty : difficulties[0]?.name;
    const difficulty = choice(t("Difficulty"), titles, usual);
    const seed = textInput("", { inputMode: "numeric" });
    const help = t(
      "A seed is the number that a puzzle is made from. Leave it empty for a surprise, or type the one that your class is using.",
    );
    this.#fill("fresh", [difficulty.element, labelled(t("Seed"), seed, help)], async () => {
      const label = { seed: seed.value.trim() || randomSeed(), difficulty: difficulty.value };
      await this.#go(await generated(instance.puzzle, label));
    });
  }

  /** @param {Catalogue} catalogue */
  async #offerOwn({ levels }) {
    const { instance } = this.#app;
    const key = this.#key;
    const makeEditor = await editorFor(instance);
    this.#editing.abort();
    this.#editing = new AbortController();
    this.#own = { puzzle: instance.puzzle, key, changed: false };
    const { mayBeImpossible } = instance.setup.common;
    one(this.#dialog, ".closing label").hidden = !mayBeImpossible;
    const host = { trying: this.#trying, levels, signal: this.#editing.signal };
    const editor = makeEditor(instance, host);
    this.#fill("own", editor.parts, async () => {
      const parameters = await checked(instance, await editor.parameters());
      const rules = isOwnGraph(instance, parameters) && rulesForOwnGraph(this.#app.address);
      await this.#go({
        ...parameters,
        ...rules,
        ...(mayBeImpossible && this.#secret.checked && { secret: "1" }),
      });
      this.#own = { puzzle: instance.puzzle, key: this.#key, changed: false };
      const remark = editor.opened?.();
      if (remark) this.#app.say(`${remark} ${this.#app.caption}`);
    });
  }
}

/** Whether a person's own edges replace the built-in ones. Berkeley's files, which set `children`, keep its rules.
 * @param {import("../app/app.js").Instance} instance @param {Address} parameters */
const isOwnGraph = ({ parameters: before }, { edges, children }) =>
  before.edges === "romania" && edges !== before.edges && !children;
