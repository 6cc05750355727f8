"""The figure of the chapter on relations."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from ..._language import say
from ...plot.matrices import heatmap
from ...plot.relations import arrows, on_a_circle
from ...plot.style import COLORS, panels
from ...relations import transitivity_witness
from ..explorer import Explorer, Frame, explore


def resemblance_thresholds(table: pd.DataFrame) -> Explorer:
    """Relate the rows that agree on at least t variables, for each t, and test transitivity."""
    rows, names = table.to_numpy(), table.index
    agreements = (rows[:, None] == rows[None, :]).sum(axis=2)
    setting = say("Agreements required")

    def frames() -> Iterator[Frame]:
        for threshold in range(table.shape[1] + 1):
            related = agreements >= threshold
            figure, (left, right) = panels(1, 2)
            heatmap(agreements, names=names, title=say("Agreements"), colorbar=False, ax=left)
            arrows(related, names=names, title=say("At least {t}", t=threshold), ax=right)
            witness = transitivity_witness(related)
            if witness is None:
                count = len(np.unique(related, axis=0))
                caption = say(
                    "An equivalence, with {count} classes."
                    if count > 1
                    else "An equivalence, with {count} class.",
                    count=count,
                )
            else:
                ends = on_a_circle(len(names))[[witness[0], witness[2]]]
                right.plot(*ends.T, color=COLORS[1], ls="--", lw=2)
                i, j, ell = names[list(witness)]
                caption = say(
                    "Not transitive: {i} R {j} and {j} R {ell}, but not {i} R {ell}.",
                    i=i,
                    j=j,
                    ell=ell,
                )
            yield Frame({setting: threshold}, figure, caption)

    opening = {setting: table.shape[1] // 2 + 1}
    return explore(say("Resemblance, for each threshold"), frames(), opening=opening)
