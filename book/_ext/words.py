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
    },
}
