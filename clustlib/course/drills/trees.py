"""Hierarchies, as the drills build and write them."""

from collections.abc import Callable, Sequence
from itertools import combinations

from ..answers import Partition
from .common import LETTERS, braces, components, mean, partition, word
from .dice import only_least
from .page import Page
from .pictures import Merge, tree_picture
from .tex import Exact, over, plus

Class = tuple[int, ...]
Linkage = Callable[[Class, Class], Exact]


def _after(groups: Sequence[Class], first: Class, second: Class) -> list[Class]:
    return sorted([*(g for g in groups if g not in (first, second)), tuple(sorted(first + second))])


def agglomerate(n: int, linkage: Linkage, ties: bool = False) -> list[Merge]:
    groups: list[Class] = [(i,) for i in range(n)]
    merges = []
    while len(groups) > 1:
        couples = list(combinations(groups, 2))
        values = [linkage(*couple) for couple in couples]
        first, second = couples[values.index(min(values)) if ties else only_least(values)]
        merges.append((first, second, min(values)))
        groups = _after(groups, first, second)
    return merges


def wrong_heights(n: int, linkage: Linkage) -> list[Exact]:
    """What a wrong linkage would give."""
    return [height for _, _, height in agglomerate(n, linkage, ties=True)]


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


def write_merges(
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
            write_table(solve, groups, linkage)
    draw_tree(solve, merges)


def write_table(page: Page, groups: list[Class], linkage: Linkage) -> None:
    table = [[linkage(a, b) if a < b else "" for b in groups] for a in groups]
    page.triangle("$d$", [word(group, LETTERS) for group in groups], table)


def merge_names(page: Page) -> list[str]:
    return [page.t(f"merge {step}", f"fusion {step}") for step in range(1, 5)]


def ask_tree(ask: Page, solve: Page, merges: list[Merge], k: int) -> Partition:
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
