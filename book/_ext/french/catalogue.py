"""The strings that clustlib displays, compared with the entries of its French catalogues."""

import ast
import re
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path

import clustlib
from clustlib._language import catalogues
from clustlib.course.answers import Answers, Choice, Numbers

PACKAGE = Path(clustlib.__file__).parent
BLANK = re.compile(r"(?<!\{)\{([a-z_]\w*)[^{}]*\}")


def modules() -> list[Path]:
    return sorted(PACKAGE.rglob("*.py"))


def lacking(module: Path) -> list[str]:
    """The strings of a module that hold a word and have no entry."""
    entries = {english for file in catalogues().values() for english in file}
    said = [text.value for text in _arguments(module) if isinstance(text, ast.Constant)]
    return [
        text
        for text in dict.fromkeys([*map(str, said), *_declared(module)])
        if text not in entries and re.search(r"[A-Za-z]{3}", _words(text))
    ]


def formatted_too_early(module: Path) -> list[str]:
    """An f-string cannot be looked up: it must become ``say(template, name=value)``."""
    return [
        f"{module.relative_to(PACKAGE.parent)}:{text.lineno}: write this f-string with say()."
        for text in _arguments(module)
        if isinstance(text, ast.JoinedStr)
    ]


def faulty_entries() -> Iterator[str]:
    """Entries that nothing uses, that change the blanks, or that contradict another file."""
    strings: set[object] = set()
    for module in modules():
        strings |= {n.value for n in ast.walk(_tree(module)) if isinstance(n, ast.Constant)}
        strings |= set(_declared(module))
    first: dict[str, tuple[str, str]] = {}
    for name, entries in catalogues().items():
        for english, french in entries.items():
            other, wording = first.setdefault(english, (name, french))
            if english not in strings:
                yield f"{name}: clustlib has no string {english!r}."
            if not french or _blanks(english) != _blanks(french):
                yield f"{name}: the French of {english!r} is empty, or has other blanks."
            if wording.replace("’", "'") != french.replace("’", "'"):
                yield f"{name}: {other} translates {english!r} differently."


def _blanks(text: str) -> set[str]:
    return set(BLANK.findall(re.sub(r"\\text\w*\{[^{}]*\}|\{\w+,[^{}]*\}", "", text)))


def _words(text: str) -> str:
    return BLANK.sub("", re.sub(r"\$[^$]*\$", "", text))


def _tree(module: Path) -> ast.Module:
    return ast.parse(module.read_text(encoding="utf-8"))


def _arguments(module: Path) -> Iterator[ast.expr]:
    """What the module gives to ``say``, ``translate`` and ``require``."""
    nodes = list(ast.walk(_tree(module)))
    places = {"require": 1} if "course" in module.relative_to(PACKAGE).parts else {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and (node.module or "").endswith("_language"):
            places |= {n.asname or n.name: 0 for n in node.names if n.name in ("say", "translate")}
    for node in nodes:
        if isinstance(node, ast.Call) and (name := getattr(node.func, "id", "")) in places:
            for text in node.args[places[name] :][:1]:
                yield from [text.body, text.orelse] if isinstance(text, ast.IfExp) else [text]


def _declared(module: Path) -> Iterator[str]:
    if module.parent.name != "exercises":
        return
    for value in vars(import_module(f"clustlib.course.exercises.{module.stem}")).values():
        for box in value.boxes() if isinstance(value, Answers) else []:
            yield from [box.prompt, box.hint, *(message for _, message in box.mistakes)]
            if isinstance(box, Numbers):
                yield from map(str, [*box.rows, *box.names])
            if isinstance(box, Choice):
                options = box.options
                yield from map(str, options.values() if isinstance(options, Mapping) else options)
