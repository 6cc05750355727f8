import re
from functools import cache

import numpy as np

from tests.course.drills.reading import after, agree, labels, numbers, result, sets, tables


@cache
def every_partition(n):
    if n == 1:
        return np.zeros((1, 1), dtype=int)
    return np.array([[*z, q] for z in every_partition(n - 1).tolist() for q in range(max(z) + 2)])


@cache
def into(n, k):
    return every_partition(n)[every_partition(n).max(axis=1) == k - 1]


def test_stirling_and_bell(instances):
    for drill in instances("stirling-bell"):
        n, m = map(int, re.findall(r"partitions of (\d)", drill.statement))
        z = into(n, int(after("into ", drill.statement)))
        first = z == z[:, :1]
        conditions = {
            "1 and 2 share": first[:, 1],
            "different": ~first[:, 1],
            "not alone": first.sum(axis=1) > 1,
            "is a class": first[:, 1] & (first.sum(axis=1) == 2),
            "2 and 3 share": first[:, 1] & first[:, 2],
        }
        (met,) = [conditions[text].sum() for text in conditions if text in drill.statement]
        agree(list(drill.answers.values()), [len(z), met, len(every_partition(m))])
        for (i, q), entry in np.ndenumerate(numbers(tables(drill.solution)[0])):
            assert np.isnan(entry) or entry == len(into(i + 1, q + 1))


def test_inertia(instances):
    for drill in instances("inertia"):
        x, w = numbers(tables(drill.statement)[0])
        z = np.array(labels(sets(drill.statement), "ABCDE"))
        g, centres = np.average(x, weights=w), np.bincount(z, w * x) / np.bincount(z, w)
        inertias = [
            np.average(gaps**2, weights=w) for gaps in (x - g, x - centres[z], centres[z] - g)
        ]
        found, *others = drill.answers.values()
        agree([*found, *others], [g, *centres, *inertias])
        agree(result(drill.solution, ""), [*centres, g, *inertias])
        agree(numbers(tables(drill.solution)[0]).T, [w * (x - g) ** 2, w * (x - centres[z]) ** 2])
