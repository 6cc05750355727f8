"""The four linkages: ways to extend a dissimilarity d from individuals to two classes a and b."""

import numpy as np

from ._inputs import Floats


def single(d: Floats, a: list[int], b: list[int]) -> float:
    """The dissimilarity of the closest pair."""
    return d[np.ix_(a, b)].min()


def complete(d: Floats, a: list[int], b: list[int]) -> float:
    """The dissimilarity of the farthest pair."""
    return d[np.ix_(a, b)].max()


def average(d: Floats, a: list[int], b: list[int]) -> float:
    """The mean dissimilarity of the pairs."""
    return d[np.ix_(a, b)].mean()


def ward(d: Floats, a: list[int], b: list[int]) -> float:
    """The rise in the sum of squares."""
    return sum_of_squares(d, a + b) - sum_of_squares(d, a) - sum_of_squares(d, b)


def sum_of_squares(d: Floats, members: list[int]) -> float:
    """The sum of d² over the pairs of a class, divided by its size. The matrix has each twice."""
    return (d[np.ix_(members, members)] ** 2).sum() / (2 * len(members))


LINKAGES = {"single": single, "complete": complete, "average": average, "ward": ward}


def lance_williams(
    linkage: str, to_a: Floats, to_b: Floats, between: float, n_a: float, n_b: float, sizes: Floats
) -> Floats:
    """The linkage from every class to a ∪ b, given those to a, to b, and between a and b.

    The classes have these ``sizes``, and a and b have n_a and n_b members.
    """
    if linkage == "single":
        return np.minimum(to_a, to_b)
    if linkage == "complete":
        return np.maximum(to_a, to_b)
    if linkage == "average":
        return n_a / (n_a + n_b) * to_a + n_b / (n_a + n_b) * to_b
    return ((n_a + sizes) * to_a + (n_b + sizes) * to_b - sizes * between) / (n_a + n_b + sizes)
