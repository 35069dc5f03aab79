// The way in from Watch, which keeps its algorithm and its starting position.

/** @param {import("../app.js").App} app */
export function setUpQuizInvitation(app) {
  app.root.addEventListener("click", ({ target }) => {
    const { algorithm = "", moves = "" } = app.address;
    if (target instanceof Element && target.closest(".be-it")) app.show("quiz", { algorithm, moves });
  });
}
