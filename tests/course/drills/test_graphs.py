"""Part III, against networkx, NumPy's eigenvalues and explicit feature maps."""

import re
from itertools import product

import networkx as nx
import numpy as np
from scipy.spatial import distance

from tests.course.drills.reading import (
    after,
    agree,
    graph,
    instances,
    numbers,
    result,
    same_partition,
    sets,
    tables,
)


def matrices(g):
    w = nx.to_numpy_array(g)
    d = w.sum(axis=1)
    return w, d, np.diag(d) - w, np.eye(len(w)) - w / np.sqrt(np.outer(d, d))


def vertex(pattern, text):
    return "abcdefg".index(re.search(pattern + r"(\w)\b", text)[1])


def test_laplacian():
    for drill in instances("laplacian"):
        g, i = graph(drill.statement), vertex("row of vertex ", drill.statement)
        w, d, laplacian, _ = matrices(g)
        row = nx.normalized_laplacian_matrix(g).toarray()[i]
        agree(np.vstack(list(drill.answers.values())), [d, *laplacian, row])
        agree(
            np.hstack([numbers(table) for table in tables(drill.solution)]), np.c_[w, d, laplacian]
        )
        agree(result(drill.solution, "(L"), row[row < 0])


def test_quadratic_form():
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


def test_spectrum_and_components():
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


def test_five_steps():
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


def test_eigengap():
    for drill in instances("eigengap"):
        values = np.sort(np.array(re.findall(r"\$([\d.]+)\$", drill.statement), dtype=float))
        gaps = np.diff(values)
        agree(list(drill.answers.values()), [(values == 0).sum(), gaps.argmax() + 1, gaps.max()])
        agree(numbers(tables(drill.solution)[0])[:-1].T, [values[:-1], gaps])


def test_cuts():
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


def test_modularity():
    for drill in instances("modularity"):
        g, groups = graph(drill.statement), sets(drill.statement)
        volumes, q = [nx.volume(g, s) for s in groups], nx.community.modularity(g, groups)
        agree(
            [*drill.answers["volumes"], drill.answers["modularity"], *result(drill.solution, "Q")],
            [*volumes, q, q],
        )
        _, _, beta, alpha = numbers(tables(drill.solution)[1]).T
        agree(np.sum(beta - alpha**2), q)


def test_louvain_move():
    for drill in instances("louvain-move"):
        g, groups = graph(drill.statement), sets(drill.statement)
        i = re.search(r"\$i\$ = (\w)", drill.statement)[1]
        rest = [set(group) - {i} for group in groups]
        alone = nx.community.modularity(g, [*rest, {i}])
        moved = np.array(
            [nx.community.modularity(g, [s | {i} if s is to else s for s in rest]) for to in rest]
        )
        gains, change = (
            (moved - alone) * (2 * g.size("weight")) ** 2 / 2,
            moved.max() - nx.community.modularity(g, groups),
        )
        agree(np.hstack(list(drill.answers.values())), [*gains, moved.argmax() + 1, change])
        agree(result(drill.solution, ""), [*gains, change])


def test_radial_weights_and_neighbours():
    for drill in instances("radial-neighbours"):
        x = numbers(tables(drill.statement)[0]).T
        squares = distance.cdist(x, x, "sqeuclidean")
        chosen = (squares > 0) & (squares <= np.sort(squares)[:, 2:3])
        assert (chosen.sum(axis=1) == 2).all()
        w = chosen / 2 + chosen.T / 2
        agree(
            drill.answers["weights"],
            np.exp(-squares[0, 1:3] / float(after("sigma = ", drill.statement)) ** 2),
        )
        agree(drill.answers["degrees"], w.sum(axis=1))
        first, _, last = tables(drill.solution)
        agree(np.c_[numbers(first), numbers(last)], np.c_[squares, w, w.sum(axis=1)])


def test_kernel_distance():
    for drill in instances("kernel-distance"):
        x, y = np.array(re.findall(r"= \((-?\d), (-?\d)\)", drill.statement), dtype=float).T
        phi = np.c_[np.ones_like(x), x**2, y**2, 2**0.5 * np.c_[x, y, x * y]]
        squares, to_centre = (
            distance.pdist(phi, "sqeuclidean"),
            np.sum((phi[0] - phi[1:].mean(axis=0)) ** 2),
        )
        agree(np.hstack(list(drill.answers.values())), [*squares[: len(x) - 1], to_centre])
        agree(result(drill.solution, ""), [*squares, to_centre])
        agree(numbers(tables(drill.solution)[1]), phi @ phi.T)
