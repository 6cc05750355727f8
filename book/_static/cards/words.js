// What the pile of cards says, in its two languages.

const en = {
  language: "Language",
  chapter: "Chapter",
  pile: "Cards",
  everyChapter: "All chapters",
  all: "All",
  unlearnt: "Not yet known",
  missedOnly: "Missed",
  flip: "Show the answer",
  unflip: "Hide the answer",
  missed: "I missed it",
  known: "I knew it",
  previous: "Previous",
  next: "Next",
  shuffle: "Shuffle",
  reset: "Reset progress",
  more: "Forget my marks…",
  beyond: "beyond the notes",
  review: "See the missed cards again",
  restart: "Start again",
  end: "You have reached the end of the pile.",
  empty: "There is no card in this pile.",
  section: "In the book: ",
  marks: { known: "known", missed: "missed" },
  /** @type {(index: number, size: number) => string} */
  position: (index, size) => `Card ${index} of ${size}`,
  /** @type {(known: number, missed: number, unseen: number) => string} */
  tally: (known, missed, unseen) => `Known: ${known} · Missed: ${missed} · Not seen: ${unseen}`,
  keys: "Keys: Space flips, 1 marks missed, 2 marks known, ← and → move.",
  confirm: "Forget which cards you knew and missed, in every chapter?",
  blocked: "This browser is not saving your progress. Your marks last until you leave the page.",
  unreadable:
    "Your saved progress is damaged, or comes from a newer edition of the book. " +
    "It has been left as it is, and your new marks last until you leave the page. " +
    "To start afresh, choose “Forget my marks…” below.",
};

/** @type {typeof en} */
const fr = {
  language: "Langue",
  chapter: "Chapitre",
  pile: "Cartes",
  everyChapter: "Tous les chapitres",
  all: "Toutes",
  unlearnt: "Pas encore sues",
  missedOnly: "Manquées",
  flip: "Voir la réponse",
  unflip: "Cacher la réponse",
  missed: "À revoir",
  known: "Je savais",
  previous: "Précédente",
  next: "Suivante",
  shuffle: "Mélanger",
  reset: "Tout remettre à zéro",
  more: "Effacer ma progression…",
  beyond: "au-delà des notes",
  review: "Revoir les cartes manquées",
  restart: "Recommencer",
  end: "Vous êtes au bout du paquet.",
  empty: "Ce paquet ne contient aucune carte.",
  section: "Dans le livre\u00a0: ",
  marks: { known: "sue", missed: "manquée" },
  /** @type {(index: number, size: number) => string} */
  position: (index, size) => `Carte ${index} sur ${size}`,
  /** @type {(known: number, missed: number, unseen: number) => string} */
  tally: (known, missed, unseen) =>
    `Sues\u00a0: ${known} · Manquées\u00a0: ${missed} · Pas vues\u00a0: ${unseen}`,
  keys: "Clavier\u00a0: Espace retourne la carte, 1 la note à revoir, 2 la note sue, ← et → changent de carte.",
  confirm: "Oublier les cartes sues et manquées, dans tous les chapitres\u00a0?",
  blocked:
    "Ce navigateur n’enregistre pas votre progression. Elle sera perdue si vous quittez la page.",
  unreadable:
    "La progression enregistrée est abîmée, ou vient d’une édition plus récente du livre. " +
    "Elle reste intacte, et vos nouvelles réponses seront perdues si vous quittez la page. " +
    "Pour repartir de zéro, choisissez «\u00a0Effacer ma progression…\u00a0» ci-dessous.",
};

export const WORDS = { en, fr };
