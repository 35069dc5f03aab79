// Plain figures of what is on screen, which the server draws.

import { versusRulesIn } from "../core/rules.js";
import { ask } from "../core/server.js";
import { t } from "../text.js";

/**
 * @import { Address } from "../core/address.js"
 * @import { App, View } from "../app/app.js"
 * @import { Clock } from "../run/clock.js"
 * @import { Export } from "./dialog.js"
 */

/** @param {App} app @param {"board" | "tree"} kind @param {string} extension
 * @param {Address} changes To the page's address. @param {AbortSignal} [signal] @returns {Promise<string>} */
export async function askFigure(app, kind, extension, changes, signal) {
  const address = { ...app.place, ...changes, ...(kind === "board" && app.painter.figureParameters?.()) };
  return (await ask("figure", { ...app.subject, address, kind, extension }, signal)).text;
}

/** @param {import("../run/moment.js").Cursor} cursor */
export const cursorKeys = ({ step, tried }) => ({ step: String(step), tried: String(tried ?? "") });

/** The board and the tree of each search on screen, or else the board alone. @param {App} app @returns {Export[]} */
export function figures(app) {
  const { clock, titles } = /** @type {Partial<View & {clock: Clock}>} */ (app.view ?? {});
  const runs = app.mode === "watch" || app.mode === "compare" ? (clock?.runs ?? []) : [];
  const boards = app.painter.figureParameters ? /** @type {const} */ (["board"]) : [];
  /** @param {"board" | "tree"} kind @param {string} what @param {() => Address} changes */
  const formats = (kind, what, changes) =>
    Object.entries({ svg: "SVG", tex: "TikZ" }).map(([extension, format]) => ({
      title: t("{what}, as {format}", { what, format }),
      extension,
      text: () => askFigure(app, kind, extension, changes()),
    }));
  return [
    ...runs.flatMap(({ log }, index) => {
      const search = titles?.[index] ?? log.plan.title;
      const names = {
        board: t("The board of {search}", { search }),
        tree: t("The search tree of {search}", { search }),
      };
      const changes = () => {
        clock?.pause();
        const rules = index ? versusRulesIn(app.address) : {};
        return { ...rules, algorithm: log.plan.algorithm, ...cursorKeys(clock?.cursor ?? { step: 0 }) };
      };
      return [...boards, /** @type {const} */ ("tree")].flatMap((kind) =>
        formats(kind, names[kind], changes),
      );
    }),
    ...boards.flatMap((kind) =>
      runs.length
        ? formats(kind, t("The board without its search"), () => ({ mode: "play" }))
        : formats(kind, t("The board"), () => ({ mode: "play" })),
    ),
  ];
}
