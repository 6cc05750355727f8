"""Pairs, partitions and small tables, as the drills draw and write them."""

from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from itertools import combinations
from typing import TypeVar

from .dice import Dice
from .page import Page
from .tex import Exact

T = TypeVar("T")
Pair = tuple[int, int]
DIGITS, LETTERS, CAPITALS = "123456789", "abcdefghi", "ABCDEFGHI"
SUBSCRIPTS = "₁₂₃₄₅₆₇₈₉"
VARIABLES = [
    ("colour red blue green", "couleur rouge bleu vert"),
    ("shape round square oval", "forme ronde carrée ovale"),
    ("material wood iron glass", "matière bois fer verre"),
    ("size small large medium", "taille petite grande moyenne"),
]


def pairs(n: int) -> list[Pair]:
    return list(combinations(range(n), 2))


def together(labels: Sequence[Hashable]) -> list[Pair]:
    return [(i, j) for i, j in pairs(len(labels)) if labels[i] == labels[j]]


def classes(labels: Sequence[Hashable]) -> list[list[int]]:
    return [[i for i, own in enumerate(labels) if own == label] for label in dict.fromkeys(labels)]


def numbered(labels: Sequence[Hashable]) -> list[int]:
    """The same partition, with its classes numbered as they appear."""
    order = list(dict.fromkeys(labels))
    return [order.index(label) for label in labels]


def components(n: int, edges: Iterable[Pair]) -> list[int]:
    labels = list(range(n))
    for i, j in edges:
        labels = [labels[i] if label == labels[j] else label for label in labels]
    return numbered(labels)


def symmetric(n: int, values: Iterable[int]) -> list[list[int]]:
    """The matrix with a zero diagonal that has these values above it, row after row."""
    matrix = [[0] * n for _ in range(n)]
    for (i, j), value in zip(pairs(n), values, strict=True):
        matrix[i][j] = matrix[j][i] = value
    return matrix


def mean(values: Iterable[Exact]) -> Fraction:
    terms = list(values)
    return Fraction(sum(terms), len(terms))


def word(members: Iterable[int], names: Sequence[str] = DIGITS) -> str:
    return "".join(names[i] for i in members)


def words(groups: Iterable[Iterable[int]], names: Sequence[str] = DIGITS) -> str:
    """Pairs in a sentence: "ab, cd", or "1–2, 3–4", which cannot be read as twelve."""
    dash = "–\u2060" if names == DIGITS else ""  # U+2060 forbids a line break
    return ", ".join(dash.join(word(group, names)) for group in groups) or "∅"


def braces(members: Iterable[int], names: Sequence[object] = DIGITS) -> str:
    return "{" + ",\u00a0".join(str(names[i]) for i in members) + "}"


def partition(labels: Sequence[Hashable], names: Sequence[object] = DIGITS) -> str:
    return ", ".join(braces(members, names) for members in classes(labels))


def draw_variables(dice: Dice, n: int, p: int) -> list[list[int]]:
    """The columns of a qualitative table. None is constant."""
    return [dice.labels(n, dice.pick([2, 2, 3])) for _ in range(p)]


def category(page: Page, variable: int, code: int) -> str:
    return page.t(*VARIABLES[variable]).split()[code + 1]


def write_variables(page: Page, columns: Sequence[Sequence[int]]) -> None:
    n, p = len(columns[0]), len(columns)
    page(
        f"The table describes {n} objects by $p = {p}$ qualitative variables.",
        f"Le tableau décrit {n} objets par $p = {p}$ variables qualitatives.",
    )
    header = [f"{page.t(*VARIABLES[k]).split()[0]} ({k + 1})" for k in range(p)]
    rows = [[category(page, k, column[i]) for k, column in enumerate(columns)] for i in range(n)]
    page.matrix("$i$", DIGITS[:n], rows, header)
