"""The words of a typology's summary, figures and report, in English and in French."""

import math
import re
from collections.abc import Iterable
from numbers import Integral

from . import _inputs
from ._language import LANGUAGES, current_language, in_groups, with_decimal_mark

# Type ordinary spaces in French: those before : ; and inside « » become non-breaking.
# "{n|one|several}" chooses a word by the number n.
CATALOGUE = {
    # What was done
    "PCA": (
        "Principal component analysis of {p} standardised {p|variable|variables}.",
        "Analyse en composantes principales normée de {p} {p|variable|variables}.",
    ),
    "MCA": (
        "Multiple correspondence analysis of {p} {p|variable|variables}.",
        "Analyse des correspondances multiples de {p} {p|variable|variables}.",
    ),
    "FAMD": (
        "Factor analysis of mixed data, on {p} variables.",
        "Analyse factorielle de données mixtes, sur {p} variables.",
    ),
    "weighted": ("The individuals are weighted.", "Les individus sont pondérés."),
    "weight column": (
        "The column “{name}” gives the weights, and is not used as a variable.",
        "La colonne « {name} » donne les poids et ne sert pas de variable.",
    ),
    "missing": (
        "{count} missing {count|value|values}, in {n} {n|row|rows}, "
        "{count|is|are} put at the mean.",
        "{count} {count|valeur manquante|valeurs manquantes}, sur {n} {n|ligne|lignes}, "
        "{count|est remplacée|sont remplacées} par la moyenne.",
    ),
    "rare": (
        "Rare categories (under {share}, or one individual) are put at the mean: {names}.",
        "Les modalités rares (moins de {share}, ou un seul individu) sont remplacées par la "
        "moyenne : {names}.",
    ),
    "axes kept": (
        "Ward's tree is built on {kept} {kept|axis|axes} of {all}, with {share} of the inertia.",
        "L’arbre de Ward est construit sur {kept} {kept|axe|axes} parmi {all}, soit {share} de "
        "l’inertie.",
    ),
    "groups": (
        "Its leaves are {count} small groups, made by k-means.",
        "Ses feuilles sont {count} petits groupes, obtenus par les centres mobiles.",
    ),
    "k given": (
        "It is cut into {k} {k|class|classes}, as requested.",
        "Il est coupé en {k} {k|classe|classes}, nombre fixé à l’avance.",
    ),
    "k suggested": (
        "k = {k} is suggested: from k = {first} to {last}, it is where one more class lowers the "
        "within-class inertia by the largest proportion ({fall}).",
        "On propose k = {k} : de k = {first} à {last}, c’est là que la dernière classe ajoutée "
        "fait le plus baisser l’inertie intra-classe, en proportion ({fall}).",
    ),
    "k two": (
        "The first cut lowers it even more ({fall}), so consider k = 2 as well.",
        "La première coupure la fait baisser davantage ({fall}) : k = 2 est aussi à considérer.",
    ),
    "k alone": (
        "{n} {n|class has|classes have} only one individual, so consider fewer classes.",
        "{n} {n|classe n’a|classes n’ont} qu’un individu : envisagez moins de classes.",
    ),
    "consolidation": (
        "Consolidation moves {n} {n|individual|individuals}. On the axes kept, the between-class "
        "inertia is {before} of the total before it, and {after} after.",
        "La consolidation déplace {n} {n|individu|individus}. Sur les axes retenus, l’inertie "
        "inter-classes vaut {before} de l’inertie totale avant, et {after} après.",
    ),
    "size": ("{n} {n|individual|individuals} ({share})", "{n} {n|individu|individus} ({share})"),
    "others": ("{names} and {n} more", "{names} et {n} {n|autre|autres}"),
    # What is printed
    "head": ("Typology of {n} individuals: {sizes}", "Typologie de {n} individus : {sizes}"),
    "linked": (
        "Variables most linked with the classes: {names}",
        "Variables les plus liées aux classes : {names}",
    ),
    "feature line": (
        "  {name}: {inside} against {overall} (test value {t})",
        "  {name} : {inside} contre {overall} (valeur-test {t})",
    ),
    "paragon line": ("  paragons: {names}", "  parangons : {names}"),
    "specific line": ("  specific: {names}", "  individus spécifiques : {names}"),
    # Figures
    "axis": ("axis", "axe"),
    "axis share": ("PC{a} ({share} of the inertia)", "Axe {a} ({share} de l’inertie)"),
    "inertia share": ("share of the inertia (%)", "part de l’inertie (%)"),
    "first axes": ("axis (the first {n} of {all})", "axe (les {n} premiers sur {all})"),
    "kept": ("kept", "retenus"),
    "left out": ("left out", "écartés"),
    "class": ("class", "classe"),
    "test values": ("Test values", "Valeurs-test"),
    "active": ("active", "active"),
    "illustrative": ("illustrative", "illustrative"),
    "shown": ("{n} of {all} are named", "{n} noms sur {all}"),
    "merge": ("classes before the merge", "classes avant la fusion"),
    "height": ("height", "niveau"),
    "rise": ("rise in the sum of squares", "hausse de la somme\ndes carrés"),
    "undone": ("above the cut", "au-dessus de la coupure"),
    "done": ("under the cut", "sous la coupure"),
    # The report
    "title": (
        "Typology of {n} individuals in {k} {k|class|classes}",
        "Typologie de {n} individus en {k} {k|classe|classes}",
    ),
    "choices": ("The choices made", "Les choix effectués"),
    "active list": ("Active variables: {names}.", "Variables actives : {names}."),
    "illustrative list": (
        "Illustrative variables, which only describe the classes: {names}.",
        "Variables illustratives, qui ne servent qu’à décrire les classes : {names}.",
    ),
    "missing list": (
        "Missing values by variable: {names}.",
        "Valeurs manquantes par variable : {names}.",
    ),
    "axes": ("The axes", "Les axes"),
    "scree": (
        "The share of the inertia that each axis carries.",
        "La part de l’inertie portée par chaque axe.",
    ),
    "circle": (
        "The correlations of the quantitative variables with the first two axes. A variable near "
        "the circle is well represented in this plane.",
        "Les corrélations des variables quantitatives avec les deux premiers axes. Une variable "
        "proche du cercle est bien représentée dans ce plan.",
    ),
    "categories": (
        "Each category lies in the direction of the individuals who have it. Those that "
        "contribute most to this plane are named.",
        "Chaque modalité est placée dans la direction des individus qui la possèdent. Celles qui "
        "contribuent le plus à ce plan sont nommées.",
    ),
    "partition": ("The partition", "La partition"),
    "heights": ("The last merges of Ward's tree.", "Les dernières fusions de l’arbre de Ward."),
    "plane": (
        "The individuals on the first two axes. Classes that overlap here may differ on the next.",
        "Les individus sur les deux premiers axes. Des classes qui se chevauchent ici peuvent être "
        "séparées par les axes suivants.",
    ),
    "profiles": (
        "The most marked features. A class has more of a feature than the whole table where the "
        "test value is positive (red), and less where it is negative (blue).",
        "Les traits les plus marqués. Une valeur-test positive (en rouge) indique que la classe "
        "dépasse la moyenne générale ; une valeur-test négative (en bleu), qu’elle est en dessous.",
    ),
    "variables": (
        "The variables most linked with the partition",
        "Les variables les plus liées à la partition",
    ),
    "caution": (
        "The classes were built to differ on the active variables. For these, p-values and test "
        "values give a ranking, and do not prove that the classes exist.",
        "Les classes ont été construites pour différer sur les variables actives. Pour celles-ci, "
        "les probabilités critiques et les valeurs-test servent à ordonner, mais ne "
        "prouvent pas que les classes existent.",
    ),
    "starred": (
        "An asterisk marks an illustrative variable.",
        "L’astérisque signale une variable illustrative.",
    ),
    "variable": ("Variable", "Variable"),
    "category": ("Category", "Modalité"),
    "df": ("d.f.", "d.d.l."),
    "p-value": ("p-value", "Prob. critique"),
    "classes": ("The classes", "Les classes"),
    "reading": (
        "Each class is described by the means whose test value is beyond ±2, and by the "
        "categories whose test value is above 2. “In class” is the share of the class that has "
        "the category, and “Of category” the share of the category that is in the class. Paragons "
        "are the members nearest to the centre of the class. Specific individuals are the farthest "
        "from the other centres.",
        "Chaque classe est décrite par les moyennes dont la valeur-test dépasse 2 en valeur "
        "absolue, et par les modalités dont la valeur-test dépasse 2. « Mod/Cla » est la part de "
        "la classe qui possède la modalité ; « Cla/Mod », la part de la modalité qui se trouve "
        "dans la classe. Les parangons sont les membres les plus proches du centre de la classe. "
        "Les individus spécifiques sont les plus éloignés des autres centres.",
    ),
    "numbered": (
        "Individuals are named by the index of the table, in which Python counts from 0.",
        "Les individus sont désignés par l’index du tableau, que Python numérote à partir de 0.",
    ),
    "class title": ("Class {q}: {size}", "Classe {q} : {size}"),
    "test value": ("Test value", "Valeur-test"),
    "in class": ("In class", "Mod/Cla"),
    "overall": ("Overall", "Global"),
    "of category": ("Of category", "Cla/Mod"),
    "class mean": ("Class mean", "Moy. de la classe"),
    "overall mean": ("Overall mean", "Moy. générale"),
    "more rows": ("The first {n} of {all} rows.", "Les {n} premières lignes sur {all}."),
    "unmarked": ("No feature stands out.", "Aucun trait ne ressort."),
    "paragons": ("Paragons: {names}.", "Parangons : {names}."),
    "specific": ("Specific individuals: {names}.", "Individus spécifiques : {names}."),
    "members": ("Members: {names}.", "Membres : {names}."),
    "code": ("The code that repeats this analysis", "Le code qui reproduit cette analyse"),
    "code table": (
        "table must be the table that was analysed, with its {n} rows.",
        "table doit être le tableau analysé, avec ses {n} lignes.",
    ),
    "code reading": (
        "If you gave read_table other arguments, or corrected the table, do the same here.",
        "Reprenez ici vos autres arguments de read_table et vos corrections du tableau.",
    ),
    "code weights": (
        "weights must hold the weight of each row.",
        "weights doit contenir le poids de chaque ligne.",
    ),
    "code differs": (
        "The table differs from the one that was analysed.",
        "Le tableau diffère de celui qui a été analysé.",
    ),
}


class Words:
    """The catalogue, and the way to write numbers, in one language."""

    def __init__(self, language: str | None = None) -> None:
        language = current_language() if language is None else language
        self.language = _inputs.choice(language, "language", LANGUAGES)

    def __call__(self, key: str, **values: object) -> str:
        text = CATALOGUE[key][self.language == "fr"]
        text = re.sub(r" (?=[:;»])|(?<=«) ", "\u00a0", text)

        def filled(place: re.Match[str]) -> str:
            name, *forms = place[1].split("|")
            value = values[name]
            if forms:  # 0 takes the singular in French
                return forms[value not in ((0, 1) if self.language == "fr" else (1,))]
            return self.number(int(value)) if isinstance(value, Integral) else str(value)

        return re.sub(r"\{(.*?)\}", filled, text)

    def decimal(self, text: str) -> str:
        return with_decimal_mark(text, self.language)

    def number(self, value: float, decimals: int = 0) -> str:
        """Write a number with its digits in groups, and a true minus sign."""
        text = in_groups(round(float(value), decimals) + 0.0, f".{decimals}f")
        return self.decimal(text.replace("-", "−"))

    def measure(self, value: float) -> str:
        """Write a mean with four significant digits, or as a whole number if it has more."""
        size = math.floor(math.log10(abs(value))) if value and math.isfinite(value) else 0
        if not -6 < size < 12:
            return self.decimal(f"{value:.3e}".replace("-", "−"))
        return self.number(value, max(0, 3 - size))

    def percent(self, share: float, decimals: int | None = 0) -> str:
        value = 100 * share
        text = self.decimal(f"{value:g}") if decimals is None else self.number(value, decimals)
        return text + ("\u202f%" if self.language == "fr" else "%")

    def names(self, names: Iterable[object], most: int = 100) -> str:
        """List names, and count those that are too many."""
        texts = [str(name) for name in names]
        separator = "\u00a0; " if self.language == "fr" else "; "  # for names that hold a comma
        listed = (separator if any("," in text for text in texts) else ", ").join(texts[:most])
        return listed if len(texts) <= most else self("others", names=listed, n=len(texts) - most)
