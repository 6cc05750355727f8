"""Drills on building a hierarchy."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations

from ...answers import Number, Numbers, Partition
from ..dice import Dice, need, only_least
from ..drill import Fields, kind
from ..page import Page
from ..pictures import Merge, tree_picture
from ..tex import Exact, frac, over, plus, square, times
from .common import LETTERS, braces, components, mean, partition, symmetric, word

Class = tuple[int, ...]
Linkage = Callable[[Class, Class], Exact]
LINKAGES = {
    "single": ("single linkage", "le saut minimum"),
    "complete": ("complete linkage", "le saut maximum"),
    "average": ("average linkage", "le lien moyen"),
}


def _after(groups: Sequence[Class], first: Class, second: Class) -> list[Class]:
    return sorted([*(g for g in groups if g not in (first, second)), tuple(sorted(first + second))])


def _agglomerate(n: int, linkage: Linkage, ties: bool = False) -> list[Merge]:
    groups: list[Class] = [(i,) for i in range(n)]
    merges = []
    while len(groups) > 1:
        couples = list(combinations(groups, 2))
        values = [linkage(*couple) for couple in couples]
        first, second = couples[values.index(min(values)) if ties else only_least(values)]
        merges.append((first, second, min(values)))
        groups = _after(groups, first, second)
    return merges


def _heights(n: int, linkage: Linkage) -> list[Exact]:
    """What a wrong linkage would give."""
    return [height for _, _, height in _agglomerate(n, linkage, ties=True)]


def cut(n: int, merges: Sequence[Merge]) -> list[int]:
    return components(n, [(first[0], second[0]) for first, second, _ in merges])


def draw_tree(page: Page, merges: Sequence[Merge]) -> None:
    joins = [
        page.t("{} joins {} at {}", "{} rejoint {} au niveau {}").format(
            word(first, LETTERS), word(second, LETTERS), height
        )
        for first, second, height in merges
    ]
    description = f"{page.t('Tree', 'Arbre')}. {', '.join(joins)}."
    page.picture(tree_picture(description, LETTERS[: len(merges) + 1], merges))


def _write_merges(
    solve: Page,
    merges: list[Merge],
    linkage: Linkage,
    worked: Callable[[Class, Class], str],
    x: Sequence[int] = (),
) -> None:
    """Each merge, the centre of its points ``x`` if any, the new linkages, and the new table."""
    groups: list[Class] = [(i,) for i in range(len(merges) + 1)]
    for step, (first, second, height) in enumerate(merges, 1):
        a, b = braces(first, LETTERS), braces(second, LETTERS)
        solve(
            f"**Merge {step}.** We merge {a} and {b} at height ${height}$.",
            f"**Fusion {step}.** On réunit {a} et {b} au niveau ${height}$.",
        )
        groups, new = _after(groups, first, second), tuple(sorted(first + second))
        if x and len(groups) > 1:
            centre = rf"g_{{\text{{{word(new, LETTERS)}}}}}"
            solve.chain(centre, over(plus(x[i] for i in new), len(new)), mean(x[i] for i in new))
        for other in groups:
            if other != new:
                name = rf"d(\text{{{word(new, LETTERS)}}}, \text{{{word(other, LETTERS)}}})"
                solve.chain(name, worked(new, other), linkage(new, other))
        if len(groups) > 2:
            _write_table(solve, groups, linkage)
    draw_tree(solve, merges)


def _write_table(page: Page, groups: list[Class], linkage: Linkage) -> None:
    table = [[linkage(a, b) if a < b else "" for b in groups] for a in groups]
    page.triangle("$d$", [word(group, LETTERS) for group in groups], table)


def _merge_names(page: Page) -> list[str]:
    return [page.t(f"merge {step}", f"fusion {step}") for step in range(1, 5)]


def _ask_tree(ask: Page, solve: Page, merges: list[Merge], k: int) -> Partition:
    n = len(merges) + 1
    labels = cut(n, merges[: n - k])
    ask.questions(
        (
            "Give the heights of the merges, in order, and draw the tree.",
            "Donnez les niveaux des fusions, dans l'ordre, et dessinez l'arbre.",
        ),
        (f"Give the partition into {k} classes.", f"Donnez la partition en {k} classes."),
    )
    ask.on_paper.append(ask.t("The tree", "L'arbre"))
    solve(
        f"For {k} classes we stop after merge {n - k}: **{partition(labels, LETTERS)}**.",
        f"Pour {k} classes, on s'arrête après la fusion {n - k} : "
        f"**{partition(labels, LETTERS)}**.",
    )
    count = ask.t(
        f"This partition does not have {k} classes.", f"Cette partition n'a pas {k} classes."
    )
    return Partition(
        labels,
        names=LETTERS[:n],
        prompt=ask.t(f"The {k} classes", f"Les {k} classes"),
        mistakes=[(cut(n, merges[: n - k + shift]), count) for shift in (-1, 1)],
    )


@kind(
    "linkages",
    "hierarchies-algorithm",
    "Single, complete and average linkage",
    "Saut minimum, saut maximum et lien moyen",
    10,
)
def linkages(dice: Dice, ask: Page, solve: Page) -> Fields:
    t, n = ask.t, 5
    method, d = dice.pick(list(LINKAGES)), symmetric(n, dice.sample(range(1, 17), 10))

    def between(a: Class, b: Class) -> list[int]:
        return [d[i][j] for i in a for j in b]

    rules: dict[str, Linkage] = {
        "single": lambda a, b: min(between(a, b)),
        "complete": lambda a, b: max(between(a, b)),
        "average": lambda a, b: mean(between(a, b)),
    }

    def worked(a: Class, b: Class) -> str:
        if method == "average":
            return over(plus(between(a, b)), len(a) * len(b))
        return (
            r"\min" if method == "single" else r"\max"
        ) + f"({', '.join(map(str, between(a, b)))})"

    merges = _agglomerate(n, rules[method])
    en, fr = LINKAGES[method]
    ask(
        "Here are the dissimilarities between five individuals. Build their hierarchy with "
        f"**{en}**.",
        "Voici les dissimilarités entre cinq individus. Effectuez leur classification ascendante "
        f"hiérarchique avec **{fr}**.",
    )
    ask.triangle("$d$", LETTERS[:n], d)
    rule_en, rule_fr = {
        "single": ("the least", "la plus petite"),
        "complete": ("the largest", "la plus grande"),
        "average": ("the mean", "la moyenne"),
    }[method]
    solve(
        f"The linkage of two classes is {rule_en} of the dissimilarities between a member of one "
        "and a member of the other. At each step, the least entry of the table gives the merge.",
        f"L'écart entre deux classes est {rule_fr} des dissimilarités entre un élément de l'une et "
        "un élément de l'autre. À chaque étape, on réunit les deux classes de plus petit écart.",
    )
    _write_merges(solve, merges, rules[method], worked)
    mistakes = [
        (
            _heights(n, rules[other]),
            t(
                f"These are the heights of {names[0]}.",
                f"Ce sont les niveaux que donne {names[1]}.",
            ),
        )
        for other, names in LINKAGES.items()
    ]
    if method == "average":
        sizes = t(
            "The mean is over all the pairs: a larger class counts for more.",
            "La moyenne porte sur toutes les paires : une classe plus grande compte davantage.",
        )
        mistakes.append((_heights(n, _halving(d, merges)), sizes))
    heights = Numbers(
        [height for _, _, height in merges],
        decimals=2 if method == "average" else None,
        names=_merge_names(ask),
        prompt=t("The heights", "Les niveaux"),
        mistakes=mistakes,
    )
    return {"heights": heights, "classes": _ask_tree(ask, solve, merges, dice.integer(2, 3))}


def _halving(d: list[list[int]], merges: list[Merge]) -> Linkage:
    """The usual error: the mean of the two old linkages, whatever the sizes."""
    parts = {tuple(sorted(first + second)): (first, second) for first, second, _ in merges}

    def linkage(a: Class, b: Class) -> Exact:
        if a in parts:
            return mean(linkage(part, b) for part in parts[a])
        return linkage(b, a) if b in parts else mean(d[i][j] for i in a for j in b)

    return linkage


@kind("ward", "hierarchies-ward", "Ward's tree", "L'arbre de Ward", 12)
def ward(dice: Dice, ask: Page, solve: Page) -> Fields:
    t, n = ask.t, 5
    x = dice.sample(range(21), n)
    need(sum(x) % n == 0)

    def gap(a: Class, b: Class) -> Fraction:
        return abs(mean(x[i] for i in a) - mean(x[i] for i in b))

    def size(a: Class, b: Class) -> Fraction:
        return Fraction(len(a) * len(b), len(a) + len(b))

    def linkage(a: Class, b: Class) -> Fraction:
        return size(a, b) * gap(a, b) ** 2

    def worked(a: Class, b: Class) -> str:
        high, low = sorted((mean(x[i] for i in group) for group in (a, b)), reverse=True)
        return times(
            over(times(len(a), len(b)), len(a) + len(b)),
            rf"\left({frac(high)} - {frac(low)}\right)^2",
        )

    merges = _agglomerate(n, linkage)
    need(all(mean(x[i] for i in a + b).denominator <= 2 for a, b, _ in merges))
    heights = [height for _, _, height in merges]
    ask(
        "Build the hierarchy of these five points of a line with Ward's linkage. Each point has "
        "weight 1, so the weight of a class is its size.",
        "Effectuez la classification ascendante hiérarchique de ces cinq points d'une droite avec "
        "la distance de Ward. Chaque point a pour poids 1 : le poids d'une classe est donc son "
        "effectif.",
    )
    ask.table(["", *LETTERS[:n]], [["$x_i$", *x]])
    solve(
        "Ward's linkage uses the sizes and the centres of gravity.",
        "La distance de Ward fait intervenir les effectifs et les centres de gravité.",
    )
    solve.chain("d(A, B)", over("n_A n_B", "n_A + n_B") + " (g_A - g_B)^2")
    solve(
        "For two points it is half their squared distance. At each step, the least entry of the "
        "table gives the merge.",
        "Pour deux points, c'est la moitié du carré de leur distance. À chaque étape, on réunit "
        "les deux classes de plus petit écart.",
    )
    _write_table(solve, [(i,) for i in range(n)], linkage)
    _write_merges(solve, merges, linkage, worked, x)
    labels = _ask_tree(ask, solve, merges, dice.integer(2, 3))
    solve(
        f"As a check, the heights add up to ${sum(heights)}$, which is the sum of squares about "
        f"$g = {mean(x)}$.",
        f"Vérification : la somme des niveaux, ${sum(heights)}$, est la somme des carrés autour de "
        f"$g = {mean(x)}$.",
    )
    solve.chain("nI", plus(square(abs(value - mean(x))) for value in x), sum(heights))
    mistakes = [
        (
            _heights(n, lambda a, b: size(a, b) * gap(a, b)),
            t(
                "Square the distance between the centres.",
                "Élevez au carré la distance entre les centres.",
            ),
        ),
        (
            _heights(n, lambda a, b: gap(a, b) ** 2),
            t(
                "Multiply by the factor that the two sizes give.",
                "Multipliez par le facteur qui dépend des deux effectifs.",
            ),
        ),
        (
            [float(2 * height) ** 0.5 for height in heights],
            t(
                "These are SciPy's heights, √(2d). Give d itself.",
                "Ce sont les niveaux de SciPy, √(2d). Donnez d.",
            ),
        ),
        (
            [Fraction(height, n) for height in heights],
            t(
                "Each point has weight 1 here, not 1/n.",
                "Ici, chaque point a pour poids 1, et non 1/n.",
            ),
        ),
    ]
    return {
        "heights": Numbers(
            heights,
            decimals=2,
            names=_merge_names(ask),
            prompt=t("The heights", "Les niveaux"),
            mistakes=mistakes,
        ),
        "classes": labels,
    }


@kind(
    "lance-williams",
    "hierarchies-lance-williams",
    "The Lance–Williams update",
    "La formule de Lance et Williams",
    5,
)
def lance_williams(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    n_a, n_b, n_c = dice.integers(3, 1, 5)
    ab, *others = sorted(dice.sample(range(1, 21), 3))
    ac, bc = dice.shuffled(others)
    m, total = n_a + n_b, n_a + n_b + n_c
    average = Fraction(n_a * ac + n_b * bc, m)
    kept = Fraction((n_a + n_c) * ac + (n_b + n_c) * bc, total)
    updated = kept - Fraction(n_c * ab, total)
    need(n_a != n_b and max(average.denominator, updated.denominator) <= 2)
    # Ward's linkages give the squared distances of three centres, which must form a triangle.
    p, q, r = (
        Fraction(value * (a + b), a * b)
        for value, a, b in ((ab, n_a, n_b), (ac, n_a, n_c), (bc, n_b, n_c))
    )
    need((p + q - r) ** 2 <= 4 * p * q)
    sizes = f"$n_A = {n_a}$, $n_B = {n_b}$, $n_C = {n_c}$"
    ask(
        f"Three classes have the sizes {sizes}, and these linkages.",
        f"Trois classes ont pour effectifs {sizes}. Voici leurs écarts.",
    )
    ask.table(["$d(A, B)$", "$d(A, C)$", "$d(B, C)$"], [[ab, ac, bc]])
    ask(
        r"$A$ and $B$ merge. Compute $d(A \cup B, C)$ if $d$ is single linkage, complete linkage, "
        "average linkage, then Ward's linkage.",
        r"On réunit $A$ et $B$. Calculez $d(A \cup B, C)$ si $d$ est le saut minimum, le saut "
        "maximum, le lien moyen, puis la distance de Ward.",
    )
    name = r"d(A \cup B, C)"
    solve("The formula of Lance and Williams is:", "La formule de Lance et Williams s'écrit :")
    solve.chain(
        name,
        r"\alpha_A\, d(A, C) + \alpha_B\, d(B, C) + \beta\, d(A, B)"
        r" + \gamma\, {\lvert d(A, C) - d(B, C) \rvert}",
    )
    for en, fr, sign, value in [
        ("Single", "Saut minimum", "-", min(others)),
        ("Complete", "Saut maximum", "+", max(others)),
    ]:
        coefficients = rf"$\alpha_A = \alpha_B = 1/2$, $\beta = 0$, $\gamma = {sign.strip('+')}1/2$"
        solve(f"**{en} linkage.** {coefficients}.", f"**{fr}.** {coefficients}.")
        gap = over(rf"\lvert {ac} - {bc} \rvert", 2)
        solve.chain(name, f"{over(plus([ac, bc]), 2)} {sign} {gap}", value)
    solve(
        "**Average linkage.** Each old linkage is weighted by the size of its class.",
        "**Lien moyen.** Chacun des deux anciens écarts est pondéré par l'effectif de sa classe.",
    )
    solve.chain(name, over(plus([times(n_a, ac), times(n_b, bc)]), m), average)
    weights = f"$n_A + n_C = {n_a + n_c}$, $n_B + n_C = {n_b + n_c}$"
    solve(
        f"**Ward's linkage.** The coefficients are {weights} and $-n_C = -{n_c}$, each divided by "
        f"the total size {total}.",
        f"**Distance de Ward.** Les coefficients sont {weights} et $-n_C = -{n_c}$, divisés par "
        f"l'effectif total {total}.",
    )
    solve.chain(
        name,
        over(plus([times(n_a + n_c, ac), times(n_b + n_c, bc), f"-{times(n_c, ab)}"]), total),
        updated,
    )
    exchanged = t(
        "Single linkage keeps the smaller value, and complete linkage the larger.",
        "Le saut minimum garde la plus petite valeur, et le saut maximum la plus grande.",
    )
    last = t("The term in d(A, B) must be subtracted.", "Il faut retrancher le terme en d(A, B).")
    return {
        "single": Number(
            min(others),
            prompt=t("Single", "Saut minimum"),
            mistakes=[
                (max(others), exchanged),
                (
                    ab,
                    t(
                        "d(A, B) is now inside the new class.",
                        "d(A, B) est désormais interne à la nouvelle classe.",
                    ),
                ),
            ],
        ),
        "complete": Number(
            max(others), prompt=t("Complete", "Saut maximum"), mistakes=[(min(others), exchanged)]
        ),
        "average": Number(
            average,
            decimals=2,
            prompt=t("Average", "Lien moyen"),
            mistakes=[
                (
                    wrong,
                    t(
                        "Weight each linkage by the size of its own class.",
                        "Pondérez chaque valeur par l'effectif de sa propre classe.",
                    ),
                )
                for wrong in (mean(others), ac + bc - average)
            ],
        ),
        "ward": Number(
            updated, decimals=2, prompt="Ward", mistakes=[(kept, last), (2 * kept - updated, last)]
        ),
    }
