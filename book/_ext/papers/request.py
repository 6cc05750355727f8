"""The short file in which a teacher describes a paper."""

import secrets
import tomllib
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path
from typing import Any

from clustlib._language import LANGUAGES, Language
from clustlib.course.drills import KINDS

MOST_COPIES = 300
ENTRIES = ("title", "language", "copies", "seed", "marks")
GUIDE_SEEDS = ("keep the seed that was written here", "gardez la graine qui a été écrite ici")
EXAMPLE_MARKS = {"pair-counts": 4, "inertia": 5, "linkages": 6, "laplacian": 5}


@dataclass(frozen=True)
class Request:
    title: str
    language: Language
    copies: int
    seed: str
    marks: dict[str, Fraction]


def example() -> str:
    """A file to start from, which lists every kind."""
    lines = [
        'title = "Contrôle de classification"',
        'language = "fr"  # or "en"',
        "copies = 30",
        f'seed = "{secrets.token_hex(8)}"  # whoever knows it can print the keys',
        "",
        "[marks]  # the exercises, in order: remove the # before each one that you want",
    ]
    for name, kind in KINDS.items():
        entry = f"{name} = {EXAMPLE_MARKS[name]}" if name in EXAMPLE_MARKS else f"# {name} = 4"
        lines.append(f"{entry:30}# {kind.title['en']}, {kind.minutes} min")
    return "\n".join([*lines, ""])


def read_request(file: Path) -> Request:
    text = _text(file)
    try:
        entries = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        advice = "Text goes in straight quotes, a decimal takes a point, and a name comes once."
        raise ValueError(f"{error}. {advice}") from None
    for name in entries:
        if name in KINDS:
            raise ValueError(f"{name} must stand below a line [marks]")
        if name not in ENTRIES:
            raise ValueError(f"there is no entry {name!r}. {_advice(name, [*ENTRIES])}")
    title, language, copies, seed, marks = (entries.get(name) for name in ENTRIES)
    for name, sound, wanted in [
        ("title", isinstance(title, str) and _is_a_line(title), "one line of text, in quotes"),
        ("language", language in LANGUAGES, '"fr" or "en"'),
        (
            "copies",
            type(copies) is int and 1 <= copies <= MOST_COPIES,
            f"from 1 to {MOST_COPIES}, with no quotes",
        ),
        ("seed", type(seed) in (str, int) and str(seed).strip(), "a text that you keep private"),
        ("marks", isinstance(marks, dict) and marks, "a table [marks] of lines such as ward = 5"),
    ]:
        if not sound:
            found = f"not {entries[name]!r}" if name in entries else "and it is missing"
            raise ValueError(f"{name} must be {wanted}, {found}")
    if seed in GUIDE_SEEDS:
        raise ValueError(
            "this seed is printed in the guide, so any student could print the keys. "
            f'Write a private one, such as seed = "{secrets.token_hex(8)}"'
        )
    marks = {name: _marks(name, value) for name, value in entries["marks"].items()}
    return Request(entries["title"], entries["language"], entries["copies"], str(seed), marks)


def _text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8: save it again in that encoding") from None
    except FileNotFoundError:
        raise ValueError("there is no such file") from None


def _is_a_line(text: str) -> bool:
    return bool(text.strip()) and min(text) >= " "


def _marks(name: str, value: Any) -> Fraction:
    if name in ENTRIES:
        raise ValueError(f"{name} must stand above the line [marks]")
    if name not in KINDS:
        raise ValueError(f"there is no kind of drill {name!r}. {_advice(name, [*KINDS])}")
    if type(value) not in (int, float) or not 0 < value <= 100 or (4 * value) % 1:
        raise ValueError(
            f"the marks of {name} must be a multiple of 0.25, from 0.25 to 100, not {value!r}"
        )
    return Fraction(value)


def _advice(name: str, known: list[str]) -> str:
    nearest = get_close_matches(name, known, n=1)
    return f"Did you mean {nearest[0]!r}?" if nearest else f"Choose among {', '.join(known)}."
