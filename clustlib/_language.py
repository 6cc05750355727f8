"""The one way to show words: ``say``, which finds the French in the catalogue of ``_french/``."""

import os
import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from numbers import Number
from pathlib import Path
from string import Formatter
from typing import Any, Literal, ParamSpec, TypeVar

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")
P = ParamSpec("P")
T = TypeVar("T")

CATALOGUE = Path(__file__).with_name("_french")
APOSTROPHE = r"(?<=\w)'(?=[\w{$«*])"
TYPED = re.compile(
    r"\$[^$]*\$"
    r"|([ \n](?=[:»])|(?<=«)[ \n])"
    r"|([ \n](?=[;?!%])|(?<=\d) (?=\d{3}\b))"
    rf"|({APOSTROPHE})"
)
PRINTED = {1: "\N{NO-BREAK SPACE}", 2: "\N{NARROW NO-BREAK SPACE}", 3: "’"}

_current: Language = "fr" if os.environ.get("CLUSTLIB_LANGUAGE") == "fr" else "en"


def set_language(language: Language) -> None:
    """Choose the language of hints, drills, captions and figures.

    English is the default, unless the environment has ``CLUSTLIB_LANGUAGE=fr``. Exceptions stay
    in English, and what is already shown does not change.

    Parameters
    ----------
    language : "en" or "fr"
    """
    global _current
    if language not in LANGUAGES:
        raise ValueError(f"language must be 'en' or 'fr', not {language!r}")
    _current = language


def current_language() -> Language:
    return _current


@contextmanager
def speaking(language: Any) -> Iterator[Language]:
    """Use a language inside a block. ``None`` keeps the current one."""
    before = _current
    set_language(before if language is None else language)
    try:
        yield _current
    finally:
        set_language(before)


def in_its_language(function: Callable[P, T]) -> Callable[P, T]:
    """Make a function speak the language of its keyword ``language``."""

    @wraps(function)
    def call(*arguments: P.args, **options: P.kwargs) -> T:
        with speaking(options.get("language")):
            return function(*arguments, **options)

    return call


def say(template: str, /, **values: object) -> str:
    """The template in the current language, with its blanks filled as by ``str.format``.

    ``{n:row|rows}`` chooses a word by the number n. In French, decimals take a comma.
    A template given no value is plain text, braces included.
    """
    if _current == "fr":
        template = _french().get(template, template)
    if not values:
        return template
    text, is_in_formula, formatter = "", False, Formatter()
    for words, field, spec, conversion in formatter.parse(template):
        text += words
        is_in_formula ^= words.count("$") % 2 == 1
        if field is not None:
            value = formatter.convert_field(formatter.get_field(field, (), values)[0], conversion)
            text += _written(value, (spec or "").format(**values), is_in_formula)
    return text


def typeset(french: str) -> str:
    """French typed with ordinary spaces and apostrophes, as it is printed. Formulas are kept."""
    return TYPED.sub(lambda found: PRINTED.get(found.lastindex or 0, found[0]), french)


def read_entries(file: Path) -> dict[str, str]:
    """One file of a catalogue: each English text, with its French as it is printed."""
    entries = tomllib.loads(file.read_text(encoding="utf-8"))
    return {english: typeset(french) for english, french in entries.items()}


@cache
def _french() -> dict[str, str]:
    return dict(entry for file in CATALOGUE.glob("*.toml") for entry in read_entries(file).items())


def _written(value: Any, spec: str, is_in_formula: bool) -> str:
    if "|" in spec:  # in French, the plural starts at 2
        return spec.split("|")[bool(value >= 2 if _current == "fr" else value != 1)]
    text = format(value, spec)
    if not isinstance(value, Number):
        return text
    text = text.replace(",", r"\," if is_in_formula else "\u202f")
    if _current == "en":
        return text
    return text.replace(".", "{,}" if is_in_formula else ",").replace("%", "\u202f%")
