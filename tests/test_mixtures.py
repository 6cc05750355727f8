from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from scipy.stats import multivariate_normal
from sklearn.mixture import GaussianMixture

import clustlib as cl
from clustlib import mixtures

IRIS = cl.datasets.iris().drop(columns="species")


def groups(seed, n=240, p=3, k=3):
    rng, labels = np.random.default_rng(seed), np.arange(n) % k
    shapes = np.eye(p) + 0.4 * rng.normal(size=(k, p, p))
    noise = np.einsum("iv,ivw->iw", rng.normal(size=(n, p)), shapes[labels])
    return 5 * np.eye(k, p)[labels] + noise, labels


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("ours", "theirs"), [("full", "full"), ("shared", "tied")])
def test_three_rounds_are_those_of_scikit_learn(seed, ours, theirs):
    x, _ = groups(seed)
    precision = np.diag(1 / x.var(axis=0))
    peer = GaussianMixture(
        3, covariance_type=theirs, reg_covar=0, tol=0, max_iter=3, weights_init=[1 / 3] * 3,
        means_init=x[:3], precisions_init=precision if ours == "shared" else [precision] * 3,
    ).fit(x)  # fmt: skip
    found = list(cl.em_steps(x, x[:3], covariance=ours))[2]
    order = pd.unique(peer.predict(x))
    assert found.centers == pytest.approx(peer.means_[order])
    assert found.proportions == pytest.approx(peer.weights_[order])
    assert found.covariances == pytest.approx(np.broadcast_to(peer.covariances_, (3, 3, 3))[order])
    assert found.responsibilities == pytest.approx(peer.predict_proba(x)[:, order])
    assert found.bic == pytest.approx(peer.bic(x))


@pytest.mark.parametrize("seed", range(6))
def test_the_search_is_as_good_as_ten_runs_of_scikit_learn(seed):
    x, _ = groups(seed, p=2 + seed % 3)
    found = cl.gaussian_mixture(x, 3)
    terms = zip(found.proportions, found.centers, found.covariances, strict=True)
    density = sum(pi * multivariate_normal(c, cov).pdf(x) for pi, c, cov in terms)
    assert found.log_likelihood == pytest.approx(np.log(density).sum())
    peer = GaussianMixture(3, n_init=10, random_state=0).fit(x)
    assert found.log_likelihood >= len(x) * peer.score(x) - 1e-4


@pytest.mark.parametrize("seed", range(6))
def test_a_narrow_group_is_found_inside_a_wide_one(seed):
    inside = np.arange(200) < 40 + 24 * seed
    x = np.random.default_rng(seed).normal(size=(200, 2)) * np.where(inside, 0.1, 3)[:, None]
    assert cl.compare(cl.gaussian_mixture(x, 2), inside).adjusted_rand > 0.9


def test_the_bic_of_iris_is_that_of_mclust():
    found = [cl.gaussian_mixture(IRIS, k).bic for k in (1, 2, 3)]
    assert found == pytest.approx([829.9782, 574.0178, 580.8396], abs=0.005)  # its model VVV


@pytest.mark.parametrize("seed", range(8))
def test_the_likelihood_never_falls(seed):
    x, _ = groups(seed)
    weights, covariance = 1 + np.arange(len(x)) % 4, ["full", "shared"][seed % 2]
    steps = cl.em_steps(x, x[[0, 3]], covariance=covariance, weights=weights)
    gains = [b.log_likelihood - a.log_likelihood for a, b in pairwise(steps)]
    assert len(gains) > 2 and min(gains) > -1e-9


@pytest.mark.parametrize("seed", range(4))
def test_units_origin_and_row_order_change_no_class(seed):
    x, _ = groups(seed)
    units, rows = np.array([1e-170, 7, 1e120]), np.random.default_rng(seed).permutation(len(x))
    before, after = (cl.gaussian_mixture(y, 4) for y in (x, (x[rows] + [0, 1e7, 0]) * units))
    assert cl.compare(before.labels[rows], after).rand == 1
    shift = len(x) * np.log(units).sum()
    assert after.log_likelihood + shift == pytest.approx(before.log_likelihood, abs=1e-3)


def test_constant_and_redundant_columns_are_ignored_and_named():
    wider = IRIS.assign(year=0.1, total=IRIS.sum(axis=1))
    before, after = (cl.gaussian_mixture(table, 3) for table in (IRIS, wider))
    assert after.labels.tolist() == before.labels.tolist() == after.predict(wider).tolist()
    assert after.bic == pytest.approx(before.bic)
    assert after.centers[:, 5] == pytest.approx(before.centers.sum(axis=1))
    assert "ignored: year, total." in repr(after)


def test_weights_give_the_components_of_copies_and_have_no_scale():
    x, counts = groups(0)[0], 1 + np.arange(240) % 4
    weighted = cl.gaussian_mixture(x, 3, weights=counts)
    copied = cl.gaussian_mixture(np.repeat(x, counts, axis=0), 3)
    assert weighted.centers == pytest.approx(copied.centers, abs=1e-4)
    shares = cl.gaussian_mixture(x, 3, weights=counts / counts.sum())
    assert shares.bic == pytest.approx(weighted.bic)
    assert shares.log_likelihood == pytest.approx(copied.log_likelihood * 200 / 600)  # 600² / 1800


def test_rounding_survey_weights_does_not_change_the_best_k():
    rng = np.random.default_rng(0)
    x, weights = rng.normal(size=(150, 2)), rng.uniform(500, 1500, 150)
    for given in (weights, weights.round()):
        one, two = (cl.gaussian_mixture(x, k, weights=given).bic for k in (1, 2))
        assert one < two


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_the_columns_changes_no_class(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(120, 6)).round(1)  # no classes, so many local maxima
    before, after = (cl.gaussian_mixture(y, 3) for y in (x, x[:, rng.permutation(6)]))
    assert before.labels.tolist() == after.labels.tolist()


def test_predict_matches_columns_by_name_and_takes_far_points():
    found = cl.gaussian_mixture(IRIS, 3)
    assert found.predict(cl.datasets.iris().iloc[:, ::-1]).tolist() == found.labels.tolist()
    assert found.probabilities(IRIS) == pytest.approx(found.responsibilities.to_numpy())
    assert found.probabilities([1e200, 0, 0, 0]).sum() == pytest.approx(1)
    with pytest.raises(ValueError, match=IRIS.columns[0]):
        found.predict(IRIS.iloc[:, 1:])


def test_a_collapse_is_refused_and_a_shared_covariance_avoids_it():
    x = [0, 1, 2, 3, 50, 50, 50]
    with pytest.raises(ValueError, match="collapses"):
        cl.gaussian_mixture(x, 2)
    with pytest.raises(ValueError, match="collapses"):
        list(cl.em_steps(x, [0, 1e9]))
    shared = cl.gaussian_mixture(x, 2, covariance="shared")
    assert shared.covariances.ravel() == pytest.approx([5 / 7] * 2)


@pytest.mark.parametrize("seed", range(20))
def test_a_small_table_of_few_values_gives_a_sound_fit_or_a_refusal(seed):
    rng = np.random.default_rng(seed)
    x, k = rng.integers(5, size=(rng.integers(4, 40), rng.integers(1, 5))), 1 + seed % 3
    try:
        found = cl.gaussian_mixture(x, k)
    except ValueError as error:
        assert "collapses" in str(error) or "distinct" in str(error)
    else:
        kept = np.delete(np.arange(x.shape[1]), found.ignored)
        assert np.linalg.eigvalsh(found.covariances[:, kept][:, :, kept]).min() > 1e-8
        assert found.predict(x).tolist() == found.labels.tolist()


def test_an_unfinished_run_says_so(monkeypatch):
    monkeypatch.setattr(mixtures, "MAX_ROUNDS", 2)
    assert "still rising" in repr(cl.gaussian_mixture(IRIS, 3))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: cl.gaussian_mixture([3, 3, 3], 1), "only equal rows"),
        (lambda: cl.gaussian_mixture(IRIS, 2, covariance="tied"), '"full" or "shared"'),
        (lambda: cl.gaussian_mixture(np.ones((3, 101)), 2), "limit of 100"),
        (lambda: cl.gaussian_mixture(np.ones((60_000, 1)), 100), "limit of 5 000 000"),
        (lambda: cl.em_steps([0, 1, 2, 3], [1, 1]), "two equal rows"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_the_m_step_by_hand():
    t = np.array([[1, 0], [1, 0], [0.5, 0.5], [0, 1]])
    proportions, centers, _ = mixtures.m_step(np.c_[[0.0, 1, 3, 6]], t)
    assert proportions.tolist() == [2.5 / 4, 1.5 / 4]
    assert centers.ravel() == pytest.approx([1, 5])


@pytest.mark.parametrize(
    ("weights", "n"), [([1, 2, 3, 4], 100 / 30), ([0.5] * 4, 4), ([1, 2, 1e16, 1e16], 2)]
)
def test_the_n_of_the_bic_is_the_effective_size(weights, n):
    found = cl.gaussian_mixture([0, 1, 3, 7], 1, weights=weights)
    assert found.bic + 2 * found.log_likelihood == pytest.approx(2 * np.log(n))


@pytest.mark.parametrize(("failing", "count"), [([], 0), ([0], 1), ([3], 1), ([0, 2], 2)])
def test_collapsed_runs_are_counted(monkeypatch, failing, count):
    """Three starts are run roughly, and then the best are continued until one holds."""
    calls, em_rounds = iter(range(9)), mixtures.em_rounds

    def rounds(*arguments):
        if next(calls) in failing:
            raise mixtures.CollapseError
        return em_rounds(*arguments)

    monkeypatch.setattr(mixtures, "em_rounds", rounds)
    monkeypatch.setattr(mixtures, "starting_partitions", lambda *_: [(np.arange(6) // 3, 0)] * 3)
    found = cl.gaussian_mixture([0, 1, 2, 20, 21, 22], 2)
    assert (found.collapsed, found.converged) == (count, True)
    assert next(cl.em_steps([0, 1, 2, 20, 21, 22], [0, 20])).collapsed == 0


def test_a_start_that_ends_on_too_small_a_component_is_dropped(monkeypatch):
    starts = [(np.repeat([0, 1], [6, 2]), 4), (np.repeat([0, 1], [4, 4]), 0)]
    monkeypatch.setattr(mixtures, "starting_partitions", lambda *_: starts)
    points = [0, 1, 2, 3, 30, 33, 60, 60.001]  # the last two would make a spike
    assert cl.gaussian_mixture(points, 2).labels.tolist() == [0] * 4 + [1] * 4


def test_the_limit_counts_the_variables():
    with pytest.raises(ValueError, match="n × k × p: 10 000 000"):
        cl.gaussian_mixture(np.zeros((1000, 100)), 100)
