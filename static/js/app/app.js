// The puzzle page: one instance, one view of it, a caption, and the address that holds them.

import { linkTo, PAGE_KEYS, partOf, readAddress } from "../core/address.js";
import { holdKey } from "../core/controls/presses.js";
import { all, make, one, stamp, write } from "../core/dom.js";
import { AFRESH, rulesIn, rulesToTake } from "../core/rules.js";
import { ask, Refusal, reachServer } from "../core/server.js";
import { News } from "../core/state.js";
import { t } from "../text.js";
import { HistoryWriter } from "./history.js";

/**
 * @import { Address } from "../core/address.js"
 * @import { Painter } from "../boards/types.js"
 * @import { Presented, ViewScene } from "./scene.js"
 * @import { Offered } from "../panels/course/dialog.js"
 */

/**
 * What the server says of one puzzle with its parameters.
 * @typedef {object} Instance
 * @property {string} puzzle
 * @property {Record<string, string>} parameters
 * @property {string} title
 * @property {string} summary
 * @property {string} rules
 * @property {any} setup For the painter.
 * @property {boolean} hasTour
 * @property {number} picks How many choices make a move; 0 if moves are typed.
 * @property {boolean} equalCosts
 * @property {boolean} countsRoutes
 * @property {{name: string, label: string, help: string}[]} fields
 * @property {Offered[]} algorithms
 * @property {{conventions: string[], ties: string[]}} rulesKnown
 * @property {{name: string, title: string, note: string}[]} estimates
 * @property {{algorithm: string, versus: string, convention: string, estimate: string, optimal: string[]}} usual
 *   The searches that views open on, and those sure of the optimum.
 */

/**
 * A view is a module, listed in views/index.js, whose `open(app, signal)` fills the page and returns this.
 * It only shows: it states its scene with `app.present`, and keeps a person's work in the address or in a `Work`.
 * The signal is aborted when the view closes.
 * @typedef {object} View
 * @property {() => boolean} forward One press of a clicker. False if there is nothing further.
 * @property {() => boolean} backward
 * @property {() => Promise<boolean>} [settle] For one that edits its instance: finishes what is under way. False
 *   if the instance is not what the person sees, for which the view gives the reason.
 * @property {string} [summary] Of what it shows, where that is not the instance.
 * @property {string[]} [titles] Of its searches, where there are several.
 * @property {(address: Address) => Promise<Address>} [progressUnder] What it would keep under other rules.
 */

/** @typedef {{open: (app: App, signal: AbortSignal) => Promise<View>}} Opener */

/**
 * @typedef {object} ViewKind
 * @property {string} mode As an address names it.
 * @property {() => Promise<Opener>} load
 * @property {string} [title] Of its tab, if it is a puzzle's own.
 * @property {Address} [address] Where its tab first leads, if not to the page's instance.
 * @property {string[]} [sharedWithWatch] Keys that go along between the two.
 */

/** @typedef {{painter: Painter, views: ViewKind[]}} Parts */

/** What a view forgets when its instance is edited. */
const EDITED = { ...AFRESH, moves: "", claim: "", review: "", seed: "", difficulty: "", walls: "" };

/** @param {Instance} instance */
const nameOf = ({ puzzle, parameters }) => JSON.stringify([puzzle, parameters]);

export class App {
  /** @type {News} A view has opened. */
  opened = new News();
  /** @type {News} The address, the caption or the scene has changed. */
  changed = new News();
  /** @type {News<ViewScene>} */
  presented = new News();
  /** @type {Address} */
  address = readAddress(location.href);
  /** Set before any view opens. */
  instance = /** @type {Instance} */ ({});
  painter = /** @type {Painter} */ ({});
  /** @type {View | undefined} */
  view;
  /** @type {ViewScene | undefined} What the main board shows. There is none between two views. */
  scene;
  caption = "";
  /** The caption for those who only watch: it tells them to press nothing, and may be empty. */
  narration = "";
  /** Holds the view's panels and its controls. */
  root = one(document, "main");
  /** @type {(address: Address) => Promise<unknown>} Sets up what an address needs, before its view opens. */
  prepare = () => Promise.resolve();

  #closing = new AbortController();
  #going = new AbortController();
  #opening = Promise.resolve();
  #history = new HistoryWriter(history);
  /** @type {{subject: string, views: Record<string, Address>} | null} Where each view of one instance was
   * left. It is kept in the history entry, so it outlasts a reload. */
  #left = history.state;
  /** @type {ViewKind[]} */
  #views = [];
  #partsOf;

  /** @param {(instance: Instance) => Promise<Parts>} partsOf */
  constructor(partsOf) {
    this.#partsOf = partsOf;
  }

  get mode() {
    return this.address.mode || "play";
  }

  /** How every question to the server names this instance. */
  get subject() {
    return { puzzle: this.instance.puzzle, parameters: this.instance.parameters };
  }

  /** The address of what is on screen, without the page's own keys. */
  get place() {
    return partOf(this.address, (key) => !PAGE_KEYS.includes(key));
  }

  /** The rules for another view of this instance. Once a search has been on screen, they stay as they are. */
  get rules() {
    const modes = [this.mode, ...Object.keys(this.#viewsLeft(this.instance))];
    return modes.every((mode) => mode === "play") ? rulesToTake(this.address) : rulesIn(this.address);
  }

  /** The person's own way to another instance. Unlike a link or a lesson, it takes their course along.
   * @param {Address} address */
  visit(address) {
    return this.go({ ...rulesToTake(this.address), ...address });
  }

  /**
   * Open any puzzle in any view. If the server refuses its parameters, this throws and nothing changes.
   * @param {Address} address @param {{replace?: boolean, edited?: boolean}} [options] Whether to replace the
   *   history entry, and whether this is the same instance after an edit.
   */
  go(address, { replace = false, edited = false } = {}) {
    const opening = this.#open(address, replace, edited);
    this.#opening = opening.catch(() => {});
    if (!replace) holdKey(opening);
    return opening;
  }

  /** An instance's parts, and the script of one of its views. @param {Instance} instance @param {string} wanted */
  async #load(instance, wanted) {
    const { painter, views } = await this.#partsOf(instance);
    const view = views.find(({ mode }) => mode === wanted) ?? views[0];
    return { painter, views, mode: view.mode, module: await view.load() };
  }

  /** @param {Address} address @param {boolean} replace @param {boolean} edited */
  async #open(address, replace, edited) {
    this.#going.abort();
    this.#going = new AbortController();
    const { signal } = this.#going;
    await this.prepare(address);
    /** @type {Instance} */
    const instance = await ask("open", { puzzle: address.puzzle, parameters: address }, signal);
    // Only now that the server is known to be there: a browser never tries a failed import again.
    const { painter, views, mode, module } = await this.#load(instance, address.mode).catch((error) =>
      this.#loadAfresh(address, error, signal),
    );
    signal.throwIfAborted();

    this.#closing.abort();
    this.#closing = new AbortController();
    const leaving = Boolean(this.view);
    if (edited) this.#carryViewsTo(instance);
    if (leaving) this.#leave(instance);
    this.view = this.scene = undefined;
    this.instance = instance;
    [this.painter, this.#views] = [painter, views];
    const fields = instance.fields.map(({ name }) => name);
    this.address = {
      ...instance.parameters,
      ...partOf(address, (key) => !fields.includes(key) && key !== "from" && address[key] !== ""),
      ...this.#pageKeysBeside(address),
      mode,
    };
    if (leaving && !replace) this.#history.push(linkTo(this.address), this.#left);
    delete this.root.dataset.view;
    this.#label();
    if (address.mode && address.mode !== mode) {
      this.warn(t("mode must be one of {allowed}.", { allowed: views.map((view) => view.mode).join(", ") }));
    }
    this.note({});
    this.view = await module.open(this, this.#closing.signal);
    this.root.dataset.view = mode;
    this.#label();
    this.opened.tell();
  }

  /** @param {Address} address */
  #pageKeysBeside(address) {
    return partOf(this.address, (key) => PAGE_KEYS.includes(key) && !(key in address));
  }

  /** A script that did not arrive can be had only by a new page.
   * @param {Address} address @param {unknown} error @param {AbortSignal} [signal] @returns {Promise<never>} */
  async #loadAfresh(address, error, signal) {
    if (!this.view) throw error;
    await ask("open", this.subject, signal);
    location.assign(linkTo({ ...address, ...this.#pageKeysBeside(address) }));
    throw new DOMException("The page is being left.", "AbortError");
  }

  /** For a script that most visits never need: the result fetches it when first called.
   * @template Module @param {() => Promise<Module>} load @returns {() => Promise<Module>} */
  whenWanted(load) {
    const fetchScript = async () => {
      if (this.view) await reachServer();
      return load().catch((error) => this.#loadAfresh(this.address, error));
    };
    /** @type {Promise<Module> | undefined} */
    let loading;
    return () => {
      loading ??= fetchScript();
      return loading;
    };
  }

  /** Another view of this instance. Without `address`, it opens where it was left.
   * @param {string} mode @param {Address} [address] */
  show(mode, address) {
    const { rules, instance } = this;
    const [from, to] = [this.mode, mode].map((each) => this.#views.find((view) => view.mode === each));
    const other = mode === "watch" ? from : this.mode === "watch" ? to : undefined;
    const shared = Object.fromEntries(
      other?.sharedWithWatch?.map((key) => [key, this.address[key] ?? ""]) ?? [],
    );
    const wanted = { ...rules, ...shared };
    const fresh = {
      puzzle: instance.puzzle,
      ...instance.parameters,
      ...wanted,
      ...(address ?? to?.address),
      mode,
    };
    const left = address ? undefined : this.leftAt(mode);
    const isAsLeft = Object.entries(wanted).every(([key, value]) => (left?.[key] ?? "") === value);
    return this.go(left ? { ...left, ...wanted, ...(!isAsLeft && AFRESH) } : fresh).catch(this.fail);
  }

  /** Whether the page's instance is what the person sees, once any opening or edit under way is finished. */
  async settled() {
    await this.#opening;
    const { view } = this;
    return Boolean(view) && ((await view?.settle?.()) ?? true) && view === this.view;
  }

  /** For a view that changes its own instance, and stays open. @param {Address} parameters */
  async revise(parameters) {
    const { signal } = this.#closing;
    const revised = { ...this.instance, parameters };
    const old = this.instance.parameters;
    this.#carryViewsTo(revised);
    this.instance = revised;
    this.address = { ...parameters, ...partOf(this.address, (key) => !(key in old)) };
    this.note({ seed: "", difficulty: "" });
    const instance = await ask("open", this.subject, signal);
    const { painter, views } = await this.#partsOf(instance);
    signal.throwIfAborted();
    if (this.instance !== revised) return;
    this.#carryViewsTo(instance);
    [this.instance, this.painter, this.#views] = [instance, painter, views];
    // As the server spells them, which is how a reload would.
    this.address = { ...instance.parameters, ...partOf(this.address, (key) => !(key in parameters)) };
    this.#label();
    this.note({});
  }

  /** Where a view of this instance was left, if it has been open.
   * @param {string} mode @returns {Address | undefined} */
  leftAt(mode) {
    return this.#viewsLeft(this.instance)[mode];
  }

  /** @param {Instance} instance */
  #viewsLeft(instance) {
    return this.#left?.subject === nameOf(instance) ? this.#left.views : {};
  }

  /** An edit leaves the other views as they were set up: their algorithm, their table. @param {Instance} next */
  #carryViewsTo(next) {
    if (nameOf(next) === nameOf(this.instance)) return;
    const views = Object.entries(this.#viewsLeft(this.instance)).map(([mode, address]) => {
      const kept = partOf(address, (key) => !(key in this.instance.parameters) && !(key in EDITED));
      return [mode, { ...kept, ...next.parameters }];
    });
    this.#left = { subject: nameOf(next), views: Object.fromEntries(views) };
  }

  /** @param {Instance} next */
  #leave(next) {
    const subject = nameOf(next);
    const here = subject === nameOf(this.instance) && { [this.mode]: this.place };
    this.#left = { subject, views: { ...this.#viewsLeft(next), ...here } };
    this.warn("");
  }

  #label() {
    const { title, summary } = this.instance;
    document.title = `${title} · Frontier`;
    write(one(document, "#title"), title);
    write(one(document, "#instance"), this.view?.summary ?? summary);
    this.#offerOwnViews();
    for (const tab of all(document, "[data-mode]")) {
      tab.ariaCurrent = tab.dataset.mode === this.mode ? "page" : null;
    }
  }

  /** A tab that is still wanted stays, and so keeps the focus. */
  #offerOwnViews() {
    const views = this.#views.flatMap(({ mode, title }) => (title ? [{ mode, title }] : []));
    const tabs = one(document, ".bar .tabs");
    for (const tab of all(tabs, ".own-view"))
      if (!views.some(({ mode }) => mode === tab.dataset.mode)) tab.remove();
    for (const { mode, title } of views) {
      const tab =
        all(tabs, `[data-mode=${mode}]`)[0] ?? tabs.appendChild(make("button", { className: "own-view" }));
      tab.dataset.mode = mode;
      write(tab, title);
    }
  }

  /** Fill the page from a <template> that has a .stage and a .controls. @param {string} template */
  lay(template) {
    const view = stamp(template);
    one(document, "#stage").replaceChildren(one(view, ".stage"));
    one(document, "#controls").replaceChildren(one(view, ".controls"));
    return this.root;
  }

  /** Record a change in the address; "" removes a key. @param {Address} changes */
  note(changes) {
    this.address = partOf({ ...this.address, ...changes }, (key) => changes[key] !== "");
    this.#writeAddress();
    this.changed.tell();
  }

  #writeAddress() {
    const link = linkTo(this.address);
    if (link === location.pathname + location.search + location.hash) this.#history.forget();
    else this.#history.replace(link, this.#left);
  }

  /** After the browser's own Back or Forward. */
  followHistory() {
    this.#history.forget();
    this.address = readAddress(location.href);
    this.#left = history.state;
    this.go(this.address, { replace: true }).catch(this.fail);
  }

  /** @param {string} caption
   * @param {{quietly?: boolean, narration?: string}} [options] Quietly, a screen reader skips it. */
  say(caption, { quietly = false, narration = caption } = {}) {
    const element = one(document, "#caption");
    element.ariaLive = quietly ? "off" : "polite";
    this.caption = caption;
    this.narration = narration;
    write(element, caption);
    this.changed.tell();
  }

  /** State what the view shows. @param {Presented} scene */
  present(scene) {
    this.scene = { ...scene, subject: scene.subject ?? this.subject };
    this.presented.tell(this.scene);
    this.changed.tell();
  }

  /** Show a problem above the view; "" takes it away. @param {string} text */
  warn(text) {
    const notice = one(document, "#problem");
    write(one(notice, "span"), text);
    notice.hidden = !text;
  }

  /** For `.catch`: shows a refusal, and ignores an answer that is no longer wanted. @param {unknown} error */
  fail = (error) => {
    if (error instanceof Refusal) this.warn(error.message);
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  };
}
