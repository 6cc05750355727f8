"""Paragons and specific individuals.

Recorded values come from FactoMineR 2.7, under R 4.2.2. In the comments, p is the penguins that
have measurements, and pc is PCA(p[, 3:6], ncp = 4).
"""

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import pdist, squareform

import clustlib as cl

PENGUINS = cl.datasets.penguins().dropna(subset="body_mass_g")
MEASURES = PENGUINS.iloc[:, 2:6]
POINTS = (MEASURES - MEASURES.mean()) / MEASURES.std(ddof=0)


def test_paragons_are_those_of_hcpc():
    # HCPC(pc, nb.clust = 3, iter.max = 100)$desc.ind$para, whose rows count from 1
    table = cl.paragons(POINTS, cl.mixed_classification(POINTS, 3).labels)
    assert (table["individual"] + 1).tolist() == [97, 90, 150, 344, 313, 304, 243, 226, 160]
    assert table.loc[1, "distance"].tolist() == pytest.approx(
        [0.2903069927, 0.3034587904, 0.3288334623]
    )


def test_paragons_of_small_classes_tie_by_row_order():
    points = pd.Series([0.7, 0.1, 9.0], index=["b", "a", "c"])
    table = cl.paragons(points, ["pair", "pair", "alone"], count=5)
    assert table["individual"].to_dict() == {("pair", 1): "b", ("pair", 2): "a", ("alone", 1): "c"}
    assert table["distance"].tolist() == pytest.approx([0.3, 0.3, 0])


@pytest.mark.parametrize("function", [cl.paragons, cl.specific_individuals])
@pytest.mark.parametrize("seed", range(3))
def test_points_and_their_distances_give_the_members_of_the_definition(function, seed):
    rng = np.random.default_rng(seed)
    x, labels, m = rng.normal(size=(30, 3)), np.arange(30) % 3, rng.uniform(1, 5, 30)
    centers = [np.average(x[labels == q], axis=0, weights=m[labels == q]) for q in range(3)]
    d = np.linalg.norm(x[:, None] - centers, axis=2)
    own = labels[:, None] == np.arange(3)
    keys = d[own] if function is cl.paragons else -np.where(own, np.inf, d).min(axis=1)
    wanted = [i for q in range(3) for i in sorted(range(q, 30, 3), key=keys.item)[:3]]
    for given in [
        {"points": x},
        {"dissimilarity": pdist(x)},
        {"dissimilarity": squareform(pdist(x))},
    ]:
        found = function(labels=labels, weights=m, **given)
        assert found["individual"].tolist() == wanted
        assert found["distance"].tolist() == pytest.approx(abs(keys[wanted]))


def test_a_dissimilarity_that_is_not_euclidean_still_has_its_most_central_member():
    star = [[0, 1, 1, 1], [1, 0, 2, 2], [1, 2, 0, 2], [1, 2, 2, 0]]
    assert cl.paragons(dissimilarity=star, labels=[0] * 4).iloc[0].tolist() == [0, 0]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cl.paragons(PENGUINS, PENGUINS["species"]), "'species'.*encode"),
        (lambda: cl.paragons([1, 2], [0, 1], count=0), "count"),
        (
            lambda: cl.paragons(squareform(pdist([[0], [1], [5], [9]])), [0, 0, 1, 1]),
            "dissimilarity=",
        ),
        (lambda: cl.specific_individuals([1, 2], [0, 0]), "one class"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("unit", [0, 1e-200, -1e-200])
def test_paragons_of_equal_or_tiny_values(unit):
    found = cl.paragons(unit * np.array([0, 1, 5]), [0, 0, 0])
    assert found["distance"].tolist() == pytest.approx(abs(unit) * np.r_[1, 2, 3], rel=1e-9, abs=0)


def test_an_offset_costs_the_paragons_no_digit():
    found = cl.paragons(1e15 + np.array([0, 10, 30]), [0, 0, 0])
    assert found["distance"].tolist() == pytest.approx([10 / 3, 40 / 3, 50 / 3])


def test_too_many_individuals_times_classes_are_refused():
    with pytest.raises(ValueError, match="individuals × classes"):
        cl.specific_individuals(np.arange(10_001), np.arange(10_001))
