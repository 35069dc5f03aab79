// Watch: one search, on the board and in the queue. The tree, code, table and counters are a press away.

import { arranged, shownIn } from "../../app/panels.js";
import { one } from "../../core/dom.js";
import { captionOf } from "../../panels/captions.js";
import { offerAlgorithms, openRun } from "../../panels/choice.js";
import { showCounters } from "../../panels/counters.js";
import { nextOut } from "../../panels/next-out.js";
import { QueuePanel } from "../../panels/queue.js";
import { SearchBoard } from "../../panels/search-board.js";
import { SearchTree } from "../../panels/search-tree/search-tree.js";
import { clickerFor, startClock } from "../../panels/transport.js";
import { tn } from "../../text.js";
import { showCode } from "./code.js";
import { offerExtras } from "./extras.js";
import { Inspector } from "./inspector.js";
import { layOut } from "./layout.js";
import { offerLearning, withName } from "./onward.js";
import { offerRoutes } from "./routes.js";
import { nameSettings } from "./settings.js";
import { introduction, isSimple, offerDetail, plainCaption } from "./simple.js";
import { labelsOf, offerTable } from "./table.js";
import { offerTextbookTree } from "./textbook-tree.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Clock } from "../../run/clock.js"
 * @import { Cursor, Moment } from "../../run/moment.js"
 */

/** @param {App} app @param {AbortSignal} signal */
export async function open(app, signal) {
  const run = await openRun(app, "algorithm", signal);
  const { plan } = run.log;
  const labels = isSimple(app) ? null : await labelsOf(app, plan, signal);
  const root = app.lay("watch");
  const introduce = introduction();
  const panel = (/** @type {string} */ name) => one(root, `[data-panel=${name}]`);

  /** @param {number} id @param {Cursor} [cursor] */
  const inspect = (id, cursor) => {
    if (cursor) clock.seek(cursor);
    tree.select(id);
  };
  const tree = new SearchTree(one(root, ".search-tree"), app.painter, signal);
  const board = new SearchBoard(app, one(panel("board"), ".board"), (id) => tree.point(id), signal);
  const queue = new QueuePanel(app, panel("queue"), plan, inspect, signal);
  const inspector = new Inspector(app, one(root, ".inspector"), inspect, signal);
  const light = showCode(app, panel("code"), plan);
  offerAlgorithms(app, one(root, ".watch-head select", HTMLSelectElement), "algorithm", run);
  nameSettings(app, run.log);
  arranged.hear(() => {
    const hasTree = shownIn(app).includes(panel("map"));
    layOut(app);
    queue.allowPicking(hasTree);
    if (!hasTree && tree.selected >= 0) tree.select(-1);
  }, signal);
  const showTable = offerTable(app, labels, signal);
  const showTextbookTree = offerTextbookTree(app, signal);
  if (isSimple(app)) offerDetail(app);
  else offerExtras(app, Boolean(labels), signal);
  /** @param {Moment} moment */
  const tell = (moment) =>
    isSimple(app) ? withName(plainCaption(moment, app.painter), moment) : captionOf(moment, app.painter);

  /** The node that the address picks, until the search has got that far. */
  let picked = /^\d+$/.test(app.address.pick ?? "") ? Number(app.address.pick) : -1;
  tree.picked.hear(() => {
    inspector.show(clock.moments[0], tree.selected);
    app.note({ pick: tree.selected < 0 ? "" : String(tree.selected) });
  });
  const closeInspector = () => {
    tree.select(-1);
    tree.focus();
  };
  one(root, ".inspector .close").addEventListener("click", closeInspector);
  one(root, ".inspector").addEventListener("keydown", ({ key }) => key === "Escape" && closeInspector());
  one(root, ".replay").addEventListener("click", () => {
    tree.select(-1); // The inspector would hide the board.
    board.playRoute();
  });

  let routesOffered = !app.instance.countsRoutes;
  /** @param {Clock} clock */
  const picture = (clock) => {
    const [moment] = clock.moments;
    const slowly = !clock.seeking && (!clock.running || clock.pace <= 3);
    tree.show(moment, slowly);
    if (slowly) board.show(moment, true);
    if (picked < 0 || clock.seeking) return;
    const id = moment.has(picked) ? picked : -1;
    picked = -1;
    queueMicrotask(() => tree.select(id)); // The clock may be only starting.
  };
  /** @param {Clock} clock @param {boolean} racing */
  const text = (clock, racing) => {
    const [moment] = clock.moments;
    const solved = moment.route.length > 0;
    const progress = tn("Searching: {n} state seen", "Searching: {n} states seen", moment.seen);
    app.say(clock.seeking ? progress : introduce(moment) || tell(moment), {
      quietly: racing || (clock.running && clock.pace > 0.5),
    });
    board.show(moment, false);
    queue.show(moment, !racing);
    inspector.show(moment, tree.selected);
    light(moment);
    if (isSimple(app)) offerLearning(app, moment);
    showTable(moment);
    showTextbookTree(moment);
    showCounters(panel("counters"), moment);
    one(root, ".after-search").hidden = !solved;
    if (solved && !routesOffered) {
      routesOffered = true;
      offerRoutes(app, one(root, ".all-routes"), plan.moves.join(","), signal).catch(app.fail);
    }
  };
  const clock = startClock(app, [run], { picture, text }, signal);

  return {
    ...clickerFor(clock),
    question: async () => pauseToAsk(app, clock),
    move: () => clock.step(1),
  };
}

/** Stops at a whole step, for the class to say what comes next. @param {App} app @param {Clock} clock */
async function pauseToAsk({ painter }, clock) {
  clock.pause();
  const [moment] = clock.moments;
  const { log, step } = moment;
  await clock.runs[0].reach(step + 1);
  if (step >= log.steps) return null;
  if (moment.tried !== undefined) clock.seek({ step });
  return nextOut(clock.moments[0], painter);
}
