"""Which names a cell uses and which it defines, read from its code without running it."""

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

FILE_NAME = re.compile(r"[^\s/]*\.(csv|tsv|txt|xlsx?|ods|json|gml|graphml|gz|npy|png|pdf)$", re.I)
WRITES = re.compile(r"write|save|to_(csv|excel|json)|open$")
CHANGES = re.compile(r"(append|extend|insert|update|add|pop|remove|sort|fill|solve|addConstraint)$")

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp


@dataclass
class Names:
    """What links a cell to the others. The name of a file counts as a name."""

    uses: set[str] = field(default_factory=set)
    defines: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)  # objects that the cell may modify in place
    generators: set[str] = field(default_factory=set)  # random ones, which each use modifies
    files: set[str] = field(default_factory=set)
    imports: dict[str, str] = field(default_factory=dict)  # the statement that binds each name
    modules: set[str] = field(default_factory=set)


@lru_cache(maxsize=512)
def names_of(source: str) -> Names:
    """Return the names of a cell. Code that cannot be parsed raises ``SyntaxError``."""
    tree, reader = ast.parse(source), _Reader()
    names = reader.names
    for statement in tree.body:
        reader.stored.clear()
        reader.visit(statement)
        if isinstance(statement, ast.Import | ast.ImportFrom):
            names.imports.update(_imports_by_name(statement))
        else:
            names.imports = {n: code for n, code in names.imports.items() if n not in reader.stored}
        if isinstance(statement, ast.Assign) and "default_rng" in _called(statement.value):
            names.generators |= reader.stored
    shown = tree.body[-1] if tree.body and not source.rstrip().endswith(";") else None
    nodes = list(ast.walk(tree))
    names.changes = {_root(part) for node in nodes for part in _changed(node, shown)} & names.uses
    texts = [node.value for node in nodes if isinstance(node, ast.Constant)]
    names.files = {m[0] for text in texts if isinstance(text, str) and (m := FILE_NAME.match(text))}
    names.uses |= names.files
    if any(WRITES.match(_called(node)) for node in nodes):
        names.defines |= names.files
    return names


class _Reader(ast.NodeVisitor):
    """Visits code in the order in which it runs: a name is used if it is read before it is set."""

    def __init__(self) -> None:
        self.names = Names()
        self.stored: set[str] = set()

    def store(self, name: str) -> None:
        self.names.defines.add(name)
        self.stored.add(name)

    def visit_all(self, nodes: Iterable[ast.AST | None]) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def visit_scope(self, nodes: Iterable[ast.AST], local: Iterable[str] = ()) -> None:
        outside = self.names.defines, self.stored
        self.names.defines, self.stored = {*self.names.defines, *local}, set()
        self.visit_all(nodes)
        self.names.defines, self.stored = outside

    def visit_Name(self, node: ast.Name) -> None:
        if isinstance(node.ctx, ast.Store):
            self.store(node.id)
        elif node.id not in self.names.defines:
            self.names.uses.add(node.id)

    def visit_Assign(self, node: ast.Assign) -> None:
        self.visit_all([node.value, *node.targets])

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        self.visit_all([node.value, node.annotation, node.target])

    def visit_NamedExpr(self, node: ast.NamedExpr) -> None:
        self.visit_all([node.value, node.target])

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self.visit_all([ast.Name(_root(node.target), ast.Load()), node.value, node.target])

    def visit_For(self, node: ast.For) -> None:
        self.visit_all([node.iter, node.target, *node.body, *node.orelse])

    def visit_If(self, node: ast.If) -> None:
        before = set(self.names.defines)
        self.generic_visit(node)
        self.names.uses |= self.names.defines - before  # these may keep the value from above

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> None:
        if node.name:
            self.store(node.name)
        self.generic_visit(node)

    def visit_Import(self, node: ast.Import) -> None:
        for alias in node.names:
            self.store(alias.asname or alias.name.partition(".")[0])
            self.names.modules.add(alias.name.partition(".")[0])

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        for alias in node.names:
            self.store(alias.asname or alias.name)
        self.names.modules.add((node.module or "").partition(".")[0])

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self.store(node.name)
        self.visit_scope([*node.decorator_list, *node.bases, *node.body])

    def _visit_function(self, node: Function) -> None:
        self.visit(node.args)
        parameters = [part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)]
        if isinstance(node, ast.Lambda):
            self.visit_scope([node.body], parameters)
        else:
            self.visit_all([*node.decorator_list, node.returns])
            self.store(node.name)
            self.visit_scope(node.body, parameters)

    def _visit_comprehension(self, node: Comprehension) -> None:
        loops = [part for loop in node.generators for part in (loop.iter, loop.target, *loop.ifs)]
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        self.visit_scope([*loops, *results])

    visit_FunctionDef = visit_AsyncFunctionDef = visit_Lambda = _visit_function
    visit_ListComp = visit_SetComp = visit_GeneratorExp = visit_DictComp = _visit_comprehension


def _imports_by_name(statement: ast.Import | ast.ImportFrom) -> dict[str, str]:
    origin = f"from {statement.module} " if isinstance(statement, ast.ImportFrom) else ""
    return {
        alias.asname or alias.name.partition(".")[0]: f"{origin}import {ast.unparse(alias)}"
        for alias in statement.names
    }


def _changed(node: ast.AST, shown: ast.stmt | None) -> list[ast.expr]:
    """``x[0] = 1`` changes x. So, most likely, does ``x.method()`` if its result is dropped."""
    if isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load):
        return [node]
    if isinstance(node, ast.AugAssign):
        return [node.target]
    if isinstance(node, ast.Expr) and node is not shown and isinstance(node.value, ast.Call):
        return [node.value.func] if isinstance(node.value.func, ast.Attribute) else []
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        in_place = any(keyword.arg == "inplace" for keyword in node.keywords)
        return [node.func] if in_place or CHANGES.match(node.func.attr) else []
    return []


def _called(node: ast.AST) -> str:
    """The last word of the function that a node calls, if it is a call."""
    function = getattr(node, "func", None)
    return getattr(function, "attr", getattr(function, "id", ""))


def _root(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
