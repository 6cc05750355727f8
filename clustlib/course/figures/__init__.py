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
