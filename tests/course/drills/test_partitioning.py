"""Part II, against brute force, SciPy, networkx and scikit-learn."""

import re
from functools import cache
from itertools import product

import networkx as nx
import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.cluster.vq import vq
from scipy.spatial import distance
from scipy.stats import zscore

from tests.course.drills.reading import (
    after,
    agree,
    graph,
    instances,
    labels,
    numbers,
    result,
    same_partition,
    sets,
    square,
    tables,
    words,
)


def test_axioms():
    for drill in instances("axioms"):
        d = numbers(tables(drill.statement)[0])
        holds = {
            "symmetry": (d == d.T).all(),
            "diagonal": d.trace() == 0,
            "positivity": (d + np.eye(4) > 0).all(),
            "triangle": all(
                d[i, j] <= d[i, k] + d[k, j] for i, j, k in product(range(4), repeat=3)
            ),
        }
        assert drill.answers["axioms"] == [key for key in holds if holds[key]]
        nature = "dissimilarity" if holds["symmetry"] and holds["diagonal"] else "neither"
        assert drill.answers["nature"] == ("distance" if all(holds.values()) else nature)
        paths, verdicts = tables(drill.solution)
        assert [row[1] == "yes" for row in verdicts[1:]] == list(holds.values())
        ends = [(int(row[0][0]) - 1, int(row[0][1]) - 1) for row in paths[1:]]
        least = {(i, j): np.delete(d[i] + d[:, j], [i, j]).min() for i, j in ends}
        agree(numbers(paths)[:, ::2], [[d[pair], least[pair]] for pair in ends])
        asked = after(r"d\(", drill.statement) - 1, after(r"d\(\\ell, ", drill.statement) - 1
        assert drill.answers["path"] == least[asked]


def test_similarity():
    for drill in instances("similarity"):
        s = numbers(tables(drill.statement)[0])
        i, j = (int(x) - 1 for x in re.search(r"\((\d), (\d)\)", drill.statement).groups())
        assert (s.diagonal() == s.max()).all()
        constant, share, gaps = drill.answers.values()
        agree(
            [constant, share, *gaps],
            [s.max(), s[i, j] / s.max(), *distance.squareform(s.max() - s)],
        )
        agree(numbers(tables(drill.solution)[0]), s.max() - s)


def test_standardised_distances():
    for drill in instances("standardised-distances"):
        x = numbers(tables(drill.statement)[0])
        raw, scaled = (distance.pdist(table, "sqeuclidean")[:2] for table in (x, zscore(x)))
        agree(list(drill.answers.values()), [raw, x.std(axis=0), scaled])
        agree(result(drill.solution, "d^2"), [*raw, *scaled])
        agree(result(drill.solution, "5"), 5 * x.var(axis=0))


def test_binary_indices_and_gower():
    for drill in instances("binary-gower"):
        traits, mixed = tables(drill.statement)
        gaps = [
            distance.pdist(numbers(traits) == 1, name)[0] for name in ("hamming", "jaccard", "dice")
        ]
        x, colour = numbers(mixed)[:, :2], words(mixed)[:, 2]
        deltas = np.c_[abs(x - x[0]) / (np.nanmax(x, 0) - np.nanmin(x, 0)), colour != colour[0]][
            1:3
        ]
        wanted = [*(1 - np.array(gaps)), *np.nanmean(deltas, axis=1)]
        agree([*drill.answers["indices"], *drill.answers["gower"]], wanted)
        agree(result(drill.solution, ""), wanted)
        np.testing.assert_allclose(numbers(tables(drill.solution)[0]), deltas)


@cache
def every_partition(n):
    if n == 1:
        return np.zeros((1, 1), dtype=int)
    return np.array([[*z, q] for z in every_partition(n - 1).tolist() for q in range(max(z) + 2)])


@cache
def into(n, k):
    return every_partition(n)[every_partition(n).max(axis=1) == k - 1]


def test_stirling_and_bell():
    for drill in instances("stirling-bell"):
        n, m = map(int, re.findall(r"partitions of (\d)", drill.statement))
        z = into(n, int(after("into ", drill.statement)))
        first = z == z[:, :1]
        conditions = {
            "1 and 2 share": first[:, 1],
            "different": ~first[:, 1],
            "not alone": first.sum(axis=1) > 1,
            "is a class": first[:, 1] & (first.sum(axis=1) == 2),
            "2 and 3 share": first[:, 1] & first[:, 2],
        }
        (met,) = [conditions[text].sum() for text in conditions if text in drill.statement]
        agree(list(drill.answers.values()), [len(z), met, len(every_partition(m))])
        for (i, q), entry in np.ndenumerate(numbers(tables(drill.solution)[0])):
            assert np.isnan(entry) or entry == len(into(i + 1, q + 1))


def test_inertia():
    for drill in instances("inertia"):
        x, w = numbers(tables(drill.statement)[0])
        z = np.array(labels(sets(drill.statement), "ABCDE"))
        g, centres = np.average(x, weights=w), np.bincount(z, w * x) / np.bincount(z, w)
        inertias = [
            np.average(gaps**2, weights=w) for gaps in (x - g, x - centres[z], centres[z] - g)
        ]
        found, *others = drill.answers.values()
        agree([*found, *others], [g, *centres, *inertias])
        agree(result(drill.solution, ""), [*centres, g, *inertias])
        agree(numbers(tables(drill.solution)[0]).T, [w * (x - g) ** 2, w * (x - centres[z]) ** 2])


@pytest.mark.parametrize("name", ["centres-line", "centres-plane"])
def test_moving_centres(name):
    for drill in instances(name):
        if name == "centres-line":
            x = np.array(re.findall(r"\d+", drill.statement.split("have")[0]), dtype=float)[:, None]
            centres = np.array(re.findall(r"c_\d = (\d+)", drill.statement), dtype=float)[:, None]
        else:
            x = numbers(tables(drill.statement)[0]).T
            centres = x[["ABCDEF".index(p) for p in re.findall(r" at (\w) ", drill.statement)]]
        history = []
        for table in tables(drill.solution):
            squares, (z, lengths) = distance.cdist(x, centres, "sqeuclidean"), vq(x, centres)
            assert (np.diff(np.sort(squares))[:, 0] > 0).all()
            centres = np.array([x[z == q].mean(axis=0) for q in range(len(centres))])
            history.append(z.tolist())
            if name == "centres-line":
                agree(numbers(table)[:, 1:], centres)
                assert (
                    labels([sets(row[1])[0] for row in table[1:]], x.ravel().astype(int))
                    == z.tolist()
                )
            else:
                agree(numbers(table)[:, :2], squares)
        assert history[-1] == history[-2] != history[-3]
        assert same_partition(drill.answers["first"], history[0])
        assert same_partition(drill.answers["classes"], history[-1])
        agree(drill.answers["centres"], centres.squeeze())
        agree([drill.answers["inertia"], *result(drill.solution, "I_W")], [np.mean(lengths**2)] * 2)


def test_medoids():
    for drill in instances("medoids"):
        d, names = numbers(tables(drill.statement)[0]), np.array(list("ABCDEFG"))
        z = d[np.isin(names, re.search(r"are (\w) and (\w)", drill.statement).groups())].argmin(
            axis=0
        )
        sums = [d[z == q][:, z == q].sum(axis=1) for q in range(2)]
        assert same_partition(drill.answers["classes"], z)
        assert drill.answers["medoids"] == sorted(names[z == q][sums[q].argmin()] for q in range(2))
        assert drill.answers["total"] == sum(map(min, sums))
        agree(
            np.vstack([numbers(table) for table in tables(drill.solution)]).ravel(), np.hstack(sums)
        )


def test_strong_forms():
    for drill in instances("strong-forms"):
        runs = numbers(tables(drill.statement)[0])
        agree(
            np.equal.outer(*[drill.answers["forms"]] * 2),
            (runs[:, :, None] == runs[:, None]).all(axis=0),
        )
        for column, members in tables(drill.solution)[0][1:]:
            agree(re.findall(r"\d", column), runs[:, int(sets(members)[0][0]) - 1])


def check_tree(drill, tree, heights, linkage):
    agree(drill.answers["heights"], heights)
    k = after("partition into ", drill.statement)
    assert same_partition(drill.answers["classes"], hierarchy.fcluster(tree, int(k), "maxclust"))
    assert re.findall(r"at height \$(.*?)\$", drill.solution) == list(
        map(str, drill.answers["heights"])
    )
    for table in tables(drill.solution):
        groups = [["abcde".index(i) for i in name] for name in [table[1][0], *table[0][1:]]]
        agree(square(table), [[linkage(a, b) * (a != b) for b in groups] for a in groups])


def test_linkages():
    for drill in instances("linkages"):
        d, method = square(tables(drill.statement)[0]), re.search(r"\*\*(\w+) ", drill.statement)[1]
        tree = hierarchy.linkage(distance.squareform(d), method)
        rule = {"single": np.min, "complete": np.max, "average": np.mean}[method]
        check_tree(drill, tree, tree[:, 2], lambda a, b, d=d, rule=rule: rule(d[a][:, b]))


def test_ward():
    for drill in instances("ward"):
        (x,) = numbers(tables(drill.statement)[0])
        tree = hierarchy.ward(x[:, None])

        def rise(a, b, x=x):
            return len(a + b) * x[a + b].var() - len(a) * x[a].var() - len(b) * x[b].var()

        check_tree(drill, tree, tree[:, 2] ** 2 / 2, rise)
        formed = re.findall(r"g_{\\text{(\w+)}}", drill.solution)
        centres = [x[["abcde".index(i) for i in name]].mean() for name in formed]
        agree(result(drill.solution, "g_"), centres)


def test_lance_williams():
    """Ward's value comes from three centres in the plane that have the given linkages."""
    for drill in instances("lance-williams"):
        a, b, c = (int(after(f"n_{name} = ", drill.statement)) for name in "ABC")
        ab, ac, bc = map(int, tables(drill.statement)[0][1])
        base, left, right = ab * (a + b) / (a * b), ac * (a + c) / (a * c), bc * (b + c) / (b * c)
        along = (base + left - right) / (2 * base**0.5)
        squared = (along - base**0.5 * b / (a + b)) ** 2 + left - along**2
        assert left - along**2 > -1e-9
        members = [ac] * a + [bc] * b
        wanted = [min(members), max(members), np.mean(members), (a + b) * c / (a + b + c) * squared]
        agree(list(drill.answers.values()), wanted)
        agree(result(drill.solution, "")[1:], wanted)


def test_tree_reading():
    for drill in instances("tree-reading"):
        u = np.zeros((6, 6))
        for first, second, height in re.findall(r"(\w+) joins (\w+) at (\d+)", drill.statement):
            u[np.ix_(*(["abcdef".index(i) for i in name] for name in (first, second)))] = height
        tree, text = hierarchy.single(distance.squareform(u + u.T)), drill.statement
        theta = hierarchy.fcluster(tree, float(after(r"theta\(", text)), "distance")
        assert same_partition(drill.answers["theta"], theta)
        assert same_partition(
            drill.answers["classes"],
            hierarchy.fcluster(tree, int(after("into ", text)), "maxclust"),
        )
        i = "abcdef".index(re.search(r"between (\w) ", text)[1])
        row = np.delete(distance.squareform(hierarchy.cophenet(tree))[i], i)
        levels, shown = tables(drill.solution)
        agree([drill.answers["ultrametric"], *numbers(shown)], [row, row])
        for height, groups in levels[1:]:
            assert same_partition(
                labels(sets(groups), "abcdef"), hierarchy.fcluster(tree, float(height), "distance")
            )


def test_kruskal():
    for drill in instances("kruskal"):
        g = graph(drill.statement)
        tree = nx.minimum_spanning_tree(g, algorithm="prim")
        assert drill.answers["edges"] == sorted("".join(sorted(edge)) for edge in tree.edges)
        assert (
            sorted(row[0] for row in tables(drill.solution)[0] if row[2] == "kept")
            == drill.answers["edges"]
        )
        assert drill.answers["weight"] == tree.size("weight")
        single = hierarchy.single(nx.to_numpy_array(g, nonedge=99)[np.triu_indices(len(g), 1)])
        cut = hierarchy.fcluster(single, int(after("Deduce the ", drill.statement)), "maxclust")
        assert same_partition(drill.answers["classes"], cut)


def test_kruskal_names_the_edges_that_it_removes():
    for drill in instances("kruskal"):
        tree = nx.minimum_spanning_tree(graph(drill.statement))
        count = int(after("Deduce the ", drill.statement)) - 1
        heaviest = sorted(tree.edges(data="weight"), key=lambda edge: edge[2])[-count:]
        noun, named = re.search(r"Without its heaviest (.*?) \((.*?)\)", drill.solution).groups()
        assert noun == ("edge" if count == 1 else "two edges")
        assert set(named.split(", ")) == {"".join(sorted(edge[:2])) for edge in heaviest}


def test_centres_in_the_plane_come_from_the_classes_of_the_round_before():
    for drill in instances("centres-plane"):
        field = drill.fields["first"]
        second_round = sets(re.search(r"\*\*Round 2\..*", drill.solution)[0])
        assert same_partition(labels(second_round, field.individuals()), field.value)
        assert drill.fields["centres"].headings() == (["c₁", "c₂"], ["x", "y"])
