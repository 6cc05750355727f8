// The one way to show words. The build writes french.js from french/scripts.toml.

import { FRENCH } from "./french.js";
import { pageLanguage } from "./language.js";

/** @typedef {(template: string, values?: Record<string, unknown>) => string} Say */

/**
 * A function that translates a template and fills its blanks. `{n:cell|cells}` chooses a word by
 * the number n: in French, the plural starts at 2.
 * @param {() => import("./language.js").Language} language
 * @returns {Say}
 */
export function sayIn(language) {
  return (template, values = {}) => {
    const isFrench = language() === "fr";
    const text = (isFrench && FRENCH[template]) || template;
    return text.replace(/{(\w+)(?::([^|}]*)\|([^}]*))?}/g, (_, name, one, several) => {
      if (one === undefined) return `${values[name]}`;
      return (isFrench ? Number(values[name]) < 2 : values[name] === 1) ? one : several;
    });
  };
}

export const say = sayIn(() => pageLanguage);
