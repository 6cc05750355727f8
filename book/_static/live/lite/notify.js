/**
 * Show a message in JupyterLab's corner, with one button.
 * @param {import("./main.js").App} app
 * @param {string} message
 * @param {string} label
 * @param {() => unknown} callback
 */
export async function notify(app, message, label, callback) {
  await app.restored;
  const options = { autoClose: false, actions: [{ label, callback }] };
  app.commands.execute("apputils:notify", { message, type: "warning", options });
}
