"""The small graphs of the drills."""

from collections.abc import Sequence
from dataclasses import dataclass

from .common import LETTERS, Pair, braces, classes, components, pairs, word
from .dice import Dice, need
from .page import Page
from .pictures import graph_picture, zigzag


@dataclass(frozen=True)
class Graph:
    n: int
    edges: dict[Pair, int]

    @property
    def names(self) -> str:
        return LETTERS[: self.n]

    def weight(self, i: int, j: int) -> int:
        return self.edges.get((min(i, j), max(i, j)), 0)

    def degrees(self) -> list[int]:
        return [self.volume([i]) for i in range(self.n)]

    def volume(self, members: Sequence[int]) -> int:
        return sum(w * ((i in members) + (j in members)) for (i, j), w in self.edges.items())

    def inside(self, members: Sequence[int]) -> list[Pair]:
        return [(i, j) for i, j in self.edges if i in members and j in members]

    def leaving(self, members: Sequence[int]) -> list[Pair]:
        return [(i, j) for i, j in self.edges if (i in members) != (j in members)]

    def write(self, page: Page, places: Sequence[tuple[int, int]] | None = None) -> None:
        """State the graph in words, then draw it."""
        vertices = ", ".join(self.names)
        if max(self.edges.values()) > 1:
            edges = ", ".join(f"{word(e, LETTERS)}\u00a0({w})" for e, w in self.edges.items())
            page(
                f"A graph has the vertices {vertices}. Its edges, with their weights, are {edges}.",
                f"Un graphe a pour sommets {vertices}. Ses arêtes, avec leurs poids, sont {edges}.",
            )
        else:
            edges = ", ".join(word(edge, LETTERS) for edge in self.edges)
            page(
                f"A graph has the vertices {vertices}. Its edges, all of weight 1, are {edges}.",
                f"Un graphe a pour sommets {vertices}. Ses arêtes, toutes de poids 1, sont "
                f"{edges}.",
            )
        description = page.t("The graph of the statement.", "Le graphe de l'énoncé.")
        page.picture(graph_picture(description, self.names, self.edges, places or zigzag(self.n)))

    def write_degrees(self, page: Page) -> None:
        page.table(["$i$", *self.names], [["$d_i$", *self.degrees()]])


def strip(n: int) -> list[Pair]:
    """The edges that can be drawn on a zigzag with no crossing."""
    return [(i, j) for i, j in pairs(n) if j - i <= 2]


def draw_graph(dice: Dice, n: int, edge_count: int, heaviest: int = 1) -> Graph:
    """A connected graph."""
    edges = sorted(dice.sample(strip(n), edge_count))
    need(max(components(n, edges)) == 0)
    graph = Graph(n, {edge: dice.integer(1, heaviest) for edge in edges})
    need(heaviest == 1 or len(set(graph.edges.values())) > 1)
    return graph


def connected_classes(dice: Dice, graph: Graph, k: int) -> list[list[int]]:
    """A partition into k connected classes, none of them a single vertex."""
    labels, edges = list(range(graph.n)), []
    for edge in dice.shuffled(list(graph.edges)):
        if len(set(labels)) > k:
            edges.append(edge)
            labels = components(graph.n, edges)
    need(min(map(len, classes(labels))) > 1)
    return classes(labels)


def state_classes(ask: Page, groups: list[list[int]]) -> None:
    listed = ", ".join(
        f"$C_{q}$\u00a0=\u00a0{braces(group, LETTERS)}" for q, group in enumerate(groups, 1)
    )
    ask(f"The classes are {listed}.", f"On considère les classes {listed}.")
