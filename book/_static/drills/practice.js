// The practice page: drills from the chosen chapters, the weakest kinds first.

import { read, subscribe } from "../live/store.js";
import { element, ROOT } from "../site/dom.js";
import { kinds } from "./bank.js";
import { weakest } from "./choosing.js";
import { showPaper } from "./paper.js";
import { button, fill, row, say } from "./parts.js";
import { advance, keep, language, opened, place } from "./place.js";
import { play, showStart } from "./player.js";

/** @import { Kind } from "./types.js" */

const [chooser, player, paper, list] = ["chapters", "drill", "paper", "kinds"].map(
  (part) => /** @type {HTMLElement} */ (document.querySelector(`[data-practice="${part}"]`)),
);
/** @type {Kind[]} */
let all = [];
/** @type {string[]} */
const recent = [];

const inCourse = () =>
  all.filter((kind) => !(kind.beyond && document.documentElement.hasAttribute("data-course-only")));
const available = () => inCourse().filter((kind) => !place().leftOut?.includes(kind.chapter));
const chapters = () => new Map(inCourse().map((kind) => [kind.chapter, kind.chapterTitle]));

/** @param {Kind} [kind] */
function show(kind) {
  if (!kind)
    return fill(player, async () => [
      element(
        "p",
        {},
        say("These chapters have no drill. Choose others, or turn off “Course only”."),
      ),
    ]);
  if (recent[0] !== kind.name) recent.unshift(kind.name);
  keep({ kind: kind.name });
  const next = async () => {
    history.replaceState(null, "", location.pathname);
    await showWeakest();
    showStart(player);
  };
  const href = new URL(kind.link, ROOT).href;
  return play(player, kind.name, () => ({
    heading: [
      element("h3", {}, kind.title[language()]),
      element("p", {}, element("a", { href }, say("Read the method"))),
    ],
    buttons: [button("next", say("Next drill"), next)],
  }));
}

function showWeakest() {
  const kind = weakest(available(), read().drills, recent);
  if (kind && opened(kind.name).counted) advance(kind.name);
  return show(kind);
}

/** The drill that was open stays, unless the choice of chapters now leaves it out. */
function showCurrent() {
  const named = all.find(({ name }) => `#drill-${name}` === location.hash);
  const current = named ?? available().find(({ name }) => name === place().kind);
  return current ? show(current) : showWeakest();
}

function chapterChooser() {
  const summary = element("summary");
  const boxes = [...chapters().keys()].map((value) =>
    element("input", { type: "checkbox", value }),
  );
  const reflect = () => {
    for (const box of boxes) box.checked = !place().leftOut?.includes(box.value);
    const chosen = boxes.filter((box) => box.checked).length;
    summary.textContent = `${say("Chapters")} (${chosen}/${boxes.length})`;
  };
  /** @param {(box: HTMLInputElement) => boolean} isLeftOut */
  const choose = (isLeftOut) => {
    keep({ leftOut: boxes.filter(isLeftOut).map((box) => box.value) });
    history.replaceState(null, "", location.pathname);
    reflect();
    showCurrent();
  };
  const labels = [...chapters().values()].map((title, at) =>
    element("label", { onchange: () => choose((box) => !box.checked) }, boxes[at], title),
  );
  reflect();
  const buttons = row(
    button("all", say("All"), () => choose(() => false)),
    button("none", say("None"), () => choose(() => true)),
  );
  return element("details", { className: "drill-chapters" }, summary, buttons, ...labels);
}

function showList() {
  const tallies = read().drills;
  /** @param {Kind} kind */
  const line = ({ name, title }) => {
    const { right = 0, wrong = 0 } = tallies[name] ?? {};
    const link = element(
      "a",
      { href: `#drill-${name}`, onclick: () => setTimeout(follow) },
      title[language()],
    );
    const tally =
      right + wrong ? say("{right} right out of {tried}", { right, tried: right + wrong }) : "";
    return element("li", { lang: language() }, link, " ", element("small", {}, tally));
  };
  list.replaceChildren(
    ...[...chapters()].flatMap(([chapter, title]) => [
      element("p", {}, element("b", {}, title)),
      element(
        "ul",
        {},
        ...inCourse()
          .filter((kind) => kind.chapter === chapter)
          .map(line),
      ),
    ]),
  );
}

async function follow() {
  await showCurrent();
  if (location.hash.startsWith("#drill-")) showStart(player);
}

function showAll() {
  return fill(chooser, async () => {
    all = await kinds();
    showList();
    showPaper(paper, available);
    if (player.hasChildNodes()) showCurrent();
    else follow();
    return [chapterChooser()];
  });
}

showAll();
subscribe(showList);
addEventListener("course-only", showAll);
addEventListener("drill-language", showAll);
addEventListener("hashchange", () => location.hash.startsWith("#drill-") && follow());
