"""Draws the exercises of each copy, and shares out their marks."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, islice

from clustlib.course.answers import Numbers
from clustlib.course.drills import KINDS, Drill

from ..drills import INSTANCES, distinct
from .request import Request


@dataclass(frozen=True)
class Copy:
    number: str
    drills: list[Drill]


def draw_copies(request: Request) -> list[Copy]:
    """Asking for more copies leaves the first ones as they were."""
    columns = [islice(_private(name, request), request.copies) for name in request.marks]
    digits = max(2, len(str(request.copies)))
    rows = zip(*columns, strict=True)
    return [Copy(f"{n:0{digits}}", list(drills)) for n, drills in enumerate(rows, 1)]


def _private(name: str, request: Request) -> Iterator[Drill]:
    """Instances that differ from each other, and from those whose solutions are on the site."""
    kind, language = KINDS[name], request.language
    public = {drill.statement for drill in islice(distinct(kind, language, count()), INSTANCES)}
    seeds = (f"paper/{request.seed}/{n}" for n in range(20 * request.copies + 100))
    yield from (d for d in distinct(kind, language, seeds) if d.statement not in public)
    raise ValueError(f"{name} has too few different instances for {request.copies} copies")


def scheme(drill: Drill, marks: Fraction) -> list[Fraction]:
    """The marks of each answer, in quarters where they can be. A list counts double."""
    weights = [1 + isinstance(field, Numbers) for field in drill.fields.values()]
    step = Fraction(1, 4) if 4 * marks >= len(weights) else Fraction(1, 20)
    shares = [step] * len(weights)
    while sum(shares) < marks:
        poorest = min(reversed(range(len(shares))), key=lambda at: shares[at] / weights[at])
        shares[poorest] += step
    return shares
