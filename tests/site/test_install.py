"""clustlib as students install it: from the wheel, far from the checkout."""

import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import clustlib as cl

ROOT = Path(__file__).parents[2]
PROBE = """
import clustlib as cl
assert len(cl.datasets.zoo()) == 101
print(cl.__file__)
"""


def test_the_wheel_holds_every_file_and_works_far_from_the_checkout(site, tmp_path):
    with ZipFile(next(site.glob("notebooks/*.whl"))) as wheel:
        wheel.extractall(tmp_path)
        packed = set(wheel.namelist())
    files = [p for p in (ROOT / "clustlib").rglob("*") if p.is_file() and p.suffix != ".pyc"]
    assert {path.relative_to(ROOT).as_posix() for path in files} <= packed
    where = subprocess.check_output([sys.executable, "-c", PROBE], cwd=tmp_path, text=True)
    assert Path(where.strip()).parent == tmp_path / "clustlib"


def test_the_version_is_new_and_the_instructions_name_its_wheel(site):
    released = [folder.name for folder in (ROOT / "tests/released").glob("[0-9]*")]
    assert released and cl.__version__ not in released
    [wheel] = site.glob("notebooks/*.whl")
    assert wheel.name.split("-")[1] == cl.__version__
    for page in ("book/index.md", "french/index.md"):
        assert set(re.findall(r"\S+\.whl", (ROOT / page).read_text("utf-8"))) == {wheel.name}
