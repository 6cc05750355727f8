"""Which cells of a page each cell needs: for each name that it uses, the nearest one above."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .names import Names, names_of


class Cell(NamedTuple):
    id: str
    source: str
    original: str | None = None  # the book's code; a scratch cell has none
    in_solution: bool = False


@dataclass
class Needs:
    """Where a cell's names come from. A module comes from its import alone, not its whole cell."""

    providers: dict[str, str] = field(default_factory=dict)  # the id of a cell, by name
    imports: dict[str, str] = field(default_factory=dict)  # the id of a cell, by statement
    cells: list[str] = field(default_factory=list)  # all that must run first, in the page's order
    modified: set[str] = field(default_factory=set)  # those whose objects this one may modify


def needs_of(cells: Iterable[Cell]) -> dict[str, Needs]:
    """Return the needs of each cell of a page, by id."""
    needs: dict[str, Needs] = {}
    above: list[tuple[Cell, Names]] = []
    generators: set[str] = set()
    for cell in cells:
        names, found = _names(cell), Needs()
        for name in sorted(names.uses):
            for provider, offered in _providers(name, cell, above)[:1]:
                if statement := offered.imports.get(name if name in offered.defines else "*"):
                    found.imports[statement] = provider.id
                else:
                    found.providers[name] = provider.id
        direct = set(found.providers.values())
        needed = direct.union(*(needs[each].cells for each in direct))
        found.cells = [each for each in needs if each in needed]
        needs[cell.id] = found
        # A cell that modifies an object is the one from which later cells must take it.
        modified = (names.changes | generators) & found.providers.keys()
        found.modified = {found.providers[name] for name in modified}
        above.append((cell, replace(names, defines=names.defines | modified)))
        generators = generators - names.defines | names.generators
    return needs


def _providers(name: str, user: Cell, above: list[tuple[Cell, Names]]) -> list[tuple[Cell, Names]]:
    """The cells that can give ``user`` this name, the best first.

    Only a solution sees the solutions, and a scratch cell never hides a name from the book's cells.
    """
    seen = [pair for pair in reversed(above) if user.in_solution or not pair[0].in_solution]
    if user.original is not None:
        seen.sort(key=lambda pair: pair[0].original is None)
    named = [(cell, names) for cell, names in seen if name in names.defines]
    starred = [(cell, names) for cell, names in seen if "*" in names.imports]
    return named or starred


def _names(cell: Cell) -> Names:
    with suppress(SyntaxError, ValueError):
        return names_of(cell.source)
    # The cells that needed this one still do, and will lead the student to its error.
    with suppress(SyntaxError):
        return Names(defines=names_of(cell.original or "").defines)
    return Names()
