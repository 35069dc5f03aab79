// At the end of a newcomer's first search: what it is called, and the way on to /learn.

import { all, one } from "../../core/dom.js";
import { paragraph, t } from "../../text.js";

/** @import { App } from "../../app/app.js" */
/** @import { Moment } from "../../run/moment.js" */

/** @param {string} caption @param {Moment} moment */
export const withName = (caption, { ending, log: { plan } }) =>
  ending
    ? paragraph(
        caption,
        plan.words.called ?? t("This way of searching is called {algorithm}.", { algorithm: plan.title }),
      )
    : caption;

/** A lesson or a room has a next step of its own, and a saved page has no link. @param {App} app @param {Moment} moment */
export function offerLearning({ root, address }, { ending }) {
  for (const link of all(root, ".learn-on")) {
    link.hidden = !ending || Boolean(address.lesson || address.room || address.embed);
    one(root, ".transport [data-do=run]").classList.toggle("primary", link.hidden);
  }
}
