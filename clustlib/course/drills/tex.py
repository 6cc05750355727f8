"""Exact numbers and sums as TeX, and displayed formulas that fit a phone."""

import re
from collections.abc import Iterable
from fractions import Fraction

Exact = int | Fraction
LINE = 31  # the digits that fit across a drill on a screen of 360 px


def slash(x: Exact) -> str:
    """A number within a sentence: 7/3."""
    return re.sub(r"(?<=\d)(?=(\d{3})+(?!\d))", r"\\,", str(x))


def frac(x: Exact | float) -> str:
    """A number in a displayed formula."""
    x = Fraction(x)
    if x.denominator == 1:
        return slash(x)
    return "-" * (x < 0) + over(abs(x.numerator), x.denominator)


def over(top: Exact | str, bottom: Exact | str) -> str:
    top, bottom = (x if isinstance(x, str) else slash(x) for x in (top, bottom))
    return rf"\frac{{{top}}}{{{bottom}}}"


def factor(x: Exact) -> str:
    """A number that follows a sign: in brackets if it is negative."""
    return f"({frac(x)})" if x < 0 else frac(x)


def square(x: Exact) -> str:
    return f"{x}^2" if x >= 0 and x == int(x) else rf"\left({frac(x)}\right)^2"


def times(*factors: Exact | str) -> str:
    return r" \times ".join(x if isinstance(x, str) else factor(x) for x in factors)


def plus(terms: Iterable[Exact | str]) -> str:
    """A sum, in which a negative term is subtracted.

    >>> plus([3, -1, "x"])
    '3 - 1 + x'
    """
    return (
        " + ".join(x if isinstance(x, str) else frac(x) for x in terms).replace("+ -", "- ") or "0"
    )


def rounded(x: Exact | float, decimals: int = 2) -> str:
    """Rounded as at school, a half going away from zero."""
    units = int(abs(Fraction(x)) * 10**decimals + Fraction(1, 2))
    return "-" * (x < 0 < units) + f"{units // 10**decimals}.{units % 10**decimals:0{decimals}}"


def aligned(name: str, steps: list[str]) -> str:
    """The steps, each of which starts with its sign, on as few lines as fit."""
    if _width(" ".join([name, *steps])) <= LINE:
        return " ".join([name, *steps])
    alone = _width(name) > 9
    room = LINE - (0 if alone else _width(name))
    lines: list[str] = []
    for step in steps:
        if lines and lines[-1].startswith("=") and _width(lines[-1] + step) <= room:
            lines[-1] += f" {step}"
            continue
        first, *terms = _terms(step)
        lines.append(first)
        for term in terms:
            if _width(lines[-1] + term) <= room:
                lines[-1] += term
            else:
                lines.append(rf"\quad{{}}{term}")  # with {}, the sign keeps its spaces
    start = rf"& {name} \\ & " if alone else f"{name} & "
    return rf"\begin{{aligned}} {start}" + r" \\[3pt] & ".join(lines) + r" \end{aligned}"


def _terms(step: str) -> list[str]:
    """Cut before each + or − that is outside all brackets."""
    terms = [""]
    for piece in re.split(r"(?= [+-] )", step):
        last = terms[-1]
        if last and last.count("{") + last.count("(") == last.count("}") + last.count(")"):
            terms.append("")
        terms[-1] += piece
    return terms


def _width(formula: str) -> float:
    """An estimate, in digits."""
    formula = re.sub(r"\\(left|right|operatorname|text|,)|[_^]", "", formula)
    formula = re.sub(
        r"\\frac{([^{}]*)}{([^{}]*)}", lambda m: max(m.groups(), key=len) + "0", formula
    )
    formula = re.sub(r"\\(times|approx|quad)", "+", formula)
    formula = re.sub(r"[ {}]", "", re.sub(r"\\[a-zA-Z]+", "00", formula))
    return len(formula) + 1.5 * len(re.findall(r"[-+=]", formula))
