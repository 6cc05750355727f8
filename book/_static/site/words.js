// What the site's own scripts write.

const WORDS = {
  en: {
    courseOnly: "Course only",
    courseOnlyHelp: "Fold away what goes beyond the course notes",
    show: "Show",
    hide: "Hide",
    kinds: { definition: "Definition", section: "Section", card: "Card", function: "Reference" },
    /** @param {number} count */
    found: (count) => ["No result. Try fewer words.", "1 result"][count] ?? `${count} results`,
    noIndex: "The search could not be loaded. Check your connection, and reload the page.",
  },
};

export const words = WORDS.en;
