import re

import numpy as np

from tests.course.drills.reading import agree, numbers, tables, words


def test_chi_square(instances):
    """From the definition for any table of counts: row profiles, weighted by the column margins."""
    for drill in instances("chi-square"):
        columns = words(tables(drill.statement)[0]).T
        y = np.hstack([column[:, None] == np.unique(column) for column in columns])
        profiles, margins = y / y.sum(axis=1, keepdims=True), y.sum(axis=0) / y.sum()
        others = [int(j) - 1 for j in re.findall(r"d\^2\(1, (\d)\)", drill.statement)]
        wanted = ((profiles[0] - profiles[others]) ** 2 / margins).sum(axis=1)
        agree(drill.answers["squares"], wanted)
        agree([numbers(table)[:, 1].sum() / 3 for table in tables(drill.solution)], wanted)
