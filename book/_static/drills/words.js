// What the drills write. The sentences of a verdict come from clustlib/course/wording.py.

const en = {
  drill: "Drill",
  check: "Check",
  solution: "Solution",
  another: "Another one",
  next: "Next drill",
  otherLanguage: "Français",
  revise: "Read the method",
  loading: "Loading…",
  notLoaded: "The drills could not be loaded. Check your connection.",
  retry: "Try again",
  notStored: "This browser does not let the site save your progress.",
  partitionHelp: "One number for each class, such as 1 1 2.",
  signs: { "−": "minus", "/": "fraction bar", "√": "square root" },
  chapters: "Chapters",
  all: "All",
  none: "None",
  nothingChosen: "These chapters have no drill. Choose others, or turn off “Course only”.",
  duration: "Duration",
  start: "Start the paper",
  handIn: "Hand in",
  confirmHandIn: "Hand in the paper now?",
  close: "Close this paper",
  exercise: "Exercise",
  /** @param {number} count */
  minutes: (count) => `${count} minutes`,
  /** @param {string} time */
  left: (time) => `Time left: ${time}`,
  /** @param {string} mark */
  mark: (mark) => `Your mark: ${mark} out of 20`,
  /** @param {number} right @param {number} tried */
  tally: (right, tried) => `${right} right out of ${tried}`,
};

/** @type {typeof en} */
const fr = {
  drill: "Entraînement",
  check: "Vérifier",
  solution: "Corrigé",
  another: "Un autre",
  next: "Exercice suivant",
  otherLanguage: "English",
  revise: "Revoir la méthode",
  loading: "Chargement…",
  notLoaded: "Les exercices n’ont pas pu être chargés. Vérifiez votre connexion.",
  retry: "Réessayer",
  notStored: "Ce navigateur ne permet pas au site d’enregistrer votre progression.",
  partitionHelp: "Un numéro par classe, par exemple 1 1 2.",
  signs: { "−": "moins", "/": "barre de fraction", "√": "racine carrée" },
  chapters: "Chapitres",
  all: "Tous",
  none: "Aucun",
  nothingChosen:
    "Ces chapitres n’ont aucun exercice. Choisissez-en d’autres, ou décochez «\u00a0Cours seul\u00a0».",
  duration: "Durée",
  start: "Commencer l’épreuve",
  handIn: "Rendre la copie",
  confirmHandIn: "Rendre la copie maintenant\u202f?",
  close: "Fermer cette épreuve",
  exercise: "Exercice",
  minutes: (count) => `${count} minutes`,
  left: (time) => `Temps restant\u00a0: ${time}`,
  mark: (mark) => `Votre note\u00a0: ${mark} sur 20`,
  tally: (right, tried) => `${right} sur ${tried}`,
};

export const WORDS = { en, fr };
