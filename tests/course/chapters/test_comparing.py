import numpy as np
from sklearn.metrics import adjusted_rand_score, pair_confusion_matrix

from clustlib.course import check
from tests.course.drills.reading import after, agree, labels, numbers, result, sets, tables


def pair_counts(u, z):
    (d, c), (b, a) = pair_confusion_matrix(u, z) // 2
    return a, b, c, d


def test_pair_counts(instances):
    for drill in instances("pair-counts"):
        people = range(1, int(after("partitions of ", drill.statement)) + 1)
        a, b, c, d = pair_counts(
            *(labels(sets(p), people) for p in drill.statement.split("\n\n")[1:3])
        )
        indices = [
            a / (a + b),
            a / (a + c),
            a / (a + b + c),
            a / (a + (b + c) / 2),
            (a + d) / (a + b + c + d),
        ]
        counts, wallace, *others = drill.answers.values()
        agree([*counts, *wallace, *others], [a, b, c, d, *indices])
        agree([row[1].count("–") for row in tables(drill.solution)[0][1:]], [a, b, c])
        agree(result(drill.solution, ("W", "V", "I_")), indices)


def test_adjusted_rand(instances):
    for drill in instances("adjusted-rand"):
        table = numbers(tables(drill.statement)[0]).astype(int)
        u, z = (np.repeat(index.ravel(), table.ravel()) for index in np.indices(table.shape))
        a, b, c, d = pair_counts(u, z)
        chance, adjusted = (a + b) * (a + c) / (a + b + c + d), adjusted_rand_score(u, z)
        agree(
            [*drill.answers["counts"], drill.answers["chance"], drill.answers["adjusted"]],
            [a, b, c, d, chance, adjusted],
        )
        agree(result(drill.solution, ""), [a, a + b, a + c, d, chance, adjusted])


def test_answers_that_the_page_does_not_try():
    grid, many = np.arange(400), np.arange(40_000)
    assert check("comparing.flattering", grid // 20, grid % 20).status == "right"
    assert check("comparing.flattering", grid, grid).status == "wrong"
    assert check("comparing.flattering", many // 2, np.roll(many // 2, 1)).status == "right"
    assert check("comparing.flattering", grid // 2, grid // 2).status == "wrong"
    assert check("comparing.from_table", (10, 10, 2, 23), 0.44).status == "right"
