"""Reading a graph: from its list of edges, or from GML or GraphML through igraph."""

import html
import re
import tempfile
import warnings
from collections.abc import Sequence
from itertools import dropwhile, zip_longest
from pathlib import Path

import numpy as np
import pandas as pd

from ..graphs import Graph, as_graph
from .columns import Column, listed, one_spelling, read_numbers
from .layout import as_list, contents, from_header, header_and_columns, numbered, read_rows
from .text import Rows
from .values import MISSING, is_number, whole_or_text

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
    rows, separator, _ = read_rows(data, sheet, separator, decimal, as_list(skip_rows), encoding)
    if rows[min(rows)][0].startswith("%%MatrixMarket"):  # its line of sizes is like an edge
        raise ValueError("this is a Matrix Market file: use cl.as_graph(scipy.io.mmread(path))")
    if not header_row:
        rows = dict(dropwhile(lambda row: COMMENT.match(row[1][0]), rows.items())) or rows
    rows = from_header(rows, separator, header_row)
    if columns is None:
        _refuse_matrix(list(rows.values()))
    has_header = _has_header(rows) if header_row is None else header_row != 0
    header, found = header_and_columns(rows, has_header)
    numbered_rows = has_header and not header[0] and len(header) > 2  # as R and pandas write them
    known = {column.name: column for column in found[numbered_rows:]}
    chosen = _choose_columns(known) if columns is None else as_list(columns)
    if len(chosen) not in (2, 3) or not set(chosen) <= set(known):
        raise ValueError(f"the file has the columns {listed(list(known))}: {NAME_THEM}")

    sources, targets = known[chosen[0]], known[chosen[1]]
    cells = [end for pair in zip(sources.cells, targets.cells, strict=True) for end in pair]
    ends = Column("", cells, np.repeat(sources.rows, 2).tolist())
    if "" in ends.counts:
        row = ends.row("")
        raise ValueError(f"row {row} lacks a vertex: complete it, or pass skip_rows=[{row}]")
    vertices = list(ends.counts)
    names = ends.spread(vertices, whole_or_text(one_spelling(ends, vertices, ignore_case)))
    weights = _weights(known[chosen[2]], separator, decimal) if len(chosen) == 3 else None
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
    known = [vertices[key] for key in ("name", "label") if all(vertices.get(key, [""]))]
    if names := next(iter(known), vertices.get("id")):
        texts = [html.unescape(n) if isinstance(n, str) else f"{n:.15g}" for n in names]
        graph.vs["name"] = pd.Index(whole_or_text(numbered(texts))).tolist()
    if keys := list(filter(WEIGHT.fullmatch, graph.es.attributes())):
        weights = pd.Series(graph.es[max(keys, key=lambda key: key.lower() == "weight")])
        # Gephi leaves out a weight of 1.
        graph.es["weight"] = weights.replace("", None).astype(float).fillna(1).tolist()
    return as_graph(graph)


def _refuse_matrix(rows: list[list[str]]) -> None:
    """Refuse a square table with the same names along both sides, or a diagonal of zeros."""
    if len(rows) > 2 and all(len(row) == len(rows) for row in rows):
        named = rows[0][1:] == [row[0] for row in rows[1:]] and not any(map(is_number, rows[0]))
        zeros = all(row[i] == "0" for i, row in enumerate(rows))
        if zeros or (named and all(map(is_number, rows[1][1:]))):
            raise ValueError(
                "the file looks like a matrix, not a list of edges: "
                f"use cl.as_graph(cl.read_table(path)), or else {NAME_THEM}"
            )


def _has_header(rows: Rows) -> bool:
    row, (first, *rest) = min(rows), rows.values()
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
        name not in MISSING and any(cells) and Column(name, cells, []).kind == "number"
        for name, *cells in zip_longest(first, *rest, fillvalue="")
    )
    like_edge = not all(map(set(words[:2]).isdisjoint, rest)) or not (rest or like_header)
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
        others = [name for name in others if known[name].values and known[name].kind == "number"]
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
    odd = [cell for cell in column.counts if not is_number(cell)]
    if not odd:
        weights = read_numbers(column, separator, decimal)
        odd = [column.cells[i] for i in np.flatnonzero(~np.isfinite(weights) | (weights < 0))]
    if odd:
        cure = f"correct it, pass skip_rows=[{column.row(odd[0])}], or {NAME_THEM}"
        raise column.doubt(odd, f"is no weight, which is a number of 0 or more: {cure}")
    return weights
