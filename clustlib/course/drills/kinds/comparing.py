"""Drills on comparing two partitions."""

from fractions import Fraction
from math import comb

from ...answers import Number, Numbers
from ..common import partition, together, words
from ..dice import Dice, need
from ..drill import Fields, kind
from ..page import Page
from ..tex import over, plus, slash, times


def _count_boxes(page: Page, a: int, b: int, c: int, d: int) -> Numbers:
    t = page.t
    return Numbers(
        [a, b, c, d],
        names="abcd",
        prompt=t("The four counts", "Les effectifs de paires"),
        hint=t(
            "The four counts add up to the number of pairs.",
            "La somme des quatre est le nombre total de paires.",
        ),
        mistakes=[
            (
                [a, c, b, d],
                t(
                    "b and c are exchanged: b counts the pairs that only U joins.",
                    "b et c sont échangés : b compte les paires que seule U réunit.",
                ),
            ),
            (
                [2 * a, 2 * b, 2 * c, 2 * d],
                t(
                    "You counted ordered pairs. Here a pair has no order.",
                    "Vous avez compté des couples. Ici, une paire n'est pas ordonnée.",
                ),
            ),
            (
                [a, a + b, a + c, d],
                t(
                    "Take the a common pairs out of b and of c.",
                    "Retirez de b et de c les a paires communes.",
                ),
            ),
            (
                [a, a + b, a + c, d - 2 * a],
                t(
                    "Take the a common pairs out of b and of c.",
                    "Retirez de b et de c les a paires communes.",
                ),
            ),
        ],
    )


@kind(
    "pair-counts", "comparing-indices", "Pair counts and indices", "Paires et indices d'accord", 7
)
def pair_counts(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    n = dice.integer(5, 7)
    u, z = dice.labels(n, dice.integer(2, 3)), dice.labels(n, dice.integer(2, 3))
    in_u, in_z = together(u), together(z)
    groups = [
        [pair for pair in in_u if pair in in_z],
        [pair for pair in in_u if pair not in in_z],
        [pair for pair in in_z if pair not in in_u],
    ]
    a, b, c = map(len, groups)
    d = comb(n, 2) - a - b - c
    need(a and b and c and b != c and max(len(in_u), len(in_z)) <= 9)
    ask(f"Here are two partitions of {n} individuals.", f"Voici deux partitions de {n} individus.")
    ask(f"$U$: {partition(u)}.", f"$U$ : {partition(u)}.")
    ask(f"$Z$: {partition(z)}.", f"$Z$ : {partition(z)}.")
    ask.questions(
        (
            "Count the pairs $a$, $b$, $c$ and $d$.",
            "Calculez les effectifs de paires $a$, $b$, $c$ et $d$.",
        ),
        (
            "Compute Wallace's indices $W$ and $V$, and those of Jaccard, Dice and Rand.",
            "Calculez les indices de Wallace $W$ et $V$, puis ceux de Jaccard, de Dice et de Rand.",
        ),
    )
    solve(
        f"**1.** $U$ joins the pairs {words(in_u)}, and $Z$ the pairs {words(in_z)}.",
        f"**1.** La partition $U$ réunit les paires {words(in_u)}, et $Z$ les paires "
        f"{words(in_z)}.",
    )
    places = [t("both", "les deux"), t("$U$ only", "$U$ seule"), t("$Z$ only", "$Z$ seule")]
    solve.table(
        [t("Joined by", "Réunies par"), t("Pairs", "Paires"), t("Count", "Nombre")],
        zip(places, map(words, groups), [f"$a = {a}$", f"$b = {b}$", f"$c = {c}$"], strict=True),
    )
    solve(
        rf"There are $\binom{{{n}}}{{2}} = {comb(n, 2)}$ pairs in all. The others are apart in "
        "both partitions.",
        rf"Il y a $\binom{{{n}}}{{2}} = {comb(n, 2)}$ paires en tout. Les autres sont séparées "
        "dans les deux partitions.",
    )
    solve.chain("d", plus([comb(n, 2), -a, -b, -c]), d)
    solve("**2.** We apply the definitions.", "**2.** On applique les définitions.")
    index = {}
    for name, formula, top, bottom in [
        ("W", over("a", "a + b"), a, a + b),
        ("V", over("a", "a + c"), a, a + c),
        ("I_J", over("a", "a + b + c"), a, a + b + c),
        ("I_D", over("2a", "2a + b + c"), 2 * a, 2 * a + b + c),
        ("I_R", over("a + d", "a + b + c + d"), a + d, a + b + c + d),
    ]:
        index[name] = Fraction(top, bottom)
        solve.chain(name, formula, over(top, bottom), index[name])
    w, v, jaccard, dice_index, rand = index.values()
    return {
        "counts": _count_boxes(ask, a, b, c, d),
        "wallace": Numbers(
            [w, v],
            names="WV",
            decimals=2,
            prompt="Wallace",
            mistakes=[
                (
                    [v, w],
                    t(
                        "W divides by the pairs of U, and V by those of Z.",
                        "W se rapporte aux paires de U, et V à celles de Z.",
                    ),
                )
            ],
        ),
        "jaccard": Number(
            jaccard,
            decimals=2,
            prompt="Jaccard, $I_J$",
            mistakes=[
                (
                    Fraction(a, comb(n, 2)),
                    t(
                        "Jaccard's index leaves d out.",
                        "L'indice de Jaccard ne fait pas intervenir d.",
                    ),
                ),
                (dice_index, t("This is Dice's index.", "C'est l'indice de Dice.")),
            ],
        ),
        "dice": Number(
            dice_index,
            decimals=2,
            prompt="Dice, $I_D$",
            mistakes=[
                (
                    2 * jaccard,
                    t(
                        "a counts twice in the denominator too.",
                        "a compte aussi deux fois au dénominateur.",
                    ),
                )
            ],
        ),
        "rand": Number(
            rand,
            decimals=2,
            prompt="Rand, $I_R$",
            mistakes=[
                (
                    Fraction(a, comb(n, 2)),
                    t(
                        "A pair that is apart in both is an agreement too.",
                        "Une paire séparée dans les deux partitions est aussi un accord.",
                    ),
                ),
                (
                    1 - rand,
                    t("This is the share of disagreements.", "C'est la proportion de désaccords."),
                ),
            ],
        ),
    }


@kind("adjusted-rand", "comparing-chance", "The adjusted Rand index", "L'indice de Rand ajusté", 7)
def adjusted_rand(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    width = dice.integer(2, 3)
    table = [
        [dice.pick([0, 0, 1, 1, 2, 3, 4, 5]) for _ in range(width)]
        for _ in range(dice.integer(2, 3))
    ]
    rows, columns = list(map(sum, table)), list(map(sum, zip(*table, strict=True)))
    n = sum(rows)
    need(8 <= n <= 16 and min(rows + columns) >= 2)
    cells = [cell for row in table for cell in row]
    a, in_u, in_z = (sum(comb(size, 2) for size in sizes) for sizes in (cells, rows, columns))
    total, b, c = comb(n, 2), in_u - a, in_z - a
    d = total - a - b - c
    chance = Fraction(in_u * in_z, total)
    need(b and c and chance.denominator <= 5 and a != chance)
    rand = Fraction(a + d, total)
    adjusted = (a - chance) / (Fraction(in_u + in_z, 2) - chance)
    need(abs(adjusted) >= Fraction(1, 20))  # or 0 would be right to two decimals
    ask(
        f"Here is the contingency table of two partitions $U$ and $Z$ of {n} individuals.",
        f"Voici le tableau de contingence de deux partitions $U$ et $Z$ de {n} individus.",
    )
    ask.table(
        ["", *(f"$Z_{q + 1}$" for q in range(width))],
        [[f"$U_{q}$", *row] for q, row in enumerate(table, 1)],
    )
    ask.questions(
        (
            "Count the pairs $a$, $b$, $c$ and $d$.",
            "Calculez les effectifs de paires $a$, $b$, $c$ et $d$.",
        ),
        (
            "Compute the value $a_0$ of $a$ expected by chance.",
            "Calculez l'espérance $a_0$ de $a$ sous l'effet du seul hasard.",
        ),
        ("Compute the adjusted Rand index $I_A$.", "Calculez l'indice de Rand ajusté $I_A$."),
    )
    solve(
        r"**1.** A set of $m$ individuals holds $\binom{m}{2}$ pairs, and none if $m < 2$. "
        f"The cells give $a$. The row totals ({', '.join(map(str, rows))}) give $a + b$, "
        f"and the column totals ({', '.join(map(str, columns))}) give $a + c$.",
        r"**1.** Un ensemble de $m$ individus contient $\binom{m}{2}$ paires, et aucune si "
        "$m < 2$. "
        f"Les cases donnent $a$. Les totaux des lignes ({', '.join(map(str, rows))}) donnent "
        f"$a + b$, et ceux des colonnes ({', '.join(map(str, columns))}) donnent $a + c$.",
    )
    for name, sizes, count in (("a", cells, a), ("a + b", rows, in_u), ("a + c", columns, in_z)):
        large = [size for size in sizes if size > 1]
        binomials = plus(rf"\binom{{{size}}}{{2}}" for size in large)
        solve.chain(name, binomials, plus(comb(size, 2) for size in large), count)
    solve(
        rf"So $b = {b}$ and $c = {c}$. There are $M = \binom{{{n}}}{{2}} = {total}$ pairs in all.",
        rf"Donc $b = {b}$ et $c = {c}$. Il y a $M = \binom{{{n}}}{{2}} = {total}$ paires en tout.",
    )
    solve.chain("d", plus([total, -a, -b, -c]), d)
    solve(
        "**2.** Chance keeps the sizes of the classes.",
        "**2.** Le tirage au hasard conserve les effectifs des classes.",
    )
    solve.chain("a_0", over("(a + b)(a + c)", "M"), over(times(in_u, in_z), total), chance)
    solve(
        "**3.** The definition $I_A = (I_R - I_0)/(1 - I_0)$ simplifies to:",
        "**3.** La définition $I_A = (I_R - I_0)/(1 - I_0)$ se simplifie en :",
    )
    worked = over(f"{a} - {slash(chance)}", f"{a} + {b + c}/2 - {slash(chance)}")
    solve.chain("I_A", over("a - a_0", "a + (b + c)/2 - a_0"), worked, adjusted)
    return {
        "counts": _count_boxes(ask, a, b, c, d),
        "chance": Number(
            chance,
            decimals=2,
            prompt="$a_0$",
            hint=t(
                "Use the pairs that each partition joins, and M.",
                "Utilisez les paires que réunit chaque partition, et M.",
            ),
            mistakes=[
                (
                    Fraction(in_u * in_z, n),
                    t(
                        "Divide by the number of pairs, not of individuals.",
                        "Divisez par le nombre de paires, et non d'individus.",
                    ),
                ),
                (
                    Fraction(b * c, total),
                    t(
                        "U joins a + b pairs, and Z joins a + c.",
                        "U réunit a + b paires, et Z en réunit a + c.",
                    ),
                ),
            ],
        ),
        "adjusted": Number(
            adjusted,
            decimals=2,
            prompt="$I_A$",
            mistakes=[
                (
                    rand,
                    t(
                        "This is Rand's index, before the adjustment.",
                        "C'est l'indice de Rand, avant ajustement.",
                    ),
                ),
                (
                    2 * (a - chance) / total,
                    t(
                        "This is the numerator. Divide it by 1 − I₀.",
                        "C'est le numérateur. Divisez-le par 1 − I₀.",
                    ),
                ),
            ],
        ),
    }
