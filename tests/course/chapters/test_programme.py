import re
from itertools import combinations, permutations, product

import networkx as nx
import numpy as np

from clustlib.course import check
from tests.course.drills.reading import (
    after,
    agree,
    graph,
    labels,
    numbers,
    relations,
    result,
    same_partition,
    sets,
    square,
    tables,
)


def test_programme(instances):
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


def test_violated_triangle(instances):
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


def test_quasi_cliques(instances):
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


def test_answers_that_the_page_does_not_try():
    assert check("programme.kept_apart", list("bfbmfmfb")).status == "right"
    assert check("programme.violated", [234, 123]).status == "right"
