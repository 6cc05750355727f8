// The verdict on what was typed. A test keeps it equal to that of clustlib/course/answers.py.

import { agrees, isRough, parseNumber } from "./numbers.js";

/** @import { Say } from "../site/say.js" */
/** @import { Field, Typed, Value } from "./types.js" */
/** @typedef {{status: "right" | "wrong" | "unreadable" | "empty", message: string}} Verdict */

/**
 * @param {Field[]} fields
 * @param {Typed[]} typed
 * @param {Say} say
 * @returns {Verdict[]}
 */
export function judge(fields, typed, say) {
  const untouched = typed.flat().every((text) => !text.trim());
  return fields.map((field, place) => {
    const entries = typed[place].map((text) => text.trim());
    // No tick is an answer only where the empty set is the right one.
    const noneIsRight = !untouched && field.rights.some((right) => right.length === 0);
    if (entries.includes("") || (entries.length === 0 && !noneIsRight)) {
      return { status: "empty", message: say("An answer is missing.") };
    }
    return judgeField(field, entries, say);
  });
}

/**
 * @param {Field} field
 * @param {Typed} entries
 * @param {Say} say
 * @returns {Verdict}
 */
function judgeField(field, entries, say) {
  /** @type {Value} */
  let found = field.kind === "choice" ? entries[0] : entries;
  if (field.kind === "partition") {
    const labels = entries.map((text) => text.toLowerCase());
    const order = [...new Set(labels)];
    found = labels.map((label) => order.indexOf(label));
  } else if (field.kind.startsWith("number")) {
    const numbers = entries.map(parseNumber);
    const odd = numbers.find((number) => !Number.isFinite(number));
    if (odd !== undefined) {
      const message =
        odd === null
          ? say("Write a number, such as 12, -0.25, 1/3 or sqrt(2).")
          : say("This is not a finite number.");
      return { status: "unreadable", message };
    }
    found = numbers.map(Number);
    if (field.anyOrder) found.sort((a, b) => a - b);
  }
  /** @param {Value} wanted */
  const same = (wanted) =>
    field.kind.startsWith("number")
      ? [...wanted].every((x, at) => agrees(Number(found[at]), Number(x), field.decimals))
      : JSON.stringify(found) === JSON.stringify(wanted);
  if (field.rights.some(same)) return { status: "right", message: "" };
  const named = field.mistakes.find(([wrong]) => same(wrong))?.[1];
  const message = named || advice(field, found, say).trim() || say("Check your working.");
  return { status: "wrong", message };
}

/**
 * @param {Field} field
 * @param {Value} value
 * @param {Say} say
 */
function advice(field, value, say) {
  const { kind, hint, decimals, names = [], rows = [] } = field;
  const several = field.rights.length > 1;
  if (kind === "choice") return hint;
  if (kind === "subset") {
    const lacking = [...value].every((option) => [...field.rights[0]].includes(option));
    const fault = lacking ? say("Your list is incomplete.") : say("One of your choices is wrong.");
    return several ? hint : `${fault} ${hint}`;
  }
  const [found, wanted] = /** @type {number[][]} */ ([value, field.rights[0]]);
  if (kind === "partition") {
    const j = found.findIndex((label, at) => label !== wanted[at]);
    const i = found.indexOf(Math.min(found[j], wanted[j]));
    const pair = { first: names[i], second: names[j] };
    const fault =
      found[i] === found[j]
        ? say("You put {first} and {second} together: look at that pair again.", pair)
        : say("You put {first} and {second} apart: look at that pair again.", pair);
    return several ? hint : `${fault} ${hint}`;
  }
  const at = found.findIndex((x, place) => !agrees(x, wanted[place], decimals));
  if (isRough(found[at], wanted[at], decimals))
    return say(
      "You are close. Give at least {n} {n:decimal|decimals}, and round only at the end.",
      { n: decimals },
    );
  if (kind === "number" || several || field.anyOrder) return hint;
  const [row, column] = [rows[Math.floor(at / names.length)], names[at % names.length]];
  const name = rows.length ? say("row {row}, column {column}", { row, column }) : column;
  return `${say("Look again at this entry: {name}.", { name })} ${hint}`;
}
