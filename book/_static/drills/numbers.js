// Reading and comparing numbers, as clustlib/course/reading.py and answers.py do.

const DECIMAL = String.raw`(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?`;
const TERM = new RegExp(
  String.raw`^([+-]?)(${DECIMAL})?(?:\*?√(?:(${DECIMAL})|\((${DECIMAL})\)))?$`,
);
const LONGEST_NUMBER = 60;

/**
 * @param {string} typed Such as "1/3", "0,333" or "sqrt(2)/2".
 * @returns {number | null}
 */
export function parseNumber(typed) {
  const grouped = typed.toLowerCase().replace(/(\d)\s(?=\d{3}(?!\d))/g, "$1");
  if (grouped.length > LONGEST_NUMBER || /\d\s+\d/.test(grouped)) return null;
  const text = grouped
    .replace(/\s/g, "")
    .replaceAll(",", ".")
    .replaceAll("−", "-")
    .replaceAll("sqrt", "√");
  const terms = [];
  for (const term of text.split("/")) {
    const [, sign, factor, root, bracketed] = TERM.exec(term) ?? [];
    if (!(factor || root || bracketed)) return null;
    terms.push(Number(sign + (factor ?? "1")) * Math.sqrt(Number(root ?? bracketed ?? 1)));
  }
  if (terms.length === 1) return terms[0];
  return terms.length === 2 && terms[1] !== 0 ? terms[0] / terms[1] : null;
}

/**
 * @param {number} found
 * @param {number} wanted
 * @param {number | null} decimals
 * @returns {boolean}
 */
export function agrees(found, wanted, decimals = null) {
  const gap = Math.abs(found - wanted);
  if (decimals === null) return gap <= 1e-9 + 1e-14 * Math.abs(wanted);
  const scale = 10 ** decimals;
  const cut = Math.trunc(wanted * scale * (1 + 1e-12)) / scale;
  return gap * scale <= 0.6 + 1e-9 || agrees(found, cut);
}

/**
 * Whether a wrong number is the right one with too few decimals, or rounded too early.
 * @param {number} found
 * @param {number} wanted
 * @param {number | null} decimals
 */
export function isRough(found, wanted, decimals = null) {
  if (decimals === null || found === 0) return false;
  for (let places = 1; places < decimals; places++) {
    const shifted = found * 10 ** places;
    if (agrees(found, wanted, places) && agrees(shifted, Math.round(shifted))) return true;
  }
  return Math.abs(found - wanted) * 10 ** decimals < 1.5;
}
