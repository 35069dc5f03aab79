// "Try again": the puzzles and questions that this person missed, latest first.

import { linkTo } from "../core/address.js";
import { make, one } from "../core/dom.js";
import { ask, Refusal } from "../core/server.js";
import { missedSlides } from "../progress/lessons.js";
import { missedPuzzles, missedQuizzes } from "../progress/missed.js";
import { t, tn } from "../text.js";
import { SHOWN } from "../views/quiz/questions.js";

/** @import { Address } from "../core/address.js" */

/** @typedef {{href: string, title: string, why: string, at: number, address?: Address}} Offer */

const AT_A_TIME = 4;

/** @param {Record<string, string>} titles Of the puzzles that are served here. @returns {Offer[]} */
function offers(titles) {
  /** @type {Record<string, string>} */
  const reasons = {
    "given-up": t("Not solved yet"),
    helped: t("Solved with help"),
    "above-best": t("Solved, but there is a better way"),
  };
  const puzzles = missedPuzzles().map(({ how, ...rest }) => ({ ...rest, why: reasons[how] }));
  const quizzes = missedQuizzes().map(({ address, questions, at }) => ({
    address: /** @type {Address} */ ({ ...address, answers: SHOWN.repeat(questions[0]) }),
    why: tn("Be the algorithm: {n} question", "Be the algorithm: {n} questions", questions.length),
    at,
  }));
  return [
    ...[...puzzles, ...quizzes]
      .filter(({ address }) => address.puzzle in titles)
      .map((each) => ({ ...each, href: linkTo(each.address), title: titles[each.address.puzzle] })),
    ...missedSlides().map(({ lesson, ...rest }) => ({ ...rest, why: t("From “{lesson}”", { lesson }) })),
  ].sort((a, b) => b.at - a.at);
}

/** Which one of its kind it is, as only the server can say. @param {Address} address */
async function nameInFull(address) {
  /** @type {import("../app/app.js").Instance} */
  const { title, summary, algorithms } = await ask("open", { puzzle: address.puzzle, parameters: address });
  const algorithm = algorithms.find(({ name }) => name === address.algorithm);
  return [title, summary, algorithm?.title].filter(Boolean).join(" · ");
}

/** @param {Offer} offer */
function row({ href, title, why, address }) {
  const name = make("b", {}, title);
  if (address)
    nameInFull(address).then(
      (inFull) => name.replaceChildren(inFull),
      (error) => error instanceof Refusal || reportError(error), // Its own page says what is wrong.
    );
  return make("li", {}, make("a", { href }, name, " ", make("span", { className: "muted" }, why)));
}

/** @param {HTMLElement} root */
export function showMissed(root) {
  const waiting = offers(JSON.parse(root.dataset.titles ?? ""));
  const [list, more] = [one(root, "ul"), one(root, "button")];
  /** @param {number} count */
  const add = (count) => {
    const rows = waiting.splice(0, count).map(row);
    list.append(...rows);
    more.hidden = !waiting.length;
    return rows;
  };
  const shown = Math.max(AT_A_TIME, list.childElementCount);
  root.hidden = !waiting.length;
  list.replaceChildren();
  add(shown);
  more.onclick = () => one(add(AT_A_TIME)[0], "a").focus();
}
