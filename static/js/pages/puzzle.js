// Starts the puzzle page.

import { App } from "../app/app.js";
import { setUpPlainStyle } from "../app/plain-style.js";
import { setUpClassroom } from "../classroom/start/index.js";
import { SITE } from "../core/address.js";
import { setUpMenus } from "../core/controls/menu.js";
import { one } from "../core/dom.js";
import { Refusal } from "../core/server.js";
import { setUpDemos } from "../export/demo.js";
import { setUpExport } from "../export/dialog.js";
import { setUpEmbedding } from "../export/embed.js";
import { setUpPictures } from "../export/pictures.js";
import { setUpSharing } from "../export/share.js";
import { setUpWorksheetLink } from "../export/worksheet-link.js";
import { setUpCourse } from "../panels/course/index.js";
import { setUpLaboratory } from "../panels/open-laboratory.js";
import { openWatch } from "../panels/open-watch.js";
import { setUpSettings } from "../settings/index.js";
import { followSearches } from "../usercode/follow-checker.js";
import { setUpOpenFile } from "../usercode/index.js";
import { partsOf } from "../views/index.js";
import { setUpTours } from "../views/play/tour.js";
import { setUpQuizInvitation } from "../views/quiz/invitation.js";

export const app = new App(partsOf);

setUpMenus();
setUpSharing(app);
setUpEmbedding(app);
setUpPlainStyle(app);
setUpSettings(app);
setUpCourse(app);
setUpExport(app);
setUpDemos(app);
setUpTours(app);
setUpQuizInvitation(app);
setUpLaboratory(app);
setUpWorksheetLink(app);
setUpPictures(app);
setUpClassroom(app);
setUpOpenFile(app);
followSearches(app);

one(document, ".bar .tabs").addEventListener("click", async ({ target }) => {
  const mode = target instanceof HTMLElement && target.dataset.mode;
  if (!mode || !(await app.settled()) || mode === app.mode) return;
  if (mode === "watch") openWatch(app);
  else app.show(mode);
});
one(document, "#problem button").addEventListener("click", () => app.warn(""));
addEventListener("popstate", () => app.followHistory());

async function openFirstView() {
  if (SITE) app.address = await (await import("../site/in-full.js")).inFull(app.address);
  await app.go(app.address, { replace: true });
}

const { puzzle, mode = "" } = app.address;
openFirstView().catch((error) => {
  app.fail(error);
  // Never a blank page: under the message, the classic.
  if (error instanceof Refusal) app.go({ puzzle, mode }, { replace: true }).catch(app.fail);
});
