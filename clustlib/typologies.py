"""A typology: the first principal axes of a table, Ward's tree on them, and consolidation."""

from collections.abc import Hashable, Iterable
from pathlib import Path
from textwrap import fill

import numpy as np
import pandas as pd

from . import _inputs
from ._inputs import Floats, Table, TableLike, WeightsLike, shown
from ._language import say, speaking
from ._results import sizes_of
from ._writing import listed, number, percent
from .axes import fit_axes
from .classes_on_axes import ClassesOnAxes
from .describing import MAX_CLASSES
from .mixed import cut_and_consolidate, grow_tree
from .trees import Tree

LIMIT = _inputs.Limit(500_000, "Fit a sample of the rows, and give the others to .predict.")
WHOLE_TREE = 20_000  # rows; in a longer table the leaves are groups
GROUPS = 1_000
FEWEST, MOST = 3, 10  # classes that may be suggested
METHODS = {
    "PCA": "Principal component analysis of {p:,} standardised {p:variable|variables}.",
    "MCA": "Multiple correspondence analysis of {p:,} {p:variable|variables}.",
    "FAMD": "Factor analysis of mixed data, on {p:,} variables.",
}


def suggest_k(within: dict[int, float], candidates: range) -> int:
    """Return the k for which I_W(k) / I_W(k − 1) is least."""
    ratios = [within[k] / within[k - 1] for k in candidates]
    return candidates[np.argmin(ratios)]


class Typology(ClassesOnAxes):
    """Classes found on the first principal axes of a table.

    Attributes
    ----------
    labels, by_name, tree, stages, centers, inertia, cut_inertia
        As in ``MixedClassification``, for the coordinates on the axes that were kept.
    axes : PrincipalAxes
        All the axes of the active variables. Its ``missing`` and ``rare`` say what was set aside.
    active, illustrative : DataFrame
        The two parts of the table.
    weights : Series or None
        The weights, named after their column if they came from the table.
    rare : float
        The frequency under which a category was set aside.
    candidates : range
        The values among which k was suggested. It is empty if k was given.
    """

    @property
    def reason(self) -> str:
        """Why there are k classes."""
        return self.choices()["k"]

    def choices(self, language: str | None = None) -> dict[str, str]:
        """Say what was done, in "en" or "fr": a sentence for each choice, by subject."""
        with speaking(language):
            return self._choices()

    def _choices(self) -> dict[str, str]:
        axes, kept = self.axes, self.centers.shape[1]
        share = axes.inertia["share"].iloc[:kept].sum()
        told = {"method": say(METHODS[axes.method], p=self.active.shape[1])}
        if self.weights is not None:
            name = self.weights.name
            told["weights"] = (
                say("The individuals are weighted.")
                if name is None
                else say(
                    "The column “{name}” gives the weights, and is not used as a variable.",
                    name=name,
                )
            )
        if len(axes.missing):
            rows = int(self.active.isna().any(axis=1).sum())
            told["missing"] = say(
                "{count:,} missing {count:value|values}, in {n:,} {n:row|rows}, {count:is|are} put "
                "at the mean.",
                count=axes.missing.sum(),
                n=rows,
            )
        if len(axes.rare):
            rare = [f"{name} = {c} ({number(n)})" for (name, c), n in axes.rare.items()]
            told["rare"] = say(
                "Rare categories (under {share:g}%, or one individual) are put at the mean: "
                "{names}.",
                share=100 * self.rare,
                names=listed(rare, 12),
            )
        told["axes"] = say(
            "Ward's tree is built on {kept:,} {kept:axis|axes} of {all:,}, with {share} of the "
            "inertia.",
            kept=kept,
            all=len(axes.inertia),
            share=percent(share, 1),
        )
        if self.tree.n < len(self.labels):
            told["groups"] = say(
                "Its leaves are {count:,} small groups, made by k-means.", count=self.tree.n
            )
        told["k"] = self._why_k()
        between = 1 - np.array([self.cut_inertia, self.inertia]) / axes.eigenvalues[:kept].sum()
        before, after = (percent(value, 1) for value in between)
        told["consolidation"] = say(
            "Consolidation moves {n:,} {n:individual|individuals}. On the axes kept, the "
            "between-class inertia is {before} of the total before it, and {after} after.",
            n=self.moved,
            before=before,
            after=after,
        )
        return told

    def report(
        self,
        path: str | Path,
        *,
        language: str | None = None,
        title: str | None = None,
        source: str | Path | None = None,
        overwrite: bool = False,
        keep_both: bool = False,
    ) -> Path:
        """Write one HTML file: the choices made, the figures, each class, and the code.

        ``language`` is "en" or "fr", and by default that of ``set_language``. ``source`` names the
        file that the table came from, for the code that repeats the analysis.
        If ``path`` exists it is refused, unless ``overwrite`` or
        ``keep_both`` is given, as in ``save_classes``. Returns the path of the file.
        The limit is 20 classes.
        """
        from .files.writing import free_path, write_whole
        from .report import html_report  # it loads matplotlib

        path = free_path(path, [".html"], overwrite, keep_both)
        with speaking(language):
            write_whole(path, lambda: html_report(self, self.choices(), title, source).encode())
        return path

    def _why_k(self) -> str:
        if not self.candidates:
            return say("It is cut into {k:,} {k:class|classes}, as requested.", k=self.k)
        within = _within_inertias(self.tree, self.axes.eigenvalues[: self.centers.shape[1]].sum())
        fall = 1 - within[self.k] / within[self.k - 1]
        first, last = self.candidates[0], self.candidates[-1]
        text = say(
            "k = {k:,} is suggested: from k = {first} to {last}, it is where one more class "
            "lowers the within-class inertia by the largest proportion ({fall}).",
            k=self.k,
            first=first,
            last=last,
            fall=percent(fall),
        )
        if first > 2 and suggest_k(within, range(2, last + 1)) == 2:
            text += " " + say(
                "The first cut lowers it even more ({fall}), so consider k = 2 as well.",
                fall=percent(1 - within[2] / within[1]),
            )
        alone = int((np.bincount(self.labels) == 1).sum())
        if alone and self.k > 2:
            text += " " + say(
                "{n:,} {n:class has|classes have} only one individual, so consider fewer classes.",
                n=alone,
            )
        return text

    def __repr__(self) -> str:
        head = say(
            "Typology of {n:,} individuals: {sizes}",
            n=len(self.labels),
            sizes=sizes_of(self.labels),
        )
        lines = [fill(f"- {text}", 76, subsequent_indent="  ") for text in self.choices().values()]
        return "\n".join([head, *lines])


def typology(
    table: TableLike,
    k: int | None = None,
    *,
    axes: int | None = 5,
    illustrative: Iterable[Hashable] = (),
    weights: WeightsLike | str | None = None,
    rare: float = 0.02,
) -> Typology:
    """Find classes in a survey or a table of measurements, as FactoMineR's ``HCPC`` does.

    The individuals are placed on the first axes of ``principal_axes``. Ward's tree of these points
    is cut into k classes, which moving centres and transfers then consolidate.

    Parameters
    ----------
    table : DataFrame
        Numbers, dates and categories. Numeric codes need ``.astype("category")`` first.
    k : int, optional
        By default, the k from 3 to 10 (and at most n/2) for which I_W(k) / I_W(k − 1) is least
        in the tree. The result's ``reason`` says so, and tells when 2 would have done better.
    axes : int or None
        How many axes to keep, at most. ``None`` keeps them all.
    illustrative : list of column names
        Variables that describe the classes, but do not help to build them.
    weights : array, Series or column name, optional
        Only their proportions matter. A column of the table that gives them is not a variable.
    rare : float
        A category counts as missing if it is less frequent than this, or if one individual alone
        holds it and weighs less than 5%. Otherwise it could take an axis, and then a class.
        With ``rare=0``, every category is kept.

    Returns
    -------
    Typology
        Printed, it says what was done. See its ``describe``, ``predict`` and ``report``.

    Notes
    -----
    A missing value is put at the mean. The limits are 500 000 rows, 200 classes, and those of
    ``principal_axes``. Past 20 000 rows, the tree is built on 1 000 groups, as in
    ``mixed_classification``. Unlike ``HCPC``, the consolidation uses the weights. Its plain
    version is ``clustlib.mixed.consolidate``.

    References
    ----------
    Lê, Josse and Husson (2008), FactoMineR, Journal of Statistical Software 25(1).

    Examples
    --------
    >>> dogs = pd.DataFrame({"height": [30, 32, 58, 60], "coat": list("aabb")})
    >>> result = typology(dogs, 2)
    >>> result.labels.tolist(), result.predict({"height": 55, "coat": "b"}).tolist()
    ([0, 0, 1, 1], [1])
    """
    data = _inputs.variables(table, limit=LIMIT)
    (m, column), frame, n = _weights(data, weights), data.frame, len(data)
    if k is not None:
        k = _inputs.class_count(k, n)
        _inputs.check_size(k, MAX_CLASSES, "classes", "Use cl.kmeans on the coordinates.")
    kept = None if axes is None else _inputs.count(axes, "axes", minimum=1)
    active, others = _split(frame, illustrative, column)

    found = fit_axes(_inputs.Variables(active, data.names), m / m.sum(), rare)
    first = found.coordinates.iloc[:, :kept]
    points = Table(np.ascontiguousarray(first), data.names, first.columns)
    group, tree = grow_tree(points, m, n if n <= WHOLE_TREE else GROUPS, rng=0)
    candidates = range(0)
    # Equal rows may have coordinates that differ by rounding, and must never be split.
    distinct = int((tree.heights > _inputs.TIE**2 * tree.heights[-1]).sum()) + 1
    if k is not None and k > distinct:
        raise ValueError(f"only {distinct} individuals differ on these axes: choose k ≤ {distinct}")
    if k is None:
        most = min(MOST, max(2, round(n / 2)), distinct)
        candidates = range(min(FEWEST, most), most + 1)
        total = found.eigenvalues[:kept].sum()
        k = suggest_k(_within_inertias(tree, total), candidates)
    return Typology(
        **cut_and_consolidate(points, m, group, tree, k),
        axes=found,
        active=active,
        illustrative=others,
        weights=None if weights is None else pd.Series(m, frame.index, name=column, copy=True),
        rare=float(rare),
        candidates=candidates,
    )


def _within_inertias(tree: Tree, total: float) -> dict[int, float]:
    """I_W for the first cuts of the tree: the total inertia, less the last merges."""
    falls = np.cumsum([0, *tree.heights[::-1][:MOST]]) / tree.weights.sum()
    return {k: max(total - fall, 0) for k, fall in enumerate(falls, 1)}


def _weights(data: _inputs.Variables, weights: WeightsLike | str | None) -> tuple[Floats, Hashable]:
    """Return the weights, and the name of the column of the table that holds them, if any."""
    frame = data.frame
    if isinstance(weights, str):
        if weights not in frame:
            raise ValueError(f"weights: {shown(weights)} is not a column of the table")
        weights = frame[weights]
    m, name = _inputs.weights(weights, data), getattr(weights, "name", None)
    is_column = name in frame and frame[name].to_numpy().tolist() == m.tolist()
    return m, name if is_column else None


def _split(
    frame: pd.DataFrame, names: Iterable[Hashable], weights: Hashable
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the active columns and the illustrative ones. That of the weights is neither."""
    chosen = [names] if isinstance(names, str) else list(names)
    for name in chosen:
        if name not in frame:
            raise ValueError(f"illustrative: {shown(name)} is not a column of the table")
    frame = frame if weights is None else frame.drop(columns=[weights])
    is_illustrative = frame.columns.isin(chosen)
    if is_illustrative.all():
        raise ValueError("no variable is left to build the classes: leave one active at least")
    return frame.loc[:, ~is_illustrative].copy(), frame.loc[:, is_illustrative].copy()
