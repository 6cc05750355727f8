"""The figure of the chapter on the reader's own data."""

from collections.abc import Iterable, Iterator
from itertools import combinations

import numpy as np
import pandas as pd

from ..._language import say
from ...encoding import encode
from ...plot.style import INK, MUTED, class_style, panels
from ..explorer import Explorer, Frame, explore


def three_categories(cyclists: Iterable[int], opening: int) -> Explorer:
    """Show the triangle that three coded categories form, among 120 people, as one gets rarer."""
    means, setting = [say("bus"), say("car"), say("bicycle")], say("Cyclists")

    def frames() -> Iterator[Frame]:
        for count in cyclists:
            counts = [(120 - count) // 2, (120 - count) // 2, count]
            coded = encode(pd.DataFrame({"by": np.repeat(means, counts)}))
            bus, car, bicycle = coded.drop_duplicates().to_numpy()
            base, side = np.linalg.norm(bus - car), np.linalg.norm(bus - bicycle)
            corners = np.array([[0, -base / 2], [0, base / 2], [np.sqrt(side**2 - base**2 / 4), 0]])
            figure, ax = panels(height=2.7)
            for first, second in combinations(corners, 2):
                ax.plot(*np.transpose([first, second]), color=MUTED, zorder=1)
            for q, shift in enumerate([(0, -0.65), (0, 0.45), (0.3, 0.4)]):
                ax.scatter(*corners[q], s=15 + 3 * counts[q], **class_style(q))
                ax.text(*corners[q] + shift, f"{means[q]} ({counts[q]})", ha="center", color=INK)
            ax.set(xlim=(-1, 9.3), ylim=(-2.1, 2.1), aspect="equal")
            ax.set(xlabel="distance", ylabel="distance")
            caption = say(
                "{count} of the 120 people cycle. The distance is {base:.1f} from bus to car, "
                "and {side:.1f} from each of them to bicycle.",
                count=count,
                base=base,
                side=side,
            )
            yield Frame({setting: count}, figure, caption)

    return explore(say("Three categories after coding"), frames(), opening={setting: opening})
