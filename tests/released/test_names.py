"""Every function, parameter and attribute in the reference of release 0.1.0 still exists."""

import dataclasses
import inspect
from functools import reduce
from pathlib import Path

import pytest

import clustlib as cl

# A line holds a name, then its attributes or its parameters. A keyword ends with =.
LINES = (Path(__file__).parent / "0.1.0/names.txt").read_text().splitlines()


@pytest.mark.parametrize("line", LINES, ids=lambda line: line.split()[0])
def test_a_released_name_can_be_used_as_before(line):
    name, *parts = line.split()
    found = reduce(getattr, name.split("."), cl)
    if inspect.isclass(found):
        fields = dataclasses.fields(found) if dataclasses.is_dataclass(found) else ()
        assert set(parts) <= {*dir(found), *(field.name for field in fields)}
        return
    parameters = [p for p in inspect.signature(found).parameters.values() if p.name != "self"]
    positional = [part for part in parts if not part.endswith("=")]
    assert [p.name for p in parameters if p.kind != p.KEYWORD_ONLY][: len(positional)] == positional
    assert {part.rstrip("=") for part in parts} <= {p.name for p in parameters}
