"""Louvain beside igraph's: the mean modularity over several seeds, and the mean time."""

import random
import time
from collections.abc import Iterator

import numpy as np

import clustlib as cl

from .harness import Row


def beside_igraph(name: str, graph: cl.Graph, seeds: int) -> Row:
    peer = graph.to_igraph()
    random.seed(0)  # igraph draws from this module
    start = time.perf_counter()
    ours = np.mean([cl.louvain(graph, rng=seed).modularity for seed in range(seeds)])
    middle = time.perf_counter()
    theirs = np.mean([peer.community_multilevel(weights="weight").modularity for _ in range(seeds)])
    end = time.perf_counter()
    job = f"Louvain, {name}, {peer.ecount():,} edges"
    note = f"mean Q over {seeds} seeds {ours:.4f} against {theirs:.4f}"
    return Row(job, (middle - start) / seeds, "igraph", (end - middle) / seeds, note=note)


def blocks(count: int, size: int, inside: float, outside: float) -> cl.Graph:
    """A block model whose vertices have these expected degrees within and outside their block."""
    between = outside / (size * (count - 1))
    return cl.block_model([size] * count, np.where(np.eye(count), inside / size, between))


def run() -> Iterator[Row]:
    yield beside_igraph("karate club", cl.datasets.karate(), 20)
    yield beside_igraph("Les Misérables", cl.datasets.miserables(), 20)
    if cl.datasets.friends_file().is_file():
        yield beside_igraph("friends", cl.datasets.friends(), 20)
    yield beside_igraph("clear blocks", blocks(10, 100, 10, 3), 20)
    yield beside_igraph("blurred blocks", blocks(10, 200, 6, 5), 20)
    yield beside_igraph("20 blocks of 1,000", blocks(20, 1000, 8, 2), 3)
    yield beside_igraph("no blocks", cl.erdos_renyi(20_000, 0.0005), 1)
