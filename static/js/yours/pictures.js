// Each example's picture, drawn where it is offered.

import { Board } from "../boards/board.js";
import { painterFor } from "../boards/index.js";
import { all } from "../dom.js";

for (const host of all(document, ".example-picture")) {
  const { setup, position } = JSON.parse(host.dataset.picture ?? "");
  painterFor("example", { ...setup, poster: true }).then((painter) =>
    new Board(host, painter).show({ position: { ...position, trail: [] } }),
  );
}
