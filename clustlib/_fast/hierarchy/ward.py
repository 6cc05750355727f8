"""Ward's linkage on points, in memory proportional to n.

Classes that are each other's nearest may merge at once (see ``chain.py``), so a round merges all
such pairs. Each class keeps a short list of candidates, and a floor under its linkage to every
class off that list. Merges elsewhere cannot lower the floor, so a class searches again only when it
has grown or its best candidate has risen to the floor. A class is known by its first member.
"""

import numpy as np

from ..._inputs import Floats, Labels
from .chain import Centers, follow_chain
from .neighbors import BLOCK, FEW_VARIABLES, Neighbors, blocks, squared_distances
from .ties import TIED, merging_order

CANDIDATES = 6
WORTH_A_ROUND = 20  # merges: with fewer, the chain is faster


def ward_in_rounds(points: Floats, sizes: Floats) -> Floats:
    """Return the links (first member, first member, height) of distinct weighted points."""
    classes = _Classes(points, sizes)
    alive = np.arange(len(points))
    links = []
    poor_rounds = 0  # in a row: a few may unblock the rest, and cost little beside the chain's n²
    while len(alive) > 4 * WORTH_A_ROUND and poor_rounds <= len(alive) / 500:
        classes.refresh(alive)
        nearest = classes.nearest[alive]
        first = alive[(classes.nearest[nearest] == alive) & (alive < nearest)]
        merged = classes.merge(first, classes.nearest[first])
        if len(first) < len(alive) / 100:
            merged = np.vstack([merged, classes.sweep(alive)])
        links.append(merged)
        alive = alive[classes.owner[alive] == alive]
        poor_rounds = poor_rounds + 1 if len(merged) < WORTH_A_ROUND else 0
    last = follow_chain(Centers(classes.centers[alive], classes.sizes[alive]))
    last[:, :2] = alive[last[:, :2].astype(np.intp)]
    return np.vstack([*links, last])


class _Classes:
    def __init__(self, points: Floats, sizes: Floats) -> None:
        n = len(points)
        self.centers, self.sizes = points.copy(), sizes.copy()
        self.owner = np.arange(n)  # the class that each class has gone into, or itself
        self.candidates = np.zeros((n, CANDIDATES), dtype=np.intp)
        self.floor = np.zeros(n)
        self.nearest, self.gap = np.arange(n), np.zeros(n)
        self.changed = np.ones(n, dtype=bool)  # since the last refresh

    def linkages(self, rows: Labels, others: Labels) -> Floats:
        """Ward's linkage from each class of ``rows`` to the classes on its line of ``others``."""
        gaps = squared_distances(self.centers, rows, others)
        gaps /= 1 / self.sizes[rows, None] + 1 / self.sizes[others]
        gaps[others == rows[:, None]] = np.inf
        return gaps

    def merge(self, a: Labels, b: Labels) -> Floats:
        links = np.column_stack([a, b, self.linkages(a, b[:, None])])
        self.sizes[a] += self.sizes[b]
        share = self.sizes[b] / self.sizes[a]
        self.centers[a] += share[:, None] * (self.centers[b] - self.centers[a])
        self.owner[b], self.floor[a] = a, 0
        self.changed[a] = self.changed[b] = True
        return links

    def refresh(self, alive: Labels) -> None:
        """Find the nearest class again wherever a merge may have changed it."""
        self.owner = self.owner[self.owner]
        stale = alive[self.changed[alive] | self.changed[self.nearest[alive]]]
        self.changed[:] = False
        listed = stale[self.floor[stale] > 0]
        for part in blocks(len(listed), self.candidates.shape[1]):
            self._choose(listed[part], self.owner[self.candidates[listed[part]]])
        stale = stale[self.gap[stale] * TIED >= self.floor[stale]]
        searches, k = self._searches(alive), CANDIDATES
        while len(stale):
            parts = blocks(len(stale), k * len(searches) + self.candidates.shape[1])
            stale = np.concatenate([self._search(stale[part], searches, k) for part in parts])
            k *= 3

    def sweep(self, alive: Labels) -> Floats:
        """Merge pairs one at a time, lowest first, as far as the candidates settle them.

        On a grid, or along points ever farther apart, each merge frees the next pair. Rounds
        would take them one a round.
        """
        links = [np.empty((0, 3))]
        for a in alive[merging_order(alive, self.nearest[alive], self.gap[alive])].tolist():
            b = self._sure_nearest(a)
            if b is not None and self._sure_nearest(b) == a:
                links.append(self.merge(np.array([min(a, b)]), np.array([max(a, b)])))
        return np.vstack(links)

    def _sure_nearest(self, a: int) -> int | None:
        if self.changed[a]:
            return None
        if not self.changed[self.nearest[a]]:
            return int(self.nearest[a])
        others = self.owner[self.owner[self.candidates[a]]]
        squares = np.square(self.centers[others] - self.centers[a]).sum(axis=1)
        gaps = (squares / (1 / self.sizes[a] + 1 / self.sizes[others])).tolist()
        pairs = [pair for pair in zip(gaps, others.tolist(), strict=True) if pair[1] != a]
        tied = min(pairs)[0] * TIED
        return min(b for gap, b in pairs if gap <= tied) if tied < self.floor[a] else None

    def _searches(self, alive: Labels) -> list[tuple[Labels, Neighbors]]:
        """A k-d tree sees distance alone, which bounds the linkage well only among classes of
        about one size. So each band of sizes has a tree of its own."""
        bands = [alive]
        if self.centers.shape[1] <= FEW_VARIABLES:
            doublings = np.log2(self.sizes[alive] / self.sizes[alive].min())
            band = doublings // (3 if self.centers.shape[1] <= 4 else 1)  # wider in low dimension
            bands = [alive[band == number] for number in np.unique(band)]
        return [(rows, Neighbors(self.centers[rows], self.sizes[rows])) for rows in bands]

    def _search(self, rows: Labels, searches: list[tuple[Labels, Neighbors]], k: int) -> Labels:
        """List candidates among k neighbours in each band; return the classes that need more."""
        floor = np.full(len(rows), np.inf)
        lists = []
        for members, neighbors in searches:
            found, band_floor = neighbors.search(self.centers[rows], k, self.sizes[rows])
            floor = np.minimum(floor, band_floor)
            lists.append(members[found])
        others = np.hstack(lists)
        gaps = self._choose(rows, others)
        self._make_room(int((gaps <= self.gap[rows, None] * TIED).sum(axis=1).max()))
        order = np.argsort(gaps, axis=1)
        width = min(self.candidates.shape[1], others.shape[1])
        self.candidates[rows] = self.nearest[rows, None]
        self.candidates[rows, :width] = np.take_along_axis(others, order[:, :width], axis=1)
        dropped = np.take_along_axis(gaps, order[:, width : width + 1], axis=1)
        self.floor[rows] = np.minimum(floor, dropped.min(axis=1, initial=np.inf))
        return rows[self.gap[rows] * TIED >= floor]

    def _make_room(self, ties: int) -> None:
        """A list settles nothing unless it holds all the classes that are tied for nearest."""
        n, width = self.candidates.shape
        extra = min(ties, 16 * BLOCK // n) - width
        if extra > 0:
            self.candidates = np.pad(self.candidates, [(0, 0), (0, extra)], mode="edge")

    def _choose(self, rows: Labels, others: Labels) -> Floats:
        gaps = self.linkages(rows, others)
        self.gap[rows] = gaps.min(axis=1)
        tied = gaps <= self.gap[rows, None] * TIED
        self.nearest[rows] = np.where(tied, others, len(self.owner)).min(axis=1)
        return gaps
