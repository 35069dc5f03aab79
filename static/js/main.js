// Starts the puzzle page.

import { App } from "./app.js";
import { setUpCourse } from "./course/index.js";
import { one } from "./dom.js";
import { setUpDemos } from "./export/demo.js";
import { setUpExport } from "./export/dialog.js";
import { setUpLaboratory } from "./lab/invitation.js";
import { setUpLessons } from "./lessons/index.js";
import { setUpMenus } from "./menu.js";
import { setUpPictures } from "./pictures.js";
import { setUpTours } from "./play/tour.js";
import { setUpProjector } from "./projector/projector.js";
import { setUpQuizInvitation } from "./quiz/invitation.js";
import { setUpRooms } from "./rooms/index.js";
import { Refusal } from "./server.js";
import { setUpSettings } from "./settings/index.js";
import { setUpSharing } from "./share.js";
import { followSearches } from "./testing/follow.js";
import { openWatch } from "./watch/invitation.js";
import { setUpWorksheetLink } from "./worksheet/link.js";
import { setUpOpenFile } from "./yours/index.js";

export const app = new App();

setUpMenus();
setUpSharing(app);
setUpProjector(app);
setUpLessons(app);
setUpSettings(app);
setUpCourse(app);
setUpExport(app);
setUpDemos(app);
setUpTours(app);
setUpQuizInvitation(app);
setUpLaboratory(app);
setUpWorksheetLink(app);
setUpPictures(app);
setUpRooms(app);
setUpOpenFile(app);
followSearches(app);

one(document, ".bar .tabs").addEventListener("click", async ({ target }) => {
  const mode = target instanceof HTMLElement && target.dataset.mode;
  await app.view?.settle?.();
  if (!app.view || !mode || mode === app.mode) return;
  if (mode === "watch") openWatch(app);
  else app.show(mode, app.painter.views?.[mode]?.address);
});
one(document, "#problem button").addEventListener("click", () => app.warn(""));
addEventListener("popstate", () => app.followHistory());

const { puzzle, mode = "" } = app.address;
app.go(app.address, { replace: true }).catch((error) => {
  app.fail(error);
  // Never a blank page: under the message, the classic.
  if (error instanceof Refusal) app.go({ puzzle, mode }, { replace: true }).catch(app.fail);
});
