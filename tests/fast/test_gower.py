import numpy as np
import pytest

from clustlib._fast.gower import gower_by_blocks
from clustlib.distances import gower


@pytest.mark.parametrize("n", [1, 7, 300])
@pytest.mark.parametrize("missing", [0, 0.2])
def test_blocks_give_the_plain_values_to_the_last_digit(n, missing):
    rng = np.random.default_rng(n)
    x = np.column_stack([rng.normal(size=(n, 2)), rng.integers(4, size=(n, 2)), np.ones((n, 2))])
    x[1:, 1:][rng.random((n - 1, 5)) < missing] = np.nan
    is_nominal = [False, False, False, True, True, False]
    assert (gower_by_blocks(x, is_nominal) == gower(x, is_nominal)).all()
