import re
from pathlib import Path

import pytest

from clustlib.course import check, checking
from clustlib.course.checking import attempt, close, require, require_partition
from clustlib.course.exercises import moving_centres


@pytest.fixture
def sample_chapter(monkeypatch):
    def double(function):
        require(close(attempt(function, [1, 2]), [2, 4]), "Try [1, 2].")

    def pairs(labels):
        require_partition(labels, [0, 0, 1], names="ABC")

    monkeypatch.setattr(checking, "exercises_of", lambda _: {"double": double, "pairs": pairs})


@pytest.mark.parametrize(
    ("exercise", "answer", "status", "words"),
    [
        ("pairs", ["y", "y", "x"], "right", "Right"),
        ("pairs", [0, 1, 1], "wrong", "A and B apart"),
        ("pairs", [0, 0], "wrong", "2 values for 3"),
        ("pairs", [0, ..., ...], "unanswered", "No answer"),
        ("double", lambda x: [2 * v for v in x], "right", "Right"),
        ("double", lambda x: x, "wrong", "Try [1, 2]"),
        ("double", lambda x: 1 / 0, "wrong", "Given [1, 2], your function raises ZeroDivision"),
        ("double", lambda x: None, "wrong", "return statement"),
        ("double", lambda x: ..., "unanswered", "No answer"),
        ("double", [2, 4], "wrong", "the function itself"),
    ],
)
def test_verdicts(sample_chapter, exercise, answer, status, words):
    verdict = check(f"sample.{exercise}", answer)
    assert verdict.status == status
    assert words in repr(verdict)
    assert bool(verdict) is (status == "right")


@pytest.mark.parametrize(
    "name",
    ["nowhere.pairs", "inertia.Fraction", "inertia.require", "graph_clustering.broken_ladder", ""],
)
def test_what_is_no_exercise_is_named(name):
    with pytest.raises(ValueError, match=f"no exercise '{name}'"):
        check(name, 1)


def test_the_exercise_of_the_writing_guide_gives_the_three_verdicts():
    guide = (Path(__file__).parents[2] / "docs/writing.md").read_text(encoding="utf-8")
    statuses = []
    for cell in re.findall(r"```{code-cell} ipython3\n(?::.*\n)*([^`]*by_hand[^`]*)```", guide):
        *lines, last = cell.splitlines()
        exec("\n".join(lines), names := {"check": check})
        statuses.append(eval(last, names).status)
    assert statuses == ["unanswered", "right", "wrong"]
    declared = re.search(r"```python\n(by_hand = [^`]*)```", guide)[1]
    assert declared in Path(moving_centres.__file__).read_text(encoding="utf-8")
