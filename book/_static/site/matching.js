// How the words of a search meet a text: whatever their case, accents, hyphens or plural.

/** @type {Record<string, string>} */
const SPELLINGS = { a: "[aàâä]", c: "[cç]", e: "[eéèêë]", i: "[iîï]", o: "[oôöő]", u: "[uùûü]" };
const LIGATURES = /** @type {Record<string, string>} */ ({ oe: "œ", ae: "æ" });
const HYPHEN = "[-‐‑–_]?";
const LONG_ENOUGH = 5; // "Rand" must not find "random", but "hierarch" may find "hierarchies"

/** @param {string} text */
export function fold(text) {
  const plain = text.toLowerCase().replaceAll("œ", "oe").replaceAll("æ", "ae").normalize("NFD");
  return plain.replace(/\p{M}/gu, "");
}

/** A pattern for each word. "intra-classe" finds "intraclasse", and the reverse. @param {string} query */
export function patterns(query) {
  const found =
    fold(query.slice(0, 200))
      .replace(/\bcl\./g, "")
      .match(/[\p{L}\d]+(?:[-‐‑–_][\p{L}\d]+)*/gu) ?? [];
  return found.map((word) => {
    const stem = word.length > 4 ? word.replace(/s$/, "") : word;
    const letters = (stem.match(/[-‐‑–_]|oe|ae|./gu) ?? []).map((letter) => {
      if (!/[\p{L}\d]/u.test(letter)) return " ?";
      const spelt = [...letter].map((each) => SPELLINGS[each] ?? each).join("");
      return letter in LIGATURES ? `(?:${spelt}|${LIGATURES[letter]})` : spelt;
    });
    const end = word.length >= LONG_ENOUGH ? "\\p{L}*" : "s?(?!\\p{L})";
    return new RegExp(`(?<!\\p{L})${letters.join(HYPHEN)}${end}`, "giu");
  });
}

/** Wrap each match in a `<mark>`, except in formulas and code cells. @param {Node} root @param {RegExp[]} wanted */
export function highlight(root, wanted) {
  if (!wanted.length) return;
  const any = new RegExp(`(${wanted.map((each) => each.source).join("|")})`, "iu");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    const pieces = text.data.split(any);
    if (pieces.length === 1 || text.parentElement?.closest(".math, .cell, script")) continue;
    text.replaceWith(
      ...pieces.map((piece, position) =>
        position % 2
          ? Object.assign(document.createElement("mark"), { textContent: piece })
          : piece,
      ),
    );
  }
}
