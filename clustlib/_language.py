"""The language of what the library displays. The French is in the catalogues of ``_french/``."""

import os
import re
import tomllib
from functools import cache
from numbers import Integral, Number
from pathlib import Path
from string import Formatter
from typing import Literal

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")

CATALOGUES = Path(__file__).with_name("_french")

_current: Language = "fr" if os.environ.get("CLUSTLIB_LANGUAGE") == "fr" else "en"


def set_language(language: Language) -> None:
    """Choose the language of hints, captions and figures. Exceptions stay in English.

    Parameters
    ----------
    language : {"en", "fr"}
        English is the default, unless the environment has ``CLUSTLIB_LANGUAGE=fr``.

    Returns
    -------
    None

    Notes
    -----
    The choice is limited to this Python process, and changes nothing that is already shown.

    Examples
    --------
    >>> set_language("en")
    """
    global _current
    if language not in LANGUAGES:
        raise ValueError(f"language must be 'en' or 'fr', not {language!r}")
    _current = language


def current_language() -> Language:
    return _current


def translate(text: str, language: Language | None = None) -> str:
    """The entry for ``text``, in the current language by default. Without one, ``text`` itself."""
    return _french().get(text, text) if (language or _current) == "fr" else text


def say(template: str, /, **values: object) -> str:
    """The template in the current language, with its blanks filled as by ``str.format``.

    In French, decimals take a comma. A template given no value is plain text, braces included.
    """
    template = translate(template)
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
    for typed, printed in [
        (r"[ \n](?=[:»])|(?<=«)[ \n]", "\u00a0"),
        (r"[ \n](?=[;?!%])|(?<=\d) (?=\d{3}\b)", "\u202f"),
        (r"(?<=\w)'(?=[\w{$«])", "’"),
    ]:
        formulas = [found.span() for found in re.finditer(r"\$[^$]*\$", french)]
        for at in [found.start() for found in re.finditer(typed, french)]:
            if not any(start < at < end for start, end in formulas):
                french = french[:at] + printed + french[at + 1 :]
    return french


def in_groups(number: float, spec: str = "") -> str:
    """Format a number with a narrow space between thousands: 1,250 is a decimal in French."""
    return format(number, f"_{spec}").replace("_", "\u202f")


def with_decimal_mark(number: str, language: str | None = None) -> str:
    """Give a written number the decimal mark of a language, by default the current one."""
    return number.replace(".", ",") if (language or _current) == "fr" else number


def catalogues() -> dict[str, dict[str, str]]:
    """The entries of each file, by its name."""
    files = sorted(CATALOGUES.glob("*.toml"))
    return {file.name: tomllib.loads(file.read_text(encoding="utf-8")) for file in files}


@cache
def _french() -> dict[str, str]:
    return {key: typeset(text) for file in catalogues().values() for key, text in file.items()}


def _written(value: object, spec: str, is_in_formula: bool) -> str:
    text = format(value, spec)
    if not isinstance(value, Number):
        return text
    text = text.replace(",", r"\," if is_in_formula else "\u202f")
    if _current == "en" or isinstance(value, Integral):
        return text
    return text.replace(".", "{,}" if is_in_formula else ",").replace("%", "\u202f%")
