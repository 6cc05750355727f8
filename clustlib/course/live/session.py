"""Runs a page's cells. Each has names of its own, and starts with those of the cells that it needs.

So an exercise that rebinds a name spoils no cell above it, in whatever order the cells are run.
"""

import ast
import builtins
import io
import linecache
import tempfile
import tokenize
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal

from .needs import Cell, Needs, needs_of
from .outputs import CELL_FILE, Outputs, Record, Stream, error_text, take_figures

Outcome = Literal["done", "error", "stopped", "spoilt"]


@dataclass(eq=False)
class _Run:
    """A run that succeeded: what it started from, and the names that it left."""

    basis: tuple[object, ...]
    names: dict[str, Any]
    modified_by: set[str] = field(default_factory=set)


class Session:
    def __init__(self, send: Callable[[Record], None]) -> None:
        self.send = send
        self.cells: dict[str, Cell] = {}
        self.needs: dict[str, Needs] = {}
        self.runs: dict[str, _Run] = {}

    def plan(self, cells: Iterable[Cell], target: str) -> list[str]:
        """Take the page as it is now, and return the cells to run: ``target`` comes last."""
        self.cells = {cell.id: cell for cell in cells}
        self.needs = needs_of(self.cells.values())
        needed = self.needs[target].cells
        while outdated := [each for each in needed if self._is_outdated(each, needed)]:
            del self.runs[outdated[0]]
        return [each for each in needed if each not in self.runs] + [target]

    def run(self, id: str, *, quiet: bool = False) -> Outcome:
        """Run one cell of the plan. A ``quiet`` one shows nothing but its error."""
        outputs = Outputs((lambda _: None) if quiet else self.send)
        needs, before = self.needs[id], _files()
        names = {"__name__": "__main__", "__builtins__": builtins, "display": outputs.display}
        for name, provider in needs.providers.items():
            if name in self.runs[provider].names:
                names[name] = self.runs[provider].names[name]
        for provider in needs.modified:
            self.runs[provider].modified_by.add(id)
        self.runs.pop(id, None)
        try:
            with (
                redirect_stdout(Stream(outputs, "text")),
                redirect_stderr(Stream(outputs, "warning")),
            ):
                exec("\n".join(needs.imports), names)
                value = _execute(self.cells[id], names)
                if not quiet:
                    outputs.display(*([] if value is None else [value]))
                    outputs.show_figures()
        except KeyboardInterrupt as stop:
            return "spoilt" if _was_importing(stop) else "stopped"
        except BaseException as error:
            self.send({"type": "error", "text": error_text(error)})
            return "error"
        finally:
            take_figures()
            for path, _ in sorted(_files() - before):
                outputs.send({"type": "file", "name": path.name, "path": str(path)})
        self.runs[id] = _Run(self._basis(id), names)
        return "done"

    def forget(self) -> None:
        """Have every cell run again when it is next needed: a file may have changed under it."""
        self.runs.clear()

    def _is_outdated(self, id: str, needed: list[str]) -> bool:
        """Whether a cell's code or inputs have changed, or another cell has altered its objects."""
        if (run := self.runs.get(id)) is None:
            return False
        already_run = set(takewhile(self.runs.__contains__, needed))
        return run.basis != self._basis(id) or not run.modified_by <= already_run

    def _basis(self, id: str) -> tuple[object, ...]:
        needs = self.needs[id]
        runs = [self.runs.get(provider) for provider in needs.providers.values()]
        return self.cells[id].source, needs.imports, runs


def _execute(cell: Cell, names: dict[str, Any]) -> Any:
    """Run a cell and return the value of its last line, unless that ends with a semicolon."""
    file = CELL_FILE.format(cell.id)
    linecache.cache[file] = (len(cell.source), None, cell.source.splitlines(keepends=True), file)
    tree = ast.parse(cell.source, file)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or _last_token(cell.source) == ";":
        return exec(compile(tree, file, "exec"), names)
    exec(compile(ast.Module(tree.body[:-1], []), file, "exec"), names)
    return eval(compile(ast.Expression(last.value), file, "eval"), names)


def _last_token(source: str) -> str:
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    return [t.string for t in tokens if t.string.strip() and t.type != tokenize.COMMENT][-1]


def _was_importing(stop: BaseException) -> bool:
    """A package that was stopped half-way through its import cannot be imported again."""
    codes = [frame.f_code for frame, _ in traceback.walk_tb(stop.__traceback__)]
    return any(code.co_name == "<module>" and code.co_filename.endswith(".py") for code in codes)


def _files() -> set[tuple[Path, int]]:
    """The files of the working folder and of the temporary one, with the time of their writing."""
    folders = {Path.cwd(), Path(tempfile.gettempdir())}
    paths = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    return {(path, path.stat().st_mtime_ns) for path in paths}
