import re
from itertools import product

import networkx as nx
import numpy as np

from tests.course.drills.reading import (
    agree,
    graph,
    matrices,
    numbers,
    result,
    same_partition,
    sets,
    tables,
    vertex,
)


def test_five_steps(instances):
    for drill in instances("five-steps"):
        w, d, _, normalised = matrices(graph(drill.statement))
        vectors, values = (
            numbers(tables(drill.statement)[0]),
            np.array(drill.answers["eigenvalues"], dtype=float),
        )
        agree(vectors @ normalised, values[:, None] * vectors)
        agree(result(drill.solution, r"\lambda"), values)
        agree(
            np.hstack([numbers(table) for table in tables(drill.solution)[:2]]),
            np.c_[w, d, normalised],
        )
        u = np.linalg.eigh(normalised)[1][:, :2]
        u *= np.sign(u[0] * vectors[values.argsort()[:2], 0])
        t = u / np.linalg.norm(u, axis=1, keepdims=True)
        agree(drill.answers["row"], t[vertex("row of vertex ", drill.statement)])
        splits = [np.array([0, *z]) for z in product([0, 1], repeat=3) if any(z)]
        best = min(
            splits, key=lambda z: sum((z == q).sum() * t[z == q].var(axis=0).sum() for q in (0, 1))
        )
        assert same_partition(drill.answers["classes"], best)


def test_eigengap(instances):
    for drill in instances("eigengap"):
        values = np.sort(np.array(re.findall(r"\$([\d.]+)\$", drill.statement), dtype=float))
        gaps = np.diff(values)
        agree(list(drill.answers.values()), [(values == 0).sum(), gaps.argmax() + 1, gaps.max()])
        agree(numbers(tables(drill.solution)[0])[:-1].T, [values[:-1], gaps])


def test_cuts(instances):
    for drill in instances("cuts"):
        g, (a, b) = graph(drill.statement), sets(drill.statement)
        cut, volumes = (
            nx.cut_size(g, a, weight="weight"),
            [nx.volume(g, s, "weight") for s in (a, b)],
        )
        wanted = [
            cut,
            *volumes,
            cut / len(a) + cut / len(b),
            nx.normalized_cut_size(g, a, b, "weight"),
        ]
        agree(np.hstack(list(drill.answers.values())), wanted)
        agree(result(drill.solution, ""), wanted)
