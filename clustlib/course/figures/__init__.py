"""The interactive figures of the chapters."""

from .aggregating import every_partition
from .comparing import four_kinds_of_pair, shuffled_classes
from .distances import unit_circles, units_and_neighbours
from .hierarchies import (
    bridged_groups,
    cut_the_tree,
    four_linkages,
    heights_against_dissimilarities,
    spanning_tree_steps,
)
from .how_many import classes_and_silhouettes
from .inertia import huygens, inertia_split
from .kernels import spiral_bandwidths
from .moving_centres import (
    awkward_groups,
    groups_and_classes,
    moving_centers,
    next_center_odds,
    two_rounds,
)
from .programme import cost_graph, cube_of_three, rounds_of_cuts
from .spectral import blurring_blocks, spectral_steps

__all__ = [
    "awkward_groups",
    "blurring_blocks",
    "bridged_groups",
    "classes_and_silhouettes",
    "cost_graph",
    "cube_of_three",
    "cut_the_tree",
    "every_partition",
    "four_kinds_of_pair",
    "four_linkages",
    "groups_and_classes",
    "heights_against_dissimilarities",
    "huygens",
    "inertia_split",
    "moving_centers",
    "next_center_odds",
    "rounds_of_cuts",
    "shuffled_classes",
    "spanning_tree_steps",
    "spectral_steps",
    "spiral_bandwidths",
    "two_rounds",
    "unit_circles",
    "units_and_neighbours",
]
