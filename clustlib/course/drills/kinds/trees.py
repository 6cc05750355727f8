"""Drills on reading a tree, and on the minimum spanning tree."""

from ...answers import Number, Numbers, Partition, Subset
from ..dice import Dice, need
from ..drill import Fields, kind
from ..page import Page
from ..pictures import Merge, graph_picture, zigzag
from ..tex import plus
from .common import LETTERS, Pair, components, partition, word, words
from .graphs import Graph, strip
from .hierarchies import cut, draw_tree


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
