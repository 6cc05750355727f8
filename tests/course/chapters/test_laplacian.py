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


def test_laplacian(instances):
    for drill in instances("laplacian"):
        g, i = graph(drill.statement), vertex("row of vertex ", drill.statement)
        w, d, laplacian, _ = matrices(g)
        row = nx.normalized_laplacian_matrix(g).toarray()[i]
        agree(np.vstack(list(drill.answers.values())), [d, *laplacian, row])
        agree(
            np.hstack([numbers(table) for table in tables(drill.solution)]), np.c_[w, d, laplacian]
        )
        agree(result(drill.solution, "(L"), row[row < 0])


def test_quadratic_form(instances):
    for drill in instances("quadratic-form"):
        g = graph(drill.statement)
        laplacian, (group,) = matrices(g)[2], sets(drill.statement)
        f = np.array(re.search(r"f = \((.*?)\)", drill.statement)[1].split(","), dtype=int)
        ones, form = np.isin(list(g), group), f @ laplacian @ f
        agree(
            np.hstack(list(drill.answers.values())), [form, *laplacian @ f, ones @ laplacian @ ones]
        )
        agree(result(drill.solution, ""), [form, form, nx.cut_size(g, group, weight="weight")])
        agree(numbers(tables(drill.solution)[1]).ravel(), laplacian @ f)


def test_spectrum_and_components(instances):
    """Each component must be some connected graph, and these must give the stated spectrum."""
    spectra = {}
    for g in filter(nx.is_connected, nx.graph_atlas_g()[1:19]):
        spectra.setdefault(len(g), []).append(
            (nx.laplacian_spectrum(g).round(6).tolist(), g.size())
        )
    for drill in instances("spectrum-components"):
        stated = sorted(map(int, re.search(r"\$ are (.*?)\.", drill.statement)[1].split(",")))
        z, kernel = drill.answers["components"], numbers(tables(drill.statement)[0])
        assert same_partition(z, np.unique(kernel, axis=1, return_inverse=True)[1].ravel())
        assert drill.answers["count"] == stated.count(0) == max(z) + 1
        edges = {
            sum(size for _, size in pieces)
            for pieces in product(*(spectra[n] for n in np.bincount(z)))
            if sorted(x for spectrum, _ in pieces for x in spectrum) == stated
        }
        assert edges == {drill.answers["edges"]}
