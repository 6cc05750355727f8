// Where the student is. A phone may reload the page while they work on paper.

import { asLanguage, exerciseLanguage } from "../site/language.js";
import { remember, settings } from "../site/settings.js";

/** @import { Language, Typed } from "./types.js" */
/**
 * @typedef {{kind: string, number: number, typed: Typed[]}} Question
 * @typedef {{questions: Question[], deadline: number, handedIn: boolean}} Paper
 * @typedef {object} DrillPlace
 * @property {Record<string, Question & {counted: boolean}>} [at] The open instance of each kind.
 * @property {string} [kind] The kind that the practice page shows.
 * @property {string[]} [leftOut] The chapters that it does not draw from.
 * @property {Paper} [paper]
 * @property {Language} [language]
 */

/** @type {DrillPlace} Serves when the browser stores nothing. */
let unsaved = {};

/** @returns {DrillPlace} */
export const place = () => settings().drills ?? unsaved;

/** @param {DrillPlace} change */
export function keep(change) {
  unsaved = { ...place(), ...change };
  remember({ drills: unsaved });
}

/** @param {string} kind */
export const opened = (kind) => place().at?.[kind] ?? advance(kind);

/**
 * @param {string} kind
 * @param {{number?: number, typed?: Typed[], counted?: boolean}} change
 */
export function note(kind, change) {
  keep({ at: { ...place().at, [kind]: { ...opened(kind), ...change } } });
}

/**
 * Open the next instance. The first is drawn at random, so that two friends get different ones.
 * @param {string} kind
 */
export function advance(kind) {
  const number = (place().at?.[kind]?.number ?? Math.floor(Math.random() * 1000)) + 1;
  /** @type {Question & {counted: boolean}} */
  const fresh = { kind, number, typed: [], counted: false };
  keep({ at: { ...place().at, [kind]: fresh } });
  return fresh;
}

/** @returns {Language} */
export const language = () => asLanguage(place().language ?? exerciseLanguage());

export function switchLanguage() {
  keep({ language: language() === "fr" ? "en" : "fr" });
  dispatchEvent(new Event("drill-language"));
}
