"""What every chapter's source must have, and what a teacher may do with the contents."""

import re
from pathlib import Path

import pytest

from book._ext.chapters import NOTEBOOKS
from book._ext.marks import LEVELS
from book._ext.pages import reading_order
from tests.build.tiny_book import build, copy_settings

ROOT = Path(__file__).parents[2]
CHAPTERS = {name: next(ROOT.glob(f"book/*/{name}.md"), None) for name in NOTEBOOKS}
PAGES = [ROOT / f"{docname}.md" for docname in reading_order(ROOT)]
RELEASED_LABELS = " ".join(map(Path.read_text, ROOT.glob("tests/released/*/labels.txt"))).split()


def exercises(text):
    return re.findall(r"^:+\{exercise\}.*\n((?::.+\n)+)", text, re.M)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_chapter_has_its_parts_and_its_exercises_go_from_easy_to_hard(name):
    text = CHAPTERS[name].read_text(encoding="utf-8")
    assert "**You need:**" in text and "**Time:**" in text and "figures." in text
    assert re.findall(r"^## (.+)", text, re.M)[-3:] == ["Exercises", "Quiz", "Summary"]
    levels = [re.search(rf":class:.*({'|'.join(LEVELS)})", each)[1] for each in exercises(text)]
    assert levels == sorted(levels, key=LEVELS.index)


def test_no_chapter_number_is_typed_and_no_comma_groups_digits():
    typed = re.compile(r"\b(?:[Cc]hapters?|[Cc]hapitres?|ch\.)\s+\d+.{0,20}")
    grouped = re.compile(r"(?<![\w.,\[({])\d{1,3}(?:,|\{,\})\d{3}\b(?![.,]\d).{0,20}")
    files = [
        *PAGES,
        *ROOT.glob("book/revision/cards/*.yaml"),
        *ROOT.glob("clustlib/**/*.py"),
    ]
    found = [(f.name, m) for f in files for m in typed.findall(f.read_text(encoding="utf-8"))]
    for file in CHAPTERS.values():  # code may quote a file that is written so
        prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", file.read_text(encoding="utf-8"))
        found += [(file.name, number) for number in grouped.findall(prose)]
    assert found == []


def test_every_released_label_still_exists():
    text = "".join(file.read_text(encoding="utf-8") for file in PAGES)
    labels = set(re.findall(r"(?:\(|:label: )([\w-]+)", text))
    # The old address of a French exam takes the -fr out of its label: tests/site/test_french.py.
    released = [re.sub(r"^(exam-\d)-fr", r"\1", label) for label in RELEASED_LABELS]
    assert [label for label in released if label not in labels] == []


def test_a_dropped_chapter_renumbers_the_others_and_keeps_their_notebooks(tmp_path):
    copy_settings(tmp_path)
    (tmp_path / "book/part").mkdir()
    pages = {
        "index": "# Front\nSee {chapter}`inertia-split` and {chapter}`Chapter # <relations>`.",
        "part/relations": "(relations)=\n# Relations",
        "part/inertia": "# Inertia\n(inertia-split)=\n## The split",
    }
    for name, text in pages.items():
        (tmp_path / f"book/{name}.md").write_text(text)
    part = "{caption: I, numbered: 2, chapters: [{file: book/part/inertia}]}"
    (tmp_path / "_toc.yml").write_text(f"format: jb-book\nroot: book/index\nparts: [{part}]")
    status, output = build(tmp_path)
    assert status == 0, output
    front = (tmp_path / "_build/html/book/index.html").read_text(encoding="utf-8")
    assert "chapter\N{NO-BREAK SPACE}1" in front and "“Relations” (not in this edition)" in front
    assert "06-inertia.ipynb" in (tmp_path / "_build/html/book/part/inertia.html").read_text(
        "utf-8"
    )
