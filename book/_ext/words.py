"""The words that the build itself writes into pages."""

WORDS = {
    "en": {
        "chapter": "chapter #",
        "dropped": "“{title}” (not in this edition)",
        "beyond": "Beyond the notes",
        "easy": "easy",
        "medium": "medium",
        "hard": "hard",
        "source": "Source: ",
        "lite": "Open in JupyterLite",
        "download": "Download the notebook",
        "title": "Clustering",
        "subtitle": "Equivalence relations, inertia and spectral methods",
        "contents": "Contents",
        "answers": "Solutions and answers",
        "question": "Quiz, question",
        "booklet": "Revision booklet",
        "sheet": "Tutorial sheet",
        "sheet solutions": "Solutions of the tutorial sheet",
        "book as pdf": "The book as a PDF",
        "booklet as pdf": "The revision booklet (PDF)",
        "sheet as pdf": "Tutorial sheet (PDF)",
        "solutions as pdf": "Its solutions (PDF)",
    },
}
