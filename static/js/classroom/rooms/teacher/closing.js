import { askFirst } from "../../../core/controls/confirm.js";
import { t } from "../../../text.js";

/** @param {import("./room.js").Room} room */
export async function askToClose(room) {
  const sure = await askFirst(t("Close the room? Its votes and results will be gone."), t("Close the room"));
  if (sure && !room.signal.aborted) room.close();
}
