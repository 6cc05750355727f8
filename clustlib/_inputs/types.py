"""The kinds of argument that public functions take, and the arrays that inner functions take."""

from collections.abc import Hashable, Mapping, Sequence
from typing import TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from .._results import Partition

Floats: TypeAlias = NDArray[np.float64]
Labels: TypeAlias = NDArray[np.intp]
Seed: TypeAlias = int | np.random.Generator | None

PointsLike: TypeAlias = ArrayLike | pd.DataFrame | pd.Series
MatrixLike: TypeAlias = ArrayLike | pd.DataFrame
TableLike: TypeAlias = PointsLike | Sequence[Sequence[object]] | Mapping[str, Sequence[object]]
LabelsLike: TypeAlias = ArrayLike | Sequence[Hashable] | pd.Series | Mapping | Partition
WeightsLike: TypeAlias = ArrayLike | pd.Series | Mapping
