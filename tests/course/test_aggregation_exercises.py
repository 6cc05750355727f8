"""Answers to the exercises of part I that the pages themselves do not try."""

import numpy as np
import pytest

from clustlib.course.checking import check

GRID, MANY = np.arange(400), np.arange(40_000)


@pytest.mark.parametrize(
    ("exercise", "answers", "status"),
    [
        ("relations.transitive", [lambda r: np.all(r >= r @ r)], "right"),
        ("relations.transitive", [lambda r: np.array_equal(r, r @ r)], "wrong"),
        ("relations.not_reflexive", [np.diag([0, 1])], "right"),
        ("relations.not_reflexive", [[[0]]], "wrong"),
        ("relations.not_reflexive", [np.eye(2)], "wrong"),
        ("relations.union", [[0, 0, 1, 1], [0, 1, 0, 1]], "right"),
        ("aggregating.by_hand", [list("yyxx"), 12.0], "right"),
        ("aggregating.by_hand", [[0, 0, 0, 1], 12], "wrong"),
        ("aggregating.paradox", [[[1, 1, 1], [2, 1, 1], [1, 2, 1]]], "right"),
        ("aggregating.copies", [0], "wrong"),
        ("aggregating.copies", [3], "wrong"),
        ("comparing.from_table", [(10, 10, 2, 23), 0.44], "right"),
        ("comparing.flattering", [GRID // 20, GRID % 20], "right"),
        ("comparing.flattering", [GRID, GRID], "wrong"),
        ("comparing.flattering", [MANY // 2, np.roll(MANY // 2, 1)], "right"),
        (
            "relations.properties",
            [{"divides": "r, t", "close": ["S", "R"], "parity": "TRS", "differs": "s"}],
            "right",
        ),
        ("programme.violated", [[234, 123]], "right"),
        ("programme.kept_apart", [list("bfbmfmfb")], "right"),
        ("comparing.flattering", [GRID // 2, GRID // 2], "wrong"),
    ],
)
def test_verdict(exercise, answers, status):
    assert check(exercise, *answers).status == status
