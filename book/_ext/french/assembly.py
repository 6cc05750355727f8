"""A whole French page, from the prose of a twin and the cells and claims of its English page."""

import re
from copy import deepcopy
from pathlib import Path

from clustlib._language import typeset

from .code import Mismatch, listing, read_rules, translated
from .source import FENCE, FRONT_MATTER, Cell, sections, split_options


def assemble(root: Path, english: str, french: str) -> tuple[str, list[str]]:
    """Return the page's source, and the faults of its blocks with the name of their section."""
    visible: dict[str, Cell] = {}
    hidden_after: dict[str | None, str] = {None: ""}
    last = None
    for fence in FENCE.finditer(english):
        if fence["kind"] == "{code-cell}":
            cell = Cell.parse(fence["body"])
            if cell.is_hidden:
                hidden_after[last] += f"{fence[0]}\n\n"
            else:
                last = cell.id
                visible[last], hidden_after[last] = cell, ""
    text, faults = "".join(FRONT_MATTER.findall(english)), []

    def fill(fence: re.Match[str]) -> str:
        name = fence["argument"].strip()
        try:
            if fence["kind"] == "{literalinclude}":
                options, lines = split_options(fence["body"])
                translated(listing(root, name, options), read_rules(lines))
            elif fence["kind"] == "{cell}":
                if name not in visible:
                    raise Mismatch("the English page has no such cell")
                cell = _french_cell(visible[name], fence["body"])
                return f"{hidden_after.pop(None, '')}{cell.written()}\n\n{hidden_after[name]}"
        except Mismatch as mismatch:
            faults.append(f"section {section.name}, {fence['kind']} {name}: {mismatch}")
        return fence[0]

    for section in sections(french):
        text += FENCE.sub(fill, section.text)
    return f"{text}\n{hidden_after.get(None, '')}", faults


def _french_cell(english: Cell, body: str) -> Cell:
    options = deepcopy(english.options)
    alt = re.match(r"alt ?: *(.+)\n", body)
    if bool(alt) != bool(english.alt):
        raise Mismatch("it starts with `alt:` if, and only if, the English cell has one")
    if alt:
        options["mystnb"]["image"]["alt"] = typeset(alt[1])
    return Cell(options, translated(english.code, read_rules(body[alt.end() if alt else 0 :])))
