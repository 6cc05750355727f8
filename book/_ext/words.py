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
        "unexecuted": "Not executed",
        "needs friends": (
            "This page was not executed, so it shows no results and its claims were not checked. "
            "It needs the friends graph, which the book may not redistribute. Run `make data` to "
            "download it, or set `CLUSTLIB_DATA` to a folder that holds it, then run `make` again."
        ),
        "title": "Clustering",
        "subtitle": "Equivalence relations, inertia and spectral methods",
        "contents": "Contents",
        "answers": "Solutions and answers",
        "question": "Quiz, question",
        "booklet": "Revision booklet",
        "on paper": "On paper.",
        "sheet": "Tutorial sheet",
        "sheet solutions": "Solutions of the tutorial sheet",
        "book as pdf": "The book as a PDF",
        "booklet as pdf": "The revision booklet (PDF)",
        "sheet as pdf": "Tutorial sheet (PDF)",
        "solutions as pdf": "Its solutions (PDF)",
        # The notebooks and their zip
        "open solution": "Open the solution in the book",
        "your answer": "Your answer:",
        "set up": (
            "# Run this cell first. In JupyterLite, Python takes up to a minute to start, and\n"
            "# your work is saved in the browser only: File > Download keeps a copy."
        ),
        "missing": "clustlib is missing. Run this line in a new cell, then this cell again:",
        "read me": "README.txt",
        "unzip": (
            "Clustering: the notebooks of the book\n\n"
            "You need Python 3.11 or later. Unzip this folder, open a terminal in it, and run:"
        ),
        "next time": (
            "Next time, only the last command is needed. Unzip a newer copy into another folder,\n"
            "so that it does not replace your work. The case study of the high school downloads\n"
            "its data the first time it runs.\n\nThe book, with the solutions:"
        ),
    },
    "fr": {
        "chapter": "chapitre #",
        "dropped": "«\u00a0{title}\u00a0» (absent de cette édition)",
        "beyond": "Au-delà des notes",
        "easy": "facile",
        "medium": "moyen",
        "hard": "difficile",
        "source": "Source\u00a0: ",
        "lite": "Ouvrir dans JupyterLite",
        "download": "Télécharger le notebook",
        "unexecuted": "Page non exécutée",
        "needs friends": (
            "Cette page n’a pas été exécutée : ses résultats ne sont ni affichés ni vérifiés. Il "
            "lui faut le graphe d’amitié, que le livre n’a pas le droit de redistribuer. Lancez "
            "`make data` pour le télécharger, ou indiquez son dossier dans `CLUSTLIB_DATA`, puis "
            "relancez `make`."
        ),
        "title": "Classification automatique",
        "subtitle": "Relations d’équivalence, inertie et méthodes spectrales",
        "contents": "Table des matières",
        "answers": "Corrigés et réponses",
        "question": "Quiz, question",
        "booklet": "Livret de révision",
        "on paper": "Sur papier.",
        "sheet": "Feuille de TD",
        "sheet solutions": "Corrigé de la feuille de TD",
        "book as pdf": "Le livre en PDF",
        "booklet as pdf": "Le livret de révision (PDF)",
        "sheet as pdf": "Feuille de TD (PDF)",
        "solutions as pdf": "Son corrigé (PDF)",
        # The notebooks and their zip
        "open solution": "Ouvrir le corrigé dans le livre",
        "your answer": "Votre réponse\u00a0:",
        "set up": (
            "# Exécutez d’abord cette cellule. Dans JupyterLite, Python peut mettre une minute\n"
            "# à démarrer, et votre travail n’est enregistré que dans le navigateur :\n"
            "# Fichier > Télécharger en garde une copie."
        ),
        "missing": "Il manque clustlib. Exécutez cette ligne à part, puis relancez la cellule :",
        "read me": "LISEZMOI.txt",
        "unzip": (
            "Classification automatique : les notebooks du livre\n\n"
            "Il vous faut Python 3.11 ou une version plus récente. Décompressez ce dossier,\n"
            "ouvrez-y un terminal et exécutez :"
        ),
        "next time": (
            "Les fois suivantes, la dernière commande suffit. Décompressez toute nouvelle version\n"
            "dans un autre dossier, pour qu’elle ne remplace pas votre travail. L’étude du lycée\n"
            "télécharge ses données à sa première exécution.\n\nLe livre, avec les corrigés :"
        ),
        # Only the French edition needs these
        "proof": "Démonstration.",
        "english only": "Cette page est en anglais, comme toute la documentation de clustlib.",
        "no twin": "Cette page n’est pas encore traduite.",
    },
}
