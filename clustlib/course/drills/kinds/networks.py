"""Drills on modularity and Louvain's method."""

from fractions import Fraction

from ...answers import Choice, Number, Numbers
from ..common import LETTERS, braces
from ..dice import Dice, need, only_least
from ..drill import Fields, kind
from ..graphs import connected_classes, draw_graph, state_classes
from ..page import Page
from ..tex import factor, over, plus, square, times


@kind("modularity", "networks-modularity", "Modularity", "La modularité", 6)
def modularity(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    graph = draw_graph(dice, dice.integer(7, 8), dice.integer(8, 10))
    groups = connected_classes(dice, graph, dice.integer(2, 3))
    inside, volumes = (
        [len(graph.inside(group)) for group in groups],
        [graph.volume(group) for group in groups],
    )
    v = sum(volumes)
    within, chance = (
        Fraction(2 * sum(inside), v),
        sum(Fraction(volume, v) ** 2 for volume in volumes),
    )
    need(within - chance >= Fraction(1, 100))
    graph.write(ask)
    state_classes(ask, groups)
    ask(
        "Compute the volumes of the classes, and the modularity $Q$.",
        "Calculez les volumes des classes, et la modularité $Q$.",
    )
    solve("A volume is a sum of degrees.", "Un volume est une somme de degrés.")
    graph.write_degrees(solve)
    solve(
        f"The graph has {v // 2} edges, so its volume is $v = {times(2, v // 2)} = {v}$. For the "
        r"class $C_q$, $\beta_q$ is twice the number of its inner edges, divided by $v$, and "
        rf"$\alpha_q = \operatorname{{vol}}(C_q)/v$.",
        f"Le graphe a {v // 2} arêtes, donc son volume est $v = {times(2, v // 2)} = {v}$. Pour "
        r"la classe $C_q$, on note $\beta_q$ le double du nombre de ses arêtes internes, divisé "
        rf"par $v$, et $\alpha_q = \operatorname{{vol}}(C_q)/v$.",
    )
    solve.table(
        ["", t("Edges", "Arêtes"), "Volume", r"$\beta_q$", r"$\alpha_q$"],
        [
            [f"$C_{q}$", e, volume, f"{2 * e}/{v}", f"{volume}/{v}"]
            for q, (e, volume) in enumerate(zip(inside, volumes, strict=True), 1)
        ],
    )
    worked = f"{over(2 * sum(inside), v)} - {over(plus(map(square, volumes)), square(v))}"
    solve.chain(
        "Q",
        r"\textstyle\sum_q (\beta_q - \alpha_q^2)\displaystyle",
        worked,
        within - chance,
        decimals=3,
    )
    return {
        "volumes": Numbers(
            volumes,
            names=["C₁", "C₂", "C₃"][: len(groups)],
            prompt=t("The volumes", "Les volumes"),
            mistakes=[
                (
                    wrong,
                    t(
                        "A volume is the sum of the degrees, taken in the whole graph.",
                        "Un volume est la somme des degrés, calculés dans le graphe tout entier.",
                    ),
                )
                for wrong in (inside, [2 * e for e in inside], list(map(len, groups)))
            ],
        ),
        "modularity": Number(
            within - chance,
            decimals=3,
            prompt="$Q$",
            mistakes=[
                (
                    within / 2 - chance,
                    t(
                        "An edge inside a class counts twice, once from each end.",
                        "Une arête interne compte deux fois, une par extrémité.",
                    ),
                ),
                (
                    within,
                    t("Subtract what chance would give.", "Retranchez ce que donnerait le hasard."),
                ),
                (
                    within - 1,
                    t("Square each share of the volume.", "Élevez au carré chaque part du volume."),
                ),
                (
                    within - 4 * chance,
                    t("v is twice the number of edges.", "v est le double du nombre d'arêtes."),
                ),
            ],
        ),
    }


@kind("louvain-move", "networks-louvain", "A move of Louvain", "Un déplacement de Louvain", 8)
def louvain_move(dice: Dice, ask: Page, solve: Page) -> Fields:
    t = ask.t
    graph = draw_graph(dice, 7, dice.integer(9, 11), heaviest=3)
    d, i = graph.degrees(), dice.integer(2, 4)
    v, name = sum(d), LETTERS[i]
    need(v % 4 == 0 or v % 10 == 0)
    groups = connected_classes(dice, graph, 3)
    own = next(q for q, group in enumerate(groups) if i in group)
    rest = [[j for j in group if j != i] for group in groups]
    links, volumes = (
        [sum(graph.weight(i, j) for j in group) for group in rest],
        [graph.volume(group) for group in rest],
    )
    gains = [v * link - d[i] * volume for link, volume in zip(links, volumes, strict=True)]
    best = only_least([-gain for gain in gains])
    need(all(links) and (best != own or dice.chance(10)))
    change = Fraction(2 * (gains[best] - gains[own]), v**2)
    need(best == own or change >= Fraction(1, 100))
    graph.write(ask)
    state_classes(ask, groups)
    ask(
        f"The method of Louvain visits the vertex $i$ = {name}, and first takes it out of its "
        "class.",
        f"La méthode de Louvain examine le sommet $i$ = {name}, et commence par le retirer de sa "
        "classe.",
    )
    ask.questions(
        (
            r"Compute its gain $g(\{i\}, C_q)$ with each class.",
            r"Calculez son gain $g(\{i\}, C_q)$ avec chaque classe.",
        ),
        ("In which class does the vertex end?", "Dans quelle classe le sommet est-il placé ?"),
        (
            "By how much does the modularity $Q$ change, compared with the first partition?",
            "Quelle est la variation de la modularité $Q$, par rapport à la partition de départ ?",
        ),
    )
    solve(
        f"**1.** The degrees add up to $v = {v}$, and $d_i = {d[i]}$. The class $C_{own + 1}$ no "
        f"longer holds {name}.",
        f"**1.** La somme des degrés vaut $v = {v}$, et $d_i = {d[i]}$. La classe $C_{own + 1}$ ne "
        f"contient plus {name}.",
    )
    graph.write_degrees(solve)
    solve.table(
        ["", t("Members", "Membres"), r"$w(\{i\}, C_q)$", "Volume"],
        [[f"$C_{q + 1}$", braces(rest[q], LETTERS), links[q], volumes[q]] for q in range(3)],
    )
    solve(
        r"The gain with a class $C$ is $v\, w(\{i\}, C) - d_i \operatorname{vol}(C)$.",
        r"Le gain avec une classe $C$ vaut $v\, w(\{i\}, C) - d_i \operatorname{vol}(C)$.",
    )
    for q in range(3):
        worked = f"{times(v, links[q])} - {times(d[i], volumes[q])}"
        solve.chain(rf"g(\{{i\}}, C_{q + 1})", worked, gains[q])
    solve(
        f"**2.** The largest gain is ${gains[best]}$, so {name} "
        f"{'returns to' if best == own else 'moves to'} $C_{best + 1}$.",
        f"**2.** Le plus grand gain vaut ${gains[best]}$ : le sommet {name} "
        f"{'retourne' if best == own else 'passe'} dans $C_{best + 1}$.",
    )
    solve(
        "**3.** $Q$ changes by $2/v^2$ times the difference between the gain with the new class "
        "and the gain with the class that the vertex left.",
        "**3.** La modularité varie de $2/v^2$ fois la différence entre le gain avec la nouvelle "
        "classe et le gain avec la classe quittée.",
    )
    difference = f"({plus([gains[best], f'-{factor(gains[own])}'])})"
    solve.chain(r"\Delta Q", times(over(2, square(v)), difference), change, decimals=3)
    squared = t("The factor is 2/v².", "Le facteur vaut 2/v².")
    stale = [gain - d[i] ** 2 * (q == own) for q, gain in enumerate(gains)]
    labels = ["C₁", "C₂", "C₃"]
    return {
        "gains": Numbers(
            gains,
            names=labels,
            prompt=t("The gains", "Les gains"),
            mistakes=[
                (
                    stale,
                    t(
                        "Take the vertex out of its class before you compute that volume.",
                        "Retirez le sommet de sa classe avant d'en calculer le volume.",
                    ),
                ),
                (
                    [gain - v // 2 * link for gain, link in zip(gains, links, strict=True)],
                    t(
                        "v is twice the total weight of the edges.",
                        "v est le double du poids total des arêtes.",
                    ),
                ),
            ],
        ),
        "destination": Choice(
            best + 1,
            options=dict(enumerate(labels, 1)),
            prompt=t("Its class", "Sa classe"),
            hint=t(
                "The vertex goes where the gain is largest.",
                "Le sommet rejoint la classe de plus grand gain.",
            ),
        ),
        "change": Number(
            change,
            decimals=3,
            prompt=r"$\Delta Q$",
            mistakes=[
                (
                    Fraction(2 * gains[best], v**2),
                    t(
                        "Subtract what the vertex gave to its first class.",
                        "Retranchez ce que le sommet apportait à sa classe de départ.",
                    ),
                ),
                (change / 2, squared),
                (change * v, squared),
                (
                    change * v**2 / 2,
                    t(
                        "Multiply the difference of the gains by 2/v².",
                        "Multipliez la différence des gains par 2/v².",
                    ),
                ),
            ],
        ),
    }
