// Every word that these scripts show to a reader.

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const words = {
  // The controls of a cell
  run: "Run",
  stop: "Stop",
  edit: "Edit",
  reset: "Reset",
  undo: "Undo",
  add: "Add a cell",
  remove: "Delete",
  choose: "Choose a file",
  tryAgain: "Try again",
  keepMine: "Keep my version",
  showCell: "Show that cell",
  /** @param {string} name */
  download: (name) => `Download ${name}`,
  editor: "Python code. Shift+Enter runs it. Escape leaves the editor.",
  confirmRemove: "Delete this cell and its code?",

  // What a cell says of itself
  edited: "Edited",
  scratch: "Your cell",
  solved: "✓ Solved",
  stale: "This output is out of date: the code has changed. Run the cell again.",
  figure: "The figure drawn by this cell",
  cut: "The output is too long. The rest is not shown.",
  wasReset: "The book's code is back.",
  changed:
    "The book has changed this cell since you edited it. Your version is above. The book now has:",
  imported: "This code comes from an imported file. Read it before you run it.",
  orphans: "You wrote these cells beside cells that this edition of the book no longer has.",
  leftOut:
    "This cell needs igraph, which does not run in the page. To run it, download the notebook.",

  // Progress
  waiting: "Waiting for another cell…",
  /** @param {number} megabytes */
  starting: (megabytes) => `Starting Python… ${megabytes ? `${megabytes} MB loaded` : ""}`,
  /** @param {string} name */
  downloading: (name) => `Downloading ${name}…`,
  /** @type {(step: number, steps: number) => string} */
  runningAbove: (step, steps) => `Running the cells that this one needs: ${step} of ${steps}…`,
  running: "Running…",
  stopping: "Stopping…",
  stopped: "Stopped.",
  /** @param {string} name */
  chosen: (name) =>
    `The file is in Python's folder. Its name in your code is ${JSON.stringify(name)}.`,

  // Failures
  /** @param {string} name */
  notDownloaded: (name) => `${name} could not be downloaded. Check your connection.`,
  crashed: "Python has stopped, perhaps for lack of memory. Your code is kept.",
  noEditor: "The editor could not be downloaded. Check your connection, then reload the page.",
  noNotebook: "The notebook could not be downloaded. Check your connection, then try again.",
  noInput: "input() does not work in the page: write the value in the code instead",
  failedAbove: "This cell needs another cell, which has an error.",
  importedAbove: "This cell needs code that comes from an imported file. Read it and run it first.",
  /** @param {number} megabytes */
  tooLarge: (megabytes) =>
    `This file is larger than ${megabytes} MB. Use the notebook on a computer.`,
  unreadableFile: "This file could not be read. Choose it again.",
  blocked: "This browser is not saving your work. It will be lost when you leave the page.",
  unreadable:
    "Your saved work is damaged, or comes from a newer edition of the book. It has been left as " +
    "it is, and new work is not being saved. The page “My work” can set it aside.",

  // The page "My work"
  exportWork: "Export my work",
  importWork: "Import a file",
  setAside: "Download the unreadable work, and start again",
  counts: {
    exercises: "Exercises solved:",
    drills: "Drills right:",
    cards: "Cards known:",
    cells: "Cells edited or added:",
  },
  noneTried: "none tried",
  /** @type {(part: number, whole: number) => string} */
  outOf: (part, whole) => `${part} of ${whole}`,
  noProgress: "The list of chapters could not be downloaded. Reload the page to try again.",
  /** @type {(cells: number, solved: number, drills: number, cards: number) => string} */
  wasImported: (cells, solved, drills, cards) =>
    `Imported ${counted(cells, "cell")}, ${counted(solved, "solved exercise")}, ` +
    `${counted(drills, "kind")} of drill and ${counted(cards, "card")}. ` +
    "The work that was already here is kept.",
  notImported: {
    damaged: "This file is damaged, or was not made by “Export my work”. Nothing was changed.",
    newer: "This file comes from a newer edition of the book. Nothing was changed.",
    full: "This browser has no room for that file, or is not saving work. Nothing was changed.",
    unreadable:
      "The work or the card progress saved in this browser is unreadable, so nothing can be " +
      "added to it. Nothing was changed.",
  },
  persistent: "This browser has agreed to keep your work until you clear the site's data.",
  notPersistent:
    "This browser may erase your work to free space, or after some days with no visit.",

  // JupyterLite
  lite: {
    /** @param {string} name */
    notText: (name) =>
      `${name} is not UTF-8 text, so it cannot be shown here. cl.read_table reads it.`,
    freshCopy: "Get a Fresh Copy from the Book",
    /** @param {string} name */
    corrected: (name) => `The book's version of ${name} has changed. Your edits are kept.`,
    /** @type {(name: string, number: number) => string} */
    freshName: (name, number) => `${name} (fresh copy ${number})`,
    noCopy: "The book has no notebook of this name, or could not be reached.",
    download: "Download",
    stillRunning:
      "A running cell cannot be interrupted here. Restart Python to stop it. Your code is kept.",
    restart: "Restart Python",
    noPython: "Python could not be downloaded. Check your connection, then reload the page.",
    reload: "Reload",
  },
};
