from itertools import combinations, product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from clustlib.aggregation import (
    aggregation_costs,
    best_partitions,
    disagreements,
    partition_cost,
    relation_costs,
)
from clustlib.datasets.tables import zoo
from clustlib.partitions import as_labels

N = 5
cells = st.sampled_from(["a", "b", "c", None])
tables = st.lists(st.lists(cells, min_size=3, max_size=3), min_size=N, max_size=N)
labellings = st.lists(st.integers(0, 3), min_size=N, max_size=N)
EVERY = sorted({tuple(as_labels(labels).tolist()) for labels in product(range(4), repeat=4)})


def votes(first, second):
    return [x == y for x, y in zip(first, second, strict=True) if None not in (x, y)]


@given(tables)
def test_costs_are_votes_against_minus_votes_for(table):
    wanted = [[votes(x, y).count(False) - votes(x, y).count(True) for y in table] for x in table]
    assert aggregation_costs(table).tolist() == wanted


@given(tables, labellings)
def test_disagreements_follow_the_definition_and_the_cost(table, labels):
    wanted = sum(
        votes(table[i], table[j]).count(labels[i] != labels[j]) for i, j in np.ndindex(N, N)
    )
    assert disagreements(table, labels) == wanted
    cost = partition_cost(aggregation_costs(table), labels)
    assert disagreements(table, range(N)) + 2 * cost == wanted


@given(arrays(bool, (3, 4, 4)))
def test_the_best_partitions_are_the_nearest_equivalences_to_any_relations(relations):
    distance = {z: (relations != np.equal.outer(z, z)).sum() for z in EVERY}
    nearest = [z for z in EVERY if distance[z] == min(distance.values())]
    costs = relation_costs(relations)
    for unit in (1, 0.1, 1e-200, 1e200):
        assert [tuple(z) for z in best_partitions(costs * unit)] == nearest
    assert all(distance[z] == distance[0, 1, 2, 3] + 2 * partition_cost(costs, z) for z in EVERY)


def test_the_zoo_has_the_costs_of_cp_lib(shared):
    n, *weights = map(int, (shared / "reference/clique-partitioning/zoo.txt").read_text().split())
    costs = aggregation_costs(zoo().drop(columns="type"))
    assert (-costs[np.triu_indices(n, 1)]).tolist() == weights


def test_the_zoo_singletons_match_the_published_optimum():
    # CP-Lib's optimum costs -16,948, which makes 62,014 disagreements.
    assert disagreements(zoo().drop(columns="type"), range(101)) == 62_014 + 2 * 16_948


def test_every_form_of_a_table_gives_the_same_costs_and_is_left_alone():
    numbers = np.array([[1, 5], [1, np.nan], [2, 5]])
    frame = pd.DataFrame(numbers, columns=["x", "x"])
    forms = [numbers, numbers.tolist(), frame, frame.astype("Int8"), frame.astype("category")]
    forms += [{"x": [True, True, False], "y": ["u", pd.NA, "u"]}, np.ma.masked_invalid(numbers)]
    for form in forms:
        assert aggregation_costs(form).tolist() == [[-2, -1, 0], [-1, -1, 1], [0, 1, -2]]
    assert np.array_equal(frame, [[1, 5], [1, np.nan], [2, 5]], equal_nan=True)


def test_a_flat_list_is_one_variable_and_declared_categories_may_be_fractions():
    assert aggregation_costs(["tea", "coffee"]).tolist() == [[-1, 1], [1, -1]]
    assert aggregation_costs(pd.Series([0.5, 1.5], dtype="category"))[0, 1] == 1


def test_small_integer_types_do_not_overflow():
    assert aggregation_costs(np.zeros((2, 300), dtype=np.int8))[0, 1] == -300
    cost = partition_cost(np.full((30, 30), 100, dtype=np.int8), [0] * 30)
    assert (cost, type(cost)) == (43_500, int)


def test_real_costs_are_summed_above_the_diagonal_only():
    costs = np.random.default_rng(0).normal(size=(6, 6))
    costs += costs.T + 1e30 * np.eye(6)
    wanted = sum(costs[i, j] for i, j in combinations(range(6), 2) if (i - j) % 2 == 0)
    assert partition_cost(costs, [0, 1] * 3) == pytest.approx(wanted)


def test_labels_are_aligned_by_name():
    table = pd.Series(list("xxyy"), index=list("abcd"))
    labels = pd.Series([0, 1, 0, 1], index=list("acbd"))
    costs = pd.DataFrame(aggregation_costs(table), table.index, table.index)
    assert (disagreements(table, labels), partition_cost(costs, labels)) == (0, -2)
    assert best_partitions(costs)[0].by_name.to_dict() == labels.to_dict()


def test_disagreements_need_no_matrix():
    assert disagreements(np.arange(200_000) % 2, np.zeros(200_000)) == 2 * 100_000**2


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (aggregation_costs, ([],), "no rows"),
        (aggregation_costs, (pd.DataFrame(index=[1, 2]),), "no columns"),
        (aggregation_costs, ([["a", "b"], ["a"]],), "1 in row 1"),
        (aggregation_costs, ({"mass": [3.0, 2.5]},), "'mass'.*2.5 in row 1.*qcut"),
        (aggregation_costs, ({"mass": [3.0, np.inf]},), "infinite value in row 1"),
        (aggregation_costs, ({"tags": [["a"], ["b"]]},), "'tags'.*lists"),
        (aggregation_costs, ("zoo.csv",), "not a str"),
        (aggregation_costs, (np.zeros(10_001),), "limit of 10.000"),
        (partition_cost, ([[0, 1], [2, 0]], [0, 0]), "not symmetric"),
        (partition_cost, (np.zeros((2, 2)), [0]), "1 values for 2"),
        (best_partitions, (np.zeros((11, 11)),), "cl.clique_partition"),
        (disagreements, (["a", "b"], [0]), "1 values for 2"),
        (disagreements, (pd.Series(["a", "b"]), pd.Series([0, 1], [1, 2])), "lacks the row"),
    ],
)
def test_refusals(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
