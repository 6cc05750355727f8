let count = 0;

/**
 * Show a message in JupyterLab's corner, with one button.
 * @param {import("./main.js").App} app
 * @param {string} message
 * @param {string} label
 * @param {() => unknown} callback
 */
export async function notify(app, message, label, callback) {
  await app.restored;
  count += 1;
  const commandId = `clustlib:answer-${count}`; // such a button can only run a command
  app.commands.addCommand(commandId, { execute: callback });
  const options = { autoClose: false, actions: [{ label, commandId }] };
  app.commands.execute("apputils:notify", { message, type: "warning", options });
}
