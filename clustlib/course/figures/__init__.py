"""The interactive figures of the chapters."""

from typing import TYPE_CHECKING

from ..._lazy import on_first_use

if TYPE_CHECKING:
    from .aggregating import every_partition
    from .comparing import four_kinds_of_pair, shuffled_classes
    from .describing import normal_law, random_classes, shrink_and_join, turning_axis
    from .distances import unit_circles, units_and_neighbours
    from .graph_clustering import blurring_blocks, cut_edges, spectral_steps
    from .hierarchies import (
        bridged_groups,
        cut_the_tree,
        four_linkages,
        heights_against_dissimilarities,
        spanning_tree_steps,
    )
    from .how_many import (
        classes_and_silhouettes,
        data_and_reference,
        gaps_and_bandwidths,
        one_silhouette,
    )
    from .inertia import huygens, inertia_split
    from .kernels import spiral_bandwidths, three_graphs
    from .laplacian import (
        eigenvectors_on_graph,
        joining_components,
        laplacian_action,
        rows_normalized,
    )
    from .mixtures import (
        classes_by_every_method,
        em_ellipses,
        growing_radius,
        methods_and_shapes,
        six_shapes,
        two_normal_laws,
    )
    from .moving_centres import (
        awkward_groups,
        groups_and_classes,
        moving_centers,
        next_center_odds,
        two_rounds,
    )
    from .networks import classes_for_each_k, louvain_moves
    from .programme import bounds_and_costs, cost_graph, cube_of_three, rounds_of_cuts
    from .relations import resemblance_thresholds
    from .surveys import axes_kept, categories_among_individuals, typical_members
    from .your_data import three_categories
else:
    __getattr__, __dir__ = on_first_use(__name__)

__all__ = [
    "awkward_groups",
    "axes_kept",
    "blurring_blocks",
    "bounds_and_costs",
    "bridged_groups",
    "categories_among_individuals",
    "classes_and_silhouettes",
    "classes_by_every_method",
    "classes_for_each_k",
    "cost_graph",
    "cube_of_three",
    "cut_edges",
    "cut_the_tree",
    "data_and_reference",
    "eigenvectors_on_graph",
    "em_ellipses",
    "every_partition",
    "four_kinds_of_pair",
    "four_linkages",
    "gaps_and_bandwidths",
    "groups_and_classes",
    "growing_radius",
    "heights_against_dissimilarities",
    "huygens",
    "inertia_split",
    "joining_components",
    "laplacian_action",
    "louvain_moves",
    "methods_and_shapes",
    "moving_centers",
    "next_center_odds",
    "normal_law",
    "one_silhouette",
    "random_classes",
    "resemblance_thresholds",
    "rounds_of_cuts",
    "rows_normalized",
    "shrink_and_join",
    "shuffled_classes",
    "six_shapes",
    "spanning_tree_steps",
    "spectral_steps",
    "spiral_bandwidths",
    "three_categories",
    "three_graphs",
    "turning_axis",
    "two_normal_laws",
    "two_rounds",
    "typical_members",
    "unit_circles",
    "units_and_neighbours",
]
