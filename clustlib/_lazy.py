"""Lets a package import each of its names at its first use.

A verdict on a number then loads neither SciPy nor matplotlib, which take seconds in a browser.
"""

import ast
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path


def on_first_use(package: str) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """Return ``__getattr__`` and ``__dir__`` for the imports under ``if TYPE_CHECKING``."""
    module = sys.modules[package]
    tree = ast.parse(Path(module.__path__[0], "__init__.py").read_text(encoding="utf-8"))
    origins = {
        alias.name: statement.module
        for statement in ast.walk(tree)
        if isinstance(statement, ast.ImportFrom) and statement.level == 1
        for alias in statement.names
    }

    def get(name: str) -> object:
        if origin := origins.get(name):
            setattr(module, name, getattr(import_module(f".{origin}", package), name))
            return getattr(module, name)
        if name.isidentifier() and find_spec(f".{name}", package):
            return import_module(f".{name}", package)
        raise AttributeError(f"module {package!r} has no attribute {name!r}", name=name, obj=module)

    return get, lambda: sorted({*vars(module), *origins})
