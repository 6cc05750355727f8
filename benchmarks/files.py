"""What it costs to find and check the form of a file, beside pandas told the file's format."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import clustlib as cl

from .harness import Row, race


def run() -> Iterator[Row]:
    rng = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for n in (10_000, 100_000):
            table = pd.DataFrame(rng.normal(size=(n, 10)).round(4)).add_prefix("x")
            table.to_csv(path, sep=";", decimal=",")
            yield race(
                f"read_table, n = {n:,}, p = 10",
                partial(cl.read_table, path),
                "pandas.read_csv, told the format",
                partial(pd.read_csv, path, sep=";", decimal=",", index_col=0),
            )
