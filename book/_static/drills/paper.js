// A timed paper: several drills, with no verdict and no solution until it is handed in.

import { recordDrill } from "../live/store.js";
import { element, ROOT } from "../site/dom.js";
import { instance, kinds } from "./bank.js";
import { Boxes } from "./boxes.js";
import { paperOf } from "./choosing.js";
import { button, fill, row, say, solution } from "./parts.js";
import { advance, keep, language, place } from "./place.js";
import { showStart } from "./player.js";

/** @import { Paper } from "./place.js" */
/** @import { Kind } from "./types.js" */

const DURATIONS = [15, 30, 60, 90];
let clock = 0;

/**
 * @param {HTMLElement} host
 * @param {() => Kind[]} available
 */
export function showPaper(host, available) {
  const again = async () => {
    await showPaper(host, available);
    showStart(host);
  };
  clearInterval(clock);
  const { paper } = place();
  return fill(host, async () => (paper ? sit(paper, again) : offer(available, again)));
}

/**
 * @param {() => Kind[]} available
 * @param {() => void} again
 */
function offer(available, again) {
  const options = DURATIONS.map(
    (count) => new Option(say("{count} minutes", { count }), `${count}`),
  );
  const duration = element("select", { ariaLabel: say("Duration") }, ...options);
  duration.value = "30";
  const notice = element("p", { role: "status" });
  const start = () => {
    const chosen = paperOf(available(), Number(duration.value));
    if (chosen.length === 0)
      return notice.replaceChildren(
        say("These chapters have no drill. Choose others, or turn off “Course only”."),
      );
    const questions = chosen.map(({ name }) => advance(name));
    for (const { name } of chosen) advance(name); // so that no other drill shows these solutions
    const minutes = chosen.reduce((sum, kind) => sum + kind.minutes, 0);
    keep({ paper: { questions, deadline: Date.now() + 60_000 * minutes, handedIn: false } });
    again();
  };
  return [row(duration, button("start", say("Start the paper"), start)), notice];
}

/**
 * @param {Paper} paper
 * @param {() => void} again
 */
async function sit(paper, again) {
  const known = await kinds();
  const asked = paper.questions.flatMap((question) =>
    known.filter(({ name }) => name === question.kind).map((kind) => ({ question, kind })),
  );
  const parts = await Promise.all(
    asked.map(async ({ question, kind }, at) => {
      const drill = await instance(kind.name, question.number, language());
      const boxes = new Boxes(drill.fields, say);
      boxes.typed = question.typed;
      boxes.form.addEventListener("input", () => {
        question.typed = boxes.typed;
        keep({ paper });
      });
      const title = element("h3", {}, `${say("Exercise")} ${at + 1}. ${kind.title[language()]}`);
      const statement = element("div", {
        className: "drill-statement",
        innerHTML: drill.statement,
      });
      return { kind, drill, boxes, view: element("div", {}, title, statement, boxes.form) };
    }),
  );
  const views = parts.map(({ view }) => view);
  if (!paper.handedIn) {
    const handIn = () => {
      clearInterval(clock);
      if (place().paper?.handedIn === false) {
        for (const { kind, boxes } of parts) {
          const { status, share } = boxes.check();
          if (status !== "empty" || share > 0) recordDrill(kind.name, status === "right");
        }
        keep({ paper: { ...paper, handedIn: true } });
      }
      again();
    };
    const early = button(
      "hand-in",
      say("Hand in"),
      () => confirm(say("Hand in the paper now?")) && handIn(),
    );
    return [countdown(paper.deadline, handIn), ...views, row(early)];
  }
  let [earned, total] = [0, 0];
  for (const { kind, drill, boxes, view } of parts) {
    earned += kind.minutes * boxes.check().share;
    total += kind.minutes;
    for (const group of boxes.groups) group.disabled = true;
    const link = element("a", { href: new URL(kind.link, ROOT).href }, say("Read the method"));
    view.append(boxes.status, solution(drill.solution), element("p", {}, link));
  }
  const mark = (Math.round((40 * earned) / total) / 2).toLocaleString(language());
  const close = button("close", say("Close this paper"), () => {
    keep({ paper: undefined });
    again();
  });
  return [
    element("p", { className: "drill-mark" }, say("Your mark: {mark} out of 20", { mark })),
    ...views,
    row(close),
  ];
}

/**
 * @param {number} deadline
 * @param {() => void} onEnd
 */
function countdown(deadline, onEnd) {
  const face = element("p", { className: "drill-clock", role: "timer" });
  const show = () => {
    const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    face.textContent = say("Time left: {time}", { time });
    return seconds;
  };
  show();
  clearInterval(clock);
  clock = setInterval(() => show() === 0 && onEnd(), 500);
  return face;
}
