// The editor's side of the frame that shows Play, Watch, Compare and the quiz. pages/code-viewer.js is the other.

import { chosenTheme } from "../core/controls/preferences.js";
import { t } from "../text.js";
import { openSandbox } from "./sandbox.js";

export class Viewer {
  /** @type {ReturnType<typeof openSandbox> | undefined} */
  #opening;
  #box;
  #addresses;
  #ask;

  /** @param {HTMLElement} box @param {{sandbox: string, viewer: string}} addresses
   * @param {(event: string, message: object) => Promise<unknown>} ask */
  constructor(box, addresses, ask) {
    this.#box = box;
    this.#addresses = addresses;
    this.#ask = ask;
    chosenTheme.watch(() => this.#send({}));
  }

  async #open() {
    const response = await fetch(this.#addresses.viewer);
    if (!response.ok) throw new Error(response.statusText);
    const content = { page: await response.text(), title: t("Your code at work") };
    const port = await openSandbox(this.#addresses.sandbox, this.#box, content);
    port.onmessage = ({ data: { event, message }, ports: [back] }) =>
      this.#ask(event, message).then(
        (reply) => back.postMessage(reply),
        () => {}, // Python has been stopped, and the view has gone with it.
      );
    return port;
  }

  /** @param {object} message */
  async #send(message) {
    (await this.#opening)?.postMessage({ ...message, theme: chosenTheme.value });
  }

  /** Each version of the code gets a new frame, so that nothing of the last one is left in it.
   * @param {unknown} address As Python gave it. */
  async show(address) {
    this.#box.hidden = false;
    this.#opening ??= this.#open();
    await this.#send({ address });
  }

  close() {
    this.#box.hidden = true;
    this.#opening?.then(
      (port) => port.terminate(),
      () => {},
    );
    this.#opening = undefined;
  }
}
