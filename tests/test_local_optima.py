import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import clustlib as cl
from clustlib.local_optima import plus_plus, transfer_points

IRIS = cl.datasets.iris().iloc[:, :4]


def test_transfers_end_on_a_fixed_point():
    state = cl.improve_by_transfers(IRIS, np.arange(150) % 6)
    (again,) = cl.lloyd_steps(IRIS, state.centers)
    assert np.array_equal(again.labels, state.labels)


def test_plus_plus_draws_by_squared_distance():
    x, rng = np.array([[0.0], [1], [3]]), np.random.default_rng(0)
    misses = [3 not in plus_plus(x, 2, rng) for _ in range(3000)]
    assert np.mean(misses) == pytest.approx((1 / 10 + 1 / 5) / 3, abs=0.02)


@given(st.lists(st.lists(st.integers(0, 2), min_size=8, max_size=8), min_size=1, max_size=4))
def test_a_form_is_what_no_partition_separates(partitions):
    forms, table = cl.strong_forms(partitions), np.array(partitions).T
    assert np.array_equal(forms[:, None] == forms, (table[:, None] == table).all(axis=2))
    assert np.array_equal(cl.strong_forms(pd.DataFrame(table)), forms)


@pytest.mark.parametrize(("far_apart", "share"), [(False, 1 / 3), (True, 1 / 10)])
def test_how_often_a_rectangle_is_cut_lengthwise(far_apart, share):
    # By hand: the second centre is the near corner in 1 draw of 3, or with odds 1 : 4 : 5.
    runs = cl.random_starts([[0, 0], [0, 1], [2, 0], [2, 1]], 2, 1000, far_apart=far_apart)
    assert np.mean([run.inertia == 1 for run in runs]) == pytest.approx(share, abs=0.04)


@pytest.mark.parametrize(
    ("partitions", "message"),
    [
        ([], "empty"),
        (cl.kmeans([0, 1], 2), "a list of several"),
        ([[0, 1], [0]], "partition 1 has 1 values"),
        ([0, 1], "partition 0"),
    ],
)
def test_refusals(partitions, message):
    with pytest.raises(ValueError, match=message):
        cl.strong_forms(partitions)


def test_forms_follow_names():
    first = pd.Series([0, 0, 1, 1], index=list("abcd"))
    forms = cl.strong_forms([first, pd.Series([5, 7, 5, 5], index=list("cbad"))])
    assert forms.by_name.to_dict() == {"a": 0, "b": 1, "c": 2, "d": 2}


def test_transfers_with_weights():
    # By hand: moving 4 saves 8, and costs 9 × 100/101 when the point 7 is heavy.
    heavy = cl.improve_by_transfers([0, 4, 7], [0, 0, 1], weights=[1, 1, 100])
    assert heavy.labels.tolist() == [0, 0, 1]


@pytest.mark.parametrize(
    ("points", "before", "after"),
    [
        ([7, 0, 4], [1, 0, 0], [1, 0, 1]),  # 7 is alone; moving 4 saves 8 and costs 9/2
        ([0, 4, 8], [1, 1, 0], [1, 1, 0]),  # moving 4 saves 8 and costs 8
    ],
)
def test_a_pass_of_transfers_by_hand(points, before, after):
    assert transfer_points(np.c_[points], np.array(before)).tolist() == after


def test_starts_are_uniform_by_default_and_one_run_is_allowed():
    def inertias(runs, **options):
        return [run.inertia for run in cl.random_starts(IRIS, 6, runs, **options)]

    assert inertias(1) == inertias(2, far_apart=False)[:1] != inertias(1, far_apart=True)
