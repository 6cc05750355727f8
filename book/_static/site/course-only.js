// The switch that folds away what goes beyond the course notes.

import { element, target } from "./dom.js";
import { say } from "./say.js";
import { onChangeElsewhere, remember, settings } from "./settings.js";

const box = element("input", { type: "checkbox", role: "switch", autocomplete: "off" });

/** @param {boolean} on */
function apply(on) {
  box.checked = on;
  document.documentElement.toggleAttribute("data-course-only", on);
  dispatchEvent(new Event("course-only"));
}

/** @param {Element} part @param {boolean} open */
function unfold(part, open) {
  part.classList.toggle("unfolded", open);
  const button = part.querySelector(":scope > .beyond-mark button");
  if (button)
    Object.assign(button, {
      textContent: open ? say("Hide") : say("Show"),
      ariaExpanded: `${open}`,
    });
}

// A link must show its target, folded or not.
function revealTarget() {
  if (!box.checked) return;
  for (
    let part = target()?.closest(".beyond");
    part;
    part = part.parentElement?.closest(".beyond")
  ) {
    unfold(part, true);
  }
  target()?.scrollIntoView({ behavior: "instant" });
}

export function addCourseOnlySwitch() {
  const label = element(
    "label",
    { className: "course-only", title: say("Fold away what goes beyond the course notes") },
    box,
    say("Course only"),
  );
  document.querySelector(".article-header-buttons")?.prepend(label);
  for (const mark of document.querySelectorAll("section.beyond > .beyond-mark")) {
    const part = /** @type {Element} */ (mark.parentElement);
    const onclick = () => unfold(part, !part.classList.contains("unfolded"));
    mark.append(element("button", { type: "button", onclick }));
    unfold(part, false);
  }
  box.addEventListener("change", () => {
    remember({ courseOnly: box.checked });
    apply(box.checked);
  });
  onChangeElsewhere(() => apply(settings().courseOnly === true));
  addEventListener("hashchange", revealTarget);
  apply(settings().courseOnly === true);
  revealTarget();
}
