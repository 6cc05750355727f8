"""Classes on the first principal axes, and their description: what figures and reports read."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from ._fast.lloyd import nearest_centers
from ._fast.silhouettes import all_silhouettes
from ._inputs import Classes, Floats, Labels, Table, TableLike
from ._language import say
from ._writing import listed, measure, number, percent
from .axes import PrincipalAxes, place_variables
from .candidates import Cloud, draw_rows
from .describing import rank_features, rank_variables
from .mixed import MixedClassification
from .preparing import Preparation
from .resampling import SAMPLE, stability_of
from .typical import rank_members

REPEATS = 10  # of the resampling that measures stability


@dataclass(frozen=True, eq=False)
class Description:
    """The whole description of a typology.

    ``sizes`` gives each class's number of ``individuals`` and its ``share`` of the weight.
    ``variables`` is the table of ``describe_variables``, with the ``role`` of each (active or
    illustrative), and ``classes`` that of ``describe_classes``. ``paragons`` and ``specific``
    list the typical members, from their distances on the axes that were kept.
    """

    sizes: pd.DataFrame
    variables: pd.DataFrame
    classes: pd.DataFrame
    paragons: pd.DataFrame
    specific: pd.DataFrame

    def typical(self, q: int) -> list[str]:
        """The paragons of a class, then its specific individuals, each as a line of names."""
        both = (self.paragons, self.specific)
        return [listed(each.loc[q, "individual"]) if len(each) else "" for each in both]

    def __repr__(self) -> str:
        lines = [
            say(
                "Variables most linked with the classes: {names}",
                names=listed(self.variables.index, 5),
            )
        ]
        for q, n, share in self.sizes.itertuples():
            lines += ["", class_title(q, n, share)]
            for feature, row in marked_features(self.classes.loc[q]).head(5).iterrows():
                show = measure if np.isnan(row["of category"]) else percent
                inside, overall = show(row["in class"]), show(row["overall"])
                t = number(row["test value"], 1)
                lines.append(
                    say(
                        "  {name}: {inside} against {overall} (test value {t})",
                        name=feature,
                        inside=inside,
                        overall=overall,
                        t=t,
                    )
                )
            paragons, specific = self.typical(q)
            lines.append(say("  paragons: {names}", names=paragons))
            if specific:
                lines.append(say("  specific: {names}", names=specific))
        return "\n".join(lines)


def class_title(q: int, n: int, share: float) -> str:
    return say("Class {q}: {n:,} {n:individual|individuals} ({share:.0%})", q=q, n=n, share=share)


def marked_features(features: pd.DataFrame) -> pd.DataFrame:
    """Keep the means beyond ±2, and the categories beyond +2: those that the class has more of."""
    values, is_mean = features["test value"], features["of category"].isna()
    return features[(values >= 2) | (is_mean & (values <= -2))]


@dataclass(frozen=True, eq=False, repr=False)
class ClassesOnAxes(MixedClassification):
    """The data of a ``Typology``, which lists the attributes and adds the words and the report."""

    axes: PrincipalAxes
    active: pd.DataFrame
    illustrative: pd.DataFrame
    weights: pd.Series | None
    rare: float
    candidates: range
    unclassified: pd.Index
    _is_clear_cut: bool
    _rules: dict[str, bool]  # the arguments that turn each rule of the preparation on or off
    _illustrative: Preparation
    _reading: dict  # the options that read_table was given

    @property
    def k(self) -> int:
        """The number of classes."""
        return len(self.centers)

    @property
    def coordinates(self) -> pd.DataFrame:
        """The points that were classified: the individuals on the axes that were kept."""
        return self.axes.coordinates[self.centers.columns]

    @property
    def shares(self) -> Floats:
        """The weights m_i, which sum to 1."""
        m = np.ones(len(self.labels)) if self.weights is None else self.weights.to_numpy()
        return m / m.sum()

    @cached_property
    def silhouette(self) -> float:
        """The mean silhouette on the axes kept, without weights, on 1 000 individuals at most."""
        rows = draw_rows(len(self.labels), SAMPLE, np.random.default_rng(0))
        x, labels = self.coordinates.to_numpy()[rows], pd.factorize(self.labels[rows])[0]
        if not labels.any():
            return np.nan
        return float(all_silhouettes(x, labels, is_matrix=False)["silhouette"].mean())

    @cached_property
    def stability(self) -> float:
        """The mean adjusted Rand index of ``cl.stability`` for k classes, on the axes kept."""
        if self.k == 1 or len(self.labels) < 3:
            return np.nan
        cloud, ks = Cloud(self.coordinates.to_numpy()), pd.RangeIndex(self.k, self.k + 1)
        return float(stability_of(cloud, ks, None, REPEATS, 0)["stability"].iloc[0])

    @cached_property
    def supplementary(self) -> PrincipalAxes:
        """``axes``, but with the illustrative variables in ``correlations`` and ``categories``."""
        axes, others = self.axes, self._illustrative.in_own_units(self.illustrative)
        return replace(axes, **place_variables(others, axes.coordinates, self.shares, axes.method))

    def predict(self, new: TableLike) -> Labels:
        """Return the class of each new individual: that of the nearest centre, on the axes kept.

        The new rows are prepared and coded as those of the fitted table were. Columns are matched
        by name, and only the active ones are needed. A missing value is put at the mean, and a row
        with no answer gets −1. An unknown category is refused, by name.
        """
        rows = self.axes.new_rows(new)
        points = self.axes.project(rows)[self.centers.columns]
        labels = nearest_centers(points.to_numpy(), self.centers.to_numpy())
        if self._rules["drop_rows"]:
            labels[self.axes.preparation.answers_nothing(rows)] = -1
        return labels

    def describe(self, *, top: int | None = None, count: int = 3) -> Description:
        """Describe the classes by all the variables, active or illustrative, and by their members.

        ``top`` is as in ``describe_classes``, and ``count`` as in ``paragons``.
        """
        words = say("no"), say("yes")
        active = self.axes.preparation.in_own_units(self.active, words)
        others = self._illustrative.in_own_units(self.illustrative, words)
        frame, m = pd.concat([active, others], axis=1), self.shares
        classes = Classes(self.labels, pd.RangeIndex(self.k, name="class"))
        sizes = {"individuals": np.bincount(self.labels), "share": np.bincount(self.labels, m)}
        variables = rank_variables(frame, classes, m)
        variables["role"] = np.where(variables.index.isin(active.columns), "active", "illustrative")
        points = Table(self.coordinates.to_numpy(), self.names)
        paragons = rank_members(points, classes, m, count, specific=False)
        specific = rank_members(points, classes, m, count, specific=True)
        return Description(
            sizes=pd.DataFrame(sizes, classes.titles),
            variables=variables,
            classes=rank_features(frame, classes, m, top),
            paragons=paragons,
            specific=specific if self.k > 1 else specific[:0],
        )
