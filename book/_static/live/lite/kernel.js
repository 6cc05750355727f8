// JupyterLite says nothing when it cannot stop a cell, or cannot start Python. These say it.

import { ROOT } from "../../site/dom.js";
import { say } from "../../site/say.js";
import { notify } from "./notify.js";

/** @import { App } from "./main.js" */

/** @param {App} app */
export function explainStop(app) {
  /** @type {(sender: unknown, command: {id: string}) => void} */
  const explain = (_, { id }) => {
    const session = app.shell.currentWidget?.sessionContext;
    if (!id.endsWith(":interrupt-kernel") || !session) return;
    notify(
      app,
      say(
        "A running cell cannot be interrupted here. Restart Python to stop it. Your code is kept.",
      ),
      say("Restart Python"),
      () => session.restartKernel(),
    );
  };
  app.commands.commandExecuted.connect(explain);
}

/** @param {App} app */
export async function reportMissingPython(app) {
  try {
    const { pyodide } = await (await fetch(new URL("live/python.json", ROOT))).json();
    if ((await fetch(new URL(`${pyodide}pyodide.js`, ROOT))).ok) return;
  } catch {
    // The same message serves for a refusal and for no answer at all.
  }
  notify(
    app,
    say("Python could not be downloaded. Check your connection, then reload the page."),
    say("Reload"),
    () => location.reload(),
  );
}
