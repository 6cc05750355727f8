// The page "My work": progress by chapter, export and import.

import { element, ROOT } from "../site/dom.js";
import { button, download, fileButton } from "./controls.js";
import { askForPersistence, read, startAgain, subscribe, trouble } from "./store.js";
import { exported, importFile, Refusal, readCards } from "./transfer.js";
import { words } from "./words.js";

/**
 * @typedef {object} Chapter What book/_ext/my_work.py says of a page that has cells.
 * @property {string} page
 * @property {string} title
 * @property {{name: string, cell: string}[]} exercises
 * @property {string[]} cards
 *
 * @typedef {{name: string, chapter: string}} Drill
 */

const status = element("p", { className: "live-status", role: "status" });
const warning = element("div", { className: "live-note", hidden: true });
const persistence = element("p", { className: "live-persistence" });
const progress = element("div", { className: "live-chapters" });

/** @param {string} path */
const fetchJson = async (path) => (await fetch(new URL(path, ROOT), { cache: "no-cache" })).json();

function exportWork() {
  download(`clustering-work-${new Date().toISOString().slice(0, 10)}.json`, exported());
}

/** @param {File} file */
async function importWork(file) {
  try {
    const { work, cards } = await importFile(file);
    const [solved, drills, marks] = [work.solved, work.drills, cards.marks].map(Object.keys);
    status.textContent = words.wasImported(
      work.cells.length,
      solved.length,
      drills.length,
      marks.length,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    status.textContent = words.notImported[error.reason];
  }
}

function setAside() {
  download("clustering-work-unreadable.txt", startAgain());
  warning.hidden = true;
}

/**
 * @param {Chapter} chapter
 * @param {Drill[]} drills
 */
function card({ page, title, exercises, cards }, drills) {
  const work = read();
  const marks = readCards()?.marks ?? {};
  const address = new URL(`${page}.html`, ROOT).href;
  const unsolved = exercises.filter(({ name }) => !Object.hasOwn(work.solved, name));
  const tallies = drills.flatMap(({ name }) => work.drills[name] ?? []);
  const right = tallies.reduce((sum, tally) => sum + tally.right, 0);
  const tries = tallies.reduce((sum, tally) => sum + tally.right + tally.wrong, 0);
  const known = cards.filter((id) => marks[id] === "known").length;
  const mine = work.cells.filter((cell) => cell.page === page);
  if (!exercises.length && !mine.length) return [];
  /** @type {(text: string, cell?: string) => Node | string} */
  const linked = (text, cell) =>
    cell ? element("a", { href: `${address}#cell-${cell}` }, text) : text;
  const solved = exercises.length - unsolved.length;
  const values = {
    exercises: exercises.length && linked(words.outOf(solved, exercises.length), unsolved[0]?.cell),
    drills: drills.length && (tries ? words.outOf(right, tries) : words.noneTried),
    cards: cards.length && words.outOf(known, cards.length),
    cells: mine.length && linked(`${mine.length}`, mine[0].id),
  };
  const names = /** @type {(keyof typeof values)[]} */ (Object.keys(values));
  const facts = names.flatMap((name) => {
    const value = values[name];
    return value ? element("li", {}, `${words.counts[name]} `, value) : [];
  });
  const bar = element("progress", {
    max: exercises.length,
    value: solved,
    hidden: !exercises.length,
  });
  bar.ariaLabel = words.counts.exercises;
  const heading = element("a", { href: address, className: "live-title" }, title);
  return element("div", { className: "live-chapter" }, heading, bar, element("ul", {}, ...facts));
}

async function showProgress() {
  const [chapters, drills] = /** @type {[Chapter[], Drill[]]} */ (
    await Promise.all([
      fetchJson("live/chapters.json"),
      fetchJson("drills/index.json").catch(() => []),
    ])
  );
  /** @type {(chapter: Chapter) => Drill[]} */
  const drillsOf = ({ page }) => drills.filter(({ chapter }) => page.endsWith(`/${chapter}`));
  const show = () =>
    progress.replaceChildren(...chapters.flatMap((each) => card(each, drillsOf(each))));
  subscribe(show);
  addEventListener("storage", show); // the cards have a key of their own
  show();
}

const controls = element(
  "div",
  { className: "live-controls" },
  button(words.exportWork, exportWork),
  fileButton(words.importWork, importWork),
);
document
  .getElementById("my-work-transfer")
  ?.replaceChildren(warning, controls, status, persistence);
document.getElementById("my-work-progress")?.replaceChildren(progress);

const problem = trouble();
if (problem) {
  warning.hidden = false;
  warning.append(element("p", {}, words[problem]));
  if (problem === "unreadable") warning.append(button(words.setAside, setAside));
}
showProgress().catch(() => progress.replaceChildren(words.noProgress));
persistence.textContent = words.notPersistent;
if (await askForPersistence()) persistence.textContent = words.persistent;
