// Draw or type: a graph's drawing and its text, each following the other.

import { Board } from "../../boards/board.js";
import { measurer } from "../../boards/graph/mini.js";
import { one, write } from "../../core/dom.js";
import { takeDrops } from "../../core/files/uploads.js";
import { Refusal } from "../../core/server.js";
import { themeOf } from "../../core/theme.js";
import { alternativeRows, choiceRows, summarise } from "../../editors/file-field.js";
import { hasPart } from "../../editors/graph/diagram.js";
import { GraphEditor } from "../../editors/graph/editor.js";
import { undoButtons } from "../../editors/undo.js";
import { t } from "../../text.js";
import { setUpDetails } from "./details.js";
import { GraphDrafts } from "./drafts.js";
import { graphLook } from "./look.js";
import { diagramFor } from "./submit.js";

/** @import { App, View } from "../../app/app.js" */
/** @import { Alternative } from "../../core/files/uploads.js" */
/** @import { Look } from "../../editors/graph/canvas.js" */
/** @import { Change, Diagram, Part } from "../../editors/graph/diagram.js" */

/** @param {Part} chosen */
function adviceOn(chosen) {
  if (typeof chosen === "number") return t("Set this edge's cost, and which way it goes.");
  if (chosen)
    return t("To draw an edge, drag the + to another vertex, or press it and then the other vertex.");
  return t(
    "Press the grass to add a vertex, and drag one to move it. Or type or paste a graph, or drop a file.",
  );
}

class DrawGraph {
  /** @type {Part} */
  #chosen;
  /** @type {Board | undefined} In place of the drawing, for a graph that is too large. */
  #overview;
  /** @type {{blob: Blob, options: Record<string, string>, about: unknown, alternatives?: Alternative[]} | undefined} The last file, and the
   * reading or the refusal that came of it. */
  #file;
  /** @type {unknown} The reading or the refusal whose offers are on show. */
  #offered;

  /** @param {App} app @param {Diagram | undefined} diagram @param {Look} look @param {AbortSignal} signal */
  constructor(app, diagram, look, signal) {
    const { root } = app;
    this.app = app;
    this.text = one(root, "#graph-text", HTMLTextAreaElement);
    this.listed = one(root, "#graph-listed", HTMLInputElement);
    this.drafts = new GraphDrafts(app, diagram, () => this.present(), signal);
    const edit = (/** @type {Change} */ change) => this.edit(change);
    /** @type {import("../../editors/graph/editor.js").Owner} */
    const owner = {
      edit,
      choose: (part) => this.show(part ?? null),
      aim: (name) => app.say(t("Now press the other end of the edge from {name}.", { name })),
      joined() {
        if (!matchMedia("(pointer: fine)").matches) return; // A phone's keys would hide it.
        const cost = one(root, "[name=cost]", HTMLInputElement);
        cost.focus();
        cost.select();
      },
    };
    this.editor = new GraphEditor(one(root, "#graph-editor"), owner, look, signal);
    this.showDetails = setUpDetails(one(root, ".details"), edit, () => this.editor.focus());
    this.drafts.work.changed.hear(() => this.show(), signal);
    this.drafts.problem.watch(() => this.#tell(), signal);
    signal.addEventListener("abort", () => this.#overview?.close());
  }

  /** At once, unless typed text has yet to be read. @param {Change} change */
  async edit(change) {
    const { drafts } = this;
    if (drafts.now.unread === "text") await drafts.settle();
    if (drafts.now.unread === "text") return;
    try {
      this.show(drafts.edit(change));
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** @param {Blob} blob @param {Record<string, string>} options */
  async openFile(blob, options) {
    try {
      const alternatives = await this.drafts.open(blob, options);
      this.#file = { blob, options, about: this.drafts.now.reading, alternatives };
      this.#offered = undefined;
      this.show(null);
    } catch (error) {
      this.#file = { blob, options, about: error };
      this.#refuse(error);
    }
  }

  /** @param {unknown} error */
  #refuse(error) {
    if (!(error instanceof Refusal)) return this.app.fail(error);
    this.show();
    this.drafts.problem.value = error;
  }

  /** @param {Part | null} [part] To be the chosen one. Null is none. */
  show(part) {
    const { app, editor } = this;
    const { diagram, text, parameters, unread } = this.drafts.now;
    const chosen = part === undefined ? this.#chosen : (part ?? undefined);
    this.#chosen = diagram && hasPart(diagram, chosen) ? chosen : undefined;
    if (this.text.value !== text) this.text.value = text;
    this.listed.checked = "children" in parameters;
    one(app.root, "#graph-editor").hidden = !diagram;
    one(app.root, ".overview").hidden = Boolean(diagram);
    this.showDetails(diagram, this.#chosen);
    if (diagram) editor.show(diagram, this.#chosen);
    // A reading that ends between the press of a + and of the other end must not take the advice away.
    if (part !== undefined || unread || !diagram || !this.#chosen) this.#advise();
    this.#tell();
  }

  #advise() {
    const { diagram, unread } = this.drafts.now;
    if (unread && this.drafts.problem.value)
      return this.app.say(t("This graph cannot be searched yet. Mend it, or press Undo."));
    const tooLarge = t("This graph is too large to draw on, but it can be searched and watched.");
    this.app.say(diagram && this.editor.fits ? adviceOn(this.#chosen) : tooLarge);
  }

  /** What the server made of the text or the file, with the other readings that it offers. */
  #tell() {
    const { root } = this.app;
    const { reading, parameters, unread } = this.drafts.now;
    const problem = this.drafts.problem.value;
    const complaint = one(root, ".complaint");
    const wasHidden = complaint.hidden;
    write(complaint, problem?.message ?? "");
    complaint.hidden = !problem;
    if (problem) complaint.scrollIntoView({ block: "nearest" });
    if (complaint.hidden !== wasHidden) this.#advise();
    one(root, ".editor-frame").classList.toggle("out-of-date", unread === "text" && Boolean(problem));
    write(
      one(root, ".reading"),
      reading && !problem ? summarise({ ...reading, reference: parameters.edges ?? "" }) : "",
    );

    const about = problem ?? reading;
    if (about === this.#offered) return; // The buttons stay, in case one is being pressed.
    this.#offered = about;
    const file = this.#file?.about === about && (problem || unread !== "text") ? this.#file : undefined;
    /** @param {Record<string, string>} options */
    const take = (options) =>
      file ? this.openFile(file.blob, { ...file.options, ...options }) : this.drafts.readAs(options);
    const alternatives = file?.alternatives ?? reading?.alternatives ?? [];
    const rows = problem
      ? choiceRows(problem, take)
      : alternativeRows({ summary: "", reference: "", alternatives }, take);
    one(root, ".alternatives").replaceChildren(...rows);
  }

  present() {
    const { app } = this;
    const { start } = app.instance.setup;
    const scene = { position: { state: start, cost: 0, trail: [start] }, givesAnswer: false };
    this.#overview?.close();
    this.#overview = this.drafts.now.diagram ? undefined : new Board(one(app.root, ".overview"), app.painter);
    this.#overview?.show(scene);
    app.present(scene);
  }

  async tidy() {
    if (!(await this.drafts.settle())) return;
    const { setup } = this.app.instance;
    const diagram = await diagramFor({ ...setup, places: setup.places.map(() => null) });
    if (diagram && !this.drafts.now.unread) this.drafts.replace(diagram);
  }
}

/** @param {App} app @param {AbortSignal} signal @returns {Promise<View>} */
export async function open(app, signal) {
  const diagram = await diagramFor(app.instance.setup);
  const measure = await measurer(themeOf(app.root).font);
  signal.throwIfAborted();
  const root = app.lay("draw-graph");
  const view = new DrawGraph(app, diagram, graphLook(measure), signal);
  const { drafts, editor, text, listed } = view;

  text.oninput = () => drafts.type(text.value);
  text.onblur = () => drafts.now.unread && !drafts.problem.value && drafts.settle();
  listed.onchange = () => drafts.order(listed.checked);
  const file = one(root, "#graph-file", HTMLInputElement);
  file.onchange = async () => {
    await view.openFile(file.files?.[0] ?? new Blob(), {});
    file.value = ""; // So that it can be chosen again once it is mended.
  };
  takeDrops(one(root, ".stage"), file);
  const actions = {
    "add-vertex": () => editor.add(),
    "remove-vertex": () => editor.remove(),
    "remove-edge": () => editor.remove(),
    tidy: () => view.tidy(),
    "new-graph": () => drafts.begin(),
    "open-file": () => file.click(),
    "step-through": async () => (await drafts.settle()) && app.show("watch"),
  };
  for (const [id, action] of Object.entries(actions)) one(root, `#${id}`).onclick = action;
  const restore = () => {
    view.show(null);
    drafts.settle();
  };
  one(root, "#step-through").after(undoButtons(drafts.work, restore, signal));
  if (app.address.own) {
    app.note({ own: "" });
    drafts.resume();
  }
  restore();
  view.present();
  return { forward: () => false, backward: () => false, settle: () => drafts.settle() };
}
