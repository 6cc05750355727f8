import re

import numpy as np
from scipy.spatial import distance

from tests.course.drills.reading import after, agree, numbers, result, tables


def test_radial_weights_and_neighbours(instances):
    for drill in instances("radial-neighbours"):
        x = numbers(tables(drill.statement)[0]).T
        squares = distance.cdist(x, x, "sqeuclidean")
        chosen = (squares > 0) & (squares <= np.sort(squares)[:, 2:3])
        assert (chosen.sum(axis=1) == 2).all()
        w = chosen / 2 + chosen.T / 2
        agree(
            drill.answers["weights"],
            np.exp(-squares[0, 1:3] / float(after("sigma = ", drill.statement)) ** 2),
        )
        agree(drill.answers["degrees"], w.sum(axis=1))
        first, _, last = tables(drill.solution)
        agree(np.c_[numbers(first), numbers(last)], np.c_[squares, w, w.sum(axis=1)])


def test_kernel_distance(instances):
    for drill in instances("kernel-distance"):
        x, y = np.array(re.findall(r"= \((-?\d), (-?\d)\)", drill.statement), dtype=float).T
        phi = np.c_[np.ones_like(x), x**2, y**2, 2**0.5 * np.c_[x, y, x * y]]
        squares, to_centre = (
            distance.pdist(phi, "sqeuclidean"),
            np.sum((phi[0] - phi[1:].mean(axis=0)) ** 2),
        )
        agree(np.hstack(list(drill.answers.values())), [*squares[: len(x) - 1], to_centre])
        agree(result(drill.solution, ""), [*squares, to_centre])
        agree(numbers(tables(drill.solution)[1]), phi @ phi.T)
