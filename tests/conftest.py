import os
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt
import pytest
from hypothesis import HealthCheck, settings

matplotlib.use("agg")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of public reference data that the project may not ship."""
    if not os.environ.get("CLUSTLIB_SHARED"):
        pytest.skip("needs reference data: set CLUSTLIB_SHARED (see docs/maintaining.md)")
    return Path(os.environ["CLUSTLIB_SHARED"])


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")
    parser.addoption("--skipped", action="store_true", help="run what the last run skipped")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--skipped"):
        skipped = tuple(config.cache.get("skipped", []))
        # Without its data, the page of the high school was tested with no output.
        items[:] = [i for i in items if i.nodeid.startswith(skipped) or "high-school" in i.name]


def pytest_terminal_summary(terminalreporter, config):
    if not config.getoption("--skipped") and not hasattr(config, "workerinput"):
        config.cache.set("skipped", [r.nodeid for r in terminalreporter.stats.get("skipped", [])])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", str(report.longrepr)
    return report
