"""Drills on moving centres, medoids and strong forms."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise, product

from ...answers import Number, Numbers, Partition, Subset
from ..common import (
    CAPITALS,
    DIGITS,
    braces,
    classes,
    components,
    mean,
    numbered,
    pairs,
    partition,
    symmetric,
    together,
)
from ..dice import Dice, need, only_least
from ..drill import Fields, kind
from ..page import Page
from ..tex import Exact, over, plus

Point = tuple[Exact, ...]
Round = tuple[list[Point], list[int]]
GRID = list(product(range(9), repeat=2))


@cache  # hundreds of draws are rejected for each that is kept, all on one small grid
def _squared(x: Point, y: Point) -> Exact:
    return sum((a - b) ** 2 for a, b in zip(x, y, strict=True))


@cache
def _doubled(x: Point) -> Point:
    return tuple(2 * a for a in x)


def _members(labels: Sequence[int], q: int) -> list[int]:
    return [i for i, label in enumerate(labels) if label == q]


def _run(points: Sequence[Point], start: list[Point]) -> list[Round]:
    """The centres and the assignment of each round, the last of which changes nothing.

    The centres must be whole or halves, so we work on doubled coordinates, which are whole.
    """
    doubled, centres = list(map(_doubled, points)), list(map(_doubled, start))
    rounds: list[Round] = []
    while len(rounds) < 2 or rounds[-1][1] != rounds[-2][1]:
        labels = [only_least([_squared(x, c) for c in centres]) for x in doubled]
        need(len(set(labels)) == len(centres))
        rounds.append((centres, labels))
        centres = []
        for q in range(len(start)):
            group = [doubled[i] for i in _members(labels, q)]
            sums = list(map(sum, zip(*group, strict=True)))
            need(all(total % len(group) == 0 for total in sums))
            centres.append(tuple(total // len(group) for total in sums))
    need(3 <= len(rounds) <= 4)
    return [([tuple(Fraction(a, 2) for a in c) for c in these], z) for these, z in rounds]


def _ask_run(ask: Page) -> None:
    ask.questions(
        (
            "Give the classes after the first assignment.",
            "Donnez les classes après la première affectation.",
        ),
        (
            "Go on until no point changes class. Give the final classes and centres.",
            "Poursuivez jusqu'à ce qu'aucun point ne change de classe. Donnez les classes et les "
            "centres finaux.",
        ),
        ("Compute $I_W$ for these classes.", "Calculez $I_W$ pour ces classes."),
    )


def _state_first(solve: Page, labels: list[int], names: Sequence[object]) -> None:
    solve(
        f"The first classes are **{partition(labels, names)}**.",
        f"Les premières classes sont **{partition(labels, names)}**.",
    )


def _conclude(
    solve: Page, points: Sequence[Point], rounds: list[Round], names: Sequence[object]
) -> Fields:
    """Write the inertia of the fixed point, and return the answers of a run."""
    t, n = solve.t, len(points)
    centres, labels = rounds[-1]
    squares = [_squared(x, centres[q]) for x, q in zip(points, labels, strict=True)]
    inertia = mean(squares)
    final = ", ".join(
        f"$c_{q} = {solve.vector(c) if len(c) > 1 else c[0]}$" for q, c in enumerate(centres, 1)
    )
    solve(
        f"No point changes class, so **{partition(labels, names)}** is a fixed point. Its centres "
        f"are {final}. We add the squared distance of each point to its centre, and divide by $n$.",
        f"Aucun point ne change de classe : **{partition(labels, names)}** est un point fixe, de "
        f"centres {final}. On additionne les carrés des distances des points à leur centre, puis "
        "on divise par $n$.",
    )
    solve.chain(f"{n} I_W", plus(squares), sum(squares))
    solve.chain("I_W", over(sum(squares), n), inertia)
    early = t(
        "You stopped too early: a point still changes class.",
        "L'algorithme n'est pas terminé : un point change encore de classe.",
    )

    order = t(
        "Each centre keeps the number that it had at the start.",
        "Chaque centre garde le numéro qu'il avait au départ.",
    )

    def coordinates(these: list[Point]) -> list:
        return [list(centre) if len(centre) > 1 else centre[0] for centre in these]

    headings = [f"c{'₁₂₃'[q]}" for q in range(len(centres))]
    plane = len(points[0]) > 1
    lengths = sum(float(value) ** 0.5 for value in squares) / n
    return {
        "first": Partition(
            numbered(rounds[0][1]),
            names=names,
            prompt=t("The first classes", "Les premières classes"),
        ),
        "classes": Partition(
            numbered(labels),
            names=names,
            prompt=t("The final classes", "Les classes finales"),
            mistakes=[(before, early) for _, before in rounds[:-2]],
        ),
        "centres": Numbers(
            coordinates(centres),
            rows=headings * plane,
            names="xy" if plane else headings,
            decimals=2,
            prompt=t("The final centres", "Les centres finaux"),
            hint=t("A centre is the mean of its class.", "Un centre est la moyenne de sa classe."),
            mistakes=[(coordinates(before), early) for before, _ in rounds[1:-1]]
            + [(coordinates(centres[::-1]), order)],
        ),
        "inertia": Number(
            inertia,
            decimals=2,
            prompt="$I_W$",
            mistakes=[
                (
                    n * inertia,
                    t(
                        "This is the sum of squares. Divide it by n.",
                        "C'est la somme des carrés. Divisez-la par n.",
                    ),
                ),
                (lengths, t("Square each distance.", "Élevez chaque distance au carré.")),
                (
                    sum(mean(squares[i] for i in group) for group in classes(labels)),
                    t(
                        "Multiply the inertia of each class by its weight.",
                        "Multipliez l'inertie de chaque classe par son poids.",
                    ),
                ),
            ],
        ),
    }


@kind(
    "centres-line",
    "moving-centres-algorithm",
    "Moving centres on a line",
    "Centres mobiles sur une droite",
    8,
)
def on_a_line(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    k = dice.pick([2, 2, 3])
    x = sorted(dice.sample(range(25), dice.integer(k + 4, k + 5)))
    points: list[Point] = [(value,) for value in x]
    rounds = _run(points, sorted(dice.sample(points, k)))
    need(min(map(len, classes(rounds[-1][1]))) > 1)
    start = ", ".join(f"$c_{q} = {c}$" for q, (c,) in enumerate(rounds[0][0], 1))
    ask(
        f"The points {', '.join(map(str, x))} have equal weights. Run moving centres from {start}.",
        f"Les points {', '.join(map(str, x))} ont le même poids. Appliquez les centres mobiles à "
        f"partir de {start}.",
    )
    _ask_run(ask)
    solve(
        "On a line, the boundary between two neighbouring classes is the midpoint of their "
        "centres. The mean of a class is its next centre.",
        "Sur une droite, la frontière entre deux classes voisines est le milieu de leurs centres. "
        "La moyenne d'une classe devient son nouveau centre.",
    )
    for number, (centres, labels) in enumerate(rounds, 1):
        middles = t(" and ", " et ").join(
            f"$({low} + {high})/2 = {mean([low, high])}$" for (low,), (high,) in pairwise(centres)
        )
        solve(
            f"**Round {number}.** We separate the points at {middles}.",
            f"**Itération {number}.** La séparation se fait en {middles}.",
        )
        rows = []
        for q in range(k):
            group = [x[i] for i in _members(labels, q)]
            worked = dict.fromkeys([f"{sum(group)}/{len(group)}", str(mean(group))])
            rows.append([centres[q][0], braces(_members(labels, q), x), f"${' = '.join(worked)}$"])
        solve.table(["Centre", t("Class", "Classe"), t("Mean", "Moyenne")], rows)
        if number == 1:
            _state_first(solve, labels, x)
    return _conclude(solve, points, rounds, x)


@kind(
    "centres-plane",
    "moving-centres-algorithm",
    "Moving centres in the plane",
    "Centres mobiles dans le plan",
    12,
)
def in_the_plane(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    n = dice.integer(5, 6)
    names = CAPITALS[:n]
    points: list[Point] = [*dice.sample(GRID, n)]
    i, j = sorted(dice.sample(range(n), 2))
    rounds = _run(points, [points[i], points[j]])
    need(len(rounds) == 3 and min(map(len, classes(rounds[-1][1]))) > 1)
    ask(
        f"These points have equal weights. Run moving centres, with $c_1$ at {names[i]} and $c_2$ "
        f"at {names[j]} to start.",
        "Ces points ont le même poids. Appliquez les centres mobiles, en partant de $c_1$ en "
        f"{names[i]} et de $c_2$ en {names[j]}.",
    )
    ask.table(
        ["", *names],
        [[f"${axis}$", *row] for axis, row in zip("xy", zip(*points, strict=True), strict=True)],
    )
    _ask_run(ask)
    for number, (centres, labels) in enumerate(rounds, 1):
        first, second = (f"$c_{q} = {solve.vector(centre)}$" for q, centre in enumerate(centres, 1))
        if number == 1:
            solve(
                f"**Round 1.** Each point goes to the nearer of {first} and {second}. Squared "
                "distances are enough to compare.",
                f"**Itération 1.** On affecte chaque point au plus proche des centres {first} et "
                f"{second}. Il "
                "suffit de comparer les carrés des distances.",
            )
        else:
            before = [braces(_members(rounds[number - 2][1], q), names) for q in range(2)]
            solve(
                f"**Round {number}.** The centres of gravity of {before[0]} and {before[1]} are "
                f"{first} and "
                f"{second}.",
                f"**Itération {number}.** Les centres de gravité de {before[0]} et de {before[1]} "
                f"sont {first} "
                f"et {second}.",
            )
        rows = [
            [*(_squared(x, c) for c in centres), f"$C_{q + 1}$"]
            for x, q in zip(points, labels, strict=True)
        ]
        solve.matrix("", names, rows, ["$d^2(x_i, c_1)$", "$d^2(x_i, c_2)$", t("Class", "Classe")])
        if number == 1:
            _state_first(solve, labels, names)
    return _conclude(solve, points, rounds, names)


@kind("medoids", "moving-centres-medoids", "A step with medoids", "Une étape avec des médoïdes", 6)
def medoids(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    n, names = 7, CAPITALS[:7]
    places = dice.sample(product(range(7), repeat=2), n)
    d = symmetric(
        n, [sum(abs(a - b) for a, b in zip(places[i], places[j], strict=True)) for i, j in pairs(n)]
    )
    start = sorted(dice.sample(range(n), 2))
    labels = [only_least([d[i][m] for m in start]) for i in range(n)]
    groups = [_members(labels, q) for q in range(2)]
    need(min(map(len, groups)) == 3)
    sums = [[sum(d[i][j] for j in group) for i in group] for group in groups]
    chosen = [group[only_least(row)] for group, row in zip(groups, sums, strict=True)]
    need(chosen != start)
    cost, old = sum(map(min, sums)), sum(d[i][start[q]] for i, q in enumerate(labels))
    first, second = (names[m] for m in start)
    ask(
        f"Here are the dissimilarities between seven individuals. The kernels are {first} and "
        f"{second} to start.",
        f"Voici les dissimilarités entre sept individus. Les noyaux de départ sont {first} et "
        f"{second}.",
    )
    ask.matrix("$d$", names, d)
    ask.questions(
        (
            "Assign each individual to its nearest kernel.",
            "Affectez chaque individu au noyau le plus proche.",
        ),
        ("Find the medoid of each class.", "Trouvez le médoïde de chaque classe."),
        (
            "With the same classes, add up the dissimilarities of the individuals to their "
            "medoids.",
            "Sans changer les classes, additionnez les dissimilarités des individus à leur "
            "médoïde.",
        ),
    )
    solve(
        f"**1.** We compare the rows of {first} and {second}. The classes are "
        f"**{partition(labels, names)}**.",
        f"**1.** On compare les lignes de {first} et de {second}. Les classes sont "
        f"**{partition(labels, names)}**.",
    )
    solve(
        "**2.** For each member, we add its dissimilarities to the rest of its class. The medoid "
        "has the least sum.",
        "**2.** Pour chaque membre, on additionne ses dissimilarités au reste de sa classe. Le "
        "médoïde a la plus petite somme.",
    )
    for group, row in zip(groups, sums, strict=True):
        rows = [
            [names[i], f"${plus(d[i][j] for j in group if j != i)} = {total}$"]
            for i, total in zip(group, row, strict=True)
        ]
        solve.table([t("Member", "Membre"), t("Sum", "Somme")], rows)
    solve(
        f"The medoids are **{names[chosen[0]]}** and **{names[chosen[1]]}**.",
        f"Les médoïdes sont **{names[chosen[0]]}** et **{names[chosen[1]]}**.",
    )
    worked = f"${plus(map(min, sums))} = {cost}$"
    solve(
        f"**3.** The total is {worked}. With the first kernels it was {old}.",
        f"**3.** Le total vaut {worked}. Il valait {old} avec les noyaux de départ.",
    )
    overall = [min(group, key=lambda i: sum(d[i])) for group in groups]
    return {
        "classes": Partition(numbered(labels), names=names, prompt=t("The classes", "Les classes")),
        "medoids": Subset(
            [names[m] for m in sorted(chosen)],
            options=names,
            prompt=t("The two medoids", "Les deux médoïdes"),
            mistakes=[
                (
                    [first, second],
                    t(
                        "These are the first kernels. Is each the best of its class?",
                        "Ce sont les noyaux de départ. Chacun est-il le meilleur de sa classe ?",
                    ),
                ),
                (
                    [names[m] for m in overall],
                    t(
                        "Add the dissimilarities within the class only.",
                        "N'additionnez que les dissimilarités internes à la classe.",
                    ),
                ),
            ],
        ),
        "total": Number(
            cost,
            prompt=t("The total", "Le total"),
            mistakes=[
                (
                    old,
                    t(
                        "This is the total for the first kernels.",
                        "C'est le total pour les noyaux de départ.",
                    ),
                ),
                (
                    sum(d[i][chosen[q]] ** 2 for i, q in enumerate(labels)),
                    t(
                        "With medoids, nothing is squared.",
                        "Avec des médoïdes, on n'élève pas au carré.",
                    ),
                ),
            ],
        ),
    }


@kind("strong-forms", "moving-centres-forms", "Strong forms", "Formes fortes", 4)
def strong_forms(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    n, k = dice.integer(8, 9), dice.integer(2, 3)
    base = dice.labels(n, k)
    runs = []
    for _ in range(3):
        renamed = dice.shuffled(range(1, k + 1))
        runs.append([dice.integer(1, k) if dice.chance(25) else renamed[q] for q in base])
    histories = list(zip(*runs, strict=True))
    forms, names = numbered(histories), DIGITS[:n]
    partial = [numbered(list(zip(runs[i], runs[j], strict=True))) for i, j in pairs(3)]
    need(
        all(len(set(run)) == k for run in runs) and 3 <= max(forms) + 1 <= 6 and forms != partial[0]
    )
    ask(
        f"Each row gives the class numbers of {n} individuals after one run of moving centres. "
        "Find the strong forms of the three runs.",
        f"Chaque ligne donne les numéros de classe de {n} individus après une exécution des "
        "centres mobiles. Déterminez les formes fortes de ces trois exécutions.",
    )
    ask.matrix("$i$", ["I", "II", "III"], runs, names)
    solve(
        "Two individuals are in one strong form when every run puts them together, that is, when "
        "their columns are equal.",
        "Deux individus sont dans la même forme forte lorsque chaque exécution les réunit, "
        "c'est-à-dire lorsque leurs colonnes sont égales.",
    )
    solve.table(
        [t("Column", "Colonne"), t("Individuals", "Individus")],
        [[f"${solve.vector(histories[group[0]])}$", braces(group)] for group in classes(forms)],
    )
    solve(
        f"The strong forms are **{partition(forms)}**.",
        f"Les formes fortes sont **{partition(forms)}**.",
    )
    every = t(
        "They must be together in all three runs.",
        "Les individus doivent être réunis dans les trois exécutions.",
    )
    majority = components(n, [pair for labels in partial for pair in together(labels)])
    return {
        "forms": Partition(
            forms,
            prompt=t("The strong forms", "Les formes fortes"),
            mistakes=[(labels, every) for labels in (majority, *partial)],
        )
    }
