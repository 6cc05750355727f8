"""Drills on choosing the number of classes, and on describing them."""

from fractions import Fraction
from itertools import accumulate, pairwise
from math import comb, isqrt
from statistics import NormalDist

from ...answers import Number, Numbers
from ..dice import Dice, need, only_least
from ..drill import Fields, kind
from ..page import Page
from ..tex import over, plus, rounded, times
from .common import category, classes, draw_variables, mean, partition, write_variables


@kind("silhouettes", "how-many-silhouette", "Silhouettes", "Silhouettes", 6)
def silhouettes(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    labels = sorted([0, 0, 1, 1, 2, 2, *dice.integers(dice.integer(1, 2), 0, 2)])
    x = sorted(dice.sample(range(25), len(labels)))
    chosen = sorted(dice.sample(range(len(x)), 2))
    need(labels[chosen[0]] != labels[chosen[1]])
    ask(
        "Points of a line, with the usual distance, form the classes $C_1$, $C_2$ and $C_3$: "
        f"{partition(labels, x)}. Compute $a_i$, $b_i$ and the silhouette of the points "
        f"{x[chosen[0]]} and {x[chosen[1]]}.",
        "Sur une droite munie de la distance usuelle, on considère les classes $C_1$, $C_2$ et "
        f"$C_3$ : {partition(labels, x)}. Calculez $a_i$, $b_i$ et la silhouette des points "
        f"{x[chosen[0]]} et {x[chosen[1]]}.",
    )
    solve(
        "For a point $i$, $a_i$ is its mean distance to the rest of its class. Let "
        r"$\bar d(i, C_q)$ be its mean distance to another class. The least of these is $b_i$.",
        "Pour un point $i$, on note $a_i$ sa distance moyenne aux autres points de sa classe, et "
        r"$\bar d(i, C_q)$ sa distance moyenne à une autre classe. La plus petite de ces dernières "
        "est $b_i$.",
    )
    fields: Fields = {}
    for key, i in zip(("first", "second"), chosen, strict=True):
        others = [[abs(x[i] - x[j]) for j in group if j != i] for group in classes(labels)]
        own = others.pop(labels[i])
        a, means = mean(own), list(map(mean, others))
        b = means[only_least(means)]
        need(a != b and max(value.denominator for value in (a, *means)) <= 2)
        solve(
            f"**Point {x[i]}**, in $C_{labels[i] + 1}$.",
            f"**Point {x[i]}**, dans $C_{labels[i] + 1}$.",
        )
        solve.chain("a_i", over(plus(own), len(own)) if own[1:] else a, a)
        for q, gaps in zip((q for q in range(3) if q != labels[i]), others, strict=True):
            solve.chain(rf"\bar d(i, C_{q + 1})", over(plus(gaps), len(gaps)), mean(gaps))
        solve(f"So $b_i = {b}$.", f"Donc $b_i = {b}$.")
        solve.chain(
            r"\operatorname{sil}_i",
            over("b_i - a_i", r"\max(a_i, b_i)"),
            over(f"{b} - {a}", max(a, b)),
            (b - a) / max(a, b),
        )
        if b < a:
            solve(
                "It is negative: on average, the point is nearer to another class.",
                "Elle est strictement négative : en moyenne, le point est plus proche d'une autre "
                "classe.",
            )

        def triple(a: Fraction, b: Fraction) -> list[Fraction]:
            return [a, b, (b - a) / max(a, b)]

        fields[key] = Numbers(
            triple(a, b),
            names=["a", "b", "silhouette"],
            decimals=2,
            prompt=f"Point {x[i]}",
            mistakes=[
                (
                    triple(mean([0, *own]), b),
                    t(
                        "Leave the point itself out of the mean a.",
                        "Excluez le point lui-même de la moyenne a.",
                    ),
                ),
                (
                    triple(a, mean(others[0] + others[1])),
                    t(
                        "b uses the nearest other class only.",
                        "b ne concerne que la plus proche des autres classes.",
                    ),
                ),
                (
                    triple(a, Fraction(min(others[0] + others[1]))),
                    t(
                        "b is a mean over a class, not the distance to one point.",
                        "b est une moyenne sur une classe, et non la distance à un seul point.",
                    ),
                ),
                (
                    [a, b, (a - b) / max(a, b)],
                    t("The numerator is b − a.", "Le numérateur est b − a."),
                ),
            ],
        )
    return fields


@kind("drops-jumps", "how-many-jumps", "Drop ratios and jumps", "Chutes d'inertie et sauts", 5)
def drops_and_jumps(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    drops = [dice.pick([2, 4, 6, 8, 10, 12])]
    ratios = [Fraction(dice.pick([5, 6, 6, 8, 10, 12, 16, 20]), 4) for _ in range(4)]
    best = 2 + only_least([-ratio for ratio in ratios])
    for ratio in reversed(ratios):
        need((drops[0] * ratio).denominator == 1)
        drops.insert(0, int(drops[0] * ratio))
    need(drops[0] < 500)
    sums = list(accumulate([dice.integer(drops[-1], 3 * drops[-1]), *reversed(drops)]))[::-1]
    jumps = [high - low for high, low in pairwise(drops)]
    widest = 2 + only_least([-jump for jump in jumps])
    ask(
        "We cut Ward's tree of a table into $k$ classes, and note the sum of squares $n I_W$.",
        "On coupe l'arbre de Ward d'un tableau en $k$ classes, et l'on note la somme des carrés "
        "$n I_W$.",
    )
    ask.table(["$k$", *range(1, 7)], [["$n I_W$", *sums]])
    ask.questions(
        (
            "Give the height $h_k$ of the merge from $k$ classes to $k - 1$, for $k$ from 2 to 6.",
            "Donnez le niveau $h_k$ de la fusion qui fait passer de $k$ à $k - 1$ classes, pour "
            "$k$ de 2 à 6.",
        ),
        (
            "Give the drop ratios $\\Delta_k / \\Delta_{k+1}$ for $k$ from 2 to 5.",
            "Donnez les rapports des chutes d'inertie $\\Delta_k / \\Delta_{k+1}$ pour $k$ de 2 à "
            "5.",
        ),
        (
            "Which $k$ has the largest ratio? Which has the largest jump $h_k - h_{k+1}$?",
            "Pour quel $k$ ce rapport est-il maximal ? Même question pour le saut $h_k - h_{k+1}$.",
        ),
    )
    solve(
        "With Ward's linkage, a height is the rise in the sum of squares: "
        r"$h_k = n I_W(k - 1) - n I_W(k)$. So $h_k = n\Delta_k$, "
        r"and the drop ratio $\Delta_k / \Delta_{k+1}$ equals $h_k / h_{k+1}$.",
        "Avec la distance de Ward, un niveau est l'augmentation de la somme des carrés : "
        r"$h_k = n I_W(k - 1) - n I_W(k)$. Donc $h_k = n\Delta_k$, "
        r"et le rapport des chutes $\Delta_k / \Delta_{k+1}$ vaut $h_k / h_{k+1}$.",
    )
    worked = [f"${high} - {low} = {high - low}$" for high, low in pairwise(sums)]
    solve.table(
        ["$k$", "$h_k$", t("Ratio", "Rapport"), t("Jump", "Saut")],
        zip(range(2, 7), worked, [*ratios, ""], [*jumps, ""], strict=True),
    )
    solve(
        f"The ratio is largest at $k = {best}$, and the jump at $k = {widest}$.",
        f"Le rapport est maximal en $k = {best}$, et le saut en $k = {widest}$.",
    )
    if best != widest:
        solve(
            "Ward's last heights are large, so the jump favours few classes.",
            "Les derniers niveaux de Ward sont grands : le saut favorise donc un petit nombre de "
            "classes.",
        )
    return {
        "heights": Numbers(
            drops,
            names=[f"k = {k}" for k in range(2, 7)],
            prompt="$h_k$",
            mistakes=[
                (
                    sums[:5],
                    t(
                        "A height is the difference of two sums of squares.",
                        "Un niveau est la différence de deux sommes des carrés.",
                    ),
                )
            ],
        ),
        "ratios": Numbers(
            ratios,
            names=[f"k = {k}" for k in range(2, 6)],
            decimals=2,
            prompt=t("The drop ratios", "Les rapports des chutes"),
            mistakes=[
                (
                    [1 / ratio for ratio in ratios],
                    t("Divide each drop by the next one.", "Divisez chaque chute par la suivante."),
                ),
                (
                    [Fraction(*pair) for pair in pairwise(sums[:5])],
                    t(
                        "Divide the drops, not the sums of squares.",
                        "Divisez les chutes, et non les sommes des carrés.",
                    ),
                ),
            ],
        ),
        "k": Numbers(
            [best, widest],
            names=[t("by the ratio", "par le rapport"), t("by the jump", "par le saut")],
            prompt=t("The choice of $k$", "Le choix de $k$"),
        ),
    }


# The sizes n and n_q for which (n − n_q) / ((n − 1) n_q) is the square of a simple fraction.
_SIZES = [
    (10, 5),
    (21, 5),
    (25, 10),
    (26, 13),
    (28, 7),
    (33, 11),
    (49, 21),
    (50, 25),
    (55, 22),
    (65, 13),
    (76, 19),
]


def _value_of_a_mean(dice: Dice, ask: Page, solve: Page) -> Number:
    t = ask.t
    (n, size), sigma, overall = dice.pick(_SIZES), dice.integer(2, 12), dice.integer(20, 60)
    gap = dice.pick([-1, 1]) * dice.integer(1, sigma - 1)
    variance = Fraction((n - size) * sigma**2, (n - 1) * size)
    deviation = Fraction(isqrt(variance.numerator), isqrt(variance.denominator))
    value = gap / deviation
    need(value.denominator <= 4 and abs(value) != 2)
    ask(
        f"**1.** Over $n = {n}$ individuals, a variable has the mean ${overall}$ and the standard "
        rf"deviation $\sigma = {sigma}$. "
        f"In a class of $n_q = {size}$, its mean is ${overall + gap}$. Compute its test value.",
        f"**1.** Sur $n = {n}$ individus, une variable a pour moyenne ${overall}$ et pour "
        rf"écart type $\sigma = {sigma}$. "
        f"Dans une classe d'effectif $n_q = {size}$, sa moyenne vaut ${overall + gap}$. Calculez "
        "sa valeur-test.",
    )
    solve(
        f"**1.** The mean $M$ of {size} individuals drawn without replacement has the variance:",
        f"**1.** La moyenne $M$ de {size} individus tirés sans remise a pour variance :",
    )
    solve.chain(
        r"\operatorname{Var} M",
        times(over("n - n_q", "n - 1"), over(r"\sigma^2", "n_q")),
        times(over(n - size, n - 1), over(sigma**2, size)),
        variance,
    )
    solve.chain(
        "t_q",
        over(r"\bar x_q - \bar x", r"\sqrt{\operatorname{Var} M}"),
        over(f"{overall + gap} - {overall}", deviation),
        value,
    )
    if abs(value) > 2:
        solve(
            "It is above 2 in absolute value: the variable describes the class.",
            "Elle dépasse 2 en valeur absolue : la variable caractérise la classe.",
        )
    else:
        solve(
            "It is below 2 in absolute value: chance alone could explain this difference.",
            "Elle n'atteint pas 2 en valeur absolue : le hasard seul peut expliquer cet écart.",
        )
    return Number(
        value,
        decimals=2,
        prompt=t("Test value of the mean", "Valeur-test de la moyenne"),
        mistakes=[
            (
                -value,
                t(
                    "Subtract the overall mean from that of the class.",
                    "Retranchez la moyenne générale de celle de la classe.",
                ),
            ),
            (
                gap * size**0.5 / sigma,
                t(
                    "The draw is without replacement: use the factor (n − n_q)/(n − 1).",
                    "Le tirage est sans remise : il manque le facteur (n − n_q)/(n − 1).",
                ),
            ),
            (
                Fraction(gap, sigma),
                t(
                    "Divide by the standard deviation of a mean, not of one individual.",
                    "Divisez par l'écart type d'une moyenne, et non d'un individu.",
                ),
            ),
            (
                gap / variance,
                t(
                    "Take the square root of the variance.",
                    "Prenez la racine carrée de la variance.",
                ),
            ),
        ],
    )


@kind("test-values", "describing-categories", "Test values", "Valeurs-test", 9)
def values_of_a_class(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    of_mean = _value_of_a_mean(dice, ask, solve)
    n, size, holders = dice.integer(8, 10), dice.integer(3, 4), dice.integer(3, 5)
    h, total = dice.integer(1, min(size, holders)), comb(n, size)
    draws = [comb(holders, j) * comb(n - holders, size - j) for j in range(h + 1)]
    below, equal = Fraction(sum(draws[:-1]), total), Fraction(draws[-1], total)
    middle = below + equal / 2
    need(below and abs(middle - Fraction(1, 2)) > Fraction(1, 10))
    ask(
        f"**2.** In another table of {n} individuals, {holders} have a certain category. A class "
        rf"of size {size} holds $h = {h}$ of them. Compute $\Phi(t_q)$, where $t_q$ is the test "
        r"value of the category, and $\Phi$ the standard normal distribution function.",
        f"**2.** Dans un autre tableau de {n} individus, {holders} possèdent une certaine "
        rf"modalité. Une classe d'effectif {size} en compte $h = {h}$. Calculez $\Phi(t_q)$, où "
        r"$t_q$ est la valeur-test de la modalité, et $\Phi$ la fonction de répartition de la loi "
        "normale centrée réduite.",
    )
    solve(
        rf"**2.** There are $\binom{{{n}}}{{{size}}} = {total}$ ways to draw the class. We count "
        "those where $H = j$ individuals have the category.",
        rf"**2.** Il y a $\binom{{{n}}}{{{size}}} = {total}$ façons de tirer la classe. On compte "
        "celles où $H = j$ individus possèdent la modalité.",
    )
    rows = [
        [j, rf"$\binom{{{holders}}}{{{j}}} \binom{{{n - holders}}}{{{size - j}}} = {count}$"]
        for j, count in enumerate(draws)
    ]
    solve.table(["$j$", t("Draws", "Tirages")], rows)
    solve.chain(
        r"\Phi(t_q)",
        r"\Pr(H < h) + \frac{1}{2} \Pr(H = h)",
        over(plus([*draws[:-1], f"{draws[-1]}/2"]), total),
        middle,
        decimals=3,
    )
    value = rounded(NormalDist().inv_cdf(float(middle)))
    solve(
        rf"A table of the normal law then gives $t_q \approx {value}$.",
        rf"Une table de la loi normale donne alors $t_q \approx {value}$.",
    )
    half = t(
        "The draws with H = h count for one half.", "Les tirages où H = h comptent pour moitié."
    )
    return {
        "mean": of_mean,
        "category": Number(
            middle,
            decimals=3,
            prompt=r"$\Phi(t_q)$",
            mistakes=[
                (below, half),
                (below + equal, half),
                (
                    1 - middle,
                    t(
                        "Count the draws with H < h, not those with H > h.",
                        "Comptez les tirages où H < h, et non ceux où H > h.",
                    ),
                ),
            ],
        ),
    }


@kind("chi-square", "surveys-distance", "The χ² distance", "La distance du khi-deux", 6)
def chi_square(dice: Dice, ask: Page, solve: Page) -> Fields:
    t, p = ask.t, 3
    n = dice.pick([6, 6, 8])
    columns = draw_variables(dice, n, p)
    others = sorted(dice.sample(range(1, n), 2))
    differing = [[k for k in range(p) if columns[k][0] != columns[k][j]] for j in others]
    counts = [
        [columns[k].count(columns[k][i]) for k in ks for i in (0, j)]
        for j, ks in zip(others, differing, strict=True)
    ]
    squares = [Fraction(sum(Fraction(n, count) for count in row), p) for row in counts]
    need(
        all(differing)
        and squares[0] != squares[1]
        and max(value.denominator for value in squares) <= 9
    )
    names = [f"d^2(1, {j + 1})" for j in others]
    write_variables(ask, columns)
    ask(
        rf"Compute the squared $\chi^2$ distances ${names[0]}$ and ${names[1]}$ between rows of "
        "its complete disjunctive table.",
        rf"Calculez les carrés ${names[0]}$ et ${names[1]}$ des distances du $\chi^2$ entre lignes "
        "du tableau disjonctif complet associé.",
    )
    solve(
        "Let $y_{ic}$ be 1 if $i$ has the category $c$, and 0 if not. Let $f_c$ be the share of "
        "the objects that have it.",
        "On note $y_{ic}$ l'indicatrice de la modalité $c$ pour l'objet $i$, et $f_c$ la fréquence "
        "de cette modalité.",
    )
    solve.chain("d^2(i, j)", over(1, "p") + r" \sum_c " + over("(y_{ic} - y_{jc})^2", "f_c"))
    solve(
        "A variable on which the two objects agree adds nothing. Any other adds $1/f_c$ for each "
        "of their two categories.",
        "Une variable sur laquelle les deux objets s'accordent n'apporte rien. Toute autre apporte "
        "$1/f_c$ pour chacune de leurs deux modalités.",
    )
    for j, ks, row, name, value in zip(others, differing, counts, names, squares, strict=True):
        held = [category(solve, k, columns[k][i]) for k in ks for i in (0, j)]
        solve.table(
            [t(f"1 and {j + 1}", f"1 et {j + 1}"), "$f_c$", "$1/f_c$"],
            [[c, f"{count}/{n}", Fraction(n, count)] for c, count in zip(held, row, strict=True)],
        )
        solve.chain(f"3\\,{name}", plus(Fraction(n, count) for count in row), p * value)
        solve.chain(name, value)
    return {
        "squares": Numbers(
            squares,
            names=[name.replace("^2", "²") for name in names],
            decimals=2,
            prompt=t("The squared distances", "Les carrés des distances"),
            hint=t(
                "Each variable that differs gives two categories.",
                "Chaque variable qui diffère fournit deux modalités.",
            ),
            mistakes=[
                (
                    [p * value for value in squares],
                    t("Divide by the number of variables.", "Divisez par le nombre de variables."),
                ),
                (
                    [value / n for value in squares],
                    t(
                        "Divide by the share of a category, not by its count.",
                        "Divisez par la fréquence d'une modalité, et non par son effectif.",
                    ),
                ),
                (
                    [Fraction(len(row), p) for row in counts],
                    t(
                        "Divide each term by the share of its category.",
                        "Divisez chaque terme par la fréquence de sa modalité.",
                    ),
                ),
                (
                    [float(value) ** 0.5 for value in squares],
                    t(
                        "These are the distances. Give their squares.",
                        "Ce sont les distances. Donnez leurs carrés.",
                    ),
                ),
            ],
        )
    }
