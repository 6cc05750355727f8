"""Kinds of generated data with known classes. A class of −1 is noise, and is not scored."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator

Numbers = Any  # one number, or nested lists of them
Sample = tuple[np.ndarray, np.ndarray]
Kind = Callable[[Generator], Sample]


def blobs(sizes: Numbers, centers: Numbers, spreads: Numbers, rng: Generator) -> Sample:
    places = np.asarray(centers, dtype=float)
    truth = np.repeat(np.arange(len(places)), np.asarray(sizes))
    noise = rng.normal(size=(len(truth), places.shape[1]))
    return places[truth] + np.broadcast_to(spreads, len(places))[truth, None] * noise, truth


def scattered_blobs(k: int, size: int, apart: float, rng: Generator) -> Sample:
    """Blobs of spread 1, whose centres are at least ``apart`` from each other."""
    centers = [np.zeros(2)]
    while len(centers) < k:
        place = rng.uniform(0, 1.45 * apart * np.sqrt(k), 2)
        if np.linalg.norm(np.array(centers) - place, axis=1).min() >= apart:
            centers.append(place)
    return blobs(size, centers, 1, rng)


def arcs(sizes: Numbers, rows: Numbers, noise: float, rng: Generator, even: bool = False) -> Sample:
    """A row gives a centre (x, y), a first and a last radius, a first and a last angle / π."""
    truth = np.repeat(np.arange(len(np.asarray(rows))), np.asarray(sizes))
    x, y, r0, r1, a0, a1 = np.asarray(rows, dtype=float)[truth].T
    t = np.arange(len(truth)) * len(set(truth)) / len(truth) % 1 if even else rng.random(len(x))
    z = x + 1j * y + (r0 + t * (r1 - r0)) * np.exp(1j * np.pi * (a0 + t * (a1 - a0)))
    return np.column_stack([z.real, z.imag]) + rng.normal(0, noise, (len(z), 2)), truth


def boxes(sizes: Numbers, corners: Numbers, rng: Generator) -> Sample:
    """Uniform rectangles, each given as (left, bottom, right, top)."""
    truth = np.repeat(np.arange(len(np.asarray(corners))), np.asarray(sizes))
    own = np.asarray(corners)[truth]
    return rng.uniform(own[:, :2], own[:, 2:]), truth


def together(first: Kind, second: Kind, rng: Generator) -> Sample:
    (x, a), (y, b) = first(rng), second(rng)
    return np.vstack([x, y]), np.r_[a, b + a.max() + 1]


def with_strays(kind: Kind, share: float, clump: int, margin: float, rng: Generator) -> Sample:
    """Add strays in clumps, in the box of the points widened by ``margin`` times its size."""
    x, truth = kind(rng)
    size = np.ptp(x, axis=0)
    shape = (max(1, int(share * len(x) / clump)), x.shape[1])
    places = rng.uniform(x.min(axis=0) - margin * size, x.max(axis=0) + margin * size, shape)
    strays = rng.normal(np.repeat(places, clump, axis=0), 0.01 * size)
    return np.vstack([x, strays]), np.r_[truth, np.full(len(strays), -1)]


def crossed_bars(rng: Generator) -> Sample:
    """Close, dense shapes, with noise everywhere and a thin line of noise across them."""
    corners = [[0, 0, 10, 1.2], [0, 1.7, 1.2, 7], [1.7, 5.8, 10, 7], [1.7, 1.7, 6, 4], [7, 2, 8, 5]]
    x, truth = with_strays(partial(boxes, [600, 320, 500, 500, 150], corners), 0.07, 1, 0.05, rng)
    along = rng.uniform(0, 10, 60)
    line = np.column_stack([along, 0.7 * along + rng.normal(0, 0.05, 60)])
    return np.vstack([x, line]), np.r_[truth, np.full(60, -1)]


def stretched(rng: Generator) -> Sample:
    x, truth = blobs(150, [[-9, -5], [-4.5, 0], [2, 0.5]], 1, rng)
    return x @ [[0.6, -0.6], [-0.4, 0.8]], truth


def heavy_tails(rng: Generator) -> Sample:
    truth = np.repeat([0, 1, 2], 150)
    return 6 * np.eye(3)[truth] + rng.standard_t(2, (450, 3)), truth


def skewed(rng: Generator) -> Sample:
    x, truth = blobs([200, 120, 80], 3.5 * np.eye(8)[:3] + [[0], [0.5], [1]], 1, rng)
    return np.exp(x / 3), truth


def ratings(rng: Generator) -> Sample:
    x, truth = blobs(200, 1.5 + 2.5 * np.eye(3), 0.7, rng)
    return np.clip(x.round(), 1, 5), truth


def rounded_rings(rng: Generator) -> Sample:
    x, truth = RINGS(rng)
    return (x * 5).round(), truth


ROUND = [[0, 0, r, r, 0, 2] for r in (1, 2, 3)]
MOONS = partial(arcs, 150, [[0, 0, 1, 1, 0, 1], [1, 0.5, 1, 1, 1, 2]], 0.08)
RINGS = partial(arcs, [100, 200, 300], ROUND, 0.11)
LINES = partial(boxes, 100, [[0, y, 10, y + 0.3] for y in (0, 1.5, 3)])
FIFTEEN = partial(scattered_blobs, 15, 60, 8)
BARS = partial(
    boxes,
    [500, 400, 400, 200, 300],
    [[0, 0, 10, 1], [0, 2, 1, 10], [2, 9, 10, 10], [3, 4, 5, 6], [7, 2, 8, 8]],
)
PAIR = partial(blobs, 150, [[0, 0], [8, 0]], 1)
ARMS = [[0, 0, 1, 9, a, a + 8] for a in (0, 1)]

KINDS: dict[str, dict[str, Kind]] = {
    "Strays in clumps": {
        "lines": partial(with_strays, LINES, 0.1, 6, 1),
        "moons": partial(with_strays, MOONS, 0.1, 15, 1),
        "rings": partial(with_strays, RINGS, 0.06, 4, 0.5),
        "15 blobs": partial(with_strays, FIFTEEN, 0.08, 5, 0.5),
    },
    "Spread strays": {
        "moons": partial(with_strays, MOONS, 0.03, 1, 2),
        "lines": partial(with_strays, LINES, 0.1, 1, 1),
        "15 blobs": partial(with_strays, FIFTEEN, 0.08, 1, 0.5),
        "2 blobs": partial(with_strays, PAIR, 0.1, 1, 3),
    },
    "Background noise": {
        "bars": partial(with_strays, BARS, 0.1, 1, 0.05),
        "bars crossed by a line": crossed_bars,
        "rings": partial(with_strays, RINGS, 0.1, 1, 0.05),
        "moons": partial(with_strays, MOONS, 0.2, 1, 0.1),
        "moons in a wide field": partial(with_strays, MOONS, 0.25, 1, 0.5),
        "15 blobs": partial(with_strays, FIFTEEN, 0.1, 1, 0),
    },
    "Tight spirals": {
        "two arms": partial(arcs, 450, ARMS, 0.05, even=True),
        "noisy": partial(arcs, 600, ARMS, 0.08, even=True),
        "three arms": partial(
            arcs, 110, [[0, 0, 1, 6, a / 3, a / 3 + 3] for a in (0, 2, 4)], 0.04, even=True
        ),
    },
    "Lines and rings": {
        "lines": LINES,
        "moons": MOONS,
        "rings": RINGS,
        "rings of equal sizes": partial(arcs, 200, ROUND, 0.08),
        "bars": BARS,
        "blobs in a ring": partial(
            together,
            partial(arcs, 120, [[0, 0, 7, 7, 0, 2]], 0.35),
            partial(blobs, 100, [[-2.4, 0], [2.4, 0]], 1),
        ),
    },
    "A very small far class": {
        "of 3": partial(blobs, [150, 150, 3], [[0, 0], [8, 0], [30, 30]], 1),
        "of 5, beside touching blobs": partial(blobs, [60, 60, 5], [[0, 0], [4, 0], [0, 15]], 1),
        "of 10, beside one blob": partial(blobs, [400, 10], [[0, 0], [15, 0]], 1),
        "three of 15": partial(
            blobs, [400, 400, 15, 15, 15], [[0, 0], [7, 0], [25, 0], [25, 12], [35, 6]], 1
        ),
    },
    "Unequal sizes or spreads": {
        "sizes": partial(blobs, [400, 80, 25], [[0, 0], [5, 0], [0, 5]], 1),
        "spreads": partial(blobs, 150, [[-9, -5], [-4.5, 0], [2, 0.5]], [1, 2.5, 0.5]),
        "dense beside sparse": partial(blobs, 100, [[0, 0], [6, 0]], [0.2, 2]),
        "a sparse small class": partial(
            blobs, [300, 300, 50], [[0, 0], [3, 0], [9, 9]], [0.5, 0.5, 2]
        ),
        "boxes": partial(boxes, [400, 100, 60], [[0, 0, 4, 4], [4.8, 0, 7, 4], [0, 5, 7, 6]]),
    },
    "Touching blobs": {
        "two": partial(blobs, 400, [[0, 0], [3.5, 0]], 1),
        "four": partial(blobs, 100, [[0, 0], [4, 0], [0, 4], [4, 4]], 1),
        "five, small": partial(scattered_blobs, 5, 25, 4),
        "stretched": stretched,
        "heavy tails": heavy_tails,
    },
    "Many blobs": {
        "15": FIFTEEN,
        "15, touching": partial(scattered_blobs, 15, 100, 3.5),
        "30": partial(scattered_blobs, 30, 40, 4.5),
    },
    "Many variables": {
        "10": partial(blobs, 80, 3 * np.eye(10)[:5], 1),
        "50": partial(blobs, 100, 4 * np.eye(50)[:3], 1),
        "30, unequal spreads": partial(blobs, [220, 130], 5 * np.eye(30)[:2], [1, 1.7]),
        "8, skewed": skewed,
    },
    "Ties": {"ratings from 1 to 5": ratings, "rounded rings": rounded_rings},
}
