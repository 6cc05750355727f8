"""A typology as one HTML page. It is built as a tree of elements, so that all text stays text."""

import base64
import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from pprint import pformat
from xml.etree.ElementTree import Element, SubElement, tostring

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from . import _inputs, plot
from ._language import current_language, say
from ._writing import listed, measure, number, percent
from .classes_on_axes import ClassesOnAxes, Description, class_title, marked_features
from .plot.descriptions import MAX_CLASSES

ROWS = 12  # of a table
MEMBERS = 40  # the most that are listed for a class
STYLE = """
body { font: 1rem/1.5 system-ui, sans-serif; color: #222; background: white;
  max-width: 44rem; margin: 0 auto; padding: 0.75rem; overflow-wrap: anywhere }
h1, h2, h3 { line-height: 1.2; break-after: avoid }
h1 { font-size: 1.6rem }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #999 }
ul { padding-left: 1.2rem }
figure { margin: 1.5rem 0; break-inside: avoid }
img { width: 100%; max-width: 38rem }
figcaption, caption { font-size: 0.9rem; color: #555; text-align: left; caption-side: bottom }
table { border-collapse: collapse; width: 100%; margin: 1rem 0; font-size: 0.85rem }
tr { break-inside: avoid }
th, td { padding: 0.2rem 0.25rem; border-bottom: 1px solid #ddd; text-align: right }
thead th { font-size: 0.75rem; overflow-wrap: normal; vertical-align: bottom; border-color: #999 }
th:first-child { text-align: left }
tbody th { font-weight: normal }
td { white-space: nowrap; font-variant-numeric: tabular-nums }
pre { background: #f4f4f4; padding: 0.6rem; font-size: 0.8rem; overflow-x: auto }
@media print { pre { white-space: pre-wrap } }
"""


def html_report(
    result: ClassesOnAxes, choices: dict[str, str], title: str | None, source: str | Path | None
) -> str:
    """Return the whole page, in the current language."""
    _inputs.check_size(result.k, MAX_CLASSES, "classes in a report", "Use .describe() instead.")
    description, summary = (
        result.describe(),
        say(
            "Typology of {n:,} individuals in {k:,} {k:class|classes}",
            n=len(result.labels),
            k=result.k,
        ),
    )
    page = Element("html", lang=current_language())
    head, body = SubElement(page, "head"), SubElement(page, "body")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", title or summary)
    _add(head, "style", STYLE)
    main = SubElement(body, "main")
    _add(main, "h1", title or summary)
    if title:
        _add(main, "p", f"{summary}.")
    _choices(main, result, choices)
    _axes(main, result)
    _partition(main, result, description)
    _classes(main, result, description)
    _add(main, "h2", say("The code that repeats this analysis"))
    _add(SubElement(main, "pre", tabindex="0"), "code", _code(result, source))
    return "<!DOCTYPE html>\n" + tostring(page, encoding="unicode", method="html")


def _choices(page: Element, result: ClassesOnAxes, choices: dict[str, str]) -> None:
    _add(page, "h2", say("The choices made"))
    items = SubElement(page, "ul")
    _add(items, "li", say("Active variables: {names}.", names=listed(result.active)))
    if result.illustrative.shape[1]:
        _add(
            items,
            "li",
            say(
                "Illustrative variables, which only describe the classes: {names}.",
                names=listed(result.illustrative),
            ),
        )
    for subject, sentence in choices.items():
        if subject == "missing":
            counts = [f"{name} ({number(n)})" for name, n in result.axes.missing.items()]
            sentence += " " + say("Missing values by variable: {names}.", names=listed(counts))
        _add(items, "li", sentence)


def _axes(page: Element, result: ClassesOnAxes) -> None:
    _add(page, "h2", say("The axes"))
    _figure(page, plot.scree(result), say("The share of the inertia that each axis carries."))
    if result.axes.method != "MCA":
        _figure(
            page,
            plot.correlation_circle(result),
            say(
                "The correlations of the quantitative variables with the first two axes. A "
                "variable near the circle is well represented in this plane."
            ),
        )
    if result.axes.method != "PCA":
        _figure(
            page,
            plot.category_map(result),
            say(
                "Each category lies in the direction of the individuals who have it. Those that "
                "contribute most to this plane are named."
            ),
        )


def _partition(page: Element, result: ClassesOnAxes, description: Description) -> None:
    _add(page, "h2", say("The partition"))
    _figure(page, plot.merge_heights(result), say("The last merges of Ward's tree."))
    _figure(
        page,
        plot.principal_plane(result),
        say(
            "The individuals on the first two axes. Classes that overlap here may differ on "
            "the next."
        ),
    )
    _figure(
        page,
        plot.class_profiles(description),
        say(
            "The most marked features. A class has more of a feature than the whole table "
            "where the test value is positive (red), and less where it is negative (blue)."
        ),
    )
    _add(page, "h3", say("The variables most linked with the partition"))
    caution = say(
        "The classes were built to differ on the active variables. For these, p-values and "
        "test values give a ranking, and do not prove that the classes exist."
    )
    if result.illustrative.shape[1]:
        caution += " " + say("An asterisk marks an illustrative variable.")
    _add(page, "p", caution)
    qualitative, quantitative = [], []
    for name, chi2, df, eta2, p, role in description.variables.itertuples():
        name = f"{name}{'*' * (role == 'illustrative')}"
        p_value = f"< {number(0.001, 3)}" if p < 0.001 else number(p, 3)
        if np.isnan(eta2):
            qualitative.append([name, number(chi2, 1), number(df), p_value])
        else:
            quantitative.append([name, number(eta2, 2), p_value])
    _table(page, [say("Variable"), "χ²", say("d.f."), say("p-value")], qualitative)
    _table(page, [say("Variable"), "η²", say("p-value")], quantitative)


def _classes(page: Element, result: ClassesOnAxes, description: Description) -> None:
    _add(page, "h2", say("The classes"))
    index = result.active.index
    is_numbered = index.dtype.kind in "iu" and index.name is None
    reading = say(
        "Each class is described by the means whose test value is beyond ±2, and by the "
        "categories whose test value is above 2. “In class” is the share of the class that "
        "has the category, and “Of category” the share of the category that is in the "
        "class. Paragons are the members nearest to the centre of the class. Specific "
        "individuals are the farthest from the other centres."
    )
    if is_numbered:
        reading += " " + say(
            "Individuals are named by the index of the table, in which Python counts from 0."
        )
    _add(page, "p", reading)
    for q, size, share in description.sizes.itertuples():
        _add(page, "h3", class_title(q, size, share))
        _features(page, marked_features(description.classes.loc[q]))
        paragons, specific = description.typical(q)
        _add(page, "p", say("Paragons: {names}.", names=paragons))
        if specific:
            _add(page, "p", say("Specific individuals: {names}.", names=specific))
        if size <= MEMBERS and not is_numbered:
            _add(page, "p", say("Members: {names}.", names=listed(index[result.labels == q])))


def _features(page: Element, features: pd.DataFrame) -> None:
    categories, means = [], []
    for name, value, inside, overall, _, captured in features.itertuples():
        start = [str(name), number(value, 1)]
        if np.isnan(captured):
            means.append(start + [measure(inside), measure(overall)])
        else:
            categories.append(start + [percent(f) for f in (inside, overall, captured)])
    shares = [say("In class"), say("Overall"), say("Of category")]
    _table(page, [say("Category"), say("Test value"), *shares], categories)
    both_means = [say("Class mean"), say("Overall mean")]
    _table(page, [say("Variable"), say("Test value"), *both_means], means)
    if features.empty:
        _add(page, "p", say("No feature stands out."))


def _code(result: ClassesOnAxes, source: str | Path | None) -> str:
    """A program that gives the same classes, and stops if its table gives others."""
    table = pd.concat([result.active, result.illustrative], axis=1)
    preparation = result.axes.preparation
    # A constant column may have been the only answer of a row, and so have decided its fate.
    active = [*preparation.columns, *preparation.constants, *preparation.identifiers]
    rows = len(table) + len(result.unclassified)
    comment = say("table must be the table that was analysed, with its {n:,} rows.", n=rows)
    lines = ["import clustlib as cl", "", f"# {comment}"]
    if source is not None:
        reading = [repr(_from_here(source)), *(f"{o}={v!r}" for o, v in result._reading.items())]
        comment = say("If you corrected the table after reading it, do the same here.")
        lines += [f"table = cl.read_table({', '.join(reading)})", f"# {comment}"]
    if result.names is None or not all(isinstance(name, str) for name in [*active, *table]):
        lines += [
            "table = pd.DataFrame(table)",
            "table = table.set_axis([str(name) for name in table], axis=1)",
        ]
    lines.append(_assigned("active", list(map(str, active))))
    lines.append(_assigned("illustrative", list(map(str, result.illustrative))))
    lines += _types(table)
    options = [f"k={result.k}", f"axes={result.centers.shape[1]}", "illustrative=illustrative"]
    options += [f"{rule}=False" for rule, is_on in result._rules.items() if not is_on]
    if result.weights is not None and result.weights.name is not None:
        options.append(f"weights=table[{str(result.weights.name)!r}]")
    elif result.weights is not None:
        lines.append("# " + say("weights must hold the weight of each row."))
        options.append("weights=weights")
    arguments = ["table[active + illustrative]", *options, f"rare={result.rare!r}"]
    lines += ["result = cl.typology(", *(f"    {argument}," for argument in arguments), ")"]
    if any("pd." in line and line.startswith("table") for line in lines):
        lines[:0] = ["import pandas as pd", ""]
    differs = say("The table differs from the one that was analysed.")
    lines += [
        "description = result.describe()",
        'sizes = description.sizes["individuals"].tolist()',
        f"assert sizes == {np.bincount(result.labels).tolist()}, {differs!r}",
        "print(description)",
    ]
    return "\n".join(lines)


def _from_here(source: str | Path) -> str:
    """A path that works from the current folder, and shows no more of the disk than it must."""
    path = Path(source)
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()


def _types(table: pd.DataFrame) -> list[str]:
    """The lines that restore what a file does not keep: categories, and their order."""
    lines, codes = [], []
    for name, cells in table.items():
        if getattr(cells.dtype, "ordered", False):
            order = [c if isinstance(c, int | float) else str(c) for c in cells.cat.categories]
            column = f"table[{str(name)!r}]"
            values = column + ".astype(str)" * all(isinstance(c, str) for c in order)
            lines += [
                _assigned("order", order),
                f"{column} = pd.Categorical({values}.where({column}.notna()), order, ordered=True)",
            ]
        elif cells.dtype == "category" or _holds_codes(cells):
            codes.append(str(name))
    if codes:
        lines += [
            _assigned("codes", codes),
            'table = table.astype(dict.fromkeys(codes, "category"))',
        ]
    return lines


def _holds_codes(cells: pd.Series) -> bool:
    """Whether a qualitative column would be read from a file as numbers."""
    values = pd.Series([str(value) for value in cells.dropna().unique()[:500]], dtype=object)
    is_numeric = pd.to_numeric(values, errors="coerce").notna().all()
    return bool(is_numeric) and not _inputs.is_quantitative(cells)


def _assigned(name: str, values: list) -> str:
    text = pformat(values, indent=4, width=60, compact=True)[4:-1]
    return f"{name} = [\n    {text},\n]" if "\n" in text else f"{name} = {values!r}"


def _add(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(parent, tag, attributes).text = str(text)


def _figure(page: Element, ax: Axes, caption: str) -> None:
    picture = io.BytesIO()
    ax.figure.savefig(picture, format="png", dpi=170)  # type: ignore[union-attr]
    plt.close(ax.figure)  # type: ignore[arg-type]
    figure = SubElement(page, "figure")
    data = base64.b64encode(picture.getvalue()).decode()
    SubElement(figure, "img", src=f"data:image/png;base64,{data}", alt=caption)
    _add(figure, "figcaption", caption)


def _table(page: Element, header: Iterable[str], rows: Sequence[list[str]]) -> None:
    if not rows:
        return
    table = SubElement(page, "table")
    if len(rows) > ROWS:
        _add(table, "caption", say("The first {n:,} of {all:,} rows.", n=ROWS, all=len(rows)))
    line, body = SubElement(SubElement(table, "thead"), "tr"), SubElement(table, "tbody")
    for text in header:
        _add(line, "th", text.replace("/", "/\u200b"), scope="col")  # it may break on a phone
    for name, *cells in rows[:ROWS]:
        line = SubElement(body, "tr")
        _add(line, "th", name, scope="row")
        for text in cells:
            _add(line, "td", text)
