// On a projector, the teacher may be keeping the optimum back.

export const answersHidden = () => document.documentElement.dataset.answers === "hidden";

/** @param {() => void} listener @param {AbortSignal} signal */
export function onAnswersToggled(listener, signal) {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ["data-answers"] });
  signal.addEventListener("abort", () => observer.disconnect());
}
