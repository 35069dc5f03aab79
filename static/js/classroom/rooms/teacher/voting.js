// The teacher's side of a vote on the view's next move.

import { partOf } from "../../../core/address.js";
import { offerUndo } from "../../../core/controls/confirm.js";
import { holdKey } from "../../../core/controls/presses.js";
import { one, write } from "../../../core/dom.js";
import { language, t } from "../../../text.js";
import { takeClicker } from "../../projector/claims.js";
import { showTally } from "../tally.js";
import { translateQuestion } from "../translate.js";
import { ballotOf, winner } from "../votes.js";

/**
 * @import { App, View } from "../../../app/app.js"
 * @import { Room } from "./room.js"
 * @import { Question, Vote } from "../types.js"
 */

/** @typedef {View & {question?: () => Promise<Question | null> | null, move?: (id: string) => unknown}} Asking */

/** The keys of an address that change only how a position looks. */
const LOOKS = [
  "hide",
  "speed",
  "tried",
  "code",
  "pick",
  "coach",
  "par",
  "secret",
  "seed",
  "difficulty",
  "simple",
  "maps",
  "pane",
  "table",
  "tree",
  "queue",
];

/** A vote is about one position, and ends if the teacher leaves it. It is stored, so its shape must stay.
 * @param {App} app */
function positionOf({ subject, place }) {
  const chosen = partOf(place, (key) => !LOOKS.includes(key) && !(key in subject.parameters));
  const { puzzle: _, mode, moves = "", algorithm = "", step = "", answers = "", ...rest } = chosen;
  const others = Object.entries(rest).filter(([, value]) => value);
  return JSON.stringify([subject, mode, moves, algorithm, Number(step), answers, ...others.sort()]);
}

/** @param {App} app @param {Room} room */
export function setUpVoting(app, room) {
  const { record, signal } = room;
  const strip = one(document, "#vote-strip");
  const [onward, reopen] = [one(strip, ".primary"), one(strip, "[value=reopen]")];
  const split = one(strip, "[value=split]");
  const view = () => /** @type {Asking | undefined} */ (app.view);
  const own = () => (record.vote?.prediction ? undefined : record.vote);
  const isFree = () => !record.challenge?.running && !record.vote;

  /** @returns {Promise<Question | undefined>} None if the teacher has moved on meanwhile. */
  const question = async () => {
    const asking = view();
    const asked = await asking?.question?.();
    if (!asked?.options.length || asking !== view() || signal.aborted) return;
    const from = app.mode === "play" ? app.scene?.position.state : undefined;
    return { ...asked, source: { language, subject: app.subject, from } };
  };
  const ask = async () => {
    if (!isFree()) return;
    const asked = await question().catch(app.fail);
    if (!isFree()) return;
    if (!asked) return app.warn(t("There is no next move to vote on here."));
    app.warn("");
    record.forgetVotes(({ prediction, revealed }) => !prediction && revealed);
    record.putToClass(asked, { about: positionOf(app), prediction: false, revealed: false });
    onward.focus();
  };
  /** The teacher may have changed language since the question was put. */
  const translate = async () => {
    const vote = own();
    const source = vote?.question.source;
    if (!source || source.language === language) return;
    const words = await translateQuestion(vote.question);
    if (vote === own())
      record.putToClass({ ...vote.question, ...words, source: { ...source, language } }, vote);
  };
  const end = () => {
    if (strip.contains(document.activeElement)) one(document, "#room").focus();
    record.endVote();
  };
  let offer = new AbortController();
  const abandon = () => {
    const vote = own();
    end();
    if (!vote || vote.revealed || !Object.keys(vote.cast).length) return;
    offer = new AbortController();
    offerUndo(t("The vote has ended."), t("Reopen the vote"), ask, offer.signal);
  };
  const advance = () => {
    holdKey();
    const vote = own();
    if (record.pressSplit(1)) return;
    if (!vote?.revealed) return record.reveal(true);
    // A search takes its own next step, whatever the class expected.
    const move = app.mode === "play" ? winner(vote)?.id : vote.question.right[0];
    end();
    if (move !== undefined) view()?.move?.(move);
  };
  const retreat = () => {
    holdKey();
    if (record.pressSplit(-1)) return;
    if (!own()?.revealed) return abandon();
    onward.focus();
    record.reveal(false);
  };
  const press = (/** @type {number} */ direction) => (direction > 0 ? advance() : retreat());
  takeClicker({ layer: "vote", when: () => Boolean(own()), press }, signal);
  onward.addEventListener("click", advance);
  split.addEventListener("click", () => record.showSplit(!record.vote?.split));
  reopen.addEventListener("click", retreat);
  one(strip, "[value=end]").addEventListener("click", abandon);

  const checkPlace = () => {
    if (!app.view) return;
    const position = positionOf(app);
    if (own() && own()?.about !== position) record.endVote();
    if (!record.voteOn(position)) offer.abort();
  };
  app.changed.hear(checkPlace, signal);
  app.opened.hear(checkPlace, signal);
  translate().catch(app.fail);

  /** @param {Vote} vote */
  const nextStep = (vote) => {
    if (vote.split) return t("Reveal the answer");
    if (!vote.revealed) return record.splitFirst ? t("Show the split") : t("Reveal the votes");
    if (app.mode !== "play") return t("Take the step");
    return winner(vote) ? t("Play the winning move") : t("Carry on");
  };
  const render = () => {
    const vote = own();
    strip.hidden = !vote;
    app.root.toggleAttribute("data-undecided", Boolean(vote && !vote.revealed));
    if (!vote) return;
    write(one(strip, ".grow"), vote.question.prompt);
    write(onward, nextStep(vote));
    const ballot = ballotOf(vote);
    reopen.hidden = !vote.revealed;
    split.hidden = vote.revealed || (record.splitFirst && !vote.split);
    write(split, vote.split ? t("Hide the split") : t("Show the split"));
    one(strip, "#room-tally").hidden = !ballot.counts;
    one(strip, "#room-tally p").hidden = ballot.right?.length !== 0;
    if (ballot.counts) showTally(one(strip, "ul"), ballot);
  };
  room.changes.hear(render);
  room.changes.hear(() => isFree() || offer.abort());
  room.ending.hear(() => offer.abort());
  signal.addEventListener("abort", () => app.root.removeAttribute("data-undecided"));
  return { ask, possible: () => Boolean(view()?.question) && isFree() };
}
