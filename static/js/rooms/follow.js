// A student's page: the teacher's board and caption, and the vote.

import { linkTo } from "../address.js";
import { Board } from "../boards/board.js";
import { painterFor } from "../boards/index.js";
import { all, make, one, write } from "../dom.js";
import { ask, Refusal } from "../server.js";
import { t } from "../text.js";
import { Seat } from "./seat.js";
import { showTally } from "./tally.js";

/** @import { Ballot, Subject, Task } from "./types.js" */

const main = one(document, "main");
const seat = new Seat(main.dataset.code ?? "");
const options = one(main, "#options");

/** @type {Board | undefined} */
let board;
let subject = "";
let changes = 0;
let drawn = "";
let leaving = false;

/** @param {Subject} wanted */
async function changePuzzle(wanted) {
  const key = JSON.stringify(wanted);
  if (key === subject) return;
  subject = key;
  const change = ++changes;
  board?.close();
  board = undefined;
  try {
    const instance = await ask("open", wanted);
    const painter = await painterFor(instance.puzzle, instance.setup);
    if (change !== changes) return;
    board = new Board(one(main, "#board"), painter);
    drawn = "";
    write(one(main, "#rules"), instance.rules);
    render();
  } catch (error) {
    if (change === changes) subject = ""; // Tried again at the teacher's next step.
    if (!(error instanceof Refusal)) throw error;
  }
}

/** @param {Ballot} ballot */
function standing({ round, right, options }) {
  const mine = options.find(({ id }) => id === seat.kept.votes[round]);
  if (!mine) return right ? t("You did not vote.") : t("Choose one.");
  if (seat.owes(round)) return t("Sending your vote…");
  if (!right) return t("Your vote is in. You can still change it.");
  return right.includes(mine.id)
    ? t("You were right: {option}", { option: mine.label })
    : t("You chose: {option}", { option: mine.label });
}

/** @param {Ballot} ballot */
function showBallot(ballot) {
  const { round, right } = ballot;
  if (options.dataset.round !== round) {
    options.dataset.round = round;
    options.replaceChildren(
      ...ballot.options.map(({ id, label }) => {
        const letter = ballot.lettered ? [make("b", {}, id), " "] : [];
        return make("button", { onclick: () => seat.vote(round, id) }, ...letter, label);
      }),
    );
  }
  options.classList.toggle("lettered", ballot.lettered);
  all(options, "button").forEach((button, index) => {
    button.ariaPressed = String(seat.kept.votes[round] === ballot.options[index].id);
  });
  options.hidden = Boolean(right);
  one(main, "#tally").hidden = !right;
  if (right) showTally(one(main, "#tally"), ballot);
  write(one(main, "#question"), ballot.prompt);
  write(one(main, "#voted"), standing(ballot));
}

/** @param {Task} task */
function takeUp(task) {
  leaving = true;
  const { kept } = seat;
  if (kept.game?.task.round !== task.round) kept.game = { task, moves: "", helped: false };
  seat.save();
  const unaided = { coach: "0", par: "0" };
  location.replace(linkTo({ ...task.address, moves: kept.game.moves, ...unaided, student: seat.code }));
}

let captioned = 0;
/** A screen reader hears each step, but not a search at speed. @param {string} text */
function caption(text) {
  const element = one(main, "#caption");
  if (element.textContent === text) return;
  element.ariaLive = performance.now() - captioned < 1000 && seat.state?.showing ? "off" : "polite";
  captioned = performance.now();
  write(element, text);
}

function render() {
  const { showing, ballot, task, closed } = seat.state ?? {};
  if (leaving) return;
  if (task && seat.nickname) return takeUp(task);

  write(one(document, "#nickname"), seat.nickname || t("Joining…"));
  write(one(main, "#trouble span"), seat.trouble);
  one(main, "#trouble").hidden = !seat.trouble || Boolean(closed);
  one(main, "#elsewhere").hidden = !closed && !(seat.trouble && !seat.nickname);

  if (showing) changePuzzle(showing.subject);
  const scene = JSON.stringify(showing?.scene);
  one(main, "#board").hidden = !showing?.scene || !board;
  if (showing?.scene && scene !== drawn) board?.show(showing.scene);
  drawn = scene;
  one(main, "#rules").hidden = !showing || !board || Boolean(ballot);
  main.classList.toggle("idle", !showing && !ballot);
  if (closed) caption(t("The teacher has closed this room."));
  else if (ballot && showing?.caption === ballot.prompt) caption("");
  else caption(showing?.caption ?? (seat.state && !ballot ? t("You are in. Watch the big screen.") : ""));

  one(main, "#ballot").hidden = !ballot;
  if (ballot) showBallot(ballot);
}

seat.addEventListener("change", render);
render();
