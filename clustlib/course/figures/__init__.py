"""The interactive figures of the chapters."""

from .aggregating import every_partition
from .comparing import four_kinds_of_pair, shuffled_classes
from .distances import unit_circles, units_and_neighbours
from .hierarchies import bridged_groups, cut_the_tree
from .how_many import classes_and_silhouettes
from .inertia import inertia_split
from .kernels import spiral_bandwidths
from .moving_centres import moving_centers
from .programme import cost_graph, cube_of_three, rounds_of_cuts
from .spectral import blurring_blocks, spectral_steps

__all__ = [
    "blurring_blocks",
    "bridged_groups",
    "classes_and_silhouettes",
    "cost_graph",
    "cube_of_three",
    "cut_the_tree",
    "every_partition",
    "four_kinds_of_pair",
    "inertia_split",
    "moving_centers",
    "rounds_of_cuts",
    "shuffled_classes",
    "spectral_steps",
    "spiral_bandwidths",
    "unit_circles",
    "units_and_neighbours",
]
