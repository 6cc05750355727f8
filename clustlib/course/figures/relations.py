"""The figure of the chapter on relations."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from ...plot.matrices import heatmap
from ...plot.relations import arrows, on_a_circle
from ...plot.style import COLORS, panels
from ...relations import transitivity_witness
from ..explorer import Explorer, Frame, explore


def resemblance_thresholds(table: pd.DataFrame) -> Explorer:
    """Relate the rows that agree on at least t variables, for each t, and test transitivity."""
    rows, names = table.to_numpy(), table.index
    agreements = (rows[:, None] == rows[None, :]).sum(axis=2)
    setting = "Agreements required"

    def frames() -> Iterator[Frame]:
        for threshold in range(table.shape[1] + 1):
            related = agreements >= threshold
            figure, (left, right) = panels(1, 2)
            heatmap(agreements, names=names, title="Agreements", colorbar=False, ax=left)
            arrows(related, names=names, title=f"At least {threshold}", ax=right)
            witness = transitivity_witness(related)
            if witness is None:
                count = len(np.unique(related, axis=0))
                caption = f"An equivalence, with {count} class{'es' * (count > 1)}."
            else:
                ends = on_a_circle(len(names))[[witness[0], witness[2]]]
                right.plot(*ends.T, color=COLORS[1], ls="--", lw=2)
                i, j, ell = names[list(witness)]
                caption = f"Not transitive: {i} R {j} and {j} R {ell}, but not {i} R {ell}."
            yield Frame({setting: threshold}, figure, caption)

    opening = {setting: table.shape[1] // 2 + 1}
    return explore("Resemblance, for each threshold", frames(), opening=opening)
