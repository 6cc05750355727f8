from itertools import product

import numpy as np

from clustlib.course import check
from tests.course.drills.reading import (
    agree,
    labels,
    numbers,
    relations,
    result,
    same_partition,
    sets,
    square,
    tables,
)


def test_symmetric_difference(instances):
    for drill in instances("symmetric-difference"):
        given = relations(drill)
        ours = labels(sets(drill.statement), range(1, len(given[0]) + 1))
        counts = [(np.equal.outer(ours, ours) != r).sum() for r in given]
        agree(list(drill.answers.values()), [*counts, sum(counts)])
        agree(result(drill.solution, r"\lvert"), counts)
        agree([2 * str(table).count("–") for table in tables(drill.solution)], counts)


def test_costs(instances):
    for drill in instances("costs"):
        joins, upper = sum(relations(drill)), np.triu_indices(4, 1)
        c = sum(1 - 2 * r for r in relations(drill))
        agree(drill.answers["costs"], c[upper])
        agree([drill.answers["diagonal"], drill.answers["constant"]], [c[0, 0], joins.sum()])
        agree(numbers(tables(drill.solution)[0]), [joins[upper], c[upper]])


def test_best_partition(instances):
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


def test_answers_that_the_page_does_not_try():
    assert check("aggregating.by_hand", list("yyxx"), 12.0).status == "right"
    assert check("aggregating.by_hand", [0, 0, 0, 1], 12).status == "wrong"
    assert check("aggregating.copies", 0).status == "wrong"
    assert check("aggregating.copies", 3).status == "wrong"
    assert check("aggregating.paradox", [[1, 1, 1], [2, 1, 1], [1, 2, 1]]).status == "right"
