// Every word that these scripts show to a reader.

import { pageLanguage } from "../site/language.js";

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const en = {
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

/** @type {(count: number, one: string, several: string) => string} */
const compte = (count, one, several) => `${count} ${count < 2 ? one : several}`;

/** @type {typeof en} */
const fr = {
  run: "Exécuter",
  stop: "Arrêter",
  edit: "Modifier",
  reset: "Rétablir",
  undo: "Annuler",
  add: "Ajouter une cellule",
  remove: "Supprimer",
  choose: "Choisir un fichier",
  tryAgain: "Réessayer",
  keepMine: "Garder ma version",
  showCell: "Voir cette cellule",
  download: (name) => `Télécharger ${name}`,
  editor: "Code Python. Maj+Entrée l’exécute. Échap quitte l’éditeur.",
  confirmRemove: "Supprimer cette cellule et son code\u202f?",

  edited: "Modifiée",
  scratch: "Votre cellule",
  solved: "✓ Résolu",
  stale: "Ce résultat n’est plus à jour, car le code a changé. Exécutez de nouveau la cellule.",
  figure: "La figure tracée par cette cellule",
  cut: "Le résultat est trop long\u00a0: la suite n’est pas affichée.",
  wasReset: "Le code du livre est rétabli.",
  changed:
    "Cette cellule a changé dans le livre depuis que vous l’avez modifiée. Votre version est " +
    "ci-dessus. Voici celle du livre\u00a0:",
  imported: "Ce code provient d’un fichier importé. Lisez-le avant de l’exécuter.",
  orphans: "Vous aviez écrit ces cellules près de cellules qui ne figurent plus dans le livre.",
  leftOut:
    "Cette cellule utilise igraph, qui ne fonctionne pas dans la page. Pour l’exécuter, " +
    "téléchargez le notebook.",

  waiting: "En attente d’une autre cellule…",
  starting: (megabytes) => `Démarrage de Python… ${megabytes ? `${megabytes} Mo chargés` : ""}`,
  downloading: (name) => `Téléchargement de ${name}…`,
  runningAbove: (step, steps) => `Exécution des cellules nécessaires\u00a0: ${step} sur ${steps}…`,
  running: "Exécution…",
  stopping: "Arrêt en cours…",
  stopped: "Exécution arrêtée.",
  chosen: (name) =>
    `Le fichier est dans le dossier de Python. Dans votre code, il s’appelle ${JSON.stringify(name)}.`,

  notDownloaded: (name) => `${name} n’a pas pu être téléchargé. Vérifiez votre connexion.`,
  crashed: "Python s’est arrêté, peut-être faute de mémoire. Votre code est conservé.",
  noEditor:
    "L’éditeur n’a pas pu être téléchargé. Vérifiez votre connexion, puis rechargez la page.",
  noNotebook: "Le notebook n’a pas pu être téléchargé. Vérifiez votre connexion, puis réessayez.",
  noInput: "input() ne fonctionne pas dans la page\u00a0: écrivez la valeur dans le code",
  failedAbove: "Cette cellule dépend d’une autre cellule, qui contient une erreur.",
  importedAbove:
    "Cette cellule dépend d’un code qui provient d’un fichier importé. Lisez-le et exécutez-le d’abord.",
  tooLarge: (megabytes) =>
    `Ce fichier dépasse ${megabytes} Mo. Utilisez le notebook sur un ordinateur.`,
  unreadableFile: "Ce fichier n’a pas pu être lu. Choisissez-le de nouveau.",
  blocked: "Ce navigateur n’enregistre pas votre travail, qui sera perdu si vous quittez la page.",
  unreadable:
    "Le travail enregistré est endommagé, ou vient d’une édition plus récente du livre. Il reste " +
    "intact, mais plus rien n’est enregistré. La page «\u00a0Mon travail\u00a0» permet de le mettre de côté.",

  exportWork: "Exporter mon travail",
  importWork: "Importer un fichier",
  setAside: "Télécharger le travail illisible et repartir de zéro",
  counts: {
    exercises: "Exercices résolus\u00a0:",
    drills: "Entraînements réussis\u00a0:",
    cards: "Cartes sues\u00a0:",
    cells: "Cellules modifiées ou ajoutées\u00a0:",
  },
  noneTried: "aucun essai",
  outOf: (part, whole) => `${part} sur ${whole}`,
  noProgress: "La liste des chapitres n’a pas pu être téléchargée. Rechargez la page.",
  wasImported: (cells, solved, drills, cards) =>
    `Import terminé\u00a0: ${compte(cells, "cellule", "cellules")}, ` +
    `${compte(solved, "exercice résolu", "exercices résolus")}, ` +
    `${compte(drills, "type", "types")} d’entraînement et ${compte(cards, "carte", "cartes")}. ` +
    "Le travail déjà présent est conservé.",
  notImported: {
    damaged:
      "Ce fichier est endommagé, ou ne provient pas du bouton «\u00a0Exporter mon travail\u00a0». " +
      "Rien n’a été modifié.",
    newer: "Ce fichier vient d’une édition plus récente du livre. Rien n’a été modifié.",
    full: "Ce navigateur manque de place, ou n’enregistre pas votre travail. Rien n’a été modifié.",
    unreadable:
      "Le travail ou les cartes enregistrés dans ce navigateur sont illisibles\u00a0: on ne peut rien " +
      "y ajouter. Rien n’a été modifié.",
  },
  persistent:
    "Ce navigateur conservera votre travail tant que vous n’effacerez pas les données du site.",
  notPersistent:
    "Ce navigateur peut effacer votre travail pour libérer de la place, ou après quelques jours " +
    "sans visite.",

  lite: {
    notText: (name) =>
      `${name} n’est pas un texte en UTF-8 et ne peut pas s’afficher ici. cl.read_table sait le lire.`,
    freshCopy: "Ouvrir une copie neuve du notebook",
    corrected: (name) => `${name} a changé dans le livre. Vos modifications sont conservées.`,
    freshName: (name, number) => `${name} (copie neuve ${number})`,
    noCopy: "Le livre n’a pas de notebook de ce nom, ou n’est pas accessible.",
    download: "Télécharger",
    stillRunning:
      "Ici, une cellule en cours ne peut pas être interrompue. Pour l’arrêter, redémarrez Python. " +
      "Votre code est conservé.",
    restart: "Redémarrer Python",
    noPython:
      "Python n’a pas pu être téléchargé. Vérifiez votre connexion, puis rechargez la page.",
    reload: "Recharger",
  },
};

export const words = { en, fr }[pageLanguage];
