"""Reading a graph: from its list of edges, or from GML or GraphML through igraph."""

import html
import re
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from ..graphs import Graph, as_graph
from .columns import MISSING, Column, listed, one_spelling, read_numbers
from .grid import Grid, as_list, below_title, contents, header_and_columns, numbered, read_grid
from .values import is_number, whole_or_text

END = r"(node|vertex|sommet|n(oe|œ)ud|name|nom|id|v)[ _.]?"
SOURCE = re.compile(rf"source|src|from|de|origine?|d[ée]part|{END}1", re.IGNORECASE)
TARGET = re.compile(rf"target|dst|to|vers|à|cible|destination|arriv[ée]e|{END}2", re.IGNORECASE)
WEIGHT = re.compile("weights?|poids|value|valeur|count", re.IGNORECASE)
NO_WEIGHT = re.compile(
    r"(id|year|ann[ée]e|date|timestamp|dist|distance|km|length|longueur|cost|co[uû]t)(\b|_)", re.I
)
COMMENT = re.compile(r"[#%]+(\s|$)")
NAME_THEM = 'name the columns to use, as in columns=["from", "to"] or ["from", "to", "weight"]'


def read_graph(
    path: str | Path,
    *,
    sheet: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header_row: int | None = None,
    columns: Sequence[str] | None = None,
    skip_rows: Sequence[int] = (),
    ignore_case: bool | None = None,
    encoding: str | None = None,
) -> Graph:
    """Read a file with a row for each edge, or a GML or GraphML file.

    Parameters
    ----------
    path
        The file. A row holds two vertices, and perhaps a weight.
    columns
        The columns of the two ends and, if there is one, of the weight. By default they are known
        by their headers, or else by their order.
    sheet, separator, decimal, header_row, skip_rows, ignore_case, encoding
        As for :func:`read_table`.

    Returns
    -------
    Graph
        Directions are dropped, and repeated edges add their weights.

    Notes
    -----
    The limit is 50 MB. GML and GraphML need igraph, which the browser lacks.

    Examples
    --------
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = Path(folder, "a.csv").write_text("from,to\\nAnne,Bob\\nBob,Eve\\n")
    ...     read_graph(Path(folder, "a.csv")).names
    ('Anne', 'Bob', 'Eve')
    """
    data, suffix = contents(path), Path(str(path).lower().removesuffix(".gz")).suffix
    if suffix in (".gml", ".graphml"):
        return _through_igraph(data, suffix[1:])
    grid = read_grid(data, sheet, separator, decimal, skip_rows, encoding)
    if grid.cells[0, 0].startswith("%%MatrixMarket"):  # its line of sizes is like an edge
        raise ValueError("this is a Matrix Market file: use cl.as_graph(scipy.io.mmread(path))")
    if not header_row:
        grid = grid[next((i for i, c in enumerate(grid.cells[:, 0]) if not COMMENT.match(c)), 0) :]
    grid = below_title(grid, header_row)
    if columns is None:
        _refuse_matrix(grid.cells)
    has_header = _has_header(grid) if header_row is None else header_row != 0
    header, found = header_and_columns(grid, has_header)
    numbered_rows = has_header and not header[0] and len(header) > 2  # as R and pandas write them
    known = {column.name: column for column in found[numbered_rows:]}
    chosen = _choose_columns(known) if columns is None else as_list(columns)
    if len(chosen) not in (2, 3) or not set(chosen) <= set(known):
        raise ValueError(f"the file has the columns {listed(list(known))}: {NAME_THEM}")

    pairs = np.column_stack([known[name].cells for name in chosen[:2]])
    ends = Column("", pairs.ravel(), found[0].rows.repeat(2))
    codes, vertices = ends.factors
    if "" in vertices:
        row = ends.row("")
        raise ValueError(f"row {row} lacks a vertex: complete it, or pass skip_rows=[{row}]")
    names = pd.Index(whole_or_text(one_spelling(ends, vertices.tolist(), ignore_case)))[codes]
    weights = _weights(known[chosen[2]], grid.separator, decimal) if len(chosen) == 3 else None
    return Graph.from_edges(names[0::2].tolist(), names[1::2].tolist(), weights)


def _through_igraph(data: bytes, kind: str) -> Graph:
    try:
        import igraph
    except ImportError:
        raise ValueError(
            f"a .{kind} file needs igraph, which is not installed and does not run in the browser: "
            "export the list of edges as CSV, or read the file on a computer that has igraph"
        ) from None
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        Path(folder, "graph").write_bytes(data)  # igraph warns of each attribute that it skips
        try:
            graph = igraph.Graph.Read(str(Path(folder, "graph")), format=kind)
            vertices = {key.lower(): graph.vs[key] for key in graph.vs.attributes()}
        except (igraph.InternalError, UnicodeDecodeError) as error:
            raise ValueError(f"the file is not valid {kind} ({error}): export it again") from None
    names = next((vertices[k] for k in ("name", "label", "id") if all(vertices.get(k, [""]))), None)
    if names := names or vertices.get("id"):
        texts = [html.unescape(n) if isinstance(n, str) else f"{n:.15g}" for n in names]
        graph.vs["name"] = pd.Index(whole_or_text(numbered(texts))).tolist()
    if keys := sorted(
        filter(WEIGHT.fullmatch, graph.es.attributes()), key=lambda k: k.lower() != "weight"
    ):
        # Gephi leaves out a weight of 1.
        graph.es["weight"] = (
            pd.Series(graph.es[keys[0]]).replace("", None).astype(float).fillna(1).tolist()
        )
    return as_graph(graph)


def _refuse_matrix(cells: np.ndarray) -> None:
    """Refuse a square table with the same names along both sides, or a diagonal of zeros."""
    if len(cells) == cells.shape[1] > 2:
        named = (cells[0, 1:] == cells[1:, 0]).all() and not any(map(is_number, cells[0]))
        if (named and all(map(is_number, cells[1, 1:]))) or (cells.diagonal() == "0").all():
            raise ValueError(
                "the file looks like a matrix, not a list of edges: "
                f"use cl.as_graph(cl.read_table(path)), or else {NAME_THEM}"
            )


def _has_header(grid: Grid) -> bool:
    first, rest, row = grid.cells[0], grid.cells[1:], grid.rows[0]
    words = [cell for cell in first if cell]
    if len(words) < 2:
        raise ValueError(
            f"row {row} has one cell, and an edge needs two: "
            "check the file, or name what stands between the cells with separator="
        )
    if any(map(is_number, words)):
        return False
    names_ends = any(map(SOURCE.fullmatch, words)) and any(map(TARGET.fullmatch, words))
    like_header = names_ends or any(
        name not in MISSING and any(cells) and Column(name, cells, grid.rows).kind == "number"
        for name, cells in zip(first, rest.T, strict=True)
    )
    like_edge = not set(words[:2]).isdisjoint(rest.flat) or not (len(rest) or like_header)
    if like_header != like_edge:
        return like_header
    raise ValueError(
        f"row {row} ({listed(words)}) could be the header or an edge: "
        f"give the header's row, as in header_row={row}, or header_row=0 if there is none"
    )


def _choose_columns(known: dict[str, Column]) -> list[str]:
    sources, targets, weights = (list(filter(r.fullmatch, known)) for r in (SOURCE, TARGET, WEIGHT))
    named = len(sources) == len(targets) == 1
    others = [name for name in known if name not in weights]
    ends = sources + targets if named else others[:2]
    others = [name for name in others if name not in ends]
    if named:  # a label or a type of edge is no weight
        others = [
            name for name in others if known[name].kind == "number" and any(known[name].cells)
        ]
    if len(ends) == 2 and len(weights) == 1 and (named or not others):
        return ends + weights
    if weights or len(others) > 1 or (others and others[0] != list(known)[2]):
        raise ValueError(
            f"it is not clear how to use the columns {listed(list(known))}: {NAME_THEM}"
        )
    if others and NO_WEIGHT.match(others[0]):
        raise ValueError(
            f"a weight is larger for closer vertices, and {others[0]!r} does not sound like one: "
            f"pass columns={ends} to leave it out, or columns={ends + others} to use it"
        )
    return ends + others


def _weights(column: Column, separator: str | None, decimal: str | None) -> np.ndarray:
    codes, distinct = column.factors
    valid = np.array(list(map(is_number, distinct)))[codes]
    if valid.all():
        weights = read_numbers(column, separator, decimal, None)
        valid = np.isfinite(weights) & (weights >= 0)
    if not valid.all():
        row, cell = column.rows[valid.argmin()], column.cells[valid.argmin()]
        raise ValueError(
            f"the weight in row {row}, column {column.name!r}, is {listed([cell])}, not a number "
            f"of 0 or more: correct it, pass skip_rows=[{row}], or {NAME_THEM}"
        )
    return weights
