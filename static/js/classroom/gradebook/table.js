// Students by task, a page at a time.

import { enable, make, one, write } from "../../core/dom.js";
import { t, tn } from "../../text.js";
import { choices, choose } from "./choices.js";
import { arrange, isTrouble } from "./order.js";
import { gradeOf, spellMarks } from "./wording.js";

/** @import { Gradebook } from "./gradebook.js" */
/** @import { Assignment, Cell, Line } from "../marks/types.js" */

const PAGE = 100;

/** @param {string} column @param {string} name @param {string} [small] */
function heading(column, name, small = "") {
  const onclick = () =>
    choose({ sort: (choices.value.sort ?? "name") === column ? `-${column}` : column, page: "" });
  const button = make(
    "button",
    { onclick, title: name },
    make("span", { dir: "auto" }, name),
    make("small", {}, small),
  );
  const cell = make("th", { scope: "col" }, button);
  cell.dataset.column = column;
  return cell;
}

/** @param {Cell} cell */
const markCell = (cell) =>
  make(
    "td",
    {},
    make(
      "span",
      { className: `mark ${gradeOf(cell)}` },
      cell.marks === null ? t("unmarked") : spellMarks(cell.marks),
    ),
  );

/** @param {Line} line @param {Assignment} assignment */
function rowOf(line, { tasks, most }) {
  const { key, name, source, note, label, cells, total, out_of: marked } = line;
  const who = make(
    "th",
    { scope: "row" },
    make("button", { ariaHasPopup: "dialog" }, make("bdi", {}, name || t("No name"))),
    ...(isTrouble(line) ? [make("span", { className: "standing", title: note }, label)] : []),
  );
  const sum = make("td", { className: "total" }, total === null ? "–" : spellMarks(total));
  // Unmarked code counts neither for nor against.
  if (marked !== null && marked < most) sum.append(make("small", { className: "muted" }, ` / ${marked}`));
  const rest = cells.length
    ? [sum, ...cells.map(markCell)]
    : [make("td", { colSpan: tasks.length + 1, className: "why" }, note, make("small", {}, source))];
  const row = make(
    "tr",
    { className: line.counted ? "" : "uncounted", onclick: () => choose({ open: key }) },
    who,
    ...rest,
  );
  row.dataset.key = key;
  return row;
}

/** @param {(number | null | undefined)[]} values */
function average(values) {
  const known = values.filter((value) => typeof value === "number");
  return known.length ? spellMarks(known.reduce((sum, value) => sum + value) / known.length) : "–";
}

/** @param {Gradebook} gradebook */
export function setUpTable(gradebook) {
  const { tasks, most } = gradebook.assignment;
  const panel = one(document, "#marks");
  const [scroller, body] = [one(panel, ".scroller"), one(panel, "tbody")];
  const [find, trouble] = [one(panel, "#find", HTMLInputElement), one(panel, "#trouble-only")];
  const [earlier, later] = [one(panel, "[value=earlier]"), one(panel, "[value=later]")];
  const worth = (/** @type {number} */ marks) => t("out of {marks}", { marks });
  const headings = [
    heading("name", t("Student")),
    heading("total", t("Total"), worth(most)),
    ...tasks.map(({ title, marks }, at) => heading(String(at + 1), `${at + 1}. ${title}`, worth(marks))),
  ];
  one(panel, "thead tr").replaceChildren(...headings);
  let [page, pages, drawn] = [1, 1, ""];

  const render = () => {
    const { sort = "name", only } = choices.value;
    const lines = arrange(gradebook.lines, choices.value);
    pages = Math.max(1, Math.ceil(lines.length / PAGE));
    page = Math.max(1, Math.min(Math.floor(Number(choices.value.page)) || 1, pages));
    const focused = document.activeElement?.closest("tr")?.dataset.key;
    body.replaceChildren(
      ...lines.slice((page - 1) * PAGE, page * PAGE).map((line) => rowOf(line, gradebook.assignment)),
    );
    if (focused) focusRow(focused, { preventScroll: true });
    for (const cell of headings) {
      const { column } = cell.dataset;
      cell.ariaSort = sort === column ? "ascending" : sort === `-${column}` ? "descending" : null;
    }
    const counted = gradebook.lines.filter(({ counted }) => counted);
    const columns = [
      counted.map(({ total }) => total),
      ...tasks.map((_, at) => counted.map(({ cells }) => cells[at]?.marks)),
    ];
    one(panel, "tfoot tr").replaceChildren(
      make("th", { scope: "row" }, t("Average")),
      ...columns.map((values) => make("td", {}, average(values))),
    );
    const troubled = gradebook.lines.filter(isTrouble).length;
    trouble.hidden = !troubled && !only;
    trouble.ariaPressed = String(Boolean(only));
    write(trouble, tn("{n} needs a look", "{n} need a look", troubled));
    one(panel, "#nobody").hidden = lines.length > 0 || !gradebook.lines.length;
    one(panel, ".pager").hidden = pages === 1;
    write(one(panel, ".pager span"), t("{page} of {pages}", { page, pages }));
    enable(earlier, page > 1);
    enable(later, page < pages);
  };

  const turn = (/** @type {number} */ to) => to >= 1 && to <= pages && choose({ page: String(to) });
  earlier.addEventListener("click", () => turn(page - 1));
  later.addEventListener("click", () => turn(page + 1));
  find.addEventListener("input", () => choose({ find: find.value, page: "" }));
  trouble.addEventListener("click", () => choose({ only: choices.value.only ? "" : "trouble", page: "" }));
  gradebook.changes.hear(render);
  choices.follow((chosen) => {
    const wanted = JSON.stringify([chosen.sort, chosen.find, chosen.only, chosen.page]);
    if (wanted === drawn) return;
    drawn = wanted;
    render();
    scroller.scrollTop = 0;
  });
}

/** @param {string} key @param {FocusOptions} [options] */
export function focusRow(key, options) {
  const button = document.querySelector(`#marks [data-key="${CSS.escape(key)}"] button`);
  if (button instanceof HTMLElement) button.focus(options);
}
