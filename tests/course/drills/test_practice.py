"""Parts IV and V, against scikit-learn and SciPy."""

import re
from math import comb

import numpy as np
from scipy.stats import hypergeom
from sklearn.metrics import silhouette_samples

from tests.course.drills.reading import agree, instances, numbers, result, sets, tables, words


def test_silhouettes():
    for drill in instances("silhouettes"):
        groups = [np.array(group, dtype=int) for group in sets(drill.statement)]
        x, z = np.hstack(groups), np.repeat(range(3), list(map(len, groups)))
        scores = silhouette_samples(abs(x - x[:, None]), z, metric="precomputed")
        asked = [
            list(x).index(int(p))
            for p in re.search(r"points (\d+) and (\d+)", drill.statement).groups()
        ]
        for i, found in zip(asked, drill.answers.values(), strict=True):
            a = abs(groups[z[i]] - x[i]).sum() / (len(groups[z[i]]) - 1)
            b = min(abs(group - x[i]).mean() for group in groups if x[i] not in group)
            agree(found, [a, b, scores[i]])
        agree(result(drill.solution, r"\operatorname{sil}"), scores[asked])


def test_drops_and_jumps():
    for drill in instances("drops-jumps"):
        drops = -np.diff(numbers(tables(drill.statement)[0])[0])
        ratios, jumps = drops[:-1] / drops[1:], -np.diff(drops)
        assert (jumps > 0).all()
        agree(
            np.hstack(list(drill.answers.values())),
            [*drops, *ratios, ratios.argmax() + 2, jumps.argmax() + 2],
        )
        agree(numbers(tables(drill.solution)[0])[:-1].T, [drops[:-1], ratios, jumps])


def test_test_values():
    for drill in instances("test-values"):
        first, second = (
            map(int, re.findall(r"\d+", text[6:])) for text in drill.statement.split("\n\n")[:2]
        )
        n, overall, sigma, size, inside = first
        variance = sigma**2 / size * (1 - size / n) * n / (n - 1)
        n, holders, size, h = second
        law = hypergeom.pmf(range(h + 1), n, holders, size)
        wanted = [(inside - overall) / variance**0.5, law.sum() - law[-1] / 2]
        agree(list(drill.answers.values()), wanted)
        agree(result(drill.solution, ""), [variance, *wanted])
        agree(numbers(tables(drill.solution)[0]).ravel(), law * comb(n, size))


def test_chi_square():
    """From the definition for any table of counts: row profiles, weighted by the column margins."""
    for drill in instances("chi-square"):
        columns = words(tables(drill.statement)[0]).T
        y = np.hstack([column[:, None] == np.unique(column) for column in columns])
        profiles, margins = y / y.sum(axis=1, keepdims=True), y.sum(axis=0) / y.sum()
        others = [int(j) - 1 for j in re.findall(r"d\^2\(1, (\d)\)", drill.statement)]
        wanted = ((profiles[0] - profiles[others]) ** 2 / margins).sum(axis=1)
        agree(drill.answers["squares"], wanted)
        agree([numbers(table)[:, 1].sum() / 3 for table in tables(drill.solution)], wanted)


def test_a_remark_is_made_only_where_it_is_true():
    for drill in instances("silhouettes"):
        negative = sum(score < 0 for _, _, score in drill.answers.values())
        assert drill.solution.count("It is negative") == negative
    for drill in instances("drops-jumps"):
        ks = re.search(r"largest at \$k = (\d)\$, and the jump at \$k = (\d)", drill.solution)
        assert ("favours few classes" in drill.solution) == (ks[2] < ks[1])
