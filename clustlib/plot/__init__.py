"""Figures. They draw results and compute none."""

from typing import TYPE_CHECKING

from .._lazy import on_first_use

if TYPE_CHECKING:
    from .bars import merge_heights, scree
    from .choices import criteria, criterion, silhouettes
    from .descriptions import class_profiles
    from .maps import category_map, correlation_circle, principal_plane
    from .matrices import heatmap
    from .networks import graph
    from .points import scatter
    from .relations import arrows
    from .spectra import spectrum
    from .style import class_style, panels, plain
    from .trees import dendrogram
else:
    __getattr__, __dir__ = on_first_use(__name__)

__all__ = [
    "arrows",
    "category_map",
    "class_profiles",
    "class_style",
    "correlation_circle",
    "criteria",
    "criterion",
    "dendrogram",
    "graph",
    "heatmap",
    "merge_heights",
    "panels",
    "plain",
    "principal_plane",
    "scatter",
    "scree",
    "silhouettes",
    "spectrum",
]
