"""Print the built site: the book, the revision booklet, and a tutorial sheet for each chapter."""

import sys
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from pathlib import Path

from bs4 import Tag

from .browser import NO_CHROMIUM, find_chromium
from .editions import EDITIONS, Edition
from .pages import reading_order
from .printable import anchor, printable, take_quiz_answers, take_solutions
from .printer import cover, printer
from .words import WORDS

BOOK, BOOKLET = "clustering", "revision-booklet"
PLACEHOLDER = "<!-- pdf -->"
LEFT_OUT = ("my-work", "practice")  # these pages are nothing without their scripts


@dataclass
class Chapter:
    """The parts of a chapter that are also printed apart, as HTML."""

    docname: str
    title: str
    summary: str
    exercises: str
    solutions: str
    quiz_answers: str

    @property
    def sheet(self) -> str:
        return f"sheets/{Path(self.docname).name}"

    @property
    def sheet_solutions(self) -> str:
        return f"sheets/{Path(self.docname).name}-solutions"


def split_chapter(docname: str, article: Tag, words: dict[str, str]) -> Chapter:
    """Take the answers out of a chapter's article."""
    solutions, answers = take_solutions(article), take_quiz_answers(article, words["question"])
    label = anchor(docname, f"{Path(docname).name}-take-aways")
    summary = copy(article.select(f"section:has(> [id='{label}']), section[id='{label}']")[0])
    summary.select("h2")[0].decompose()
    title = article.select("h1")[0].decode_contents()
    exercises = article.select(".exercise-block")
    for block in exercises:
        if block.select("em")[0].text == words["on paper"]:
            for starter in block.select(".cell.tag_starter"):
                starter.decompose()
    return Chapter(docname, title, str(summary), *map(_joined, (exercises, solutions, answers)))


def print_site(site: Path, docnames: list[str], edition: Edition) -> None:
    """``site`` is the folder of the edition."""
    language, words, ending = edition.language, WORDS[edition.language], f"{edition.suffix}.pdf"
    articles = {name: printable(site, name) for name in docnames if Path(name).name not in LEFT_OUT}
    numbered = [name for name, page in articles.items() if page.select("h1 > .section-number")]
    chapters = [split_chapter(name, articles[name], words) for name in numbered]
    contents = f"<nav><h1>{words['contents']}</h1></nav>"
    answers = _joined(f"<h2>{c.title}</h2>{c.solutions}{c.quiz_answers}" for c in chapters)
    book = f"{_joined(articles.values())}<article><h1>{words['answers']}</h1>{answers}</article>"
    booklet = _joined(
        f'<article class="summary"><h1>{c.title}</h1>{c.summary}</article>' for c in chapters
    )
    with printer(site) as press:
        for file, subtitle, body in [(BOOK, "subtitle", book), (BOOKLET, "booklet", booklet)]:
            body = cover(words["title"], words[subtitle]) + contents + body
            press.print(site / (file + ending), words["title"], language, body)
        for c in chapters:
            for file, kind, body in [
                (c.sheet, words["sheet"], c.exercises),
                (c.sheet_solutions, words["sheet solutions"], c.solutions),
            ]:
                heading = f'<p class="rubric">{words["title"]} · {kind}</p><h1>{c.title}</h1>'
                press.print(
                    site / (file + ending),
                    kind,
                    language,
                    f'<main class="sheet">{heading}{body}</main>',
                )
    files = {BOOK: words["book as pdf"], BOOKLET: words["booklet as pdf"]}
    _offer(site, docnames[0], files, ending)
    for c in chapters:
        files = {c.sheet: words["sheet as pdf"], c.sheet_solutions: words["solutions as pdf"]}
        _offer(site, c.docname, files, ending)


def _offer(site: Path, docname: str, files: dict[str, str], ending: str) -> None:
    """Link a page to its PDFs, which a site built without Chromium does not have."""
    page, root = site / f"{docname}.html", "../" * docname.count("/")
    links = " ".join(f'<a href="{root}{file}{ending}">{text}</a>' for file, text in files.items())
    page.write_text(page.read_text(encoding="utf-8").replace(PLACEHOLDER, links), encoding="utf-8")


def _joined(parts: Iterable[object]) -> str:
    return "".join(map(str, parts))


def main() -> None:
    if not find_chromium():
        sys.exit(NO_CHROMIUM)
    for edition in EDITIONS.values():
        site = Path("_build/html", edition.folder)
        if (site / "index.html").exists():
            print_site(site, reading_order(Path.cwd()), edition)
            print(f"Wrote the book and the booklet in {site}, and the sheets in {site / 'sheets'}.")


if __name__ == "__main__":
    main()
