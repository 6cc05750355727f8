"""The jumps of a tree: over what range of heights a cut gives k classes."""

import numpy as np
import pandas as pd

from ..trees import Tree
from .candidates import candidates


def tree_jumps(tree: Tree, max_k: int | None = None) -> pd.DataFrame:
    """Tabulate, for k = 2 to ``max_k``, the heights at which the tree has k classes.

    They run ``from`` the merge that leaves k classes ``to`` the next, and ``jump`` is the
    difference. The score is their quotient, ``jump ratio``, because Ward's last jump is usually
    the largest even when there are more than two clear classes.
    ``max_k`` is 10 by default (n/3 for a short table) and at most 50.

    >>> from clustlib import agglomerate
    >>> tree_jumps(agglomerate([0, 1, 3, 10], "single"))["jump ratio"].to_dict()
    {2: 3.5, 3: 2.0}
    """
    if not isinstance(tree, Tree):
        raise ValueError(
            f"tree must be a hierarchy, not a {type(tree).__name__}: pass cl.agglomerate(points)"
        )
    heights, n = tree.heights, tree.n
    ks = candidates(max_k, n, distinct=int(np.count_nonzero(heights)) + 1)
    merges = n - ks.to_numpy()  # this many leave k classes
    low, high = heights[merges - 1], heights[merges]
    table = pd.DataFrame({"from": low, "to": high, "jump": high - low}, index=ks)
    table["jump ratio"] = table["to"] / table["from"]  # infinite if k classes form at height 0
    return table
