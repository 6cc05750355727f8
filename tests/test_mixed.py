"""Mixed classification, against SciPy and recorded values.

Recorded values come from FactoMineR 2.7, under R 4.2.2. In the comments, p is the penguins that
have measurements, and pc is PCA(p[, 3:6], ncp = 4).
"""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import linkage

import clustlib as cl

PENGUINS = cl.datasets.penguins().dropna(subset="body_mass_g")
MEASURES = PENGUINS.iloc[:, 2:6]
POINTS = (MEASURES - MEASURES.mean()) / MEASURES.std(ddof=0)


@pytest.mark.parametrize(
    ("k", "before", "after", "sizes"),
    [
        (2, 2.345884078, 2.345884078, [123, 219]),
        (3, 2.851271336, 2.885695834, [71, 123, 148]),
        (4, 3.074279554, 3.08891729, [61, 65, 93, 123]),
        (5, 3.293475088, 3.319890878, [57, 61, 65, 66, 93]),
        (6, 3.354277356, 3.370661867, [33, 38, 52, 61, 65, 93]),
    ],
)
def test_mixed_classification_is_hcpc_on_a_short_table(k, before, after, sizes):
    # h <- HCPC(pc, nb.clust = k, iter.max = 100): h$call$bw.before.consol and bw.after.consol
    result = cl.mixed_classification(POINTS, k)
    assert [4 - result.cut_inertia, 4 - result.inertia] == pytest.approx([before, after])
    assert sorted(np.bincount(result.labels)) == sizes
    assert result.stages.index.equals(POINTS.index)
    assert result.tree.names == tuple(POINTS.index)
    means = POINTS.groupby(result.labels).mean().rename_axis("class")
    pd.testing.assert_frame_equal(result.centers, means, check_index_type=False)


def test_the_tree_of_groups_is_wards_on_repeated_centres():
    result = cl.mixed_classification(POINTS, 3, groups=12)
    repeated = POINTS.groupby(result.stages["group"]).transform("mean")
    assert result.tree.heights == pytest.approx(linkage(repeated, "ward")[-11:, 2] ** 2 / 2)
    assert result.inertia <= result.cut_inertia


def test_a_rare_class_is_found_among_100_000_rows():
    truth = np.repeat(range(4), [60_000, 30_000, 9_900, 100])
    points = 1e9 + 25 * np.eye(4)[truth] + np.random.default_rng(1).normal(size=(100_000, 4))
    result = cl.mixed_classification(points, 4)
    assert np.array_equal(result.labels, truth)
    assert result.tree.n == 100


def test_a_long_table_with_few_distinct_rows():
    result = cl.mixed_classification(np.tile([0, 1, 10, 11], 500), 2)
    assert result.labels.tolist() == [0, 0, 1, 1] * 500
    assert result.tree.heights.tolist() == pytest.approx([250, 250, 50_000])


@given(st.lists(st.integers(0, 6), min_size=1, max_size=14), st.integers(1, 4), st.integers(0, 9))
def test_mixed_classification_ends_with_k_classes_around_their_centres(values, k, extra):
    k = min(k, len(set(values)))
    result = cl.mixed_classification(values, k, groups=k + extra)
    gaps = np.abs(np.array(values)[:, None] - result.centers[0].to_numpy())
    assert len(set(result.labels)) == k
    assert gaps[np.arange(len(values)), result.labels] == pytest.approx(gaps.min(axis=1))
    assert result.inertia <= result.cut_inertia + 1e-12


def test_weights_count_as_copies_and_new_points_get_their_class():
    counts = 1 + np.arange(len(POINTS)) % 3
    result = cl.mixed_classification(POINTS, 3, weights=counts)
    copies = linkage(POINTS.to_numpy().repeat(counts, axis=0), "ward")
    assert result.tree.heights[-20:] == pytest.approx(copies[-20:, 2] ** 2 / 2)
    assert result.predict(POINTS.iloc[:, ::-1]).tolist() == result.labels.tolist()
    assert result.by_name.index.equals(POINTS.index)


def test_the_dendrogram_counts_individuals_and_not_groups():
    result = cl.mixed_classification(np.repeat([0, 1, 10], [600, 400, 200]), 2)
    texts = [text.get_text() for text in cl.plot.dendrogram(result.tree, k=2).get_legend().texts]
    assert texts == ["class 0 (1\u202f000)", "class 1 (200)"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cl.mixed_classification([0, 0, 5, 5], 3), "2 distinct"),
        (lambda: cl.mixed_classification([0, 0, 5, 5], 3, groups=3), "2 distinct"),
        (lambda: cl.mixed_classification([0, 1, 5, 6], 3, groups=2), "at least 3"),
        (lambda: cl.mixed_classification(np.arange(6000), 3, groups=5001), "past the limit"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_default_number_of_groups_is_ten_for_each_class():
    assert cl.mixed_classification(np.random.default_rng(0).random(1001), 12).tree.n == 120


def test_one_distinct_row_more_than_the_groups():
    assert cl.mixed_classification([[0, y] for y in range(5)] * 2, 2, groups=4).tree.n == 4


def test_clear_classes_need_no_move():
    assert cl.mixed_classification([0, 1, 10, 11], 2).moved == 0


def test_too_many_points_times_groups_are_refused():
    with pytest.raises(ValueError, match="points × groups"):
        cl.mixed_classification(np.zeros(100_001), 2, groups=5000)


def test_huge_weights_change_no_stage():
    weights = 1.0 + np.arange(len(POINTS)) % 3
    plain, huge = (
        cl.mixed_classification(POINTS, 3, groups=20, weights=weights * unit)
        for unit in (1, 2.0**600)
    )
    assert huge.stages.equals(plain.stages)
