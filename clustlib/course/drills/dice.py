"""Random draws that a seed fixes for good."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Unsuitable(Exception):
    """The data that were drawn do not suit a calculation by hand, so others are drawn."""


def need(condition: object) -> None:
    """Draw again unless the condition holds."""
    if not condition:
        raise Unsuitable


def only_least(values: Sequence) -> int:
    """The place of the least value. Draw again if it is tied."""
    least = min(values)
    need(values.count(least) == 1)
    return values.index(least)


class Dice:
    """Built on ``random()`` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self._generator = random.Random()
        self._generator.seed(seed, version=2)

    def integer(self, low: int, high: int) -> int:
        """From ``low`` to ``high``, both included."""
        return low + int(self._generator.random() * (high - low + 1))

    def integers(self, count: int, low: int, high: int) -> list[int]:
        return [self.integer(low, high) for _ in range(count)]

    def chance(self, percent: int) -> bool:
        return self.integer(1, 100) <= percent

    def pick(self, items: Sequence[T]) -> T:
        return items[self.integer(0, len(items) - 1)]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        left = list(items)
        return [left.pop(self.integer(0, len(left) - 1)) for _ in range(count)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))

    def labels(self, n: int, k: int) -> list[int]:
        """A partition of n individuals into exactly k classes, numbered as they appear."""
        drawn = self.shuffled([*range(k), *self.integers(n - k, 0, k - 1)])
        order = list(dict.fromkeys(drawn))
        return [order.index(label) for label in drawn]
