"""Part I, against brute force, networkx and scikit-learn."""

import re
from itertools import combinations, permutations, product

import networkx as nx
import numpy as np
from sklearn.metrics import adjusted_rand_score, pair_confusion_matrix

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


def relations(drill):
    return [np.equal.outer(c, c).astype(int) for c in words(tables(drill.statement)[0]).T]


def pair_counts(u, z):
    (d, c), (b, a) = pair_confusion_matrix(u, z) // 2
    return a, b, c, d


def test_relation_properties():
    for drill in instances("relation-properties"):
        matrices = map(numbers, tables(drill.statement))
        for key, r, table in zip(
            ["first", "second"], matrices, tables(drill.solution), strict=True
        ):
            broken = [t for t in product(range(4), repeat=3) if r[t[:2]] * r[t[1:]] > r[t[::2]]]
            holds = {"R": r.trace() == 4, "S": (r == r.T).all(), "T": not broken}
            assert drill.answers[key] == [letter for letter in holds if holds[letter]]
            assert [
                tuple(int(x) - 1 for x in row[:3]) for row in table[1:] if row[3] == "0"
            ] == broken
            if broken:
                assert drill.fields["witness"].also == (np.array(broken) + 1).tolist()


def test_variable_relation():
    for drill in instances("variable-relation"):
        r = relations(drill)[int(after("of variable ", drill.statement)) - 1]
        agree(np.equal.outer(*[drill.answers["classes"]] * 2), r)
        agree(drill.answers["row"], r[int(after("Write row ", drill.statement)) - 1])
        agree(drill.answers["pairs"], r.sum())
        agree(numbers(tables(drill.solution)[0]), r)


def test_symmetric_difference():
    for drill in instances("symmetric-difference"):
        given = relations(drill)
        ours = labels(sets(drill.statement), range(1, len(given[0]) + 1))
        counts = [(np.equal.outer(ours, ours) != r).sum() for r in given]
        agree(list(drill.answers.values()), [*counts, sum(counts)])
        agree(result(drill.solution, r"\lvert"), counts)
        agree([2 * str(table).count("–") for table in tables(drill.solution)], counts)


def test_costs():
    for drill in instances("costs"):
        joins, upper = sum(relations(drill)), np.triu_indices(4, 1)
        c = sum(1 - 2 * r for r in relations(drill))
        agree(drill.answers["costs"], c[upper])
        agree([drill.answers["diagonal"], drill.answers["constant"]], [c[0, 0], joins.sum()])
        agree(numbers(tables(drill.solution)[0]), [joins[upper], c[upper]])


def test_best_partition():
    for drill in instances("best-partition"):
        c = square(tables(drill.statement)[0])
        every = np.array(list(product(*(range(i + 1) for i in range(len(c))))))
        costs = ((every[:, :, None] == every[:, None]) * c).sum(axis=(1, 2)) / 2
        assert all(same_partition(z, drill.answers["classes"]) for z in every[costs == costs.min()])
        agree(drill.answers["cost"], costs.min())
        by_class, by_sizes = tables(drill.solution)
        members = [np.array(sets(row[0])[0], dtype=int) - 1 for row in by_class[1:]]
        agree(numbers(by_class).T, [[c[np.ix_(m, m)].sum() / 2 for m in members]] * 2)
        shapes = np.array(
            ["+".join(map(str, sorted(np.bincount(z)[np.unique(z)])[::-1])) for z in every]
        )
        agree(numbers(by_sizes)[:, 1], [costs[shapes == row[0]].min() for row in by_sizes[1:]])


def test_programme():
    for drill in instances("programme"):
        answers, n = drill.answers, int(after("n = ", drill.statement))
        agree(answers["objective"], sum(1 - 2 * r for r in relations(drill))[np.triu_indices(4, 1)])
        *joined, apart = re.findall(r"(\d)–\u2060(\d)", drill.statement)
        forbidden = tuple(int(pair in joined) for pair in sorted([*joined, apart]))
        assert [x for x in product([0, 1], repeat=3) if np.dot(x, answers["inequality"]) > 1] == [
            forbidden
        ]
        assert answers["variables"] == len(list(combinations(range(n), 2)))
        assert answers["inequalities"] == sum(i < k for i, _, k in permutations(range(n), 3))


def test_violated_triangle():
    for drill in instances("violated-triangle"):
        x = square(tables(drill.statement)[0])
        broken = [
            [i + 1, j + 1, k + 1]
            for i, j, k in permutations(range(6), 3)
            if x[i, j] + x[j, k] - x[i, k] > 1
        ]
        assert sorted(drill.fields["triple"].also) == broken
        assert 2 * drill.answers["count"] == len(broken)
        assert drill.solution.count("= 2$") == drill.answers["count"]
        groups = [set(map(str, group)) for group in nx.connected_components(nx.Graph(x))]
        assert same_partition(drill.answers["classes"], labels(groups, range(6)))


def test_quasi_cliques():
    for drill in instances("quasi-cliques"):
        g, gamma = graph(drill.statement), after("gamma = ", drill.statement)
        *splits, (asked,) = [found for found in map(sets, drill.statement.split("\n\n")) if found]
        price = gamma / (1 - gamma)
        costs = [
            sum(-1 if g.has_edge(*e) else price for c in s for e in combinations(c, 2))
            for s in splits
        ]
        agree(drill.answers["costs"], costs)
        agree(result(drill.solution, r"\operatorname{cost}"), costs)
        degrees = [g.subgraph(asked).degree(vertex) for vertex in asked]
        agree(numbers(tables(drill.solution)[2])[0], degrees)
        agree(drill.answers["share"], min(degrees) / (len(asked) - 1))


def test_pair_counts():
    for drill in instances("pair-counts"):
        people = range(1, int(after("partitions of ", drill.statement)) + 1)
        a, b, c, d = pair_counts(
            *(labels(sets(p), people) for p in drill.statement.split("\n\n")[1:3])
        )
        indices = [
            a / (a + b),
            a / (a + c),
            a / (a + b + c),
            a / (a + (b + c) / 2),
            (a + d) / (a + b + c + d),
        ]
        counts, wallace, *others = drill.answers.values()
        agree([*counts, *wallace, *others], [a, b, c, d, *indices])
        agree([row[1].count("–") for row in tables(drill.solution)[0][1:]], [a, b, c])
        agree(result(drill.solution, ("W", "V", "I_")), indices)


def test_adjusted_rand():
    for drill in instances("adjusted-rand"):
        table = numbers(tables(drill.statement)[0]).astype(int)
        u, z = (np.repeat(index.ravel(), table.ravel()) for index in np.indices(table.shape))
        a, b, c, d = pair_counts(u, z)
        chance, adjusted = (a + b) * (a + c) / (a + b + c + d), adjusted_rand_score(u, z)
        agree(
            [*drill.answers["counts"], drill.answers["chance"], drill.answers["adjusted"]],
            [a, b, c, d, chance, adjusted],
        )
        agree(result(drill.solution, ""), [a, a + b, a + c, d, chance, adjusted])
