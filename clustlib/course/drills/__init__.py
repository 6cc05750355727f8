"""Endless exercises to do by hand, each with its worked solution, in English and in French.

>>> drill = draw("pair-counts", seed=1)
>>> list(drill.answers)
['counts', 'wallace', 'jaccard', 'dice', 'rand']
>>> drill.check(**drill.answers)
✓ Right.
"""

from .catalogue import KINDS, draw, names
from .drill import Drill, Kind

__all__ = ["KINDS", "Drill", "Kind", "draw", "names"]
