from math import log

import numpy as np
import pytest
from scipy.stats import hypergeom

from clustlib._fast.hypergeometric import log_tail


@pytest.mark.parametrize(("h", "step"), [(1500, 1), (1500, -1), (1600, 1), (1300, -1), (0, -1)])
def test_leaving_out_distant_terms_changes_no_tail(h, step):
    terms = hypergeom(10_000, 3000, 5000).logpmf(np.arange(h, 3001 if step > 0 else -1, step))
    terms[0] -= log(2)
    assert log_tail(h, 5000, 3000, 10_000, step) == pytest.approx(np.logaddexp.reduce(terms))
