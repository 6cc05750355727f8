import tracemalloc
from collections import Counter
from itertools import combinations, permutations, product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from clustlib.comparison import compare, contingency_table, mutual_information
from clustlib.partitions import all_partitions

two_partitions = st.lists(
    st.tuples(st.integers(-2, 3), st.sampled_from("wxyz")), min_size=1, max_size=25
).map(lambda rows: tuple(map(list, zip(*rows, strict=True))))


def counts(result):
    return result.a, result.b, result.c, result.d


def indices(result):
    return *result.wallace, result.jaccard, result.dice, result.rand, result.adjusted_rand


def test_an_example_by_hand():
    result = compare([0, 0, 0, 1, 1, 1], [0, 0, 1, 1, 2, 2])
    assert counts(result) == (2, 4, 1, 8)
    assert indices(result) == (1 / 3, 2 / 3, 2 / 7, 4 / 9, 2 / 3, 8 / 33)
    assert "W = 0.333, V = 0.667" in repr(result)


@given(two_partitions)
def test_counts_match_a_visit_to_every_pair(partitions):
    u, z = partitions
    kinds = Counter((u[i] == u[j], z[i] == z[j]) for i, j in combinations(range(len(u)), 2))
    assert counts(compare(u, z)) == tuple(kinds[kind] for kind in product([True, False], repeat=2))


@given(two_partitions)
def test_exchanging_the_partitions_exchanges_only_wallaces_indices(partitions):
    w, v, *others = indices(compare(*partitions))
    assert indices(compare(*partitions[::-1])) == (v, w, *others)


def test_every_pair_of_small_partitions_against_scikit_learn_and_the_definitions():
    for u, z in product(all_partitions(4), repeat=2):
        result = compare(u, z)
        assert result.rand == pytest.approx(metrics.rand_score(u, z))
        assert result.adjusted_rand == pytest.approx(metrics.adjusted_rand_score(u, z))
        assert [index == 1 for index in indices(result)[2:]] == [np.array_equal(u, z)] * 4
        u_refines_z = len(set(zip(u, z, strict=True))) == len(set(u))
        assert (result.wallace[0] == 1) == u_refines_z


@pytest.mark.parametrize("labels", [[0], [5, 5, 5], [0, 1, 2]])
def test_equal_trivial_partitions_score_one_everywhere(labels):
    assert indices(compare(labels, labels)) == (1,) * 6


def test_singletons_against_one_class():
    assert indices(compare([0, 1, 2], [0, 0, 0])) == (1, 0, 0, 0, 0, 0)


def test_the_adjusted_index_has_mean_zero_over_all_shuffles():
    scores = [compare([0, 0, 0, 1, 2], z).adjusted_rand for z in permutations([0, 0, 1, 1, 1])]
    assert np.mean(scores) == pytest.approx(0, abs=1e-12)


@pytest.mark.parametrize("dtype", [np.int8, np.int32, np.uint64, float])
def test_counts_past_32_bits_are_exact(dtype):
    i = np.arange(200_000)
    result = compare((i // 100_000).astype(dtype), (i // 50_000).astype(dtype))
    assert counts(result) == (4_999_900_000, 5 * 10**9, 0, 10**10)
    assert {type(count) for count in counts(result)} == {int}
    assert result.adjusted_rand == 199_996 / 399_995


def test_memory_is_linear_with_very_many_classes():
    n = 200_000
    u = np.arange(n, dtype=np.int32) // 2
    tracemalloc.start()
    result = compare(u, np.roll(u, 1))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert counts(result)[:3] == (0, n // 2, n // 2)
    assert peak < 150 * n


@given(two_partitions)
def test_the_contingency_table_matches_pandas(partitions):
    u, z = map(pd.Series, partitions)
    table = contingency_table(u, z)
    assert table.index.tolist() == list(u.unique())
    assert table.to_dict() == pd.crosstab(u, z).to_dict()


def test_the_contingency_table_keeps_names_and_skips_unused_categories():
    u = pd.Series(pd.Categorical(["b", "a", "b"], categories=["a", "b", "c"]), name="kind")
    table = contingency_table(u, np.array([7, 7, 2]))
    assert (table.index.name, table.columns.name) == ("kind", "Z")
    assert table.to_dict() == {7: {"b": 1, "a": 1}, 2: {"b": 1, "a": 0}}


@pytest.mark.parametrize("function", [compare, contingency_table, mutual_information])
def test_refusals(function):
    with pytest.raises(ValueError, match="z has 3 values for 2"):
        function([0, 1], [0, 1, 2])
    with pytest.raises(ValueError, match="u has a missing value at position 1"):
        function([0, np.nan], [0, 1])
    with pytest.raises(ValueError, match="empty"):
        function([], [])
    named = pd.Series([0, 0, 1], index=list("abc"))
    with pytest.raises(ValueError, match="lacks the row named 'c'"):
        function(named, named.rename({"c": "d"}))


def test_partitions_are_aligned_by_name():
    named = pd.Series([0, 0, 1], index=list("abc"))
    assert compare(named, named[::-1]).rand == 1
    assert contingency_table(named, named[::-1]).to_numpy().tolist() == [[2, 0], [0, 1]]
    assert mutual_information(named, named[::-1], normalized=True) == 1


@given(two_partitions)
def test_mutual_information_matches_scikit_learn(partitions):
    found = mutual_information(*partitions), mutual_information(*partitions, normalized=True)
    peer = metrics.mutual_info_score, metrics.normalized_mutual_info_score
    assert found == pytest.approx([score(*partitions) for score in peer], abs=1e-12)
    assert 0 <= found[1] <= 1


def test_a_huge_table_is_refused():
    with pytest.raises(ValueError, match="cl.compare"):
        contingency_table(np.arange(70_000), np.arange(70_000))


def test_classes_named_by_tuples_stay_plain_titles():
    table = contingency_table(pd.Series([("a", 1), ("a", 2)]), [0, 0])
    assert (table.index.nlevels, table.index.tolist()) == (1, [("a", 1), ("a", 2)])


def test_the_limit_of_a_table_counts_its_cells():
    assert contingency_table(np.zeros(4000), np.arange(4000)).shape == (1, 4000)
