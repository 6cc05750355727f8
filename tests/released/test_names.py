"""Every function, parameter and attribute in the reference of a release still exists."""

import dataclasses
import inspect
from pathlib import Path
from pkgutil import resolve_name

import pytest

# A line holds a name, then its attributes or its parameters. A keyword ends with =.
FILES = Path(__file__).parent.glob("*/names.txt")
LINES = sorted({line for file in FILES for line in file.read_text().splitlines()})


@pytest.mark.parametrize("line", LINES, ids=lambda line: line.split()[0])
def test_a_released_name_can_be_used_as_before(line):
    name, *parts = line.split()
    found = resolve_name(f"clustlib.{name}")
    if inspect.isclass(found):
        fields = dataclasses.fields(found) if dataclasses.is_dataclass(found) else ()
        assert set(parts) <= {*dir(found), *(field.name for field in fields)}
        return
    parameters = [p for p in inspect.signature(found).parameters.values() if p.name != "self"]
    positional = [part for part in parts if not part.endswith("=")]
    assert [p.name for p in parameters if p.kind != p.KEYWORD_ONLY][: len(positional)] == positional
    assert {part.rstrip("=") for part in parts} <= {p.name for p in parameters}
