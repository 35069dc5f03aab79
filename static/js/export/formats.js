// A table as CSV, Markdown and LaTeX. Whatever a cell holds, it stays text.

/** @import { Cell, Table } from "./trace.js" */

/** A spreadsheet would work out a cell that begins like a formula, and not one that begins with an apostrophe.
 * @param {Cell} cell */
function csvCell(cell) {
  if (typeof cell === "number" || !cell) return String(cell);
  const guard = /^\s*[-=+@＝＋－＠]/.test(cell) ? "'" : "";
  return `"${guard}${cell.replaceAll('"', '""')}"`;
}

/** Only the table, so that it sorts and filters. The mark at its head tells Excel that it is UTF-8.
 * @param {Table} table */
export function csv({ head, rows, cut }) {
  const ending = cut ? [head.map((_, index) => (index ? "" : cut))] : [];
  return `\ufeff${[head, ...rows, ...ending].map((row) => `${row.map(csvCell).join(",")}\r\n`).join("")}`;
}

/** Markup, and what would make a link, an emoji or maths of a name. @param {Cell} cell */
const markdownText = (cell) => String(cell).replace(/[\\`*_[\]<>|~&#$@]|:(?=\S)|\.(?=\p{L})/gu, "\\$&");

/** @param {Table} table */
export function markdown({ title, notes, head, rows, cut }) {
  const line = (/** @type {Cell[]} */ row) => `| ${row.map(markdownText).join(" | ")} |`;
  const table = [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
  const after = [...notes, cut].filter(Boolean).map(markdownText);
  return `${[`## ${markdownText(title)}`, table, ...after].join("\n\n")}\n`;
}

/** @type {Record<string, string>} */
const TEX_NAMES = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "`": "\\textasciigrave{}",
  "'": "\\textquotesingle{}",
  '"': "\\textquotedbl{}",
  "−": "\\textminus{}",
};

/** Braces keep TeX from joining -- into a dash, or << into a quotation mark. @param {Cell} cell */
const texText = (cell) =>
  String(cell)
    .replace(/[\u2068\u2069]/g, "")
    .replace(/[\\~^`'"−&%$#_{}]/g, (sign) => TEX_NAMES[sign] ?? `\\${sign}`)
    .replace(/([-<>,])(?=\1)/g, "$1{}");

/** What pdfLaTeX can set: Western and Central European letters, and a few signs. */
const BEYOND_PDFTEX =
  /[^\n -~\u00a0-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017eȘșȚț–—‘’“”…]/u;

/** The scripts that FreeSerif lacks, or that need shaping: a language of babel's for each, and a font. */
const SCRIPTS = /** @type {const} */ ([
  [/\p{sc=Han}/u, "chinese", "Noto Serif CJK SC"],
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, "japanese", "Noto Serif CJK JP"],
  [/\p{sc=Hangul}/u, "korean", "Noto Serif CJK KR"],
  [/\p{sc=Arabic}/u, "arabic", "FreeSerif"],
  [/\p{sc=Hebrew}/u, "hebrew", "FreeSerif"],
  [/\p{sc=Devanagari}/u, "hindi", "FreeSerif"],
  [/\p{sc=Bengali}/u, "bengali", "FreeSerif"],
  [/\p{sc=Tamil}/u, "tamil", "FreeSerif"],
  [/\p{sc=Thai}/u, "thai", "FreeSerif"],
]);

/** @param {string} body */
function preamble(body) {
  const page = [
    "\\documentclass{article}",
    "\\usepackage[margin=2cm]{geometry}",
    "\\usepackage{array,longtable}",
  ];
  if (!BEYOND_PDFTEX.test(body)) return [...page, "\\usepackage[T1]{fontenc}"];
  return [
    "% !TeX program = lualatex",
    ...page,
    "\\usepackage[english,bidi=basic,provide=*]{babel}",
    "\\babelfont{rm}{FreeSerif}",
    ...SCRIPTS.filter(([script]) => script.test(body)).flatMap(([, language, font]) => [
      `\\babelprovide[import,onchar=ids fonts]{${language}}`,
      `\\babelfont[${language}]{rm}[Renderer=HarfBuzz]{${font}}`,
    ]),
  ];
}

/** Numbers take the room that they need, and columns of text share the rest. @param {Table} table */
function texColumns({ head, rows }) {
  const weights = head.map((_, index) =>
    rows.some((row) => typeof row[index] === "number")
      ? 0
      : Math.sqrt(Math.max(8, ...rows.map((row) => String(row[index]).length))),
  );
  const room = 0.98 - 0.025 * head.length - 0.07 * weights.filter((weight) => !weight).length;
  const share = room / weights.reduce((sum, weight) => sum + weight);
  return weights
    .map((weight) =>
      weight ? `>{\\raggedright\\arraybackslash}p{${(weight * share).toFixed(2)}\\linewidth}` : "r",
    )
    .join("");
}

/** A whole document. @param {Table} table */
export function latex(table) {
  const { title, notes, head, rows, cut } = table;
  const line = (/** @type {Cell[]} */ row) => `${row.map(texText).join(" & ")} \\\\`;
  const body = [
    `\\section*{${texText(title)}}`,
    `\\begin{longtable}{${texColumns(table)}}`,
    `\\hline\n${line(head)}\n\\hline\n\\endhead`,
    ...rows.map(line),
    "\\hline\n\\end{longtable}",
    ...[...notes, cut].filter(Boolean).map((note) => `\n\\noindent ${texText(note)}`),
  ].join("\n");
  return `${[...preamble(body), "\\begin{document}", body, "\\end{document}"].join("\n")}\n`;
}
