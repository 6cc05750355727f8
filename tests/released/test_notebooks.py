"""The cells of release 0.1.0, solutions included, still run and print what they printed.

Students keep edited copies of these notebooks. The files in 0.1.0/ are never edited.
"""

import json
from itertools import zip_longest
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from book._ext.records import printed_lines, same_line
from clustlib.datasets.friends_graph import friends_file
from tests.without_drawing import execute_without_drawing

HERE = Path(__file__).parent
# A cell that holds one of these words prints something else, for a reason in CHANGELOG.md.
CHANGED = {
    "networks": ("found = cl.louvain(karate)", "draws = [cl.louvain("),
    "high-school": ("runs = [cl.louvain(",),
    "kernels": ("automatic = ", "on_penguins = "),
    "your-data": ("cl.agglomerate(towns)",),
}
# The changelog's step for those who want the former table of a description.
UPGRADE = """import clustlib
describe = clustlib.describe_classes
clustlib.describe_classes = lambda *given, **options: describe(*given, **options).iloc[:, :4]"""


def lines_to_compare(lines):
    """Groups of digits are now written with spaces, and a figure that is not rendered as text."""
    lines = ["[figure]" if line.startswith("<Figure size") else line for line in lines]
    return [line.replace("\N{NARROW NO-BREAK SPACE}", ",") for line in lines]


@pytest.mark.parametrize("file", sorted(HERE.glob("0.1.0/*.json")), ids=lambda file: file.stem)
def test_a_released_notebook_runs_with_the_same_meaning(file):
    released = json.loads(file.read_text(encoding="utf-8"))
    if file.stem == "high-school" and not friends_file().exists():
        pytest.skip("needs the friends graph: run `make data`")
    sources = [UPGRADE, *(cell["source"] for cell in released)]
    notebook = new_notebook(cells=[new_code_cell(source) for source in sources])
    execute_without_drawing(notebook, HERE.parents[1])
    faults = []
    for then, now in zip(released, notebook.cells[1:], strict=True):
        errors = [out.get("evalue") for out in now.outputs if out.output_type == "error"]
        errors += [out.text for out in now.outputs if out.get("name") == "stderr"]
        before, after = then["printed"], lines_to_compare(printed_lines(now))
        if "figures." in now.source:
            before, after = [f"{bool(before)}"], [f"{bool(after)}"]  # captions are prose
        if any(words in now.source for words in CHANGED.get(file.stem, ())):
            before, after = (
                [line for line in each if "✓ Right" in line] for each in (before, after)
            )
        pairs = zip_longest(before, after, fillvalue="(nothing)")
        differences = [f"was: {a}\nnow: {b}" for a, b in pairs if not same_line(a, b)]
        if errors or differences:
            faults.append("\n".join([now.source, *errors, *differences[:2]]))
    assert not faults, "\n\n".join(faults)
