// Which kinds come next.

/** @import { Kind } from "./types.js" */
/** @typedef {Record<string, {right: number, wrong: number, last: string}>} Tallies */

/**
 * @template T
 * @param {T[]} items
 */
function shuffled(items) {
  const drawn = items.map((item) => ({ item, rank: Math.random() }));
  return drawn.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

/**
 * The lowest rate of success first, then the one left longest. A new kind counts as one in two.
 * @param {Kind[]} kinds
 * @param {Tallies} tallies
 * @param {string[]} recent The kinds just shown, latest first, which wait for their turn.
 */
export function weakest(kinds, tallies, recent) {
  /** @param {Kind} kind */
  const tally = (kind) => tallies[kind.name] ?? { right: 0, wrong: 0, last: "" };
  /** @param {Kind} kind */
  const rate = (kind) => (tally(kind).right + 1) / (tally(kind).right + tally(kind).wrong + 2);
  const waiting = recent.slice(0, Math.min(2, kinds.length - 1));
  return shuffled(kinds.filter((kind) => !waiting.includes(kind.name))).sort(
    (a, b) => rate(a) - rate(b) || tally(a).last.localeCompare(tally(b).last),
  )[0];
}

/**
 * Kinds that fill the time and spread over the chapters, in the order of the book.
 * @param {Kind[]} kinds
 * @param {number} minutes
 */
export function paperOf(kinds, minutes) {
  const pool = shuffled(kinds);
  /** @param {Kind} kind Its turn within its chapter. */
  const turn = (kind) => pool.filter((each) => each.chapter === kind.chapter).indexOf(kind);
  let left = minutes;
  const chosen = [...pool]
    .sort((a, b) => turn(a) - turn(b))
    .filter((kind) => {
      const fits = kind.minutes <= left;
      if (fits) left -= kind.minutes;
      return fits;
    });
  return kinds.filter((kind) => chosen.includes(kind));
}
