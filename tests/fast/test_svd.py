import numpy as np
import pytest

from clustlib._fast import svd
from clustlib.axes import axes_of_inertia


@pytest.mark.parametrize("shape", [(100, 4), (9, 8), (4, 30)])
def test_blocks_give_the_plain_axes(shape, monkeypatch):
    monkeypatch.setattr(svd, "BLOCK", 7)
    rng = np.random.default_rng(0)
    z, m = rng.normal(size=shape), rng.dirichlet(np.ones(shape[0]))
    z -= m @ z
    rank = min(shape[0] - 1, shape[1])
    (inertias, axes), (plain_inertias, plain_axes) = svd.weighted_svd(z, m), axes_of_inertia(z, m)
    assert inertias[inertias > 0] == pytest.approx(plain_inertias[:rank])
    assert abs(axes[:, :rank].T @ plain_axes[:, :rank]) == pytest.approx(np.eye(rank), abs=1e-8)


def test_a_very_thin_direction_keeps_its_inertia():
    z = np.array([[1, 1e-9], [1, -1e-9], [-1, 1e-9], [-1, -1e-9]]) @ [[0.6, 0.8], [-0.8, 0.6]]
    assert svd.weighted_svd(z, np.full(4, 0.25))[0] == pytest.approx([1, 1e-18], rel=1e-5, abs=0)
