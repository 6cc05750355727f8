"""The numbers of an exam or a card, read from the very text that students see."""

import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from clustlib.course import expect
from clustlib.course.claims import ClaimError

FOLDER = Path(__file__).parents[1]
NUMBER = r"-?\d+(?:\.\d+)?(?:/\d+)?"
ORIGIN = "by hand, in the text"


@dataclass(frozen=True)
class Text:
    """In a pattern, each # stands for a number or a list of numbers, and … for any words."""

    name: str
    source: str

    def read(self, pattern: str) -> list[float]:
        """Return the numbers that stand at the # signs of the pattern."""
        holes = {"#": f"({NUMBER}(?:, {NUMBER})*)", "…": ".*?"}
        regex = "".join(holes.get(part, re.escape(part)) for part in re.split("([#…])", pattern))
        if not (match := re.search(regex, " ".join(self.source.split()))):
            raise ClaimError(f"{self.name} no longer says: {pattern}")
        return [_number(each) for group in match.groups() for each in group.split(", ")]

    def says(self, pattern: str, *computed: Any, tol: float = 1e-9) -> None:
        """Claim that the numbers at the # signs are the computed ones."""
        found = [number for each in computed for number in np.ravel(each).tolist()]
        expect(f"{self.name}: {pattern}", found, self.read(pattern), origin=ORIGIN, tol=tol)

    def table(self) -> list[list[Any]]:
        """Return the first table without its headings. A cell counts as its last number, if any."""
        lines = re.search(r"^\|.*\n\|[-|]+\n((?:\|.*\n)+)", self.source, re.MULTILINE)
        assert lines, f"{self.name} has no table"
        rows = [[cell.strip() for cell in line.split("|")[2:-1]] for line in lines[1].splitlines()]
        last = re.compile(rf"\$(?:.*= )?({NUMBER})\$")
        return [[_number(m[1]) if (m := last.fullmatch(c)) else c for c in row] for row in rows]

    def triangle(self) -> list[float]:
        """Return the numbers of the first table, row by row."""
        return [cell for row in self.table() for cell in row if isinstance(cell, float)]

    def matrix(self, which: int = 0) -> np.ndarray:
        body = re.findall(r"\\begin\{pmatrix\}(.*?)\\end", self.source, re.DOTALL)[which]
        return np.array([[_number(cell) for cell in row.split("&")] for row in body.split(r"\\")])

    def partition(self, after: str, names: Any) -> list[int]:
        """Return the labels of the first list of classes that follows some words."""
        text = " ".join(self.source.split()).partition(after)[2]
        labels: dict[str, int] = {}
        for q, members in enumerate(re.findall(r"\\\{(.*?)\\\}", text)):
            labels |= dict.fromkeys(members.split(", "), q)
            if len(labels) >= len(names):
                break
        return [labels.get(name if isinstance(name, str) else f"{name:g}", -1) for name in names]

    def record(self) -> None:
        """Print every number, so that the page's record notices a change that no claim reads."""
        if numbers := re.findall(r"-?\d+(?:\.\d+)?", self.source):
            print(f"{self.name}:", *numbers)


def exercise(exam: str, number: int) -> tuple[Text, Text]:
    """Return the statement and the solution of an exercise, and record their numbers."""
    paper = (FOLDER / f"{exam}.md").read_text(encoding="utf-8")
    statement = paper.split("\n## ")[number]
    solution = paper.split(":::{dropdown}")[number].partition("\n:::")[0]
    texts = Text(f"statement {number}", statement), Text(f"solution {number}", solution)
    for text in texts:
        text.record()
    return texts


def cards() -> dict[str, Text]:
    """Return the English question and answer of every card, by id."""
    return {
        card["id"]: Text(card["id"], f"{card['question']['en']} {card['answer']['en']}")
        for file in sorted(FOLDER.glob("cards/*.yaml"))
        for card in yaml.safe_load(file.read_text(encoding="utf-8"))["cards"]
    }


def _number(text: str) -> float:
    numerator, _, root = text.strip().partition(r"/\sqrt")
    return float(Fraction(numerator)) / float(root or 1) ** 0.5
