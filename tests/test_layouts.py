import igraph
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist

import clustlib as cl

edge_lists = st.lists(
    st.tuples(st.integers(0, 7), st.integers(0, 7), st.integers(1, 9)), min_size=1, max_size=15
)


@given(edge_lists)
def test_a_layout_keeps_vertices_apart_and_components_in_separate_boxes(edges):
    graph = cl.Graph.from_edges(*zip(*edges, strict=True), names=range(9))
    positions = cl.graph_layout(graph)
    assert pdist(positions).min() > 0.1
    for members in cl.classes(cl.components(graph)):
        low, high = positions[members].min(axis=0), positions[members].max(axis=0)
        assert np.flatnonzero(((low <= positions) & (positions <= high)).all(1)).tolist() == members


def test_a_ring_is_laid_out_as_a_circle_and_always_the_same():
    ring = igraph.Graph.Ring(12)
    positions = cl.graph_layout(ring)
    radii = np.linalg.norm(positions - positions.mean(axis=0), axis=1)
    assert np.ptp(radii) < 0.01 * radii.mean()
    assert np.array_equal(positions, cl.graph_layout(ring))


def test_a_large_layout_is_refused():
    with pytest.raises(ValueError, match="limit of 1.000.*igraph"):
        cl.graph_layout(igraph.Graph.Ring(1001))
