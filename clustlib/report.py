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
from ._words import Words
from .plot.descriptions import MAX_CLASSES
from .typologies import Description, Typology, marked_features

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


def html_report(result: Typology, say: Words, title: str | None, source: str | Path | None) -> str:
    """Return the whole page."""
    _inputs.check_size(result.k, MAX_CLASSES, "classes in a report", "Use .describe() instead.")
    description, summary = result.describe(), say("title", n=len(result.labels), k=result.k)
    page = Element("html", lang=say.language)
    head, body = SubElement(page, "head"), SubElement(page, "body")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", title or summary)
    _add(head, "style", STYLE)
    main = SubElement(body, "main")
    _add(main, "h1", title or summary)
    if title:
        _add(main, "p", f"{summary}.")
    _choices(main, result, say)
    _axes(main, result, say)
    _partition(main, result, description, say)
    _classes(main, result, description, say)
    _add(main, "h2", say("code"))
    _add(SubElement(main, "pre", tabindex="0"), "code", _code(result, say, source))
    return "<!DOCTYPE html>\n" + tostring(page, encoding="unicode", method="html")


def _choices(page: Element, result: Typology, say: Words) -> None:
    _add(page, "h2", say("choices"))
    items = SubElement(page, "ul")
    _add(items, "li", say("active list", names=say.names(result.active)))
    if result.illustrative.shape[1]:
        _add(items, "li", say("illustrative list", names=say.names(result.illustrative)))
    for subject, sentence in result.choices(say.language).items():
        if subject == "missing":
            counts = [f"{name} ({say.number(n)})" for name, n in result.axes.missing.items()]
            sentence += " " + say("missing list", names=say.names(counts))
        _add(items, "li", sentence)


def _axes(page: Element, result: Typology, say: Words) -> None:
    _add(page, "h2", say("axes"))
    _figure(page, plot.scree(result, language=say.language), say("scree"))
    if result.axes.method != "MCA":
        _figure(page, plot.correlation_circle(result, language=say.language), say("circle"))
    if result.axes.method != "PCA":
        _figure(page, plot.category_map(result, language=say.language), say("categories"))


def _partition(page: Element, result: Typology, description: Description, say: Words) -> None:
    _add(page, "h2", say("partition"))
    _figure(page, plot.merge_heights(result, language=say.language), say("heights"))
    _figure(page, plot.principal_plane(result, language=say.language), say("plane"))
    _figure(page, plot.class_profiles(description, language=say.language), say("profiles"))
    _add(page, "h3", say("variables"))
    _add(page, "p", say("caution") + f" {say('starred')}" * bool(result.illustrative.shape[1]))
    qualitative, quantitative = [], []
    for name, chi2, df, eta2, p, role in description.variables.itertuples():
        name = f"{name}{'*' * (role == 'illustrative')}"
        p_value = f"< {say.number(0.001, 3)}" if p < 0.001 else say.number(p, 3)
        if np.isnan(eta2):
            qualitative.append([name, say.number(chi2, 1), say.number(df), p_value])
        else:
            quantitative.append([name, say.number(eta2, 2), p_value])
    _table(page, [say("variable"), "χ²", say("df"), say("p-value")], qualitative, say)
    _table(page, [say("variable"), "η²", say("p-value")], quantitative, say)


def _classes(page: Element, result: Typology, description: Description, say: Words) -> None:
    _add(page, "h2", say("classes"))
    index = result.active.index
    is_numbered = index.dtype.kind in "iu" and index.name is None
    _add(page, "p", say("reading") + f" {say('numbered')}" * is_numbered)
    for q, size, share in description.sizes.itertuples():
        _add(
            page, "h3", say("class title", q=q, size=say("size", n=size, share=say.percent(share)))
        )
        _features(page, marked_features(description.classes.loc[q]), say)
        for key, members in (
            ("paragons", description.paragons),
            ("specific", description.specific),
        ):
            if len(members):
                _add(page, "p", say(key, names=say.names(members.loc[q, "individual"])))
        if size <= MEMBERS and not is_numbered:
            _add(page, "p", say("members", names=say.names(index[result.labels == q])))


def _features(page: Element, features: pd.DataFrame, say: Words) -> None:
    categories, means = [], []
    for name, value, inside, overall, _, captured in features.itertuples():
        start = [str(name), say.number(value, 1)]
        if np.isnan(captured):
            means.append(start + [say.measure(inside), say.measure(overall)])
        else:
            categories.append(start + [say.percent(f) for f in (inside, overall, captured)])
    keys = ["category", "test value", "in class", "overall", "of category"]
    _table(page, map(say, keys), categories, say)
    _table(page, map(say, ["variable", "test value", "class mean", "overall mean"]), means, say)
    if features.empty:
        _add(page, "p", say("unmarked"))


def _code(result: Typology, say: Words, source: str | Path | None) -> str:
    """A program that gives the same classes, and stops if its table gives others."""
    table = pd.concat([result.active, result.illustrative], axis=1)
    codes = [name for name, cells in table.items() if _holds_codes(cells)]
    lines = ["import clustlib as cl", "", f"# {say('code table', n=len(table))}"]
    if source is not None:
        lines += [f"# {say('code reading')}", f"table = cl.read_table({Path(source).name!r})"]
    lines.append(_assigned("active", result.active.columns.tolist()))
    lines.append(_assigned("illustrative", result.illustrative.columns.tolist()))
    if codes:
        lines += [
            _assigned("codes", codes),
            'table = table.astype(dict.fromkeys(codes, "category"))',
        ]
    options = [f"k={result.k}", f"axes={result.centers.shape[1]}", "illustrative=illustrative"]
    if result.weights is not None and result.weights.name is not None:
        options.append(f"weights=table[{result.weights.name!r}]")
    elif result.weights is not None:
        lines.append(f"# {say('code weights')}")
        options.append("weights=weights")
    arguments = ["table[active + illustrative]", *options, f"rare={result.rare!r}"]
    lines += ["result = cl.typology(", *(f"    {argument}," for argument in arguments), ")"]
    lines += [
        "description = result.describe()",
        'sizes = description.sizes["individuals"].tolist()',
        f"assert sizes == {np.bincount(result.labels).tolist()}, {say('code differs')!r}",
        "print(description)",
    ]
    return "\n".join(lines)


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


def _table(page: Element, header: Iterable[str], rows: Sequence[list[str]], say: Words) -> None:
    if not rows:
        return
    table = SubElement(page, "table")
    if len(rows) > ROWS:
        _add(table, "caption", say("more rows", n=ROWS, all=len(rows)))
    line, body = SubElement(SubElement(table, "thead"), "tr"), SubElement(table, "tbody")
    for text in header:
        _add(line, "th", text.replace("/", "/\u200b"), scope="col")  # it may break on a phone
    for name, *cells in rows[:ROWS]:
        line = SubElement(body, "tr")
        _add(line, "th", name, scope="row")
        for text in cells:
            _add(line, "td", text)
