// Be the algorithm: the student runs a small search, and the page checks every step against the real one.

import { taskAnswered, taskSet } from "../../app/task.js";
import { bindKeys } from "../../core/controls/keys.js";
import { all, enable, make, one, write } from "../../core/dom.js";
import { rememberCourse, rulesIn, searchIn } from "../../core/rules.js";
import { ask } from "../../core/server.js";
import { tellLeadUp } from "../../panels/captions.js";
import { offerAlgorithms, openRun } from "../../panels/choice.js";
import { showRules } from "../../panels/course/index.js";
import { nextOut } from "../../panels/next-out.js";
import { SearchBoard } from "../../panels/search-board.js";
import { SearchTree } from "../../panels/search-tree/search-tree.js";
import { noteAnswer } from "../../progress/missed.js";
import { Moment } from "../../run/moment.js";
import { tell } from "../../run/sentences.js";
import { paragraph, t, tn } from "../../text.js";
import { moveByArrows } from "./arrows.js";
import { childCards, memoryCards, memoryOf, paintCards, waitingCards } from "./cards.js";
import { carryOver, isRightIn } from "./courses.js";
import { fitProjector, Pager } from "./fit.js";
import { offerSmaller, offerTrickier } from "./offers.js";
import { OtherCourses } from "./others.js";
import {
  firstSteps,
  isKept,
  isNext,
  isSmall,
  isTooEasy,
  MISSED,
  questionsOf,
  RIGHT,
  recordIn,
  SHOWN,
  SMALL,
  scoreOf,
  WRONG,
} from "./questions.js";
import { answerTo, whyMismarked, whyNotTaken, wordingOf } from "./reasons.js";

/**
 * @import { Address } from "../../core/address.js"
 * @import { App, View } from "../../app/app.js"
 * @import { Answer } from "./courses.js"
 * @import { Question } from "./questions.js"
 * @typedef {(moment: Moment, slowly: boolean, question?: Question) => void} Picture
 */

/** @param {App} app @param {AbortSignal} signal @returns {Promise<View>} */
export async function open(app, signal) {
  const run = await openRun(app, "algorithm", signal);
  await run.reach(SMALL.steps);
  const { log } = run;
  const small = isSmall(log);
  const steps = small ? log.steps : app.address.part === "first" ? firstSteps(log) : 0;
  const questions = await questionsOf(log, steps, async (moves) => {
    const { trail } = await ask("prepare", { ...app.subject, moves: moves.join(",") }, signal);
    return trail.at(-1);
  });

  const root = app.lay("quiz");
  moveByArrows(one(root, ".options"), signal);
  const select = one(root, ".controls select", HTMLSelectElement);
  offerAlgorithms(app, select, "algorithm", run);
  showRules(app, one(root, ".names-rules"), log.plan);
  const tree = new SearchTree(one(root, ".search-tree"), app.painter, signal, { selectable: false });
  const board = new SearchBoard(app, one(root, ".board"), (id) => tree.point(id), signal);

  /** @type {Question | undefined} */
  let asked;
  const pager = new Pager(root);
  const fit = () => fitProjector(root, pager, asked);
  const repaint = () => {
    if (signal.aborted) return;
    paintCards(root, app.painter);
    fit();
  };
  app.changed.hear(fit, signal); // A longer caption or a hidden panel changes the room.
  const look = new MutationObserver(repaint);
  look.observe(document.documentElement, { attributes: true });
  signal.addEventListener("abort", () => look.disconnect());
  addEventListener("resize", repaint, { signal });
  document.fonts.ready.then(repaint);

  /** @type {Picture} */
  const picture = (moment, slowly, question) => {
    asked = question;
    pager.reset();
    tree.show(moment, slowly);
    board.show(moment, slowly);
    const [name, ids] = memoryOf(moment);
    one(root, ".seen").replaceChildren(...memoryCards(moment, ids));
    write(one(root, "[data-panel=seen] h2 span"), name);
    write(one(root, "[data-panel=seen] small"), tn("{n} state", "{n} states", ids.length));
    paintCards(root, app.painter); // It is fitted when its caption is said.
  };
  if (isTooEasy(questions)) offerTrickier(app, log, signal).catch(app.fail);
  if (small || steps)
    return new Quiz(app, questions, new Moment(log, { step: steps }), { picture, pager }, signal);

  picture(new Moment(log, { step: 0 }), false);
  for (const element of all(root, "[data-panel=question], .controls button")) element.hidden = true;
  await offerSmaller(app, log, signal);
  const forward = () => {
    const offer = all(root, ".first, .smaller").find(({ hidden }) => !hidden);
    offer?.click();
    return Boolean(offer);
  };
  return { forward, backward: () => false };
}

/** All that is on screen follows from the questions and the record of answers, which the address holds. */
class Quiz {
  #app;
  #questions;
  #end;
  #picture;
  #pager;
  #record;
  #others;
  /** Counts answers, so that word of an old one is not shown beside a new. */
  #turn = 0;

  /** @param {App} app @param {Question[]} questions @param {Moment} end
   * @param {{picture: Picture, pager: Pager}} screen @param {AbortSignal} signal */
  constructor(app, questions, end, { picture, pager }, signal) {
    this.#app = app;
    this.#questions = questions;
    this.#end = end;
    this.#picture = picture;
    this.#pager = pager;
    this.#record = recordIn(app, questions.length);
    this.#others = new OtherCourses(app, end.log, signal);

    /** @type {Record<string, () => unknown>} */
    const actions = {
      check: () => this.#check(),
      show: () => this.#show(),
      back: () => this.#back(),
      again: () => this.#go(""),
      watch: () => app.show("watch", searchIn(app.address)),
    };
    for (const button of all(app.root, "[data-do]"))
      button.addEventListener("click", actions[button.dataset.do ?? ""]);
    const marking = () => this.#question?.kind === "mark";
    bindKeys([{ keys: ["Enter"], does: t("Check"), run: actions.check, when: marking }], signal);
    // A box that was reached by keyboard keeps its keys from the shortcuts, but has no use for Enter.
    this.#part(".options").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !marking()) return;
      event.preventDefault();
      if (!event.repeat) this.#check();
    });
    this.#go(this.#record);
  }

  forward() {
    return this.#pager.turn(1) || this.#show();
  }

  backward() {
    return this.#pager.turn(-1) || this.#back();
  }

  #show() {
    if (!this.#question) return false;
    this.#pass(SHOWN);
    return true;
  }

  #back() {
    if (!this.#past) return false;
    this.#go(this.#past.slice(0, -1));
    return true;
  }

  /** For a room's vote. */
  question() {
    const question = this.#question;
    return question?.kind === "take" ? nextOut(question.moment, this.#app.painter) : null;
  }

  /** After a vote. */
  move() {
    this.#show();
  }

  /** @param {Address} address */
  async progressUnder(address) {
    return this.#past
      ? carryOver(this.#record, this.#end.log, await this.#others.logUnder(rulesIn(address)))
      : {};
  }

  get #past() {
    return this.#record.replace(MISSED, "");
  }

  /** @returns {Question | undefined} */
  get #question() {
    return this.#questions[this.#past.length];
  }

  /** @param {string} selector */
  #part(selector) {
    return one(this.#app.root, selector);
  }

  /** @param {Question} question @param {number} id @param {HTMLElement} card */
  #take(question, id, card) {
    if (isNext(question, id)) return this.#pass(RIGHT);
    const { text, fair } = whyNotTaken(question, id, this.#app.painter);
    this.#askOthers(question, id).catch(this.#app.fail);
    if (fair) this.#app.say(text);
    else this.#miss(card, text);
  }

  #check() {
    const question = this.#question;
    if (question?.kind !== "mark") return;
    const cards = all(this.#app.root, ".child");
    const ticks = cards.map((card) => one(card, "input", HTMLInputElement).checked);
    const [first, ...others] = [...question.children.entries()].filter(
      ([index, child]) => ticks[index] !== isKept(child),
    );
    if (!first) return this.#pass(RIGHT);
    this.#askOthers(question, ticks).catch(this.#app.fail);
    const [index, child] = first;
    const reason = whyMismarked(question, child, this.#app.painter);
    const more = others.length ? tn("{n} more is wrong.", "{n} more are wrong.", others.length) : "";
    this.#miss(cards[index], `${reason} ${more}`.trim());
    this.#pager.show(cards[index]);
    one(cards[index], "input").focus();
  }

  /** A student may be following another course. If so, the answer stands, and the quiz goes on by those rules.
   * @param {Question} question @param {Answer} answer */
  async #askOthers(question, answer) {
    const [app, { log }, record] = [this.#app, this.#end, this.#marked(RIGHT)];
    const turn = this.#withdraw();
    const found = await this.#others.find((other) => isRightIn(other, log, question, answer));
    if (!found || turn !== this.#turn) return;
    const rules = found.log.plan.rules?.name ?? "";
    const button = this.#part(".elsewhere button");
    write(this.#part(".elsewhere span"), t("That is right under other rules: {rules}.", { rules }));
    write(button, t("Use those rules"));
    button.hidden = false;
    button.onclick = async () => {
      rememberCourse(found.rules);
      if (record.endsWith(RIGHT)) this.#noteFirstTry(true);
      const progress = carryOver(record, log, found.log, question.step);
      await app.go({ ...app.place, ...found.rules, ...progress }).catch(app.fail);
      all(app.root, ".options :is(button, input), [data-do=again]")[0]?.focus();
    };
    app.note({}); // The question has less room.
  }

  #withdraw() {
    write(this.#part(".elsewhere span"), "");
    this.#part(".elsewhere button").hidden = true;
    return ++this.#turn;
  }

  /** The record, once this question is past. A miss counts, however it is got past. @param {string} mark */
  #marked(mark) {
    return this.#past + (this.#record.endsWith(MISSED) ? WRONG : mark);
  }

  /** The question stays, to be tried again for no mark. @param {HTMLElement} card @param {string} reason */
  #miss(card, reason) {
    for (const other of all(this.#app.root, ".wrong")) other.classList.remove("wrong");
    card.classList.add("wrong");
    this.#noteFirstTry(false);
    this.#record = this.#past + MISSED;
    this.#noteRecord();
    this.#app.say(reason);
  }

  /** So that a missed question can be offered again. A lesson keeps its own, and a class's are nobody's.
   * @param {boolean} right */
  #noteFirstTry(right) {
    const { address, instance } = this.#app;
    if (address.lesson || address.room || address.projector) return;
    const { puzzle, moves = "", part = "", algorithm = instance.usual.algorithm } = address;
    const quiz = {
      puzzle,
      ...instance.parameters,
      ...searchIn(address),
      mode: "quiz",
      algorithm,
      moves,
      part,
    };
    noteAnswer(quiz, this.#past.length, right);
  }

  #noteRecord() {
    const answer = { answers: this.#record };
    this.#app.note(answer);
    if (taskSet.value?.kind !== "quiz") return;
    taskAnswered.tell({
      answer,
      done: !this.#question,
      missed: [...this.#record].some((it) => it !== RIGHT),
    });
  }

  /** @param {string} mark */
  #pass(mark) {
    const question = /** @type {Question} */ (this.#question);
    const answer = answerTo(question, this.#app.painter);
    if (this.#marked(mark).endsWith(RIGHT)) this.#noteFirstTry(true);
    this.#go(this.#marked(mark), mark === RIGHT ? `${t("Right.")} ${answer}` : answer);
  }

  /** @param {string} record @param {string} [answer] To the question just passed. */
  #go(record, answer) {
    const app = this.#app;
    // The focus must not be lost with a card or a button that goes away.
    const answering = document.activeElement?.matches(".options *, [data-do=check], [data-do=again]");
    this.#record = record;
    this.#withdraw();
    const question = this.#question;
    const score = scoreOf(record);
    this.#part("[data-panel=question]").hidden = !question;
    this.#part("[data-panel=result]").hidden = Boolean(question);
    // It keeps its place, or the other buttons would move under a thumb.
    this.#part("[data-do=check]").classList.toggle("idle", question?.kind !== "mark");
    enable(this.#part("[data-do=show]"), Boolean(question));
    enable(this.#part("[data-do=back]"), score.past > 0);
    const values = { number: score.past + 1, count: this.#questions.length, right: score.right };
    write(this.#part(".progress"), question ? t("Question {number} of {count}: {right} right", values) : "");

    const caption = question ? this.#pose(question) : this.#finish(score);
    this.#picture(question?.moment ?? this.#end, Boolean(answer), question);
    this.#noteRecord();
    app.say(answer ? `${answer} ${caption}` : caption);
    if (answering) this.#part(question ? ".options :is(button, input)" : "[data-panel=result] h2").focus();
  }

  /** @param {Question} question @returns {string} What to do next. */
  #pose(question) {
    const { painter } = this.#app;
    const { kind, moment } = question;
    const [prompt, rule] = wordingOf(question, painter);
    const round = tell(moment, "round_label", moment.round.first, painter, {
      number: moment.log.rounds.indexOf(moment.round) + 1,
    });
    this.#part("#quiz-prompt").replaceChildren(prompt, ...(round ? [" ", make("small", {}, round)] : []));
    write(this.#part("#quiz-rule"), rule);
    const options = this.#part(".options");
    if (kind === "mark") {
      options.replaceChildren(...childCards(question, painter));
      const leadUp = moment.beginsRound && tellLeadUp(moment, painter);
      return paragraph(leadUp, t("Each move leads to a child. Tick any to keep, then press Check."));
    }
    options.replaceChildren(...waitingCards(moment, (id, card) => this.#take(question, id, card)));
    return moment.step
      ? t("Choose the next state.")
      : t(
          "You are {algorithm}. To expand a state is to try each of its moves. Choose the first one to expand.",
          { algorithm: moment.log.plan.title },
        );
  }

  /** @param {ReturnType<typeof scoreOf>} score @returns {string} The score in a sentence. */
  #finish({ right, answered, shown }) {
    const { ending, step } = this.#end;
    const score = answered
      ? t("Score: {right} of {answered} right first time.", { right, answered })
      : t("No score: no question was answered.");
    write(this.#part("[data-panel=result] h2"), score);
    write(
      this.#part(".unscored"),
      shown
        ? tn(
            "{n} answer was shown without a try, and is not counted.",
            "{n} answers were shown without a try, and are not counted.",
            shown,
          )
        : "",
    );
    const cut = tn(
      "That was the first step. The search goes on.",
      "Those were the first {n} steps. The search goes on.",
      step,
    );
    write(this.#part(".outcome"), ending?.text ?? cut);
    return score;
  }
}
