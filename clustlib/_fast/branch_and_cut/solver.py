"""The best partition for any costs, with a proof, or else with a bound on what is missed."""

import math
import sys
import time
from collections.abc import Callable

import numpy as np
import pandas as pd

from ..._inputs import Floats, Labels
from .branching import BranchAndCut
from .costs import total_cost
from .reductions import in_natural_units, independent_parts, merge_twins

Outcome = tuple[Labels, float, float, bool]  # the labels, their cost, a lower bound, and a proof
REPORT_EVERY = 5.0  # seconds of computing: on a busy machine, a short solve reports nothing
# In a browser, the processor's clock stays at 0.
_computing_time = time.monotonic if sys.platform == "emscripten" else time.process_time


def solve(
    w: Floats, deadline: float, report: Callable[[Outcome], None], constant: int = 0
) -> Outcome:
    """Reduce the problem, and search its independent parts in turn, one round each."""
    if w.min() == 0:
        return np.arange(len(w), dtype=np.intp), constant, constant, True
    start, last_report = time.monotonic(), _computing_time()
    whole = np.array_equal(w, np.rint(w)) and w.min() > -(2**53)
    scaled, unit = in_natural_units(w)
    reduced, twin = merge_twins(scaled)
    parts = independent_parts(reduced)
    rng = np.random.default_rng(0)
    searches = [BranchAndCut(reduced[np.ix_(part, part)], rng, deadline) for part in parts]
    deadline -= time.monotonic() - start  # the last round and the result take about as long
    for search in searches:
        search.deadline = deadline

    def so_far() -> Outcome:
        labels = np.arange(len(reduced))
        for part, search in zip(parts, searches, strict=True):
            labels[part] = part[pd.factorize(search.labels)[0]]
        labels = pd.factorize(labels[twin])[0]
        cost = total_cost(w, labels) + constant
        gap = math.fsum(search.gap() for search in searches) * unit
        if whole:
            return labels, int(cost), int(cost) - math.floor(gap), gap == 0
        return labels, cost, cost - gap, gap == 0

    turns = [search.steps() for search in searches]
    while turns and time.monotonic() < deadline:
        turn = turns.pop(0)
        if next(turn, "finished") != "finished":
            turns.append(turn)
        if turns and _computing_time() > last_report + REPORT_EVERY:
            last_report = _computing_time()
            report(so_far())
    return so_far()
