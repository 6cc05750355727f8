"""Descriptions of classes, against enumeration and recorded values. v is the House votes.

Recorded values come from FactoMineR 2.7, under R 4.2.2. In the comments, p is the penguins that
have measurements, and pc is PCA(p[, 3:6], ncp = 4).
"""

from itertools import combinations
from math import comb, log

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import log_ndtr, ndtr

import clustlib as cl
from clustlib._language import speaking
from clustlib.describing import count_test_value, mean_test_value

PENGUINS = cl.datasets.penguins().dropna(subset="body_mass_g")


def test_penguins_are_described_as_by_catdes():
    # catdes(p[, 1:6], 1, proba = 1)
    recorded = {
        ("Adelie", "bill_depth_mm"): [9.951750119, 18.34635762, 17.15116959],
        ("Adelie", "bill_length_mm"): [-15.452128635, 38.79139073, 43.92192982],
        ("Chinstrap", "flipper_length_mm"): [-3.335912687, 195.82352941, 200.91520468],
        ("Gentoo", "body_mass_g"): [15.10898684, 5076.01626016, 4201.75438596],
        ("Adelie", "island = Torgersen"): [9.4726806409, 0.3377483444, 0.1491228070],
        ("Adelie", "island = Dream"): [0.2826791524, 0.3708609272, 0.3625730994],
        ("Chinstrap", "island = Biscoe"): [-10.097598591, 0, 0.4883040936],
        ("Gentoo", "island = Biscoe"): [15.72704611, 1, 0.4883040936],
        # catdes(na.omit(p[, c("species", "sex")]), 1, proba = 1)
        ("Gentoo", "sex = male"): [0.2188730219, 0.512605042, 0.5045045045],
    }
    table = cl.describe_classes(PENGUINS.drop(columns="species"), PENGUINS["species"])
    for key, values in recorded.items():
        assert table.loc[key].tolist()[:3] == pytest.approx(values)
    assert table.loc[("Gentoo", "sex = male"), "known"] == 119


def test_missing_votes_abstain_unless_made_a_category():
    house = cl.datasets.house_votes()
    # catdes(na.omit(v[, c("party", "physician_fee_freeze")]), 1, proba = 1), and so on
    values = cl.describe_classes(house, house["party"]).loc["democrat", "test value"]
    assert values["physician_fee_freeze = n"] == pytest.approx(20.96760715)
    assert values["water_project = y"] == pytest.approx(-0.08862348248)
    # catdes(v[, c("party", "mx_missile")], 1, proba = 1)
    filled = cl.describe_classes(house[["mx_missile"]].fillna("NA"), house["party"])
    assert filled.loc["democrat", "test value"].tolist() == pytest.approx(
        [-13.600060874, 12.545565632, 2.541493301]
    )


@given(st.lists(st.integers(-5, 5), min_size=2, max_size=8), st.integers(1, 7))
def test_a_mean_is_measured_against_every_draw(values, size):
    size = min(size, len(values))
    means = np.mean(list(combinations(values, size)), axis=1)
    wanted = (means[0] - means.mean()) / means.std() if np.ptp(means) else 0
    found = cl.describe_classes(values, np.arange(len(values)) >= size)["test value"].iloc[0]
    assert found == pytest.approx(wanted, abs=1e-9)


@given(st.lists(st.booleans(), min_size=2, max_size=9), st.integers(1, 8))
def test_a_count_is_ranked_among_every_draw(held, size):
    size = min(size, len(held))
    counts = np.sum(list(combinations(held, size)), axis=1)
    rank = np.mean(counts < counts[0]) + np.mean(counts == counts[0]) / 2
    assert ndtr(count_test_value(counts[0], size, sum(held), len(held))) == pytest.approx(rank)


def test_a_perfect_match_in_a_long_table_has_a_finite_value():
    value = count_test_value(10_000, 10_000, 10_000, 20_000)
    assert log_ndtr(-value) == pytest.approx(-log(2 * comb(20_000, 10_000)))


@pytest.mark.parametrize("values", [
    np.array([1, 2, 3, 4, 5]) * 1e-200,
    np.array([1, 2, 3, 4, 5]) * 1e200,
    np.array([1, 2, 3, 4, 5]) + 1e15,
    np.array([-120, -60, 0, 60, 120], dtype=np.int8),
    pd.Series([1, 2, 3, 4, 5], dtype="Int64"),
    pd.Series([1, 2.0, 3, 4, 5], dtype=object),
])  # fmt: skip
def test_units_and_types_change_no_test_value(values):
    table = cl.describe_classes(values, [0, 0, 0, 1, 1])
    assert table["test value"].tolist() == pytest.approx([-(3**0.5), 3**0.5])


def test_awkward_columns():
    table = pd.DataFrame(
        {
            "constant": [0.1] * 4,
            "empty": [None] * 4,
            "half": [1.0, 2, np.nan, np.nan],
            "flag": [True, True, False, False],
            "code": pd.Categorical([1, 2, 1, 2], categories=[1, 2, 3]),
        }
    )
    before = table.copy()
    found = cl.describe_classes(table, [5, 5, 2, 2])
    assert found.index.unique("class").tolist() == [2, 5]
    assert found.loc[2].index.tolist() == [
        "flag = False", "flag = True", "constant", "half", "code = 1", "code = 2",
    ]  # fmt: skip
    assert found.loc[2, "test value"].tolist()[2:] == pytest.approx([0] * 4)
    assert found.loc[(2, "half"), "known"] == 0
    assert np.isnan(found.loc[(2, "half"), "in class"])
    assert table.equals(before)


def test_top_keeps_one_feature_of_each_variable():
    top = cl.describe_classes(PENGUINS.iloc[:, 1:6], PENGUINS["species"], top=2)
    # The two variables that catdes ranks highest in size.
    assert top.loc["Chinstrap"].index.tolist() == ["island = Dream", "bill_length_mm"]


def test_dates_and_durations_are_described_as_numbers():
    days = np.array([0, 400, 800, 5000, 7000])
    table = pd.DataFrame({"days": days, "wait": pd.to_timedelta(days, unit="D")})
    table["born"] = pd.Timestamp(2000, 1, 1) + table["wait"]
    found = cl.describe_classes(table, [0, 0, 0, 1, 1]).loc[0]
    assert sorted(found.index) == ["born (years since 2000-01-01)", "days", "wait (days)"]
    assert np.allclose(found["test value"], found.loc["days", "test value"])
    assert found.loc["born (years since 2000-01-01)", "in class"] == pytest.approx(400 / 365.2425)


@pytest.mark.parametrize("zone", [None, "Pacific/Auckland"])
def test_near_dates_are_told_apart_in_both_languages(zone):
    sent = pd.to_datetime(["2024-03-04 06:00", "2024-03-05 06:00", "2024-03-09 12:00", None])
    table = pd.DataFrame({"sent": sent.tz_localize(zone)})
    means = cl.describe_classes(table, [0, 0, 1, 1])["in class"]
    assert means[:, "sent (days since 2024-03-04)"].tolist() == pytest.approx([0.75, 5.5])
    with speaking("fr"):
        assert "jours écoulés" in cl.describe_classes(table, [0, 0, 1, 1]).index[0][1]


def test_weighted_tests_by_hand():
    # Each class has the effective size 6² / 18 = 2, so the table counts as two rows of each kind.
    table = pd.DataFrame({"x": [0, 0, 0, 1, 1, 1], "c": list("aaabbb")})
    weights = [1, 1, 4] * 2
    values = cl.describe_classes(table, table["c"], weights=weights).loc["b", "test value"]
    assert [values["x"], ndtr(values["c = b"])] == pytest.approx([3**0.5, 11 / 12])
    assert cl.describe_variables(table, table["c"], weights=weights).loc["c", "chi2"] == 4


@pytest.mark.parametrize("kind", ["lognormal", "one heavy class"])
def test_weighted_noise_stands_out_about_one_time_in_twenty(kind):
    rng = np.random.default_rng(0)
    labels = rng.choice(3, 500, p=[0.6, 0.3, 0.1])
    weights = rng.lognormal(size=500) if kind == "lognormal" else np.array([1, 1, 8])[labels]
    noise = pd.DataFrame(rng.normal(size=(500, 120)))
    for table in (noise, noise > 0.3):
        values = cl.describe_classes(table, labels, weights=weights)["test value"]
        p = cl.describe_variables(table, labels, weights=weights)["p-value"]
        assert 0.01 < (values.abs() > 2).mean() < 0.1 and 0.005 < (p < 0.05).mean() < 0.11


def test_variables_and_weights_are_as_in_catdes():
    # catdes(na.omit(p)[, 1:7], 1, proba = 1), then with row.w = w / mean(w), w = 1 + 0:332 %% 3
    table = PENGUINS.dropna().drop(columns="year")
    species, weights = table.pop("species"), 1 + np.arange(333) % 3
    found = cl.describe_variables(table, species)
    assert found.index[[0, 4, 5]].tolist() == ["flipper_length_mm", "island", "sex"]
    assert found.iloc[0, 2:].tolist() == pytest.approx(
        [0.774715422, 1.58741806e-107], rel=1e-6, abs=0
    )
    assert found.loc["island", ["df", "p-value"]].tolist() == pytest.approx(
        [4, 2.28189154e-60], rel=1e-6, abs=0
    )
    for scale in (1, 1e-3, 1e6):
        found = cl.describe_variables(table, species, weights=scale * weights)
        assert found.loc["body_mass_g", "eta2"] == pytest.approx(0.667715138)
        adelie = cl.describe_classes(table, species, weights=scale * weights).loc["Adelie"]
        assert adelie.loc["island = Biscoe"].tolist()[1:] == pytest.approx(
            [0.29896907, 0.48798799, 146, 0.26769231]
        )
        # catdes takes n = 333 in its tests. Kish's effective size is 333 × 6 / 7.
        chi2 = -2 * log(0.689751164)  # with 2 degrees of freedom
        assert found.loc["sex", "chi2"] == pytest.approx(chi2 * 6 / 7, rel=0.002)
        value, *means = adelie.loc["body_mass_g"].tolist()[:3]
        assert value == pytest.approx(-10.0906821 * (6 / 7) ** 0.5, rel=0.002)
        assert means == pytest.approx([3695.9621993, 4193.6561562])


def test_variables_are_still_ranked_when_their_p_values_are_zero():
    labels, noise = np.arange(6000) % 2, np.random.default_rng(0).normal(size=6000)
    table = pd.DataFrame({"weak": labels + noise / 2, "none": 1.0, "strong": labels + noise / 9})
    found = cl.describe_variables(table.assign(same=labels == 0, one="a"), labels)
    assert found.index.tolist() == ["same", "strong", "weak", "none", "one"]
    assert found["p-value"].tolist() == [0, 0, 0, 1, 1]


def test_a_column_that_varies_by_rounding_alone_is_constant():
    table = pd.DataFrame({"same": [0.1 + 0.2] * 2 + [0.3] * 2, "x": [1, 3, 2, 4]})
    found = cl.describe_classes(table, [0, 0, 1, 1]).loc[0, "test value"]
    assert found.index.tolist() == ["x", "same"]
    assert found["same"] == 0


def test_labels_are_matched_by_name():
    found = cl.describe_classes(PENGUINS[::-1], PENGUINS["species"])
    assert found.loc[("Gentoo", "species = Gentoo"), ["in class", "of category"]].tolist() == [1, 1]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cl.describe_classes([], []), "no rows"),
        (lambda: cl.describe_classes([1, 2, 3], [0, 1]), "2 values for 3"),
        (lambda: cl.describe_classes([1, 2], [0, None]), "missing value"),
        (lambda: cl.describe_classes([None, None], [0, 1]), "no value"),
        (lambda: cl.describe_classes(pd.DataFrame({"x": [1, np.inf]}), [0, 1]), "row 1.*'x'"),
        (lambda: cl.describe_classes([1, 2], [0, 1], top=0), "top"),
        (lambda: cl.describe_classes(np.arange(501).astype(str), [0] * 501), "index"),
        (lambda: cl.describe_variables(np.arange(201), np.arange(201)), "coarser"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_test_value_of_a_mean_by_hand():
    # The mean of 2 individuals among 5 has the variance 3/4 × 24/2 = 9.
    assert mean_test_value(6, 24, 2, 5) == pytest.approx(2)


def test_a_count_is_kept_within_what_is_possible():
    # 8 individuals among 10 include 2, 3 or 4 of the 4 holders, in 6, 24 and 15 ways of 45.
    assert ndtr(count_test_value(1, 8, 4, 10)) == pytest.approx(6 / 2 / 45)
    assert ndtr(-count_test_value(5, 8, 4, 10)) == pytest.approx(15 / 2 / 45)


def test_one_feature_for_each_class():
    table = pd.DataFrame({"weak": [0, 2, 1, 3], "strong": [0, 0, 1, 1]})
    found = cl.describe_classes(table, [0, 0, 1, 1], top=1)
    assert found.index.tolist() == [(0, "strong"), (1, "strong")]


@pytest.mark.parametrize("labels", [[0, 0, 0], [0, 1, 2]])
def test_a_trivial_partition_proves_no_link(labels):
    assert cl.describe_variables([1.0, 2, 5], labels)["p-value"].tolist() == [1]


def test_p_values_of_zero_are_ranked_by_eta_or_cramer():
    classes = np.arange(6000) % 3
    pure = np.arange(6000) < 4800
    table = pd.DataFrame(
        {
            "V² = 0.8": np.where(pure, classes, 3).astype(str),
            "η² = 0.6": classes + 2 / 3 * (-1) ** np.arange(6000),
            "η² = 1": classes * 1.0,
            "η² = 6/7": classes + 1 / 3 * (-1) ** np.arange(6000),
        }
    )
    found = cl.describe_variables(table, classes)
    assert not found["p-value"].any()
    assert found.index.tolist() == ["η² = 1", "η² = 6/7", "V² = 0.8", "η² = 0.6"]
