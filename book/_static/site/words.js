// What the site's own scripts write.

import { pageLanguage } from "./language.js";

const en = {
  name: "English",
  offer: "This page exists in English.",
  accept: "Read in English",
  decline: "No, thanks",
  courseOnly: "Course only",
  courseOnlyHelp: "Fold away what goes beyond the course notes",
  show: "Show",
  hide: "Hide",
  kinds: { definition: "Definition", section: "Section", card: "Card", function: "Reference" },
  /** @param {number} count */
  found: (count) => ["No result. Try fewer words.", "1 result"][count] ?? `${count} results`,
  noIndex: "The search could not be loaded. Check your connection, and reload the page.",
};

/** @type {typeof en} */
const fr = {
  name: "Français",
  offer: "Ce livre existe en français.",
  accept: "Lire en français",
  decline: "Non merci",
  courseOnly: "Cours seul",
  courseOnlyHelp: "Replier ce qui va au-delà des notes de cours",
  show: "Afficher",
  hide: "Masquer",
  kinds: { definition: "Définition", section: "Section", card: "Carte", function: "Référence" },
  found: (count) =>
    ["Aucun résultat. Essayez avec moins de mots.", "1 résultat"][count] ?? `${count} résultats`,
  noIndex:
    "La recherche n’a pas pu être chargée. Vérifiez votre connexion, puis rechargez la page.",
};

export const WORDS = { en, fr };
export const words = WORDS[pageLanguage];
