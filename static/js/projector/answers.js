// On a projector, whatever gives the optimum away stays hidden until the teacher reveals it.

const page = document.documentElement;

export const answersHidden = () => page.dataset.answers === "hidden";

/** Views that speak of the answer listen for "answers" on the document. @param {boolean} shown */
export function revealAnswers(shown) {
  if (shown !== answersHidden()) return;
  if (shown) delete page.dataset.answers;
  else page.dataset.answers = "hidden";
  document.dispatchEvent(new Event("answers"));
}
