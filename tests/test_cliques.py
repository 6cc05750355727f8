import itertools
import math
import os
import signal
import threading
from fractions import Fraction
from functools import cache

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import squareform

from clustlib import (
    aggregation_costs,
    as_labels,
    cutting_plane_rounds,
    disagreements,
    partition_cost,
)
from clustlib._fast.branch_and_cut import solver
from clustlib.cliques import aggregate, clique_partition, local_search, quasi_cliques
from clustlib.datasets import house_votes, karate, zoo
from clustlib.partitions import all_partitions


def pairs_of(labels):
    return squareform(labels[:, None] == labels, checks=False)


@cache
def every_partition(n):
    return np.array([pairs_of(labels) for labels in all_partitions(n)])


def least_cost(w):
    return (every_partition(len(w)) @ squareform(w, checks=False)).min()


def exact_cost(w, x):
    return sum(map(Fraction, squareform(w)[x].tolist()))


def gaussian(n, seed):
    return squareform(np.random.default_rng(seed).normal(size=n * (n - 1) // 2))


def tangle():
    i, j = np.triu_indices(22, 1)
    return squareform(5 - (7 * i * i + 3 * j * j + 5 * i * j + i + j) % 11)


def matrices(values, most=7):
    def of_size(n):
        return st.lists(values, min_size=math.comb(n, 2), max_size=math.comb(n, 2))

    return st.integers(2, most).flatmap(of_size).map(squareform)


@given(matrices(st.integers(-4, 4), most=8))
def test_whole_costs_against_brute_force(w):
    given_costs = w.copy()
    found = clique_partition(w)
    assert found.optimal
    assert found.cost == found.lower_bound == partition_cost(w, found.labels) == least_cost(w)
    assert np.array_equal(found.labels, as_labels(found.labels))
    assert found.labels.dtype == np.intp
    assert np.array_equal(w, given_costs)


@given(matrices(st.floats(-1e300, 1e300), most=5))
def test_any_floats_against_exact_arithmetic(w):
    found = clique_partition(w)
    least = min(exact_cost(w, x) for x in every_partition(len(w)))
    assert found.optimal
    assert exact_cost(w, pairs_of(found.labels)) - least <= abs(least) / 10**13


@pytest.mark.parametrize("huge", [1e9, 1e12, 1e18, 1e300])
@pytest.mark.parametrize("seed", range(4))
def test_huge_costs_do_not_drown_small_ones(huge, seed):
    w = gaussian(6, seed)
    w[0, 1] = w[1, 0] = w[1, 2] = w[2, 1] = -huge
    w[0, 3] = w[3, 0] = w[4, 5] = w[5, 4] = huge
    found = clique_partition(w)
    assert found.optimal
    least = min(exact_cost(w, x) for x in every_partition(6))
    assert exact_cost(w, pairs_of(found.labels)) == least


def test_measurements_are_refused_with_cures_that_work():
    table = pd.DataFrame({"mass": [1.5, 1.5, 2.5, 4.0, 7.5, 9.0], "legs": [2, 2, 2, 4, 4, 4]})
    with pytest.raises(ValueError, match=r"'mass'.*pd\.qcut.*astype\('category'\).*cl\.encode"):
        aggregate(table)
    assert aggregate(table.assign(mass=pd.qcut(table["mass"], 3))).cost == -4
    assert aggregate(table.astype("category")).cost == -2


@pytest.mark.parametrize("seed", range(4))
def test_equal_to_plain_cutting_planes(seed):
    w = gaussian(13, seed)
    *_, last = cutting_plane_rounds(w)
    assert np.array_equal(clique_partition(w).labels, last.labels)


@pytest.mark.parametrize("unit", [1e-300, 1e-9, 0.1, 1 / 3, 7, 1e15, 1e300])
def test_units_change_nothing(unit):
    w = tangle()[:12, :12]
    plain, scaled = clique_partition(w), clique_partition(w * unit)
    assert scaled.optimal
    assert np.array_equal(scaled.labels, plain.labels)
    assert scaled.cost == pytest.approx(plain.cost * unit, rel=1e-12, abs=0)


def test_small_integer_types_and_the_diagonal():
    w = np.full((5, 5), -100, dtype=np.int8)
    assert clique_partition(w).cost == -1000
    assert repr(clique_partition([[-3]])) == "1 class of cost 0, proved optimal"


def test_the_hard_input_is_proved_in_silence(capsys):
    found = clique_partition(tangle())
    assert (found.cost, found.lower_bound, found.optimal) == (-138, -138, True)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("ticks", [0, 30, 300, 1500])
def test_a_search_cut_short_is_honest(ticks, monkeypatch):
    monkeypatch.setattr(solver.time, "monotonic", itertools.count().__next__)
    found = clique_partition(tangle(), time_limit=ticks)
    assert not found.optimal
    assert found.lower_bound <= -138 <= found.cost == partition_cost(tangle(), found.labels)
    assert "not proved" in repr(found)


def test_a_long_search_reports_progress(capsys, monkeypatch):
    monkeypatch.setattr(solver, "REPORT_EVERY", -1)
    clique_partition(tangle()[:12, :12])
    assert "lower bound" in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_stops_a_search_that_has_no_limit():
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            clique_partition(gaussian(150, 0), time_limit=math.inf)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize(
    ("costs", "options", "message"),
    [
        ([[0, 1], [2, 0]], {}, "not symmetric"),
        ([[0, np.nan], [np.nan, 0]], {}, "row 0, column 1"),
        ([[0, np.inf], [np.inf, 0]], {}, "infinite"),
        ([[0, 1, 2], [1, 0, 3]], {}, "square"),
        ([], {}, "no rows"),
        (np.full((3, 3), -1e308), {}, "overflow"),
        (np.broadcast_to(0.0, (2001, 2001)), {}, "limit of 2.000"),
        ([[0]], {"time_limit": -1}, "time_limit"),
        ([[0]], {"time_limit": math.nan}, "time_limit"),
        ([[0]], {"time_limit": "60"}, "time_limit"),
    ],
)
def test_refusals(costs, options, message):
    with pytest.raises(ValueError, match=message):
        clique_partition(costs, **options)


@given(st.lists(st.tuples(*[st.sampled_from(["a", "b", None])] * 3), min_size=1, max_size=6))
def test_aggregate_against_brute_force(table):
    found, w = aggregate(table), aggregation_costs(table)
    assert found.optimal
    assert found.cost == partition_cost(w, found.labels) == least_cost(w)
    assert found.disagreements == disagreements(table, range(len(table))) + 2 * found.cost


def test_zoo_has_the_optimum_of_cp_lib():
    found = aggregate(zoo().drop(columns="type"))
    assert (
        repr(found) == "3 classes of cost -16\u202f948, proved optimal; 62\u202f014 disagreements"
    )
    assert np.bincount(found.labels).tolist() == [41, 59, 1]


def test_house_votes_have_the_optimum_that_highs_finds():
    found = aggregate(house_votes().drop(columns="party"), time_limit=math.inf)
    assert (found.cost, found.optimal) == (-300_321, True)


def test_a_long_table_of_few_different_rows():
    found = aggregate(pd.DataFrame({"u": ["a", "b"] * 50_000, "v": ["x", "y"] * 50_000}))
    assert (found.cost, found.disagreements) == (-4 * math.comb(50_000, 2), 0)
    with pytest.raises(ValueError, match="different rows"):
        aggregate(np.arange(2001)[:, None])


@pytest.mark.parametrize("name", ["cars", "workers", "uno", "bridges", "hayes-roth", "soup"])
def test_published_optima(name, shared):
    folder = shared / "reference" / "clique-partitioning"
    weights = np.array((folder / f"{name}.txt").read_text().split()[1:], dtype=int)
    found = clique_partition(squareform(-weights))
    assert found.optimal
    assert -found.cost == pd.read_csv(folder / "optima.csv", index_col="name").optimum[name]


@given(matrices(st.integers(-9, 9)))
def test_no_move_improves_the_local_search(w):
    everyone = np.arange(len(w))
    for labels in (local_search(w), local_search(w, [0] * len(w))):
        for i, q in itertools.product(everyone, range(labels.max() + 2)):
            moved = np.where(everyone == i, q, labels)
            assert partition_cost(w, moved) >= partition_cost(w, labels)


@given(matrices(st.integers(0, 3)), st.sampled_from([0.25, 0.5, 0.8, 1]))
def test_quasi_cliques_are_dense_and_optimal(weights, density):
    edges = weights > 0
    found = quasi_cliques(weights, density)
    mates = (found.labels[:, None] == found.labels) & ~np.eye(len(edges), dtype=bool)
    assert ((mates & edges).sum(axis=1) >= density * mates.sum(axis=1)).all()
    missing = 1000 if density == 1 else density / (1 - density)
    assert found.cost == pytest.approx(least_cost(np.where(edges, -1, missing)))


def test_cliques_of_the_karate_club_against_a_packing_of_its_cliques():
    import networkx as nx
    from scipy.optimize import LinearConstraint, milp

    cliques = list(nx.enumerate_all_cliques(nx.karate_club_graph()))
    holds = LinearConstraint([[v in clique for clique in cliques] for v in range(34)], ub=1)
    packing = milp([-math.comb(len(c), 2) for c in cliques], constraints=holds, integrality=1)
    assert quasi_cliques(karate()).cost == round(packing.fun)


@pytest.mark.parametrize("density", [0, 1.5, math.nan, "high"])
def test_a_density_is_a_share(density):
    with pytest.raises(ValueError, match="density"):
        quasi_cliques(karate(), density)


def test_huge_costs_that_contradict_each_other():
    """The answer is the best of the three ways to give up one of the huge wishes."""
    w = aggregation_costs(zoo().drop(columns="type")[:60]).astype(float)

    def with_wishes(first, second, third):
        w[0, 1], w[1, 2], w[0, 2] = w[1, 0], w[2, 1], w[2, 0] = first, second, third
        return clique_partition(w)

    ways = [(-1e5, 1e5, 1e5), (1e5, -1e5, 1e5), (-1e5, 0, -1e5)]
    rest = min(with_wishes(*way).cost - sum(min(wish, 0) for wish in way) for way in ways)
    found = with_wishes(-1e12, -1e12, 1e12)
    assert (found.cost, found.optimal) == (rest - 1e12, True)


@given(matrices(st.sampled_from([s * 10**14 + d for s in (1, -1) for d in (-3, 0, 1, 2)]), most=6))
def test_large_whole_costs_are_exact_to_the_last_unit(w):
    found = clique_partition(w)
    assert (found.cost, found.optimal) == (least_cost(w), True)


def test_names_are_kept_and_aligned():
    names = ["a", "b", "c", "d"]
    w = pd.DataFrame(squareform([-3, -1, -1, -1, -1, -3]), names, names)
    start = pd.Series([0, 1, 0, 1], index=["a", "c", "b", "d"])
    assert local_search(w, start).by_name.to_dict() == {"a": 0, "b": 0, "c": 1, "d": 1}
    assert clique_partition(w[names[::-1]]).cost == -10
    for found in (clique_partition(w), aggregate(start), quasi_cliques(-w)):
        assert set(found.by_name.index) == set(names)


def test_tenths_tie_in_the_local_search_as_they_do_on_paper():
    w = squareform([-3, -1, -2, 9, 9, -9])  # 0 gains as much with 1 as with 2 and 3
    assert local_search(w / 10, [0, 0, 1, 1]).tolist() == [0, 0, 1, 1]


def test_the_time_limit_covers_the_costs_of_a_wide_table():
    table = np.random.default_rng(0).integers(2, size=(5, 1000))[[0, 0, 1, 2, 3, 4]]
    found, w = aggregate(table, time_limit=0), aggregation_costs(table)
    assert (found.labels.tolist(), found.optimal) == ([0, 0, 1, 2, 3, 4], False)
    assert found.lower_bound <= least_cost(w) <= found.cost == partition_cost(w, found)
    assert found.disagreements == disagreements(table, found)
    assert aggregate(table).cost == least_cost(w)


@pytest.mark.parametrize(
    ("w", "least"),
    [
        (
            np.array([[-9, -1, -1.5], [-1, -9, 9], [-1.5, 9, 0]])[[0, 0, 1, 1, 2]][
                :, [0, 0, 1, 1, 2]
            ],
            -22,
        ),
        (squareform([1000] + [-1] * 14), -10),
        (squareform([-2, -2, -2, 3, 3, 3]), -2),
        (squareform([-1, -1.001, 3]), -1.001),
        (squareform([-1.001, -1, 3]), -1.001),
        (np.kron(np.eye(2), squareform([-3, 2, -1])) / 10, -0.6),
    ],
    ids=["twins", "never paid", "twins that repel", "near tie", "other near tie", "two parts"],
)
def test_reductions_keep_the_optimum_found_by_hand(w, least):
    assert clique_partition(w).cost == pytest.approx(least)


@pytest.mark.parametrize("unit", [1, 3, 0.1])
def test_with_no_time_the_bound_is_that_of_the_majority(unit):
    bound = clique_partition(tangle() * unit, time_limit=0).lower_bound
    assert bound == pytest.approx(np.minimum(squareform(tangle()), 0).sum() * unit)


def test_cliques_of_a_graph_with_no_edge():
    assert quasi_cliques(np.zeros((3, 3))).labels.tolist() == [0, 1, 2]


def test_a_density_near_one_is_not_one():
    W = 1 - np.eye(3)
    W[0, 1] = W[1, 0] = 0
    W = np.pad(W, (0, 200), constant_values=1) - np.diag([0] * 3 + [1] * 200)
    assert not quasi_cliques(W, 0.995).labels.any()  # the missing edge costs 199, a vertex 201
