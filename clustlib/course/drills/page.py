"""A statement or a solution, written in two languages at once and kept in one."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from ..._language import Language, typeset
from .tex import Exact, aligned, frac, rounded, slash

POINT = re.compile(r"(?<=\d)\.(?=\d)")


class Page:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.on_paper: list[str] = []
        self._blocks: list[str] = []

    def t(self, en: str, fr: str | None = None) -> str:
        """The text in the page's language. French gets its spaces, and its decimal comma."""
        if self.language == "en":
            return en
        pieces = enumerate(typeset(fr or en).split("$"))
        return "$".join(POINT.sub("{,}" if at % 2 else ",", piece) for at, piece in pieces)

    def __call__(self, en: str, fr: str | None = None) -> None:
        """Add a paragraph."""
        self._blocks.append(self.t(en, fr))

    def questions(self, *texts: tuple[str, str]) -> None:
        lines = [f"{number}. {self.t(*text)}" for number, text in enumerate(texts, 1)]
        self._blocks.append("\n".join(lines))

    def table(self, header: Iterable[object], rows: Iterable[Iterable[object]]) -> None:
        head, *body = ([self._cell(cell) for cell in row] for row in (header, *rows))
        lines = [head, [":-:"] * len(head), *body]
        self._blocks.append("\n".join(f"| {' | '.join(line)} |" for line in lines))

    def matrix(
        self,
        corner: str,
        names: Sequence[object],
        entries: Sequence[Sequence[object]],
        columns: Sequence[object] | None = None,
    ) -> None:
        """A table whose rows have names. The columns have the same, unless others are given."""
        rows = ([f"**{name}**", *row] for name, row in zip(names, entries, strict=True))
        self.table([corner, *(columns or names)], rows)

    def triangle(
        self, corner: str, names: Sequence[object], entries: Sequence[Sequence[object]]
    ) -> None:
        """The part of a symmetric matrix that lies above its diagonal."""
        rows = [[""] * i + list(row[i + 1 :]) for i, row in enumerate(entries[:-1])]
        self.matrix(corner, names[:-1], rows, names[1:])

    def chain(self, name: str, *members: str | Exact | float, decimals: int = 2) -> None:
        """Display ``name = … = …``. A fraction at the end is followed by its decimal value."""
        steps = [
            f"= {m if isinstance(m, str) else frac(m)}" for m in members if type(m) is not float
        ]
        last = members[-1]
        if not isinstance(last, str) and last != int(last):
            text = rounded(last, decimals)
            exact = Fraction(text) == last
            steps.append(f"= {text.rstrip('0')}" if exact else rf"\approx {text}")
        self.display(aligned(name, list(dict.fromkeys(steps))))

    def display(self, formula: str) -> None:
        self._blocks.append("$$\n" + self.t(f"${formula}$").strip("$") + "\n$$")

    def vector(self, entries: Iterable[Exact | str]) -> str:
        """Coordinates in a formula. French separates them by semicolons."""
        comma = ", " if self.language == "en" else r"\,;\, "
        return f"({comma.join(x if isinstance(x, str) else slash(x) for x in entries)})"

    def picture(self, svg: str) -> None:
        self._blocks.append(f'<div class="drill-picture">{svg}</div>')

    def markdown(self) -> str:
        return "\n\n".join(self._blocks)

    def _cell(self, value: object) -> str:
        return self.t(value) if isinstance(value, str) else str(value).replace("-", "−")
