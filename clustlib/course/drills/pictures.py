"""Graphs and trees as small SVG, drawn in the colour of the text so as to suit any theme."""

import math
from collections.abc import Collection, Mapping, Sequence
from html import escape

from .tex import Exact

Edges = Mapping[tuple[int, int], int]
Merge = tuple[tuple[int, ...], tuple[int, ...], Exact]
THICK, DASHED = ' stroke-width="3.5"', ' stroke-dasharray="3 4"'
SQUARE = [(90, 20), (210, 20), (210, 110), (90, 110)]


def zigzag(n: int) -> list[tuple[int, int]]:
    """Places on two rows, where the edges (i, i + 1) and (i, i + 2) never cross."""
    step = min(60, 264 // (n - 1))
    return [(150 + step * (2 * i + 1 - n) // 2, 104 if i % 2 else 26) for i in range(n)]


def graph_picture(
    description: str,
    names: Sequence[str],
    edges: Edges,
    places: Sequence[tuple[int, int]],
    bold: Collection[tuple[int, int]] | None = None,
) -> str:
    """Weights are written unless all are 1. With ``bold``, the other edges are dashed."""
    parts = []
    for (i, j), weight in edges.items():
        (x1, y1), (x2, y2) = places[i], places[j]
        length = math.hypot(x2 - x1, y2 - y1)
        dx, dy = (x2 - x1) / length, (y2 - y1) / length
        style = "" if bold is None else THICK if (i, j) in bold else DASHED
        ends = f"M{x1 + 12 * dx:.0f} {y1 + 12 * dy:.0f}L{x2 - 12 * dx:.0f} {y2 - 12 * dy:.0f}"
        parts.append(_path(ends, style))
        if max(edges.values()) > 1:
            x, y = (x1 + x2) / 2, (y1 + y2) / 2
            side = 11 if (dy < 0 if dy else (dx > 0) == (y > 65)) else -11
            parts.append(_text(x - side * dy, y + side * dx + 5, weight))
    for name, (x, y) in zip(names, places, strict=True):
        circle = f'<circle cx="{x}" cy="{y}" r="12" fill="none" stroke="currentColor"/>'
        parts += [circle, _text(x, y + 5, name)]
    return _svg(description, 130, parts)


def tree_picture(description: str, names: Sequence[str], merges: Sequence[Merge]) -> str:
    """Each merge carries its height. Close heights are spread out, so that they can be read."""
    leaves: dict[tuple[int, ...], list[int]] = {(i,): [i] for i in range(len(names))}
    for first, second, _ in merges:
        leaves[tuple(sorted(first + second))] = leaves[first] + leaves[second]
    base = 20 * len(merges) + 90
    places: dict[tuple[int, ...], tuple[float, float]] = {}
    parts = []
    for place, i in enumerate(leaves[tuple(range(len(names)))]):
        places[i,] = (25 + 250 * place / (len(names) - 1), base)
        parts.append(_text(places[i,][0], base + 17, names[i]))
    for rank, (first, second, height) in enumerate(merges, 1):
        (x1, y1), (x2, y2) = places[first], places[second]
        y = base - 20 * rank - 80 * float(height / merges[-1][2])
        places[tuple(sorted(first + second))] = ((x1 + x2) / 2, y)
        parts.append(_path(f"M{x1:.0f} {y1:.0f}V{y:.0f}H{x2:.0f}V{y2:.0f}"))
        parts.append(_text((x1 + x2) / 2, y + 15, height))
    return _svg(description, base + 24, parts)


def _path(steps: str, style: str = "") -> str:
    return f'<path d="{steps}" fill="none" stroke="currentColor"{style}/>'


def _text(x: float, y: float, text: object) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}">{text}</text>'


def _svg(description: str, height: int, parts: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 {height}" width="300" '
        f'role="img" aria-label="{escape(description)}" fill="currentColor" stroke-width="1.3" '
        f'font-family="sans-serif" font-size="14" text-anchor="middle">{"".join(parts)}</svg>'
    )
