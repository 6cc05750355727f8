import re
from math import comb

from scipy.stats import hypergeom

from tests.course.drills.reading import agree, numbers, result, tables


def test_test_values(instances):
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
