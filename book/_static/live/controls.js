// Buttons, and files going into and out of the page.

import { element } from "../site/dom.js";

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const button = (label, onclick) =>
  element("button", { type: "button", className: "live-button", onclick }, label);

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => unknown} use
 */
export function fileButton(label, use) {
  const input = element("input", { type: "file" });
  input.onchange = async () => {
    if (input.files?.length) await use(input.files[0]);
    input.value = ""; // so that the same file can be chosen again
  };
  return button(label, () => input.click());
}

/** @param {BlobPart} content */
export const addressOf = (content) =>
  URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));

/**
 * @param {string} name
 * @param {string} content
 */
export function download(name, content) {
  element("a", { href: addressOf(content), download: name }).click();
}
