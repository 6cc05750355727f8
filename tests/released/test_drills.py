"""Each kind of drill of release 0.2.0 gives the same answers for the same seeds."""

import hashlib
import json
import re
from pathlib import Path

import pytest

from tests.course.conftest import instances  # noqa: F401

FINGERPRINTS = json.loads((Path(__file__).parent / "0.2.0/fingerprints.json").read_text())


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_a_seed_keeps_its_instance(instances, name):  # noqa: F811
    """If this fails, a teacher's seed gives other papers than it did."""
    values = [[field.rights()[0] for field in d.fields.values()] for d in instances(name)]
    text = re.sub(r"(\.\d{6})\d+", r"\1", str(values))
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == FINGERPRINTS[name]
