// A student's page: the teacher's board and caption, and the vote.

import { showStyle } from "../../../app/plain-style.js";
import { Board } from "../../../boards/board.js";
import { painterFor } from "../../../boards/index.js";
import { linkTo } from "../../../core/address.js";
import { all, make, one, write } from "../../../core/dom.js";
import { ask, Refusal, socket } from "../../../core/server.js";
import { figure, language, t, tn } from "../../../text.js";
import { showTally } from "../tally.js";
import { translateQuestion } from "../translate.js";
import { receiptFor } from "./handing-in.js";
import { setUpNaming } from "./name-form.js";
import { Student } from "./student.js";

/** @import { Painter } from "../../../boards/types.js" */
/** @import { Assigned, Ballot, Showing, Task } from "../types.js" */

const main = one(document, "main");
const student = new Student(main.dataset.code ?? "");
student.fetchInputs();
const options = one(main, "#options");
const naming = setUpNaming(student, render);

/** @type {{subject: string, board: Board, painter: Painter} | undefined} It stays until the next is ready. */
let shown;
/** The last puzzle that was asked for. */
let requested = "";
let loading = false;
let drawn = "";
let leaving = false;
/** The question that the buttons are for, as the teacher's page put it. */
let asked = "";
/** @type {Pick<Ballot, "prompt" | "options"> | undefined} The same in this phone's language, if that differs. */
let translated;

/** One at a time, since the teacher may be painting. @param {Showing} showing */
async function changePuzzle({ subject: wanted, scene }) {
  const subject = JSON.stringify(wanted);
  if (subject === requested || loading) return;
  [requested, loading] = [subject, true];
  try {
    const instance = await ask("open", wanted);
    const painter = await painterFor(instance.puzzle, instance.setup);
    shown?.board.close();
    shown = { subject, painter, board: new Board(one(main, "#board"), painter) };
    shown.board.show(scene);
    drawn = JSON.stringify(scene);
    write(one(main, "#rules"), instance.rules);
  } catch (error) {
    requested = ""; // Tried again at the teacher's next step.
    if (!(error instanceof Refusal)) throw error;
    return;
  } finally {
    loading = false;
  }
  render();
}

/** @param {Showing} showing @returns {string | undefined} What the board shows, if it is up to date. */
function showBoard(showing) {
  changePuzzle(showing);
  const { subject, scene, style = "" } = showing;
  showStyle(style);
  if (shown?.subject !== JSON.stringify(subject)) return;
  if (JSON.stringify(scene) !== drawn) shown.board.show(scene);
  drawn = JSON.stringify(scene);
  return shown.painter.describe(scene.position);
}

/** @param {Ballot} ballot */
function status({ round, right, options }) {
  const mine = options.find(({ id }) => id === student.choice(round));
  if (!mine) return right ? t("You did not vote.") : t("Choose one.");
  if (student.isSending(round)) return t("Sending your vote…");
  if (!right) return t("Your vote is in. You can still change it.");
  return right.includes(mine.id)
    ? t("You were right: {option}", { option: mine.label })
    : t("You chose: {option}", { option: mine.label });
}

/** The buttons stay while the question does, so that a vote keeps the focus. @param {Ballot} ballot */
function layButtons({ round, lettered, options: choices }) {
  options.replaceChildren(
    ...choices.map(({ id }) => {
      const letter = lettered ? [make("b", {}, id), " "] : [];
      return make(
        "button",
        { onclick: () => student.vote(round, id) },
        ...letter,
        make("span"),
        make("strong", { role: "img" }),
      );
    }),
  );
}

/** @param {Ballot} told */
function showBallot(told) {
  const { round, right, source } = told;
  const question = JSON.stringify([round, told.prompt, told.options]);
  if (question !== asked) {
    [asked, translated] = [question, undefined];
    layButtons(told);
    if (source && source.language !== language) translate(told, question);
  }
  const ballot = { ...told, ...translated };
  options.classList.toggle("lettered", ballot.lettered);
  all(options, "button").forEach((button, index) => {
    const { id, label } = ballot.options[index];
    write(one(button, "span"), label);
    const [count, badge] = [ballot.counts?.[index], one(button, "strong")];
    badge.hidden = count === undefined;
    write(badge, count === undefined ? "" : figure(count));
    badge.ariaLabel = tn("{n} vote", "{n} votes", count ?? 0);
    button.setAttribute("aria-pressed", String(student.choice(round) === id));
  });
  options.hidden = Boolean(right);
  one(main, "#tally").hidden = !right;
  if (right) showTally(one(main, "#tally"), ballot);
  write(one(main, "#question"), ballot.prompt);
  write(one(main, "#voted"), status(ballot));
}

/** If this fails, the wall's words will do. @param {Ballot} ballot @param {string} question */
async function translate(ballot, question) {
  const words = await translateQuestion(ballot).catch(() => undefined);
  if (question !== asked) return;
  translated = words;
  render();
}

/** @param {Task} task */
async function startChallenge(task) {
  leaving = true;
  let { game } = student.stored;
  if (game?.task.round !== task.round) {
    // Help counts from when the challenge was set. The server gives its age, since no two clocks agree.
    const { seconds } = await ask("room_age", { code: student.code, ticket: task.ticket }).catch(() => ({
      seconds: 0,
    }));
    game = { task, moves: "", helped: false, began: Date.now() - seconds * 1000, running: true };
  }
  student.stored.game = game;
  student.save();
  location.replace(linkTo({ ...task.address, moves: game.moves, student: student.code }));
}

let captioned = 0;
/** A screen reader hears each step, but not a search at speed. @param {string} text */
function caption(text) {
  const element = one(main, "#caption");
  if (element.textContent === text) return;
  const racing = performance.now() - captioned < 1000 && student.state?.showing;
  element.setAttribute("aria-live", racing ? "off" : "polite");
  captioned = performance.now();
  write(element, text);
}

/** @param {Assigned | undefined} assignment */
function showAssignment(assignment) {
  const card = one(main, "#assigned");
  card.hidden = !assignment;
  if (!assignment) return;
  write(one(card, "h2"), assignment.title);
  write(one(card, "[role=status]"), receiptFor(student, assignment.id));
  one(card, "a", HTMLAnchorElement).href = assignment.link;
}

/** Meanwhile a search's caption, on the state before, would pass for an answer. @param {Ballot} ballot */
const asksWhatIsNext = ({ right, source }) => !right && source?.subject && source.from === undefined;

function render() {
  const { showing, ballot, task, assignment, closed } = student.state ?? {};
  if (leaving) return;
  const isNaming = naming.show();
  if (task && student.nickname && !isNaming) return void startChallenge(task);

  write(one(document, "#nickname"), student.nickname || (closed ? "Frontier" : t("Joining…")));
  write(one(main, "#trouble span"), student.trouble);
  one(main, "#trouble").hidden = !student.trouble || Boolean(closed);
  one(main, "#elsewhere").hidden = !closed && !(student.trouble && !student.nickname);
  one(document, "#leave").hidden = !student.nickname;

  const description = showing && showBoard(showing);
  one(main, "#board").hidden = !showing || !shown;
  one(main, "#rules").hidden = !showing || !shown || Boolean(ballot);
  main.classList.toggle("idle", !showing && !ballot);
  if (closed) caption(t("The teacher has closed this room."));
  else if (ballot && (showing?.caption === ballot.prompt || asksWhatIsNext(ballot))) caption("");
  else if (showing) caption(showing.caption ?? description ?? "");
  else
    caption(
      student.state && !ballot && !isNaming && !assignment ? t("You are in. Watch the big screen.") : "",
    );

  showAssignment(assignment);
  one(main, "#ballot").hidden = !ballot;
  if (ballot) showBallot(ballot);
}

const exit = one(document, "#leave", HTMLAnchorElement);
exit.addEventListener("click", async (event) => {
  event.preventDefault();
  await student.leave();
  location.assign(exit.href);
});
// The teacher's own file has changed, though its address has not.
socket.on("saved", () => {
  requested = "";
  render();
});
student.changes.hear(render);
render();
