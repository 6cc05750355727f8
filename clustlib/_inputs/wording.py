"""The words, in English and in French, by which ticks and ordered answers are recognised."""

import re
import unicodedata

TICK = "y|yes|o|oui|x|1|true|vrai|on|checked|selected|coche|✓|✔"
IDENTIFIER = r"(.* )?(id|identifiant|identifier|matricule)|(id|n°|numero)( .*)?|index"
NO_OPINION = (
    r".*\b((don ?t|not) know|no opinion|no answer|not sure|unsure|not applicable|prefer not"
    r"|sai[st] pas"
    r"|prononce pas|sans (opinion|avis|reponse|objet)|(non|pas) concernee?( e)?)\b.*|nsp|nspp|n a"
)
# Scales whose answers have no common word, from the lowest answer to the highest.
LADDERS = [
    "never|jamais; almost never|very rarely|presque jamais|tres rarement; rarely|seldom|rarement; "
    "occasionally|occasionnellement; sometimes|parfois|quelquefois|de temps en temps; "
    "often|frequently|regularly|souvent|regulierement; "
    "very often|usually|almost always|tres souvent|presque toujours; always|toujours",
    "not at all|pas du tout; not really|pas vraiment; a little|slightly|un peu|peu; "
    "somewhat|moderately|moyennement|moderement; quite a bit|assez|plutot; "
    "a lot|very|very much|beaucoup; extremely|completely|enormement|tout a fait",
    "very low|tres faible; low|faible|bas; medium|moderate|average|moyen|moyenne; "
    "high|eleve|elevee|fort|forte; very high|tres eleve|tres elevee|tres fort|tres forte",
    "non pas du tout|pas du tout; non plutot pas|plutot non; oui plutot|plutot oui; "
    "oui tout a fait|tout a fait",
]
# In the other scales, an answer is a word for or against, with a word for its strength.
MIDDLE = r"(neither|ni) .*|neutral|neutre|undecided|indifferente?|average|fair|moyen(ne)?|passable"
FOR = (
    r"\b(agree|accord|satisf|important|likely|probable|useful|utile|interes|favou?rable|good|bon"
    r"|bien|excellent|easy|facile|confiden|confian|happy|content)"
)
AGAINST = (
    r"\b(disagree|desaccord|dissatisf|insatisf|un(satisf|important|likely|favou?rable|happy)"
    r"|improbable|inutile|defavorable|mecontent|bad|poor|mauvais|difficult|difficile)"
)
NEGATION = r"\b(not|pas|(?<!un )peu)\b"
FILLERS = "i|am|do|je|ne|suis|en|d|e|es|ve"
STRENGTHS = {
    "extremely|extremement|excellente?": 6,
    "not very|pas tres|pas vraiment|slightly|peu": 1,
    "strongly|very|totally|completely|at all|tres|tout a fait|du tout|totalement|fortement"
    "|completement|entierement": 5,
    "somewhat|moderately|moyennement": 2,
    "rather|fairly|quite|mostly|tend to|plutot|assez": 3,
}


def plain(value: object) -> str:
    """Write a value in lower case, without accents or punctuation. 1.0 is written as 1."""
    text = unicodedata.normalize("NFD", as_text(value).casefold())
    return " ".join(re.findall(r"[^\W_]+°?|[✓✔]", re.sub("[\u0300-\u036f]", "", text)))


def as_text(value: object) -> str:
    """Write a category, so that 1, 1.0 and "1" are the same."""
    return re.sub(r"^(-?\d+)\.0$", r"\1", str(value))


def says(words: str, value: object) -> bool:
    """Whether a value is one of the words."""
    return re.fullmatch(words, plain(value)) is not None


def readings(answers: list) -> list[dict]:
    """For each known kind of scale: the answers that belong to it, each with its level."""
    texts = {answer: plain(answer) for answer in answers}
    words = {answer: re.sub(r"^\d+ ", "", text) for answer, text in texts.items()}
    found = [{a: level for a in answers if (level := _level(words[a])) is not None}]
    for ladder in LADDERS:
        steps = list(enumerate(ladder.split("; ")))
        found.append({a: i for a in answers for i, step in steps if re.fullmatch(step, words[a])})
    if any(found):  # as in "1 - never", "2", "3 - always"
        numbered = {a: re.match(r"\s*(-?\d+)", str(a)) for a in answers}
        found.insert(0, {a: int(start[1]) for a, start in numbered.items() if start})
    return found


def _level(text: str) -> int | None:
    if re.fullmatch(MIDDLE, text):
        return 0
    is_against = bool(re.search(AGAINST, text))
    core = re.sub(rf"\b({'|'.join(STRENGTHS)}|not|pas|un|{FILLERS})\b", "", text)
    if len(core.split()) > 1 or not (is_against or re.search(FOR, text)):
        return None
    strength = next((s for words, s in STRENGTHS.items() if re.search(rf"\b({words})\b", text)), 4)
    return -strength if is_against != bool(re.search(NEGATION, text)) else strength
