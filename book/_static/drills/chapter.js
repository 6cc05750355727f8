// Fills the places that the build leaves in a chapter: drills, and the boxes of its exercises.

import { markSolved } from "../live/store.js";
import { element } from "../site/dom.js";
import { say as sayInPage } from "../site/say.js";
import { Boxes } from "./boxes.js";
import { row, say, typeset } from "./parts.js";
import { language } from "./place.js";
import { play } from "./player.js";

/** @param {HTMLElement} slot */
function offerDrill(slot) {
  const { name, title } = JSON.parse(slot.dataset.drill ?? "");
  const [summary, host] = [element("summary"), element("div", { className: "drill-player" })];
  const folded = element("details", {}, summary, host);
  const show = () => {
    summary.lang = language();
    summary.replaceChildren(element("b", {}, say("Drill")), " ", title[language()]);
    if (folded.open) play(host, name);
  };
  folded.addEventListener("toggle", show);
  addEventListener("drill-language", show);
  slot.append(folded);
  show();
}

/** @param {HTMLElement} slot */
function offerBoxes(slot) {
  const { name, fields } = JSON.parse(slot.dataset.answers ?? "");
  const boxes = new Boxes(fields, sayInPage);
  boxes.form.append(row(element("button", { name: "check" }, sayInPage("Check"))), boxes.status);
  boxes.form.addEventListener("submit", () => {
    if (boxes.check().status === "right") markSolved(name);
  });
  slot.append(boxes.form);
  typeset(slot);
}

for (const slot of document.querySelectorAll("div")) {
  if (slot.dataset.drill) offerDrill(slot);
  if (slot.dataset.answers) offerBoxes(slot);
}
