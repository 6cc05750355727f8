import os
import pickle
from functools import cache, partial

import pytest

from clustlib.course.drills import draw


@pytest.fixture(scope="session")
def instances(tmp_path_factory):
    """Gives the drills of a kind for 200 seeds. Parallel workers share them through files."""
    return partial(drawn_once, tmp_path_factory.getbasetemp())


@cache
def drawn_once(folder, name):
    parallel, shared = "PYTEST_XDIST_WORKER" in os.environ, folder.parent / f"{name}.pickle"
    if parallel and shared.exists():
        return pickle.loads(shared.read_bytes())
    drills = [draw(name, seed) for seed in range(200)]
    if parallel:
        (folder / shared.name).write_bytes(pickle.dumps(drills))
        (folder / shared.name).replace(shared)  # no other worker may see half a file
    return drills
