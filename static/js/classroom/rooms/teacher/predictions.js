// A lesson's predictions become votes, and follow the slide: asked, revealed, and asked again.

import { holdKey } from "../../../core/controls/presses.js";
import { one, write } from "../../../core/dom.js";
import { language, t } from "../../../text.js";
import { beforePress, slideShowing, slideVotes } from "../../lessons/facts.js";
import { ballotOf } from "../votes.js";

/**
 * @import { App } from "../../../app/app.js"
 * @import { Room } from "./room.js"
 */

/** @param {App} app @param {Room} room */
export function votePredictions(app, room) {
  const { record, signal } = room;
  // The next class to be given a lesson votes afresh. Only its own link, which names the room, carries it on.
  if (app.address.room !== record.code) record.forgetVotes(({ prediction }) => prediction);
  const forgetOtherLessons = () =>
    record.forgetVotes(({ prediction, about }) => prediction && !about.startsWith(`${app.address.lesson} `));

  const follow = () => {
    if (!slideShowing.value) return;
    const { slide, lesson, id, prediction, revealed } = slideShowing.value;
    const { vote, challenge } = record;
    if (vote?.prediction && vote.about !== slide) record.endVote();
    if (!prediction || challenge?.running || (revealed && !record.voteOn(slide))) return;
    const question = { ...prediction, source: { language, lesson, id } };
    record.putToClass(question, { about: slide, prediction: true, revealed });
  };

  const waits = t("The challenge is still running. End it, and the class can vote on this question.");
  let waiting = false;
  const explain = () => {
    const [showing, { challenge }] = [slideShowing.value, record];
    const asking = showing?.prediction && !showing.revealed && showing.slide !== challenge?.slide;
    if (waiting === Boolean(asking && challenge?.running)) return;
    waiting = !waiting;
    app.warn(waiting ? waits : "");
  };

  const split = one(document, "#prediction-split");
  split.addEventListener("click", () => record.showSplit(!record.vote?.split));
  beforePress.value = (direction) => {
    const used = Boolean(record.vote?.prediction) && record.pressSplit(direction);
    if (used) holdKey();
    return used;
  };

  let running = record.challenge?.running;
  room.changes.hear(() => {
    const { vote, challenge } = record;
    slideVotes.value = vote?.prediction ? ballotOf(vote).counts : undefined;
    split.hidden = !vote?.prediction || vote.revealed;
    write(split, vote?.split ? t("Hide the split") : t("Show the split"));
    if (running === challenge?.running) return;
    running = challenge?.running;
    follow();
    explain();
  });
  slideShowing.follow(follow, signal);
  slideShowing.follow(explain, signal);
  app.changed.hear(forgetOtherLessons, signal);
  signal.addEventListener("abort", () => {
    slideVotes.value = beforePress.value = undefined;
  });
}
