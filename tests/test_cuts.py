from itertools import product

import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import linalg

import clustlib as cl


@st.composite
def weights(draw):
    n = draw(st.integers(2, 7))
    cells = draw(st.lists(st.sampled_from([0, 0, 1, 2, 5]), min_size=n * n, max_size=n * n))
    upper = np.triu(np.reshape(cells, (n, n)), 1)
    return upper + upper.T


def cliques(*sizes):
    return linalg.block_diag(*(1 - np.eye(size) for size in sizes))


@given(weights())
def test_cuts_agree_with_networkx_and_respect_the_spectral_bounds(W):
    assume(W.sum(axis=1).all())
    peer = nx.Graph(W)
    bounds = [cl.laplacian_eigenpairs(W, 2, normalized=flag)[0].sum() for flag in (False, True)]
    for rest in list(product([0, 1], repeat=len(W) - 1))[1::5]:
        labels = [0, *rest]
        one, other = cl.classes(labels)
        size = nx.cut_size(peer, one, weight="weight")
        ratio, ncut = cl.ratio_cut(W, labels), cl.normalized_cut(W, labels)
        assert cl.cut(W, labels) == size
        assert ratio == pytest.approx(size / len(one) + size / len(other))
        assert ncut == pytest.approx(nx.normalized_cut_size(peer, one, weight="weight"))
        assert ratio >= bounds[0] - 1e-9 and ncut >= bounds[1] - 1e-9


def test_a_class_of_volume_zero_adds_nothing():
    assert cl.normalized_cut(cliques(2, 1), [0, 1, 2]) == 2


def test_the_normalised_cut_of_faint_weights():
    assert cl.normalized_cut([[0, 0.01], [0.01, 0]], [0, 1]) == 2
