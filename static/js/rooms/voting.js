// The teacher's side of a vote: on the view's next move, or on a lesson's prediction.

import { one, write } from "../dom.js";
import { showVotes } from "../lessons/strip.js";
import { t } from "../text.js";
import { ballotOf } from "./room.js";
import { MOST_ROWS, showTally } from "./tally.js";

/**
 * @import { App, View } from "../app.js"
 * @import { Room } from "./room.js"
 * @import { Question, Vote } from "./types.js"
 */

/** @typedef {View & {question?: () => Promise<Question | null> | null, move?: (id: string) => unknown}} Asking */

/** A vote is about one position, and ends if the teacher leaves it. @param {App} app */
function positionOf({ subject, mode, address: { moves = "", algorithm = "", step = "", answers = "" } }) {
  return JSON.stringify([subject, mode, moves, algorithm, Number(step), answers]);
}

/** Whichever press of it. @param {App} app */
export const slideOf = ({ address: { lesson = "", slide = "" } }) => `${lesson} ${slide.split(".")[0]}`;

/** Of options that tie, the first. @param {Vote} vote */
function winner(vote) {
  const { options, counts = [] } = ballotOf(vote);
  const most = Math.max(...counts);
  return most > 0 ? options[counts.indexOf(most)] : undefined;
}

/** @param {App} app @param {Room} room @param {HTMLElement} tally @param {AbortSignal} signal */
export function setUpVoting(app, room, tally, signal) {
  const { ledger } = room;
  const strip = one(document, "#vote-strip");
  const onward = one(strip, ".primary");
  const view = () => /** @type {Asking | undefined} */ (app.view);
  const own = () => (ledger.vote?.prediction ? undefined : ledger.vote);
  const possible = () => Boolean(view()?.question) && !ledger.challenge?.running && !ledger.vote;
  let putAway = "";

  const ask = async () => {
    if (!view()?.question) return app.warn(t("There is no next move to vote on here."));
    if (!possible()) return;
    try {
      const question = await view()?.question?.();
      if (signal.aborted || !possible()) return;
      if (!question?.options.length) return app.warn(t("There is no next move to vote on here."));
      app.warn("");
      room.startVote(question, positionOf(app), false);
      onward.focus();
    } catch (error) {
      app.fail(error);
    }
  };
  const end = () => {
    if (strip.contains(document.activeElement)) one(document, "#room").focus();
    room.endVote();
  };
  const advance = () => {
    const vote = own();
    if (!vote?.revealed) return room.reveal();
    // A search takes its own next step, whatever the class expected.
    const move = app.mode === "play" ? winner(vote)?.id : vote.question.right[0];
    end();
    if (move !== undefined) view()?.move?.(move);
  };
  strip.addEventListener("clicker", (event) =>
    /** @type {CustomEvent} */ (event).detail > 0 ? advance() : end(),
  );
  onward.addEventListener("click", advance);
  one(strip, ".quiet").addEventListener("click", end);
  one(tally, "button").addEventListener("click", () => {
    putAway = ledger.vote?.round ?? "";
    render();
  });

  /** @param {string} type @param {(event: CustomEvent) => unknown} listener */
  const on = (type, listener) =>
    app.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event)), { signal });
  on("predict", (event) => {
    const { vote, challenge } = ledger;
    const slide = slideOf(app);
    // After a reload the lesson asks again, and the votes, or a challenge that was set since, must stand.
    if (challenge?.running && challenge.slide === slide) return;
    event.preventDefault();
    const { prompt, options, right } = event.detail;
    if (vote?.about === slide || room.resumeVote(slide)) return;
    room.startVote({ prompt, options, right }, slide, true);
  });
  on("reveal", () => ledger.vote?.about === slideOf(app) && room.reveal());
  const checkPlace = () => {
    const slide = slideOf(app);
    const elsewhere = (/** @type {Vote | undefined} */ vote) =>
      vote?.prediction && !vote.about.startsWith(`${app.address.lesson} `);
    if ([ledger.vote, ...(ledger.shelved ?? [])].some(elsewhere)) room.forgetPredictions();
    const { vote, challenge } = ledger;
    if (vote?.prediction ? vote.about !== slide : vote && app.view && vote.about !== positionOf(app)) {
      room.endVote();
    }
    if (!ledger.vote && !challenge?.running) room.resumeVote(slide);
  };
  on("change", checkPlace);
  on("open", () => {
    checkPlace();
    render();
  });

  /** @param {Vote} vote */
  const nextStep = (vote) => {
    if (!vote.revealed) return t("Reveal the votes");
    if (app.mode !== "play") return t("Take the step");
    return winner(vote) ? t("Play the winning move") : t("Carry on");
  };
  /** @param {Vote} vote */
  const showOnWall = (vote) => {
    const some = Object.keys(vote.cast).length;
    write(one(tally, "h2"), t("{some} of {all} voted", { some, all: ledger.students.length }));
    one(tally, "p").hidden = vote.question.right.length > 0;
    if (!tally.parentElement?.matches("#stage")) one(document, "#stage").append(tally);
    // Nobody can scroll a wall, so it has as many rows as fit.
    let rows = MOST_ROWS;
    do showTally(one(tally, "ul"), ballotOf(vote), rows);
    while (tally.scrollHeight > tally.clientHeight && --rows > 1);
  };
  const render = () => {
    showVotes(ledger.vote?.prediction ? ballotOf(ledger.vote).counts : undefined);
    const vote = own();
    strip.hidden = !vote;
    strip.classList.toggle("undecided", Boolean(vote && !vote.revealed));
    if (vote) {
      write(one(strip, "p"), vote.question.prompt);
      write(onward, nextStep(vote));
    }
    if (vote?.revealed && vote.round !== putAway) showOnWall(vote);
    else tally.remove();
  };
  room.addEventListener("change", render);
  addEventListener("resize", render, { signal });
  signal.addEventListener("abort", () => showVotes(undefined));
  return { ask, possible };
}
