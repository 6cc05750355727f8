"""A twin beside its English page: its faults, and the English that it was accepted for."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

from .assembly import assemble
from .code import texts
from .comparison import differences
from .source import FENCE, Cell, sections

ENGLISH_ONLY = {"book/reference/api"}


@dataclass(frozen=True)
class Twin:
    """``docname`` is that of the English page, such as ``book/spectral/kernels``."""

    root: Path
    docname: str

    @classmethod
    def at(cls, root: Path, path: Path) -> "Twin":
        """From the path of either page."""
        parts = path.resolve().relative_to(root.resolve()).with_suffix("").parts
        return cls(root, "/".join(["book", *parts[1:]]))

    @property
    def file(self) -> str:
        return f"french/{self.docname.removeprefix('book/')}.md"

    def exists(self) -> bool:
        return (self.root / self.file).exists()

    def source(self) -> str:
        """The whole French page."""
        return assemble(self.root, *self._texts())[0]

    def faults(self) -> list[str]:
        """Where the twin does not fit its English page."""
        if not self.exists():
            return [f"{self.file}: {self.docname}.md has no twin."]
        english, french = self._texts()
        faults = list(differences(sections(english), sections(french)))
        faults += assemble(self.root, english, french)[1]
        return [f"{self.file}, {fault}" for fault in faults]

    def stale(self) -> list[str]:
        """Where the English has changed since the twin was accepted."""
        if not self.exists():
            return []
        if not self._store.exists():
            return [f"{self.file}: it has not been accepted yet."]
        accepted = json.loads(self._store.read_text(encoding="utf-8"))["sections"]
        return [
            f"{self.file}, section {name}: the English has changed since its translation."
            for name, digest in self._digests().items()
            if accepted.get(name) != digest
        ]

    def accept(self) -> None:
        self._store.parent.mkdir(exist_ok=True)
        stored = json.dumps({"version": 1, "sections": self._digests()}, indent=1)
        self._store.write_text(stored + "\n", encoding="utf-8", newline="\n")

    @property
    def _store(self) -> Path:
        return self.root / "french" / "_accepted" / f"{Path(self.docname).name}.json"

    def _texts(self) -> tuple[str, str]:
        english, french = self.root / f"{self.docname}.md", self.root / self.file
        return english.read_text(encoding="utf-8"), french.read_text(encoding="utf-8")

    def _digests(self) -> dict[str, str]:
        words: dict[str, list[str]] = {}  # two sections with no label may have one title
        for section in sections(self._texts()[0]):
            words.setdefault(section.name, []).extend(FENCE.sub(_read, section.text).split())
        return {k: hashlib.sha256(" ".join(v).encode()).hexdigest()[:12] for k, v in words.items()}


def _read(fence: re.Match[str]) -> str:
    """What a translator reads of a block: of a cell, only its words."""
    if fence["kind"] != "{code-cell}":
        return fence[0]
    cell = Cell.parse(fence["body"])
    return "" if cell.is_hidden else " ".join([cell.alt, *texts(cell.code)])
