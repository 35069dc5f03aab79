// Rooms on the puzzle page, for the teacher who leads one or the student who has been set a challenge.

import { compete, watchForPlayOutside } from "../rooms/student/contestant.js";
import { handInToRoom } from "../rooms/student/handing-in.js";
import { teach } from "../rooms/teacher/index.js";

/** @param {import("../../app/app.js").App} app */
export function setUpRooms(app) {
  const { student } = app.address;
  if (student) return compete(app, student);
  if (app.address.lesson) handInToRoom();
  teach(app);
  watchForPlayOutside(app);
}
