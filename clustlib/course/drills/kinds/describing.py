"""Drills on describing classes."""

from fractions import Fraction
from math import comb, isqrt
from statistics import NormalDist

from ...answers import Number
from ..dice import Dice, need
from ..drill import Fields, kind
from ..page import Page
from ..tex import over, plus, rounded, times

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
