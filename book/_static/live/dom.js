// Small helpers for building the page. Strings given to them always stay text.

/** The address of the root of this edition. */
export const ROOT = new URL("../../", import.meta.url);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const button = (label, onclick) =>
  make("button", { type: "button", className: "live-button", onclick }, label);

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => unknown} use
 */
export function fileButton(label, use) {
  const input = make("input", { type: "file" });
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
  make("a", { href: addressOf(content), download: name }).click();
}
