"""Run a notebook whose figures are made but not rendered: that is slow, and the gate does it."""

from nbformat.v4 import new_code_cell

from book._ext.execution import execute

SET_UP = """%config InlineBackend.figure_formats = []
__import__("importlib").import_module("clustlib.course.explorer")._png = (
    lambda figure: __import__("matplotlib.pyplot").pyplot.close(figure) or ""
)"""


def execute_without_drawing(notebook, import_from):
    notebook.cells.insert(0, new_code_cell(SET_UP))
    execute(notebook, import_from)
    assert notebook.cells.pop(0).outputs == []
