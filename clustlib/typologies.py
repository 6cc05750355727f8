"""A typology: the first principal axes of a table, Ward's tree on them, and consolidation."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from pathlib import Path
from textwrap import fill
from typing import Literal

import numpy as np
import pandas as pd

from . import _inputs
from ._inputs import Floats, Table, TableLike, WeightsLike, shown
from ._language import say, speaking
from ._results import sizes_of
from ._writing import listed, number, percent
from .axes import PrincipalAxes, fit_axes
from .classes_on_axes import ClassesOnAxes
from .clear_cuts import are_apart, clear_cut, jump_ratios
from .describing import MAX_CATEGORIES, MAX_CLASSES
from .encoding import is_like_names
from .mixed import cut_and_consolidate, grow_tree
from .preparing import Preparation
from .trees import Tree

LIMIT = _inputs.Limit(500_000, "Fit a sample of the rows, and give the others to .predict.")
WHOLE_TREE = 20_000  # rows; in a longer table the leaves are groups
GROUPS = 1_000
MOST = 10  # classes that may be suggested
AXES = 5  # enough for the centres of six classes
STRONG, STABLE = 0.5, 0.75  # a mean silhouette, and a mean adjusted Rand index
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
        All the axes of the active variables. Its ``preparation``, ``missing`` and ``rare`` say
        what was done to them.
    active, illustrative : DataFrame
        The two parts of the table, in its own units, without what was set aside.
    unclassified : Index
        The rows that answer no active question. They have no class, and are in no other attribute.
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

    @property
    def runner_up(self) -> int | None:
        """Among the other candidates, the k with the largest jump ratio."""
        others = [k for k in self.candidates if k != self.k]
        return (
            max(others, key=jump_ratios(self.tree, self.candidates).__getitem__) if others else None
        )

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
        preparation = axes.preparation
        identifiers = preparation.identifiers + self._illustrative.identifiers
        told |= replace(preparation, identifiers=identifiers).sentences()
        if len(self.unclassified):
            told["unclassified"] = say(
                "{n:,} {n:row answers|rows answer} no active question, and {n:has|have} no class.",
                n=len(self.unclassified),
            )
        if len(axes.missing):
            rows = int(preparation.apply(self.active).isna().any(axis=1).sum())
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
        if not np.isnan(self.stability):
            told["quality"] = self._quality()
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
        k, last = self.k, self.candidates[-1]
        jump = jump_ratios(self.tree, self.candidates)[k]
        if not self._is_clear_cut:
            within = _within_inertias(
                self.tree, self.axes.eigenvalues[: self.centers.shape[1]].sum()
            )
            text = say(
                "k = {k:,} is suggested: no cut stands out, and from k = {first} to {last} it is "
                "where one more class lowers the within-class inertia by the largest proportion "
                "({fall}).",
                k=k,
                first=min(3, last),
                last=last,
                fall=percent(1 - within[k] / within[k - 1]),
            )
        elif k == _distinct(self.tree):
            text = say("k = {k:,} is suggested: the members of a class are at one point.", k=k)
        elif k == 2:
            text = say("k = 2 is suggested: the two main branches of the tree are far apart.")
        else:
            text = say(
                "k = {k:,} is suggested: the merge above this cut is {jump:,.1f} times as high as "
                "the merge under it, the largest ratio from k = 3 to {last}.",
                k=k,
                jump=jump,
                last=last,
            )
        if self.runner_up:
            text += " " + say("The runner-up is k = {k}.", k=self.runner_up)
        alone = int((np.bincount(self.labels) == 1).sum())
        if alone and self.k > 2:
            text += " " + say(
                "{n:,} {n:class has|classes have} only one individual, so consider fewer classes.",
                n=alone,
            )
        return text

    def _quality(self) -> str:
        text = say(
            "The mean silhouette is {silhouette}, and the stability is {stability}.",
            silhouette=number(self.silhouette, 2),
            stability=number(self.stability, 2),
        )
        points = self.coordinates.to_numpy()
        if self.silhouette < STRONG and not are_apart(points, self.shares, self.labels):
            text += " " + say("The classes are weak: some have no gap between them.")
        if self.stability < STABLE:
            text += " " + say(
                "The classes are unstable: they change when a fifth of the rows is left out."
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
    axes: int | Literal["auto"] | None = "auto",
    illustrative: Iterable[Hashable] | None = (),
    weights: WeightsLike | str | None = None,
    rare: float = 0.02,
    logarithms: bool = True,
    ordered: bool = True,
    tick_boxes: bool = True,
    several_answers: bool = True,
    drop_columns: bool = True,
    drop_rows: bool = True,
) -> Typology:
    """Find classes in a survey or a table of measurements, as FactoMineR's ``HCPC`` does.

    The columns are prepared, and the individuals are placed on the first axes of
    ``principal_axes``. Ward's tree of these points is cut into k classes, which moving centres and
    transfers then consolidate.

    Parameters
    ----------
    table : DataFrame
        Numbers, dates and categories. Codes with no order need ``.astype("category")`` first.
    k : int, optional
        By default, from 2 to 10 (and at most n/2): the cut that stands out in the tree, as
        ``clustlib.clear_cuts.clear_cut`` defines it. If none does, FactoMineR's choice: the k from
        3 for which I_W(k) / I_W(k − 1) is least. See the result's ``reason`` and ``runner_up``.
    axes : int, "auto" or None
        How many axes to keep, at most. ``None`` keeps them all. By default five; but nine, or k − 1
        if that is more, for over six classes, and nine if a cut stands out only there.
    illustrative : list of column names
        Variables that describe the classes, but do not help to build them.
    weights : array, Series or column name, optional
        Only their proportions matter. A column of the table that gives them is not a variable.
    rare : float
        A category counts as missing if it is less frequent than this, or if one individual alone
        holds it and weighs less than 5%. Otherwise it could take an axis, and then a class.
        With ``rare=0``, every category is kept.
    logarithms : bool
        If an amount has a skewness over 2, take the logarithm of those whose skewness is over 1.
        An amount is never negative, and counts only if the logarithm halves its skewness.
    ordered : bool
        Replace ordered categories, and usual scales in English or French, by their ranks.
        "Don't know" is then missing.
    tick_boxes : bool
        In a column that holds one mark or a blank, read the blank as no.
    several_answers : bool
        Turn cells such as "Bus;Train" into a yes or no for each answer. The question weighs as one.
    drop_columns : bool
        Set aside constant columns and identifiers.
    drop_rows : bool
        Set aside the rows that answer no active question. They get no class.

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
    (m, column), frame = _inputs.weights_and_column(weights, data), data.frame
    rules = {
        "logarithms": logarithms,
        "ordered": ordered,
        "tick_boxes": tick_boxes,
        "several_answers": several_answers,
        "drop_columns": drop_columns,
        "drop_rows": drop_rows,
    }
    for rule, is_on in rules.items():
        if not isinstance(is_on, bool | np.bool_):
            raise ValueError(f"{rule} must be True or False, not {shown(is_on)}")
    chosen = [rule for rule in rules if rules[rule]]
    active, others = _split(frame, illustrative, column)
    preparation, answered = _prepare(active, chosen)
    active, others, m = active.loc[answered, preparation.columns], others.loc[answered], m[answered]
    names = data.names if answered.all() else active.index
    described = _prepare_illustrative(others, chosen)
    if k is not None:
        k = _inputs.class_count(k, len(active))
        _inputs.check_size(k, MAX_CLASSES, "classes", "Use cl.kmeans on the coordinates.")

    found = fit_axes(active, m, rare, preparation, trusted=preparation.columns)
    trials = (_Trial(found, names, m, count, k is None) for count in _axis_counts(axes, k, found))
    trial = next(trials)
    for wider in trials:
        if wider.clear and (wider.clear > AXES + 1 or not trial.clear):
            trial = wider
    if k is not None and k > (distinct := _distinct(trial.tree)):
        raise ValueError(f"only {distinct} individuals differ on these axes: choose k ≤ {distinct}")
    ks, total = trial.candidates, found.eigenvalues[: trial.points.values.shape[1]].sum()
    k = k or trial.clear or suggest_k(_within_inertias(trial.tree, total), ks[1:] or ks)
    return Typology(
        **cut_and_consolidate(trial.points, m, trial.group, trial.tree, k),
        axes=found,
        active=active,
        illustrative=others.loc[:, described.columns],
        weights=None if weights is None else pd.Series(m, active.index, name=column, copy=True),
        rare=float(rare),
        candidates=ks,
        unclassified=frame.index[~answered],
        _is_clear_cut=trial.clear is not None,
        _rules=rules,
        _illustrative=described,
        _reading=dict(getattr(table, "attrs", {}).get("read_table", {})),
    )


class _Trial:
    """Ward's tree on some first axes and, if k is to be chosen, its candidates and clear cut."""

    def __init__(
        self, axes: PrincipalAxes, names: pd.Index | None, m: Floats, count: int, chooses: bool
    ) -> None:
        first, n = axes.coordinates.iloc[:, :count], len(m)
        self.points = Table(np.ascontiguousarray(first), names, first.columns)
        self.group, self.tree = grow_tree(self.points, m, n if n <= WHOLE_TREE else GROUPS, rng=0)
        self.candidates, self.clear = range(0), None
        if chooses:
            self.candidates = range(2, min(MOST, max(2, round(n / 2)), _distinct(self.tree)) + 1)
            self.clear = clear_cut(self.points.values, m, self.group, self.tree, self.candidates)


def _axis_counts(axes: int | str | None, k: int | None, found: PrincipalAxes) -> list[int]:
    """The numbers of axes to try. The centres of k classes may need k − 1."""
    available = len(found.inertia)
    if axes is None:
        return [available]
    if not (isinstance(axes, str) and axes == "auto"):
        return [_inputs.count(axes, "axes", minimum=1)]
    if k is None:
        return [AXES, MOST - 1] if available > AXES else [AXES]
    return [AXES if k <= AXES + 1 else max(MOST, k) - 1]


def _distinct(tree: Tree) -> int:
    """Equal rows may have coordinates that differ by rounding, and must never be split."""
    return int((tree.heights > _inputs.TIE**2 * tree.heights[-1]).sum()) + 1


def _within_inertias(tree: Tree, total: float) -> dict[int, float]:
    """I_W for the first cuts of the tree: the total inertia, less the last merges."""
    falls = np.cumsum([0, *tree.heights[::-1][:MOST]]) / tree.weights.sum()
    return {k: max(total - fall, 0) for k, fall in enumerate(falls, 1)}


def _prepare(active: pd.DataFrame, rules: list[str]) -> tuple[Preparation, np.ndarray]:
    """Return the preparation of the active columns, and which rows to classify."""
    preparation, answered = Preparation.of(active, rules), np.ones(len(active), dtype=bool)
    while "drop_rows" in rules and (empty := preparation.answers_nothing(active[answered])).any():
        answered[answered] = ~empty
        preparation = Preparation.of(active[answered], rules)  # their blanks may have misled a rule
    if not preparation.columns:
        raise ValueError(
            "no variable is left to build the classes. These are constant, or name or number the "
            f"rows: {listed(map(shown, active), 5)}. To use them, pass drop_columns=False"
        )
    return preparation, answered


def _prepare_illustrative(others: pd.DataFrame, rules: list[str]) -> Preparation:
    """Illustrative columns keep their units. Only names are set aside: they describe no class."""
    found = Preparation.of(others, {"tick_boxes", "several_answers"}.intersection(rules))
    for name, cells in others.items():
        if name in found.several_answers or _inputs.is_quantitative(cells):
            continue
        is_names = "drop_columns" in rules and is_like_names(cells.dropna())
        if is_names or cells.nunique() > MAX_CATEGORIES:
            found.columns.remove(name)
            found.identifiers.append(name)
    return found


def _split(
    frame: pd.DataFrame, names: Iterable[Hashable] | None, weights: Hashable
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the active columns and the illustrative ones. That of the weights is neither."""
    chosen = [names] if isinstance(names, str) else [] if names is None else list(names)
    for name in chosen:
        if name not in frame:
            raise ValueError(f"illustrative: {shown(name)} is not a column of the table")
    frame = frame if weights is None else frame.drop(columns=[weights])
    is_illustrative = frame.columns.isin(chosen)
    if is_illustrative.all():
        raise ValueError("no variable is left to build the classes: leave one active at least")
    return frame.loc[:, ~is_illustrative].copy(), frame.loc[:, is_illustrative].copy()
