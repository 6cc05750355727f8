"""Drills on the aggregation model."""

from collections.abc import Sequence
from itertools import combinations

from ...answers import Number, Numbers, Partition
from ..common import (
    DIGITS,
    braces,
    classes,
    components,
    draw_variables,
    pairs,
    partition,
    symmetric,
    together,
    word,
    words,
    write_variables,
)
from ..dice import Dice, need, only_least
from ..drill import Fields, kind
from ..page import Page
from ..tex import plus, times


def write_costs(solve: Page, columns: Sequence[Sequence[int]]) -> list[int]:
    """Work out the cost of each pair on the board."""
    p, couples = len(columns), pairs(len(columns[0]))
    joins = [sum(column[i] == column[j] for column in columns) for i, j in couples]
    solve(
        "**1.** A variable adds $-1$ to the cost of a pair that it joins, and $+1$ otherwise. "
        f"If $m_{{ij}}$ variables join $i$ and $j$, then $c_{{ij}} = {p} - 2m_{{ij}}$.",
        "**1.** Une variable ajoute $-1$ au coût d'une paire qu'elle réunit, et $+1$ sinon. "
        f"Si $m_{{ij}}$ variables réunissent $i$ et $j$, alors $c_{{ij}} = {p} - 2m_{{ij}}$.",
    )
    rows = [joins, [p - 2 * m for m in joins]]
    solve.table(["$ij$", *map(word, couples)], [["$m_{ij}$", *rows[0]], ["$c_{ij}$", *rows[1]]])
    return rows[1]


def cost_boxes(page: Page, costs: list[int], p: int, prompt: str) -> Numbers:
    t = page.t
    return Numbers(
        costs,
        names=[words([pair]) for pair in pairs(4)],
        prompt=prompt,
        hint=t(
            "Count the variables that join this pair.",
            "Comptez les variables qui réunissent cette paire.",
        ),
        mistakes=[
            (
                [-c for c in costs],
                t(
                    "The signs are reversed: a pair that most variables join has a negative cost.",
                    "Les signes sont inversés : une paire que la majorité des variables réunit a "
                    "un coût strictement négatif.",
                ),
            ),
            (
                [(p + c) // 2 for c in costs],
                t(
                    "You counted the variables that separate. Subtract those that join.",
                    "Vous avez compté les variables qui séparent. Retranchez celles qui "
                    "réunissent.",
                ),
            ),
            (
                [(p - c) // 2 for c in costs],
                t(
                    "These are the counts m. A cost is p − 2m.",
                    "Ce sont les nombres m. Un coût vaut p − 2m.",
                ),
            ),
        ],
    )


@kind(
    "symmetric-difference",
    "aggregating-model",
    "Counting disagreements",
    "Compter les désaccords",
    5,
)
def difference(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    n = dice.integer(5, 6)
    labels, columns = dice.labels(n, dice.integer(2, 3)), draw_variables(dice, n, 2)
    need(labels not in columns and columns[0] != columns[1])
    write_variables(ask, columns)
    ask(
        "Let $R_k$ be the relation of variable $k$, and $R$ the equivalence with the classes "
        f"{partition(labels)}. Compute "
        r"$\lvert R \mathbin{\Delta} R_1 \rvert$, $\lvert R \mathbin{\Delta} R_2 \rvert$ and the "
        "total $D(R)$.",
        "Soient $R_k$ la relation de la variable $k$, et $R$ la relation d'équivalence de classes "
        f"{partition(labels)}. Calculez "
        r"$\lvert R \mathbin{\Delta} R_1 \rvert$, $\lvert R \mathbin{\Delta} R_2 \rvert$ et le "
        "total $D(R)$.",
    )
    ours = together(labels)
    solve(
        f"$R$ joins the pairs {words(ours)}. A pair on which two equivalences differ counts "
        "twice, as $(i, j)$ and as $(j, i)$. They never differ on the diagonal.",
        f"La relation $R$ réunit les paires {words(ours)}. Une paire sur laquelle deux "
        "équivalences diffèrent "
        "compte deux fois, pour $(i, j)$ et pour $(j, i)$. Elles ne diffèrent jamais sur la "
        "diagonale.",
    )
    twice = t(
        "The difference counts ordered pairs: (i, j) and (j, i).",
        "La différence compte des couples : (i, j) et (j, i).",
    )
    both = t(
        "Count also the pairs that only the other relation joins.",
        "Comptez aussi les paires que seule l'autre relation réunit.",
    )
    fields: Fields = {}
    for k, (key, column) in enumerate(zip(("first", "second"), columns, strict=True), 1):
        theirs = together(column)
        only = [[x for x in ours if x not in theirs], [x for x in theirs if x not in ours]]
        a, b = map(len, only)
        name = rf"\lvert R \mathbin{{\Delta}} R_{k} \rvert"
        solve(
            f"$R_{k}$ joins the pairs {words(theirs)}.",
            f"La relation $R_{k}$ réunit les paires {words(theirs)}.",
        )
        solve.table(
            [t("$R$ only", "$R$ seule"), t(f"$R_{k}$ only", f"$R_{k}$ seule")], [map(words, only)]
        )
        solve.chain(name, times(2, f"({a} + {b})"), 2 * (a + b))
        fields[key] = Number(
            2 * (a + b),
            prompt=f"${name}$",
            hint=t(
                "List the pairs that each relation joins.",
                "Dressez la liste des paires que réunit chaque relation.",
            ),
            mistakes=[(a + b, twice), (2 * a, both), (2 * b, both)],
        )
    counts = [field.value for field in fields.values()]
    solve.chain("D(R)", plus(counts), sum(counts))
    return fields | {
        "total": Number(sum(counts), prompt="$D(R)$", mistakes=[(sum(counts) // 2, twice)])
    }


@kind("costs", "aggregating-costs", "The costs of the pairs", "Les coûts des paires", 5)
def costs(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    p = dice.integer(3, 4)
    columns = draw_variables(dice, 4, p)
    write_variables(ask, columns)
    ask(
        r"The total of the disagreements is $D(R) = C + \sum_{i,j} c_{ij} r_{ij}$.",
        r"Le total des désaccords s'écrit $D(R) = C + \sum_{i,j} c_{ij} r_{ij}$.",
    )
    ask.questions(
        (
            "Compute $c_{ij}$ for the six pairs $i < j$.",
            "Calculez $c_{ij}$ pour les six paires $i < j$.",
        ),
        ("Give $c_{ii}$ and the constant $C$.", "Donnez $c_{ii}$ et la constante $C$."),
    )
    found = write_costs(solve, columns)
    need(min(found) < 0 < max(found))
    joins = sum(p - c for c in found) // 2
    constant = 4 * p + 2 * joins
    solve(
        f"**2.** Every variable joins $i$ with itself, so $c_{{ii}} = -{p}$. The constant counts "
        f"the 1s of the {p} matrices $(r^k_{{ij}})$. Each has four on its diagonal. The $m_{{ij}}$ "
        f"above add up to {joins}, and each counts twice, for $(i, j)$ and for $(j, i)$.",
        f"**2.** Chaque variable réunit $i$ avec lui-même, donc $c_{{ii}} = -{p}$. La constante "
        f"compte les 1 des {p} matrices $(r^k_{{ij}})$. Chacune en a quatre sur sa diagonale. Les "
        f"$m_{{ij}}$ ci-dessus ont pour somme {joins}, et chacun compte deux fois, pour $(i, j)$ "
        "et pour $(j, i)$.",
    )
    solve.chain("C", plus([times(p, 4), times(2, joins)]), constant)
    diagonal = t(
        "Every variable joins an object with itself.",
        "Chaque variable réunit un objet avec lui-même.",
    )
    ordered = t(
        "The sum runs over all ordered pairs, the diagonal included.",
        "La somme porte sur tous les couples, diagonale comprise.",
    )
    return {
        "costs": cost_boxes(ask, found, p, "$c_{ij}$"),
        "diagonal": Number(-p, prompt="$c_{ii}$", hint=diagonal),
        "constant": Number(
            constant,
            prompt="$C$",
            hint=t(
                "C counts the 1s of the matrices of all the variables.",
                "C compte les 1 des matrices de toutes les variables.",
            ),
            mistakes=[(wrong, ordered) for wrong in (joins, 2 * joins, 4 * p + joins)],
        ),
    }


def _partitions(n: int) -> list[list[int]]:
    if n == 1:
        return [[0]]
    return [[*labels, q] for labels in _partitions(n - 1) for q in range(max(labels) + 2)]


@kind(
    "best-partition", "aggregating-enumeration", "The best partition", "La meilleure partition", 8
)
def best_partition(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    n = dice.pick([4, 4, 5])
    c = symmetric(n, [dice.pick([-5, -3, -3, -1, -1, 1, 3, 3, 5]) for _ in pairs(n)])
    negative = [(i, j) for i, j in pairs(n) if c[i][j] < 0]
    linked = components(n, negative)
    need(together(linked) != negative)  # or the signs alone would give the answer

    def cost(labels: list[int]) -> int:
        return sum(c[i][j] for i, j in together(labels))

    candidates = _partitions(n)
    best = candidates[only_least(list(map(cost, candidates)))]
    need(max(best) > 0)
    ask(
        f"Here are the costs $c_{{ij}}$ of the pairs of {n} individuals.",
        f"Voici les coûts $c_{{ij}}$ des paires de {n} individus.",
    )
    ask.triangle("$c_{ij}$", DIGITS[:n], c)
    ask(
        "The cost of a partition is the sum of the $c_{ij}$ over the pairs $i < j$ that share a "
        "class. Find the partition of least cost, and give that cost.",
        "Le coût d'une partition est la somme des $c_{ij}$ sur les paires $i < j$ d'une même "
        "classe. Trouvez la partition de coût minimal, et donnez ce coût.",
    )
    solve(
        "A class of one costs 0, and a class $\\{i, j\\}$ costs $c_{ij}$. We compute the larger "
        "classes.",
        "Un singleton coûte 0, et une classe $\\{i, j\\}$ coûte $c_{ij}$. On calcule le coût des "
        "classes plus grandes.",
    )
    rows = []
    for size in range(3, n + 1):
        for group in combinations(range(n), size):
            terms = [c[i][j] for i, j in combinations(group, 2)]
            rows.append([braces(group), plus(terms).replace("-", "−"), sum(terms)])
    solve.table([t("Class", "Classe"), t("Its pairs", "Ses paires"), t("Cost", "Coût")], rows)
    solve(
        "The cost of a partition is the sum of the costs of its classes. For each list of sizes, "
        "we keep a cheapest "
        "partition.",
        "Le coût d'une partition est la somme de ceux de ses classes. Pour chaque liste "
        "d'effectifs, on garde une partition de moindre coût.",
    )
    by_sizes: dict[str, list[list[int]]] = {}
    for labels in candidates:
        sizes = sorted(map(len, classes(labels)), reverse=True)
        by_sizes.setdefault("+".join(map(str, sizes)), []).append(labels)
    cheapest = {sizes: min(by_sizes[sizes], key=cost) for sizes in sorted(by_sizes)}
    solve.table(
        [t("Sizes", "Effectifs"), "Partition", t("Cost", "Coût")],
        [[sizes, partition(labels), cost(labels)] for sizes, labels in cheapest.items()],
    )
    solve(
        f"The best partition is **{partition(best)}**, of cost ${cost(best)}$.",
        f"La meilleure partition est **{partition(best)}**, de coût ${cost(best)}$.",
    )
    greedy = t(
        "Joining every pair of negative cost also joins some pairs of positive cost.",
        "Réunir toutes les paires de coût strictement négatif oblige à en réunir de coût "
        "strictement positif.",
    )
    return {
        "classes": Partition(
            best,
            prompt=t("The best partition", "La meilleure partition"),
            mistakes=[(linked, greedy)],
        ),
        "cost": Number(
            cost(best),
            prompt=t("Its cost", "Son coût"),
            hint=t(
                "Add the costs of the pairs inside the classes.",
                "Additionnez les coûts des paires internes aux classes.",
            ),
            mistakes=[
                (
                    2 * cost(best),
                    t(
                        "Count each pair once, with i < j.",
                        "Comptez chaque paire une seule fois, avec i < j.",
                    ),
                ),
                (
                    sum(c[i][j] for i, j in negative),
                    t(
                        "No partition joins the negative pairs and no others.",
                        "Aucune partition ne réunit exactement les paires de coût strictement "
                        "négatif.",
                    ),
                ),
            ],
        ),
    }
