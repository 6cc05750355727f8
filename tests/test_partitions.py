from itertools import product
from math import comb

import numpy as np
import pytest
from scipy.special import stirling2

from clustlib.partitions import all_partitions, as_labels, bell, format_partition, stirling


def test_the_numbers_of_notes_2():
    assert stirling(12, 5) == 1_379_400
    assert bell(12) == 4_213_597


@pytest.mark.parametrize("n", [0, 1, 2, 7, 30, 101])
def test_counts_match_scipy(n):
    row = [int(stirling2(n, k, exact=True)) for k in range(n + 3)]
    assert [stirling(n, k) for k in range(n + 3)] == row
    assert bell(n) == sum(row)


def test_large_counts_are_exact_and_need_no_recursion():
    assert stirling(5000, 2) == 2**4999 - 1
    assert stirling(1100, 1099) == comb(1100, 2)
    assert stirling(3, 10**12) == 0
    # Touchard's congruence: P(q + m) = P(m) + P(m + 1) modulo a prime q, and P(3) + P(4) = 20.
    assert bell(1009 + 3) % 1009 == 20


def test_small_integer_types_do_not_overflow():
    assert stirling(np.int8(127), np.int8(2)) == 2**126 - 1
    assert type(bell(np.int32(30))) is int


@pytest.mark.parametrize("n", range(1, 6))
def test_each_partition_is_listed_once(n):
    every = {tuple(as_labels(labels)) for labels in product(range(n), repeat=n)}
    assert [tuple(labels) for labels in all_partitions(n)] == sorted(every)
    for k in range(1, n + 1):
        wanted = sorted(labels for labels in every if max(labels) == k - 1)
        assert [tuple(labels) for labels in all_partitions(n, k)] == wanted


def test_few_partitions_of_many_individuals_are_reached_without_dead_ends():
    assert sum(1 for _ in all_partitions(40, 39)) == comb(40, 2)
    assert next(all_partitions(100, 100)).tolist() == list(range(100))
    assert next(all_partitions(12)).dtype == np.intp


def test_format_partition():
    assert format_partition(["x", "y", "x"]) == "0 2 | 1"
    assert format_partition([1, 1], ["Ana", "Ben"]) == "Ana Ben"


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (stirling, (-1, 0), "n must be at least 0"),
        (stirling, (4, 1.5), "k must be a whole number"),
        (stirling, (5001, 2), "limit of 5.000"),
        (bell, (10**9,), "limit of 5.000"),
        (all_partitions, (0,), "at least 1"),
        (all_partitions, (3, 4), "k ≤ 3"),
        (all_partitions, (13,), "27.644.437.*cl.aggregate"),
        (all_partitions, (101, 1), "limit of 100"),
    ],
)
def test_refusals_come_at_once(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)


def test_labels_of_the_right_length_are_accepted():
    assert as_labels(["b", "a", "b"], 3).tolist() == [0, 1, 0]
