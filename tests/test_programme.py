import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import squareform

from clustlib.aggregation import best_partitions, partition_cost
from clustlib.cutting_planes import cutting_plane_rounds
from clustlib.programme import pair_programme, relation_programme

STAR = squareform([-2, -2, -2, 3, 3, 3])
SIX = squareform([4, 9, -1, -8, 4, -6, 3, 6, -6, -7, 3, 9, -4, -4, 9])  # the book's figure


def gaussian(n, seed):
    return squareform(np.random.default_rng(seed).normal(size=n * (n - 1) // 2))


def last_round(costs):
    return list(cutting_plane_rounds(costs))[-1]


@pytest.mark.parametrize("unit", [1e-12, 1, 1e25])
@pytest.mark.parametrize("seed", range(3))
def test_every_plain_method_against_brute_force(seed, unit):
    w = gaussian(6, seed) * unit
    (best,) = best_partitions(w)
    least = pytest.approx(partition_cost(w, best), rel=1e-9, abs=0)
    on_pairs, on_relations = pair_programme(w).solve(), relation_programme(w).solve()
    for solution in (on_pairs, on_relations, last_round(w)):
        assert np.array_equal(solution.labels, best)
    assert on_pairs.value == least
    assert on_relations.value / 2 == least
    assert last_round(w).value == least


@pytest.mark.parametrize("n", [1, 2, 3])
def test_programmes_with_nothing_to_decide(n):
    assert pair_programme(np.zeros((n, n))).solve().value == 0
    assert relation_programme(-np.ones((n, n))).solve().value == -n * n
    assert last_round(np.ones((n, n))).labels.tolist() == list(range(n))


def test_sizes():
    assert repr(pair_programme(SIX)) == "15 variables, 60 constraints"
    assert repr(relation_programme(SIX)) == "36 variables, 141 constraints"


def test_the_relaxed_star_has_halves_and_no_labels():
    solution = pair_programme(STAR, relaxed=True).solve()
    assert repr(solution) == "value -3 at a fractional point"
    assert solution.x[0].tolist() == [1, 0.5, 0.5, 0.5]
    assert relation_programme(STAR, relaxed=True).solve().value == -6
    with pytest.raises(ValueError, match="fractions"):
        _ = solution.labels
    with pytest.raises(ValueError, match="not transitive"):
        _ = next(cutting_plane_rounds(STAR)).labels


def test_constraints_of_ones_own():
    programme = pair_programme(STAR)
    programme.problem.addConstraint(programme.variables[1, 2] == 1)
    assert programme.solve().labels.tolist() == [0, 0, 0, 1]
    programme.problem.addConstraint(programme.variables[1, 2] == 0)
    with pytest.raises(ValueError, match="Infeasible"):
        programme.solve()


def test_a_time_out_is_never_called_optimal():
    with pytest.raises(TimeoutError):
        pair_programme(gaussian(20, 0)).solve(time_limit=0.001)
    with pytest.raises(TimeoutError):
        list(cutting_plane_rounds(gaussian(40, 0), time_limit=0.001))


@pytest.mark.parametrize("method", [pair_programme, relation_programme, last_round])
def test_large_problems_are_sent_to_the_solver(method):
    with pytest.raises(ValueError, match="clique_partition"):
        method(np.zeros((61, 61)))


def test_costs_too_far_apart_for_highs_are_sent_to_the_solver():
    w = squareform([-1e15, -1, 2])
    with pytest.raises(ValueError, match="clique_partition"):
        pair_programme(w).solve()
    with pytest.raises(ValueError, match="clique_partition"):
        last_round(w)


def test_a_solution_keeps_the_names():
    w = pd.DataFrame(squareform([-3, 2, -1]), list("abc"), list("abc"))
    for solution in (pair_programme(w).solve(), relation_programme(w).solve(), last_round(w)):
        assert solution.by_name.to_dict() == {"a": 0, "b": 0, "c": 1}


@pytest.mark.parametrize("weights", [[-2, 3, -1], [-2, -1, 3], [3, -1, -2]])
def test_each_of_the_three_inequalities_is_needed(weights):
    assert pair_programme(squareform(weights)).solve().value == -2


def test_a_lone_pair_is_bounded_by_one_and_the_solver_is_silent(capfd):
    assert pair_programme([[0, -3], [-3, 0]]).solve().value == -3
    assert capfd.readouterr().out == ""
