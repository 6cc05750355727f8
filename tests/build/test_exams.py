"""The mock exams: their marks add up, and their numbers are claimed."""

import re
from pathlib import Path

import pytest

from book.revision.claims import exam_1, exam_2, reading
from clustlib.course.claims import ClaimError

FOLDER = Path(__file__).parents[2] / "book" / "revision"
PAPERS = sorted(FOLDER.parents[1].glob("[bf]*/revision/exam-*.md"))
MARK = re.compile(r"\*\*\[([\d.,]+)\]\*\*")


def marks(text):
    return [float(mark.replace(",", ".")) for mark in MARK.findall(text)]


def exercises(paper):
    """Pair each statement with its solution, from the paper's last section."""
    _, *statements, solutions = paper.read_text(encoding="utf-8").split("\n## ")
    return list(zip(statements, solutions.split("{dropdown}")[1:], strict=True))


@pytest.mark.parametrize("paper", PAPERS, ids=lambda paper: f"{paper.parts[-3]}/{paper.stem}")
def test_the_marks_add_up_by_question_by_exercise_and_to_twenty(paper):
    total = 0
    for statement, solution in exercises(paper):
        answers = re.split(r"\*\*Question \d+\.\*\*", solution)[1:]
        assert [sum(marks(answer)) for answer in answers] == marks(statement)
        assert sum(marks(statement)) == int(re.search(r"\((\d+) points\)", statement)[1])
        assert "{code-cell}" in solution or paper.parent != FOLDER, "it must end with its claims"
        total += sum(marks(statement))
    assert total == 20


@pytest.mark.parametrize(
    ("paper", "old", "new", "claims"),
    [
        ("exam-1", "| C | north | curry", "| C | south | curry", exam_1.food_vans),
        ("exam-1", "| $0$ | $2$ | $2$ |", "| $0$ | $2$ | $3$ |", exam_1.reference_and_heuristic),
        ("exam-1", "$0, 2, 6, 10, 17$", "$0, 2, 6, 10, 18$", exam_1.houses),
        ("exam-1", "= 125$ |", "= 126$ |", exam_1.houses),
        ("exam-1", "have weight $3$", "have weight $2$", exam_1.weighted_square),
        ("exam-2", "w_{ij} = -1$", "w_{ij} = -2$", exam_2.round_table),
        ("exam-2", "= 41/6$", "= 43/6$", exam_2.cheeses),
        ("exam-2", "$B = (5, 0)$", "$B = (4, 0)$", exam_2.towns),
        ("exam-2", "$0, 1, 2, 10, 11$", "$0, 1, 3, 10, 11$", exam_2.points_to_graph),
    ],
)
def test_a_changed_number_in_a_paper_makes_a_claim_false(
    tmp_path, monkeypatch, paper, old, new, claims
):
    claims()
    text = (FOLDER / f"{paper}.md").read_text(encoding="utf-8")
    (tmp_path / f"{paper}.md").write_text(text.replace(old, new, 1), encoding="utf-8")
    monkeypatch.setattr(reading, "FOLDER", tmp_path)
    with pytest.raises(ClaimError):
        claims()
