"""Draws the exercises of each copy, and shares out their marks."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, cycle, islice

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
    """The marks of each answer, then of each thing that is judged on paper alone.

    Four numbers or more count double. Equal weights get equal marks, in quarters where they can,
    and what is left over is dealt out to the heaviest answers, from the last.
    """
    weights = [
        1 + (isinstance(field, Numbers) and len(field.rights()[0]) >= 4)
        for field in drill.fields.values()
    ] + [1] * len(drill.on_paper)
    step = Fraction(1, 4) if 4 * marks >= sum(weights) else Fraction(1, 100)
    shares = [marks * weight // (sum(weights) * step) * step for weight in weights]
    heaviest = [at for at, weight in enumerate(weights) if weight == max(weights)]
    for at in islice(cycle(reversed(heaviest)), (marks - sum(shares)) // step):
        shares[at] += step
    return shares
