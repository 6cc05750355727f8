"""A matrix as a picture: a relation, costs, distances or a contingency table."""

from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from .. import _inputs
from .._inputs import Floats, Labels, LabelsLike, MatrixLike, Table
from .._inputs.tables import columns_as_rows
from .._language import say
from .._writing import with_decimal_mark
from .style import COLORS, INK, TickFormatter, axes_or_new, plain

MAX_NAMED = 30  # beyond this, names along an axis would overlap
MAX_ANNOTATED = 12


def heatmap(
    matrix: MatrixLike,
    *,
    names: Iterable[Hashable] | None = None,
    labels: LabelsLike | None = None,
    title: str | None = None,
    annotate: bool | None = None,
    colorbar: str | bool | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a matrix in shades of blue, or from blue (negative) to red if it has negative cells.

    Parameters
    ----------
    matrix : table of numbers
        A DataFrame brings its own names.
    names : list, optional
        The names of the individuals of a square matrix.
    labels : labels, optional
        Sort the individuals of a square matrix by class, and frame each class's block.
    title : str, optional
    annotate : bool, optional
        Write the values in the cells; by default, up to 12 rows and columns.
    colorbar : bool or str, optional
        Draw the scale, with this title; by default, when the values are not written.
    ax : Axes, optional
        Where to draw; a new figure by default.

    Examples
    --------
    >>> ax = heatmap([[0, 5, 1], [5, 0, 4], [1, 4, 0]], names="abc", labels=[0, 1, 0])
    """
    table = _inputs.numbers(matrix, "matrix")
    if labels is not None:
        table = columns_as_rows(table)
    values = table.values
    rows, columns = _names(table, names)
    sizes = None
    if labels is not None:
        order, sizes = _by_class(table, labels)
        values = values[np.ix_(order, order)]
        rows, columns = (axis and [axis[i] for i in order] for axis in (rows, columns))
        if rows is None and len(order) <= MAX_NAMED:
            rows = columns = order.tolist()
    ax = axes_or_new(ax)
    top = float(np.abs(values).max()) or 1.0
    colors, bottom = ("RdBu_r", -top) if values.min() < 0 else ("Blues", 0.0)
    aspect: Any = "equal" if len(values) == values.shape[1] else "auto"
    image = ax.imshow(values, cmap=colors, vmin=bottom, vmax=top, aspect=aspect)
    annotate = max(values.shape) <= MAX_ANNOTATED if annotate is None else annotate
    if annotate:
        _write_values(ax, values, top)
    if colorbar or (colorbar is None and not annotate and not np.isin(values, (0, 1)).all()):
        text = plain(colorbar) if isinstance(colorbar, str) else ""
        ax.figure.colorbar(image, ax=ax, shrink=0.85, label=text, format=TickFormatter())
    if sizes is not None:
        _frame_blocks(ax, sizes, INK if bottom < 0 else COLORS[4])
    _name_axes(ax, table, rows, columns, by_class=sizes is not None)
    if title:
        ax.set_title(plain(title), fontsize=11)
    return ax


def _names(table: Table, names: Iterable[Hashable] | None) -> tuple[Any, Any]:
    """The names of the rows and of the columns, or None for each."""
    if names is not None:
        names, shape = list(names), table.values.shape
        if shape != (len(names), len(names)):
            raise ValueError(
                f"there are {len(names)} names for a matrix of shape {shape}: give one for "
                "each row of a square matrix, or pass a DataFrame"
            )
        return names, names
    if table.names is not None:
        return list(table.index), list(table.header)
    return None, None


def _by_class(table: Table, labels: LabelsLike) -> tuple[Labels, Labels]:
    """The order that brings each class together, and the sizes of the classes."""
    if len(table) != table.values.shape[1]:
        raise ValueError(f"labels need a square matrix, not one of shape {table.values.shape}")
    codes = _inputs.labels(labels, table).codes
    return np.argsort(codes, kind="stable"), np.bincount(codes)


def _frame_blocks(ax: Axes, sizes: Labels, color: str) -> None:
    for corner, size in zip(np.cumsum(sizes) - sizes - 0.5, sizes, strict=True):
        block = Rectangle((corner, corner), size, size, fill=False, color=color, linewidth=2)
        ax.add_patch(block).set(clip_on=False, zorder=3)


def _write_values(ax: Axes, values: Floats, top: float) -> None:
    size = 10 if max(values.shape) <= 7 else 8
    cleaned = np.where(np.abs(values) < 1e-12 * top, 0.0, values)  # zeros, but for rounding error
    for (i, j), value in np.ndenumerate(cleaned):
        text = f"{value:.0f}" if 10 <= abs(value) < 1e6 and value % 1 == 0 else f"{value:.3g}"
        color = "white" if abs(value) > 0.6 * top else INK
        text = with_decimal_mark(text.replace("-", "−"))
        ax.text(j, i, text, ha="center", va="center", color=color, size=size)


def _name_axes(ax: Axes, table: Table, rows: Any, columns: Any, by_class: bool) -> None:
    values, titles = table.values, (table.index.name, table.header.name)
    axes = zip(
        (ax.yaxis, ax.xaxis),
        (rows, columns),
        values.shape,
        titles,
        (say("row $i$"), say("column $j$")),
        strict=True,
    )
    for axis, names, count, title, index in axes:
        if count <= MAX_NAMED and (names or count <= MAX_ANNOTATED):
            axis.set_ticks(range(count), [plain(name) for name in names or range(count)])
            axis.set_tick_params(length=0, labelsize=10 if count <= MAX_ANNOTATED else 7)
        elif by_class:
            axis.set_ticks([])
        else:
            axis.get_major_locator().set_params(integer=True)  # type: ignore[call-arg]
        is_sorted = by_class and count > MAX_NAMED
        default = say("{index}, sorted by class", index=index) if is_sorted else index
        axis.set_label_text(default if title is None else plain(title))
    longest = max(len(str(name)) for name in columns or [""])
    if longest > 2 and longest * values.shape[1] > 22 and values.shape[1] <= MAX_NAMED:
        ax.tick_params(axis="x", labelrotation=90)
    ax.spines[:].set(visible=True, color="#cccccc")
