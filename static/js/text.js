// Every sentence that a script shows comes through here, from the catalogue that the page carries.

/** @typedef {Record<string, string | number>} Values */

/** The reader's language. Under node there is no page, and it is English. */
export const language = globalThis.document?.documentElement.lang || "en";
const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 3 });
const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language === "en" ? "en-GB" : language);

/** @type {Record<string, string[]>} The forms of each sentence, by its English. */
const catalogue = JSON.parse(globalThis.document?.getElementById("catalogue")?.textContent ?? "{}");

/** A number with its digits grouped, to three decimals at most. @param {number} number */
export const figure = (number) => numbers.format(number);

/** Keeps a Hebrew or Arabic word from reordering what stands beside it. @param {string} text */
const isolated = (text) =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;

/** "1, 2 and 3". Chinese's own "and" comes without the spaces that digits need. @param {string[]} items */
export const listed = (items) => lists.format(items.map(isolated)).replace(/(\d)([和及])(?=\d)/, "$1 $2 ");

/** "1, 2, 3", with the comma that the reader's language uses in lists. @param {string[]} items */
export const series = (items) => items.map(isolated).join(t("{first}, {rest}", { first: "", rest: "" }));

/** Sentences one after another, leaving out any that are empty. @param {...(string | 0 | false)} parts */
export const paragraph = (...parts) => parts.filter(Boolean).join(language.startsWith("zh") ? "" : " ");

/** @param {string} sentence @param {Values} values */
function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? figure(value) : isolated(value);
  });
}

/**
 * A sentence in the reader's language. Numbers are grouped (72,936); pass a string to keep one as it is.
 * @param {string} english @param {Values} [values]
 */
export function t(english, values = {}) {
  return fill(catalogue[english]?.[0] ?? english, values);
}

/**
 * The same for a sentence that depends on a count, which it may name as {n}.
 * @param {string} one @param {string} many @param {number} n @param {Values} [values]
 */
export function tn(one, many, n, values = {}) {
  const forms = catalogue[one] ?? [one, many];
  return fill(forms[plurals.select(n) === "one" ? 0 : forms.length - 1], { n, ...values });
}
