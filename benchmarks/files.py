"""What it costs to find and check the form of a file, beside pandas told the file's format."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import igraph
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
        pd.DataFrame(rng.normal(size=(20_000, 5))).add_prefix("x").to_csv(path, index=False)
        yield race(
            "read_table, n = 20,000, p = 5, 17 digits",
            partial(cl.read_table, path),
            "pandas.read_csv",
            partial(pd.read_csv, path),
        )
        edges = pd.DataFrame(rng.integers(20_000, size=(100_000, 2)), columns=["from", "to"])
        named = ("v" + edges.astype(str)).assign(weight=rng.uniform(size=len(edges)).round(3))
        for kind, table in {"numbered": edges, "named, with weights": named}.items():
            table.to_csv(path, index=False)
            yield race(
                f"read_graph, 100,000 edges, 20,000 vertices, {kind}",
                partial(cl.read_graph, path),
                "pandas.read_csv, then igraph",
                partial(_through_pandas, path, are_numbers=table is edges),
            )


def _through_pandas(path: Path, are_numbers: bool) -> igraph.Graph:
    edges = pd.read_csv(path)
    if are_numbers:
        return igraph.Graph(edges=edges.to_numpy())
    return igraph.Graph.DataFrame(edges, directed=False, use_vids=False)
