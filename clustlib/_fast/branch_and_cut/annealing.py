"""Simulated annealing: a local search that also makes some transfers that raise the cost."""

import time

import numpy as np
from scipy import sparse

from ..._inputs import Floats, Labels

STAGES = 20  # the temperature is constant within a stage


class Transfers:
    """A partition, with ``links[q, i]``: what individual i pays, or would pay, in class q."""

    def __init__(self, w: Floats, labels: Labels) -> None:
        self.w, self.everyone = w, np.arange(len(w))
        self.labels = np.unique(labels, return_inverse=True)[1]
        rows = int(self.labels.max()) * 5 // 4 + 3  # some empty classes, to move into
        members = np.ones(len(w)), (self.labels, self.everyone)
        self.links = sparse.csr_array(members, shape=(rows, len(w))) @ w

    def cost(self) -> float:
        """Return the cost of the partition, up to the rounding errors in ``links``."""
        return float(self.links[self.labels, self.everyone].sum()) / 2

    def best(self) -> tuple[Labels, Floats]:
        """Return each individual's best other class, and what going there adds to the cost."""
        own = self.labels, self.everyone
        paid = self.links[own]
        self.links[own] = np.inf
        targets = self.links.argmin(axis=0)
        self.links[own] = paid
        return targets, self.links[targets, self.everyone] - paid

    def sweep(self, allowed: Floats, rng: np.random.Generator) -> bool:
        """Transfer each i that adds less than ``allowed[i]``; say whether anyone moved."""
        targets, rises = self.best()
        movers = rng.permutation(np.flatnonzero(rises < allowed))
        links, labels = self.links, self.labels
        columns = movers, labels[movers], targets[movers], allowed[movers]
        for i, old, new, limit in zip(*(column.tolist() for column in columns), strict=True):
            if links[new, i] - links[old, i] < limit:  # the earlier movers may have changed it
                row, left, joined = self.w[i], links[old], links[new]
                left -= row
                joined += row
                labels[i] = new
        return len(movers) > 0

    def descend(self, rng: np.random.Generator, deadline: float) -> "Transfers":
        """Make the transfers that lower the cost, until none is left."""
        for _ in range(len(self.w)):  # rounding errors could pass for gains for ever
            if time.monotonic() > deadline or not self.sweep(np.zeros(len(self.w)), rng):
                break
        return self


def anneal(
    w: Floats, labels: Labels, sweeps: int, rng: np.random.Generator, deadline: float
) -> Labels:
    """Return the best partition met on the way from ``labels``, as the temperature T falls to 0.

    A transfer that adds δ to the cost is made with probability exp(−δ / T). T starts at the median
    δ of a local optimum, which is enough to melt it. Stages are cut short to end by the deadline.
    """
    state = Transfers(w, labels).descend(rng, deadline)
    best, least, rises = state.labels.copy(), state.cost(), state.best()[1]
    if sweeps < STAGES or rises.max() <= 0:
        return best
    hottest = np.median(rises[rises > 0])
    for left in range(STAGES, 0, -1):
        now = time.monotonic()
        if now > deadline:
            break
        end_of_stage = now + (deadline - now) / (left + 1)
        state = Transfers(w, state.labels)  # drops the classes that emptied, and rounding errors
        for _ in range(sweeps // STAGES):
            state.sweep(hottest * left / STAGES * rng.standard_exponential(len(w)), rng)
            if state.cost() < least:
                best, least = state.labels.copy(), state.cost()
            if time.monotonic() > end_of_stage:
                break
    return Transfers(w, best).descend(rng, deadline).labels


def round_to_partition(x: Floats, rng: np.random.Generator) -> Labels:
    """Turn a matrix of fractions into classes: each leader takes those with x_ij > 1/2."""
    labels = np.full(len(x), -1, dtype=np.intp)
    for leader in rng.permutation(len(x)):
        if labels[leader] < 0:
            labels[(labels < 0) & (x[leader] > 0.5)] = leader
            labels[leader] = leader
    return labels
