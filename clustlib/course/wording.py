"""What a verdict says, in English and in French, in a cell and in the site's answer boxes."""

from .._language import Language, current_language

_SENTENCES = {
    "right": ("✓ Right.", "✓ C’est juste."),
    "wrong": ("✗ Not yet.", "✗ Pas encore."),
    "empty": ("An answer is missing.", "Il manque une réponse."),
    "unanswered": (
        "No answer yet: replace each ... and run again.",
        "Pas encore de réponse\u00a0: remplacez chaque ... puis exécutez de nouveau.",
    ),
    "form": (
        "The answer does not have the form that was asked for ({error}).",
        "La réponse n’a pas la forme demandée ({error}).",
    ),
    "raises": (
        "Given {given}, your function raises {error}.",
        "Appelée avec {given}, votre fonction lève l’exception {error}.",
    ),
    "again": ("Check your working.", "Vérifiez votre raisonnement."),
    "entry": ("Look again at this entry: {name}.", "Revoyez cette valeur\u00a0: {name}."),
    "cell": ("row {row}, column {column}", "ligne {row}, colonne {column}"),
    "number": (
        "Write a number, such as 12, -0.25, 1/3 or sqrt(2).",
        "Écrivez un nombre, comme 12\u202f; -0,25\u202f; 1/3 ou sqrt(2).",
    ),
    "finite": ("This is not a finite number.", "Ce n’est pas un nombre fini."),
    "precision": (
        "You are close. Give at least {decimals} decimal(s), and round only at the end.",
        "Vous êtes proche. Donnez au moins {decimals} décimale(s), et n’arrondissez qu’à la fin.",
    ),
    "together": (
        "You put {first} and {second} together: look at that pair again.",
        "Vous avez réuni {first} et {second}\u00a0: revoyez cette paire.",
    ),
    "apart": (
        "You put {first} and {second} apart: look at that pair again.",
        "Vous avez séparé {first} et {second}\u00a0: revoyez cette paire.",
    ),
    "extra": ("One of your choices is wrong.", "L’un de vos choix est faux."),
    "lacking": ("Your list is incomplete.", "Votre liste est incomplète."),
    "option": ("Choose among: {options}.", "Choisissez parmi\u00a0: {options}."),
    "yes": ("yes", "oui"),
    "no": ("no", "non"),
    "comma": (
        "Python reads a comma as a separator. Write decimals with a point: 0.5.",
        "Pour Python, la virgule est un séparateur. Utilisez le point décimal\u00a0: 0.5.",
    ),
    "quotes": (
        "This is text. Write the number with no quotes.",
        "Ceci est du texte. Écrivez le nombre sans guillemets.",
    ),
    "length": ("Give a list of {count} numbers.", "Donnez une liste de {count} nombres."),
    "rows": ("Give a matrix of {count} rows.", "Donnez une matrice de {count} lignes."),
    "labels": (
        "Give the class of each individual, such as [0, 0, 1].",
        "Donnez la classe de chaque individu, par exemple [0, 0, 1].",
    ),
    "size": (
        "Your answer has {given} values for {count} individuals: give one each.",
        "Votre réponse a {given} valeurs pour {count} individus.",
    ),
    "cover": (
        "Put each of these in exactly one class: {names}.",
        "Placez chacun de ces individus dans une classe et une seule\u00a0: {names}.",
    ),
    "key": ("Look again at {name}.", "Revoyez {name}."),
    "place": ("Answer {place}:", "Réponse {place}\u00a0:"),
    "count": ("Give {count} answer(s): {names}.", "Donnez {count} réponse(s)\u00a0: {names}."),
    "keys": (
        "Give a dictionary with these keys: {keys}.",
        "Donnez un dictionnaire qui a ces clés\u00a0: {keys}.",
    ),
}


def sentences(language: Language) -> dict[str, str]:
    """Every sentence in one language, by its key."""
    return {key: pair[language == "fr"] for key, pair in _SENTENCES.items()}


def say(key: str, language: Language | None = None, **values: object) -> str:
    """One sentence, with its blanks filled, by default in the current language."""
    return _SENTENCES[key][(language or current_language()) == "fr"].format(**values)
