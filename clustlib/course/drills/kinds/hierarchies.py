"""Drills on building and reading a hierarchy, and on the minimum spanning tree."""

from fractions import Fraction

from ...answers import Number, Numbers, Partition, Subset
from ..common import LETTERS, Pair, components, mean, partition, symmetric, word, words
from ..dice import Dice, need
from ..drill import Fields, kind
from ..graphs import Graph, strip
from ..page import Page
from ..pictures import Merge, graph_picture, zigzag
from ..tex import Exact, frac, over, plus, square, times
from ..trees import (
    Class,
    Linkage,
    agglomerate,
    ask_tree,
    cut,
    draw_tree,
    merge_names,
    write_merges,
    write_table,
    wrong_heights,
)

LINKAGES = {
    "single": ("single linkage", "le saut minimum"),
    "complete": ("complete linkage", "le saut maximum"),
    "average": ("average linkage", "le lien moyen"),
}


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

    merges = agglomerate(n, rules[method])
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
    write_merges(solve, merges, rules[method], worked)
    mistakes = [
        (
            wrong_heights(n, rules[other]),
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
        mistakes.append((wrong_heights(n, _halving(d, merges)), sizes))
    heights = Numbers(
        [height for _, _, height in merges],
        decimals=2 if method == "average" else None,
        names=merge_names(ask),
        prompt=t("The heights", "Les niveaux"),
        mistakes=mistakes,
    )
    return {"heights": heights, "classes": ask_tree(ask, solve, merges, dice.integer(2, 3))}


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

    merges = agglomerate(n, linkage)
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
    write_table(solve, [(i,) for i in range(n)], linkage)
    write_merges(solve, merges, linkage, worked, x)
    labels = ask_tree(ask, solve, merges, dice.integer(2, 3))
    solve(
        f"As a check, the heights add up to ${sum(heights)}$, which is the sum of squares about "
        f"$g = {mean(x)}$.",
        f"Vérification : la somme des niveaux, ${sum(heights)}$, est la somme des carrés autour de "
        f"$g = {mean(x)}$.",
    )
    solve.chain("nI", plus(square(abs(value - mean(x))) for value in x), sum(heights))
    mistakes = [
        (
            wrong_heights(n, lambda a, b: size(a, b) * gap(a, b)),
            t(
                "Square the distance between the centres.",
                "Élevez au carré la distance entre les centres.",
            ),
        ),
        (
            wrong_heights(n, lambda a, b: gap(a, b) ** 2),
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
            names=merge_names(ask),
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


@kind("tree-reading", "hierarchies-ultrametrics", "Reading a tree", "Lire un arbre", 4)
def tree_reading(dice: Dice, ask: Page, solve: Page) -> Fields:
    t, n = ask.t, 6
    names, heights = LETTERS[:n], sorted(dice.sample(range(1, 16), n - 1))
    groups: list[tuple[int, ...]] = [(i,) for i in range(n)]
    merges: list[Merge] = []
    for height in heights:
        first, second = sorted(dice.sample(groups, 2))
        groups = [*(g for g in groups if g not in (first, second)), tuple(sorted(first + second))]
        merges.append((first, second, height))
    level, k, i = (
        dice.integer(heights[0], heights[-1] - 1),
        dice.integer(2, 4),
        dice.integer(0, n - 1),
    )
    made = sum(height <= level for height in heights)
    need(made != n - k)
    others = [j for j in range(n) if j != i]
    u = [next(h for a, b, h in merges if {i, j} <= {*a, *b}) for j in others]
    theta, labels = cut(n, merges[:made]), cut(n, merges[: n - k])
    ask(
        "Each merge of this tree is marked with its height. The drawing is not to scale.",
        "Le niveau de chaque fusion est indiqué sur cet arbre, qui n'est pas à l'échelle.",
    )
    draw_tree(ask, merges)
    ask.questions(
        (rf"Give the partition $\theta({level})$.", rf"Donnez la partition $\theta({level})$."),
        (f"Give the partition into {k} classes.", f"Donnez la partition en {k} classes."),
        (
            f"Give the ultrametric $u$ between {names[i]} and each other individual.",
            f"Donnez l'ultramétrique $u$ entre {names[i]} et chacun des autres individus.",
        ),
    )
    solve(
        r"$\theta(t)$ is the partition once all the merges of height at most $t$ are made.",
        r"La partition $\theta(t)$ s'obtient en effectuant toutes les fusions de niveau inférieur "
        "ou "
        "égal à $t$.",
    )
    solve.table(
        [t("From $t$", "Dès $t$"), r"$\theta(t)$"],
        [[h, partition(cut(n, merges[:step]), names)] for step, h in enumerate([0, *heights])],
    )
    solve(
        f"**1.** The last height that is at most {level} is {heights[made - 1]}, so "
        rf"$\theta({level})$ is **{partition(theta, names)}**.",
        f"**1.** Le dernier niveau inférieur ou égal à {level} est {heights[made - 1]}, donc "
        rf"$\theta({level})$ est **{partition(theta, names)}**.",
    )
    solve(
        f"**2.** There are {k} classes between the heights {heights[n - k - 1]} and "
        f"{heights[n - k]}: **{partition(labels, names)}**.",
        f"**2.** Il y a {k} classes entre les niveaux {heights[n - k - 1]} et {heights[n - k]} : "
        f"**{partition(labels, names)}**.",
    )
    solve(
        "**3.** $u(i, j)$ is the least height at which $i$ and $j$ share a class.",
        "**3.** La valeur $u(i, j)$ est le plus petit niveau auquel $i$ et $j$ sont dans la même "
        "classe.",
    )
    solve.table(["$j$", *word(others, names)], [[rf"$u(\text{{{names[i]}}}, j)$", *u]])
    included = t(
        "A merge at exactly this height has been made.",
        "Une fusion située exactement à ce niveau est déjà faite.",
    )
    return {
        "theta": Partition(
            theta,
            names=names,
            prompt=rf"$\theta({level})$",
            mistakes=[(cut(n, merges[: made - 1]), included)] * (level in heights),
        ),
        "classes": Partition(
            labels,
            names=names,
            prompt=t(f"The {k} classes", f"Les {k} classes"),
            mistakes=[
                (
                    cut(n, merges[: n - k + shift]),
                    t(
                        f"This partition does not have {k} classes.",
                        f"Cette partition n'a pas {k} classes.",
                    ),
                )
                for shift in (-1, 1)
            ],
        ),
        "ultrametric": Numbers(
            u,
            names=word(others, names),
            prompt=rf"$u(\text{{{names[i]}}}, j)$",
            mistakes=[
                (
                    [2 * h for h in u],
                    t(
                        "u is the height of the merge, not the path up and down.",
                        "u est le niveau de la fusion, et non la longueur de l'aller-retour.",
                    ),
                )
            ],
        ),
    }


@kind("kruskal", "hierarchies-single", "Kruskal's algorithm", "L'algorithme de Kruskal", 5)
def kruskal(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    n, k = dice.integer(6, 7), dice.integer(2, 3)
    graph = Graph(n, dict(zip(strip(n), dice.sample(range(1, 16), 2 * n - 3), strict=True)))
    names, by_length = graph.names, sorted(graph.edges, key=graph.edges.__getitem__)
    kept: list[Pair] = []
    rows = []
    for i, j in by_length:
        before = components(n, kept)
        if len(kept) < n - 1:
            kept += [(i, j)] * (before[i] != before[j])
            outcome = (
                t("kept", "gardée") if (i, j) in kept else t("closes a cycle", "ferme un cycle")
            )
            rows.append([word((i, j), names), graph.edges[i, j], outcome])
    need(len(rows) > n - 1)
    lengths, labels = [graph.edges[edge] for edge in kept], components(n, kept[: n - k])
    graph.write(ask)
    ask(
        "Each weight is the dissimilarity of the two ends. Every pair with no edge has a "
        "dissimilarity larger than all these weights.",
        "Chaque poids est la dissimilarité entre les deux extrémités. Toute paire sans arête a une "
        "dissimilarité strictement supérieure à tous ces poids.",
    )
    ask.questions(
        (
            "Find the minimum spanning tree by Kruskal's algorithm, and its total weight.",
            "Trouvez l'arbre couvrant de poids minimum par l'algorithme de Kruskal, et son poids "
            "total.",
        ),
        (
            f"Deduce the {k} classes of single linkage.",
            f"Déduisez-en la partition en {k} classes que donne le saut minimum.",
        ),
    )
    solve(
        "**1.** We take the edges from the lightest up, and keep each one that closes no cycle, "
        f"until we have {n - 1}.",
        "**1.** On prend les arêtes par poids croissant, et l'on garde celles qui ne ferment pas "
        f"de cycle, jusqu'à en avoir {n - 1}.",
    )
    solve.table([t("Edge", "Arête"), t("Weight", "Poids"), t("Outcome", "Décision")], rows)
    description = t(
        "The graph, with the edges that are kept in bold.",
        "Le graphe, avec les arêtes gardées en gras.",
    )
    solve.picture(graph_picture(description, names, graph.edges, zigzag(n), bold=kept))
    solve.chain(r"\text{Total}", plus(lengths), sum(lengths))
    removed = words(kept[n - k :], names)
    heaviest = t("edge", "son arête la plus lourde")
    if k == 3:
        heaviest = t("two edges", "ses deux arêtes les plus lourdes")
    solve(
        "**2.** The edges of the tree are the merges of single linkage, in order. Without its "
        f"heaviest {heaviest} ({removed}), the components are **{partition(labels, names)}**.",
        "**2.** Les arêtes de l'arbre sont, dans l'ordre, les fusions du saut minimum. Si on lui "
        f"retire {heaviest} ({removed}), les composantes sont **{partition(labels, names)}**.",
    )
    cycle = t(
        "The lightest edges close a cycle: skip the edge that closes it.",
        "Les arêtes les plus légères forment un cycle : écartez celle qui le ferme.",
    )
    return {
        "edges": Subset(
            [word(edge, names) for edge in sorted(kept)],
            options=[word(edge, names) for edge in graph.edges],
            prompt=t("The edges of the tree", "Les arêtes de l'arbre"),
            mistakes=[([word(edge, names) for edge in by_length[: n - 1]], cycle)],
        ),
        "weight": Number(
            sum(lengths),
            prompt=t("Its total weight", "Son poids total"),
            mistakes=[(sum(sorted(graph.edges.values())[: n - 1]), cycle)],
        ),
        "classes": Partition(
            labels,
            names=names,
            prompt=t(f"The {k} classes", f"Les {k} classes"),
            mistakes=[
                (
                    components(n, kept[k - 1 :]),
                    t(
                        "Remove the heaviest edges of the tree, not the lightest.",
                        "Retirez les arêtes les plus lourdes de l'arbre, et non les plus légères.",
                    ),
                )
            ],
        ),
    }
