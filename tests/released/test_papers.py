"""A teacher's file of a release still gives each student the same questions."""

import json
from pathlib import Path

from book._ext.papers.copies import draw_copies
from book._ext.papers.request import read_request

RELEASE = Path(__file__).with_name("0.2.0")


def test_a_released_file_gives_the_same_keys():
    copies = draw_copies(read_request(RELEASE / "paper.toml"))
    lines = (RELEASE / "paper.keys").read_text(encoding="utf-8").splitlines()
    keys = [[(drill.name, drill.key) for drill in copy.drills] for copy in copies]
    assert keys == [list(json.loads(line).items()) for line in lines]
