"""The translation of the comments and strings of some code, and of nothing else in it."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import dedent

from clustlib._language import APOSTROPHE

COMMENT_OR_STRING = re.compile(
    r"""\#.*|(?:\b[rRfF]{1,2})?(?P<quote>"{3}|'{3}|"|')(?:\\[\s\S]|[^\\])*?(?P=quote)"""
)
WORD = re.compile(r"[A-Za-z]{3}")


class Mismatch(Exception):
    """A block of a twin does not fit the English code."""


def texts(code: str) -> list[str]:
    """The comments and the strings that hold a word."""
    return [found[0] for found in COMMENT_OR_STRING.finditer(code) if WORD.search(found[0])]


def read_rules(lines: str) -> dict[str, str]:
    rules = {}
    for line in filter(str.strip, lines.splitlines()):
        english, arrow, french = line.partition(" => ")
        if not arrow or not english.strip():
            raise Mismatch(f"expected `English => French`, found: {line.strip()}")
        rules[english.strip()] = re.sub(APOSTROPHE, "’", french.strip())  # or it ends a string
    return rules


def reworded(code: str, rules: dict[str, str]) -> str:
    """Apply the rules to the comments and strings."""

    def reword(found: re.Match[str]) -> str:
        text = found[0]
        for match in reversed(_matches(text, rules)):
            text = text[: match.start()] + rules[match[0]] + text[match.end() :]
        return text

    return COMMENT_OR_STRING.sub(reword, code)


def translated(code: str, rules: dict[str, str]) -> str:
    """Apply the rules. Each must serve, and each comment or docstring must meet one."""
    used = set()
    for text in (found[0] for found in COMMENT_OR_STRING.finditer(code)):
        matches = _matches(text, rules)
        if not matches and text.startswith(("#", '"""')) and WORD.search(text):
            raise Mismatch(f"no line translates: {text}")
        used |= {match[0] for match in matches}
    french, unused = reworded(code, rules), [english for english in rules if english not in used]
    if unused:
        raise Mismatch(f"no comment or string holds: {unused[0]}")
    try:
        if french != code and _shape(french) != _shape(code):
            raise Mismatch("the translation changes the code, and not only its words")
    except SyntaxError as error:
        raise Mismatch(f"the translation breaks this line: {error.text}") from error
    return french


def listing(root: Path, path: str, options: str) -> str:
    """The source that a ``literalinclude`` shows."""
    source = (root / path.strip().lstrip("/")).read_text(encoding="utf-8")
    wanted = re.search(r":pyobject: *(\S+)", options)
    if not wanted:
        return source
    node: ast.AST = ast.parse(source)
    for name in wanted[1].split("."):
        named = [part for part in ast.iter_child_nodes(node) if getattr(part, "name", "") == name]
        if not named:
            raise Mismatch(f"{path.strip()} defines no {wanted[1]}")
        node = named[0]
    # Whole lines, as Sphinx shows them: a comment on the last one is outside the node.
    lines = slice(getattr(node, "lineno", 1) - 1, getattr(node, "end_lineno", None))
    return dedent("\n".join(source.split("\n")[lines]))


def _matches(text: str, rules: dict[str, str]) -> list[re.Match[str]]:
    choices = "|".join(map(_whole_words, sorted(rules, key=len, reverse=True))) or "(?!)"
    code_places = set(_places_of_code(text))
    return [match for match in re.finditer(choices, text) if match.start() not in code_places]


def _whole_words(english: str) -> str:
    before = r"(?:(?<!\w)|(?<=\\n))" if english[0].isalnum() else ""
    return before + re.escape(english) + (r"(?!\w)" if english[-1].isalnum() else "")


def _places_of_code(text: str) -> Iterator[int]:
    """Where an f-string holds an expression, the strings inside it apart."""
    if re.match(r"[rR]?[fF]", text):
        for field in re.finditer(r"\{[^{}]*\}", text):
            bare = re.sub(r"'[^']*'", lambda inner: "'" * len(inner[0]), field[0])
            yield from (field.start() + i for i, sign in enumerate(bare) if i and sign != "'")


class _WithoutWords(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return ast.Constant("") if isinstance(node.value, str) else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        fields = [self.visit(part) for part in node.values if isinstance(part, ast.FormattedValue)]
        return ast.JoinedStr(sorted(fields, key=ast.dump))


def _shape(code: str) -> str:
    return ast.dump(_WithoutWords().visit(ast.parse(code)))
