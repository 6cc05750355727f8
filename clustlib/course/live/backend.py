"""matplotlib's backend in the page: it draws with Agg, and ``plt.show()`` shows under the cell."""

import sys
from typing import Any

from matplotlib.backends.backend_agg import FigureCanvasAgg as FigureCanvas

from .outputs import Stream

__all__ = ["FigureCanvas", "show"]


def show(*_: Any, **__: Any) -> None:
    if isinstance(sys.stdout, Stream):
        sys.stdout.outputs.show_figures()
