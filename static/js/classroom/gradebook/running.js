// Handed-in code runs only when the teacher asks, in the same contained Python as the editor's checker.

import { CodeMarker } from "../../code/marker.js";
import { one, write } from "../../core/dom.js";
import { listed, paragraph, t, tn } from "../../text.js";

/** @param {import("./gradebook.js").Gradebook} gradebook @param {(error: unknown) => void} fail */
export function setUpRunning(gradebook, fail) {
  const panel = one(document, "#code");
  const [button, bar] = [one(panel, "button"), one(panel, "progress", HTMLProgressElement)];
  /** @type {CodeMarker | undefined} */
  let marker;
  /** @type {AbortController | undefined} */
  let running;
  /** @type {WeakSet<object>} The entries whose code ran out of time. */
  const late = new WeakSet();

  const waiting = () =>
    [...gradebook.entries.values()].flatMap((entry) =>
      (entry.row?.cells ?? []).flatMap(({ share, code, address }, task) =>
        share === null && code && address && !entry.ran?.some((ran) => ran.task === task)
          ? [{ entry, task, code, address }]
          : [],
      ),
    );
  const render = () => {
    const left = waiting();
    const names = new Set(left.flatMap(({ entry }) => (late.has(entry) ? (entry.row?.name ?? []) : [])));
    panel.hidden = !left.length && !running;
    bar.hidden = !running;
    write(
      one(panel, "p"),
      paragraph(
        tn(
          "{n} program is unmarked until it is run.",
          "{n} programs are unmarked until they are run.",
          left.length,
        ),
        names.size &&
          t(
            "Time ran out for {names}, so no mark was given. The code or this computer is too slow: read the code, or try again.",
            { names: listed([...names]) },
          ),
      ),
    );
    write(button, running ? t("Stop") : t("Run and mark the code"));
  };

  /** @param {AbortSignal} signal */
  const run = async (signal) => {
    marker ??= new CodeMarker(panel.dataset.sandbox ?? "");
    const programs = waiting();
    Object.assign(bar, { value: 0, max: programs.length });
    for (const { entry, task, code, address } of programs) {
      if (!gradebook.entries.has(entry.key)) return;
      const mark = await marker.mark(address, code, signal);
      if (mark) await gradebook.noteRun(entry, { ...mark, task });
      else late.add(entry);
      bar.value++;
      render();
    }
  };
  button.addEventListener("click", async () => {
    if (running) return running.abort();
    running = new AbortController();
    const { signal } = running;
    render();
    await run(signal).catch((error) => signal.aborted || fail(error));
    running = undefined;
    render();
  });
  gradebook.changes.hear(render);
}
