"""What a French section must share with its English one."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from .source import FENCE, Cell, Section, split_options

MARKUP = re.compile(
    r"^ *(?:`{3,}|:{3,})(?P<directive>\{[\w:-]+\})(?P<gated>(?<=solution-start\}).*)?"
    r"|^ *(?P<option>:(?!alt:)[\w-]+:(?: .*)?)$"
    r"|^(?P<label>\([^()\s]+\)=)$"
    r"|(?<=\$\$) (?P<equation>\([\w-]+\))$"
    r"|^ +- (?P<verdict>Right|Wrong|Vrai|Faux)\.",
    re.MULTILINE,
)
VERDICTS = {"Right": "Vrai", "Wrong": "Faux"}
REFERENCE = re.compile(r"\{(chapter|ref|doc|eq|prf:ref|cite:\w+)\}`(?:([^`]*)<([^`<>]+)>|([^`]+))`")
INLINE_CODE = re.compile(r"(\{[\w:]+\})?`([^`]+)`")
FORMULA = re.compile(r"(?<!\\)(\$\$?)(.+?)(?<!\\)\1", re.DOTALL)
LAYOUT = re.compile(r"\\\\|\\[,;:! ]|\\q?quad|\\(?:begin|end)\{aligned\}|\{\}|[&~\s]")


def differences(english: list[Section], french: list[Section]) -> Iterator[str]:
    """Yield each difference, after the name of its section."""
    for ours, twin in zip_longest(english, french):
        if not ours or not twin or ours.label != twin.label:
            expected, found = (s.name if s else "the end of the page" for s in (ours, twin))
            yield f"section {expected}: the twin has {found} in its place."
            return  # every later section is out of step
        for difference in _differences(ours.text, twin.text):
            yield f"section {ours.name}: {difference}"


def numbers(text: str) -> list[str]:
    """The numbers of a text in either language, written with a point and no space."""
    text = re.sub(r"(?<=\d)\u202f(?=\d{3})", "", text)
    return [number.replace(",", ".") for number in re.findall(r"\d+(?:[.,]\d+)*", text)]


def _differences(english: str, french: str) -> Iterator[str]:
    for expected, found in zip_longest(_markup(english), _markup(french), fillvalue="nothing"):
        if expected != found:
            yield f"the markup differs.\n  expected: {expected}\n  found:    {found}"
            break
    for kind, find in [("references", _references), ("formulas", _formulas), ("numbers", _numbers)]:
        ours, theirs = Counter(find(_prose(english))), Counter(find(_prose(french)))
        if kind == "numbers":  # "zeros and ones" are « des 0 et des 1 »
            spelt = re.findall(r"\b(?:zeros|ones)\b", _prose(english))
            theirs -= (theirs - ours) & Counter("1" if word == "ones" else "0" for word in spelt)
        if ours != theirs:
            lacking, extra = ("   ".join(c.elements()) for c in (ours - theirs, theirs - ours))
            yield f"the {kind} differ.\n  English only: {lacking}\n  French only:  {extra}"
    prose = REFERENCE.sub("", _prose(french))
    pointed = re.findall(r"(?<![\d.])0\.\d+", prose)  # 4.6 may be the number of an exercise
    pointed += re.findall(r"\d+\.\d+", " ".join(found[2] for found in FORMULA.finditer(prose)))
    if pointed:
        yield f"write a decimal comma in {', '.join(dict.fromkeys(pointed))}."


def _markup(text: str) -> list[str]:
    """Directives, options, labels, cells and the verdicts of a quiz, in order."""

    def summary(fence: re.Match[str]) -> str:
        kind, argument = fence["kind"], fence["argument"].strip()
        if kind == "{code-cell}":
            cell = Cell.parse(fence["body"])
            return "" if cell.is_hidden else f":cell: {cell.id}"
        if kind == "{cell}":
            return f":cell: {argument}"
        return f":block: {kind} {argument}\n{split_options(fence['body'])[0]}"

    found = MARKUP.finditer(FENCE.sub(summary, text))
    items = [" ".join(" ".join(filter(None, item.groups())).split()) for item in found]
    return [VERDICTS.get(item, item) for item in items]


def _prose(text: str) -> str:
    text = MARKUP.sub(" ", FENCE.sub("", text))
    text = re.sub(r"(?m)^ *`{3,} *$", "", text)  # a closing fence opens no inline code
    text = INLINE_CODE.sub(lambda code: code[0] if code[1] else " code ", text)
    return " ".join(text.split())


def _references(prose: str) -> list[str]:
    return [f"{{{role}}}{named or bare}" for role, _, named, bare in REFERENCE.findall(prose)]


def _formulas(prose: str) -> Iterator[str]:
    for found in FORMULA.finditer(prose):
        formula = re.sub(
            r"\\text(?:rm|it|bf)?\{([^{}]*)\}",
            lambda words: " ".join(numbers(words[1])),
            found[2].replace("{,}", "."),
        )
        yield f"${LAYOUT.sub('', formula).replace(';', ',').rstrip('.,')}$"


def _numbers(prose: str) -> list[str]:
    prose = FORMULA.sub(" formula ", REFERENCE.sub(lambda found: found[2] or "", prose))
    prose = re.sub(r"\]\([^()\s]*\)", "", prose)
    grouped = r"(?<![\d.,])\d{1,3}(?: \d{3}\b)+"
    return numbers(re.sub(grouped, lambda found: found[0].replace(" ", ""), prose))
