// The classroom on the puzzle page. Most visits want no lesson and no room, so each is fetched only when it is.

import { SITE } from "../../core/address.js";
import { one } from "../../core/dom.js";
import { setUpExhibit } from "../marks/exhibit.js";
import { setUpProjector } from "../projector/projector.js";
import { setUpRooms } from "./rooms.js";

/** @param {import("../../app/app.js").App} app */
export function setUpClassroom(app) {
  setUpProjector(app);
  setUpExhibit(app);

  const roomReady = SITE ? undefined : setUpRooms(app);
  const lessons = app.whenWanted(() => import("./lessons.js"));
  /** @type {Promise<void> | undefined} */
  let lessonsReady;
  app.prepare = ({ lesson }) => {
    if (lesson) lessonsReady ??= lessons().then(({ setUpLessons }) => setUpLessons(app));
    return Promise.all([roomReady, lessonsReady]);
  };

  const adding = app.whenWanted(() => import("../maker/adding.js"));
  one(document, "#add-slide").addEventListener("click", () =>
    adding()
      .then(({ offerToAdd }) => offerToAdd(app))
      .catch(app.fail),
  );
}
