"""A copy and its key, as HTML to print."""

from collections.abc import Iterator
from fractions import Fraction
from html import escape

from clustlib.course.drills import KINDS, Drill
from clustlib.course.drills.page import Page

from ..drill_html import block, inline
from .copies import Copy, scheme
from .request import Request


def paper(request: Request, copy: Copy) -> str:
    t = Page(request.language).t
    total = _points(request, sum(request.marks.values(), Fraction()))
    rules = t(
        f"Marked out of {total}. Show your working, and hand in this sheet with it.",
        f"Barème sur {total}. Détaillez vos calculs, et rendez ce sujet avec votre copie.",
    )
    parts = [
        _heading(request, t(f"Paper {copy.number}", f"Sujet {copy.number}")),
        f'<p class="name">{t("Name:", "Nom et prénom :")}</p><p>{rules}</p>',
    ]
    for number, drill in enumerate(copy.drills, 1):
        title = _title(request, number, drill)
        parts.append(f'<section class="statement">{title}{block(drill.statement)}</section>')
    return _sheet(parts)


def key(request: Request, copy: Copy) -> str:
    """All the answers with their marks, then the worked solutions."""
    t = Page(request.language).t
    parts = [_heading(request, t(f"Key to paper {copy.number}", f"Corrigé du sujet {copy.number}"))]
    for number, drill in enumerate(copy.drills, 1):
        marks = scheme(drill, request.marks[drill.name])
        rows = [
            f"<tr><td>{inline(asked)}</td><td>{inline(answer)}</td>"
            f"<td>{_number(request, share)}</td></tr>"
            for (asked, answer), share in zip(_expected(drill), marks, strict=True)
        ]
        parts.append(
            f'{_title(request, number, drill)}<table class="scheme">{"".join(rows)}</table>'
        )
    parts.append('<div class="solutions">')
    for number, drill in enumerate(copy.drills, 1):
        title = t(f"Solution of exercise {number}", f"Solution de l'exercice {number}")
        parts.append(f"<h2>{title}</h2>{block(drill.solution)}")
    return _sheet([*parts, "</div>"])


def _expected(drill: Drill) -> Iterator[tuple[str, str]]:
    """Each thing that is marked, and its right answer."""
    t = Page(drill.language).t
    for field, text in zip(drill.fields.values(), drill.key.values(), strict=True):
        several = any(right != field.rights()[0] for right in field.rights())
        note = t(" (one of several right answers)", " (parmi plusieurs réponses justes)")
        yield field.prompt, text + note * several
    for asked in drill.on_paper:
        yield asked, t("see the solution", "voir la solution")


def _sheet(parts: list[str]) -> str:
    return f'<div class="paper">{"".join(parts)}</div>'


def _heading(request: Request, copy: str) -> str:
    title = f'<span class="mathjax_ignore">{escape(request.title)}</span>'
    return f"<h1>{title} <small>{copy}</small></h1>"


def _title(request: Request, number: int, drill: Drill) -> str:
    word, title = Page(request.language).t("Exercise", "Exercice"), KINDS[drill.name].title
    marks = _points(request, request.marks[drill.name])
    return f"<h2>{word} {number}. {escape(title[request.language])} <small>({marks})</small></h2>"


def _number(request: Request, marks: Fraction) -> str:
    return Page(request.language).t(f"{float(marks):g}")


def _points(request: Request, marks: Fraction) -> str:
    plural = marks >= 2 if request.language == "fr" else marks != 1
    return f"{_number(request, marks)}\N{NO-BREAK SPACE}point{'s' * plural}"
