"""Arguments that are a single value, and limits on size and magnitude."""

import math
from collections.abc import Collection
from numbers import Integral, Real
from typing import NamedTuple

import numpy as np

from .types import Floats, Seed


class Limit(NamedTuple):
    """The most individuals that a function takes, and what to do with more."""

    most: int
    instead: str = "Take a sample of the rows."

    def check(self, n: int) -> None:
        check_size(n, self.most, "individuals", self.instead)


def check_size(size: int, limit: int, what: str, instead: str) -> None:
    """Refuse a job that is past a stated limit, and name the alternative."""
    if size > limit:
        found, most = (f"{number:_}".replace("_", " ") for number in (size, limit))
        raise ValueError(f"{what}: {found} is past the limit of {most}. {instead}")


def check_smaller_side(table: Floats) -> None:
    """Refuse a table that is too long and too wide for its principal axes to be found."""
    instead = "Use fewer variables, or a sample of the rows."
    check_size(min(table.shape), 5_000, "the smaller side of the table", instead)


def check_magnitude(points: Floats) -> None:
    """Refuse coordinates whose squares would overflow."""
    if max(points.max(), -points.min()) > 1e150:
        i, v = np.unravel_index(np.abs(points).argmax(), points.shape)
        raise ValueError(
            f"points has {points[i, v]:g} in row {i}, column {v}, which is too large to be "
            "squared and summed: correct it, or divide the table by a constant"
        )


def count(value: object, name: str, minimum: int = 0) -> int:
    """Return a whole number that is at least ``minimum``."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    if int(value) < minimum:
        raise ValueError(f"{name} must be at least {minimum}, not {value}")
    return int(value)


def class_count(k: object, n: int) -> int:
    """Return a number of classes between 1 and n."""
    classes = count(k, "k", minimum=1)
    if classes > n:
        raise ValueError(f"k = {classes} classes for only {n} individuals: choose k ≤ {n}")
    return classes


def real(value: object, name: str, *, positive: bool = False) -> float:
    """Return a finite number."""
    if isinstance(value, bool) or not isinstance(value, Real) or not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, not {value!r}")
    if positive and float(value) <= 0:
        raise ValueError(f"{name} must be greater than 0, not {value}")
    return float(value)


def distance(value: object, name: str) -> float:
    """Return a number greater than 0, which may be infinite."""
    if isinstance(value, bool) or not isinstance(value, Real) or not float(value) > 0:
        raise ValueError(f"{name} must be a positive distance, not {value!r}")
    return float(value)


def generator(rng: Seed) -> np.random.Generator:
    """Return the generator that a seed starts. A generator is returned as it is."""
    try:
        return np.random.default_rng(rng)
    except (TypeError, ValueError):
        raise ValueError(
            f"rng must be a whole number from 0, or a NumPy Generator, not {rng!r}"
        ) from None


def choice(value: object, name: str, options: Collection[str]) -> str:
    """Return one of a few words."""
    if not isinstance(value, str) or value not in options:
        *others, last = (f'"{option}"' for option in options)
        raise ValueError(f"{name} must be {', '.join(others)} or {last}, not {value!r}")
    return value
