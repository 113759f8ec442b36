"""What every Python test shares: the package under scripts/, and the engine under test."""

import os
import signal
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "scripts"))

from support.dask_cluster import cluster  # noqa: E402, F401

from orloj.paths import built_engine  # noqa: E402

# A developer's own default must not change what the tests play.
os.environ.pop("ORLOJ_VARIANT", None)
# A shell's background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="count a skip as a failure")


def _fail_if_skipped(config, report):
    if report.skipped and config.getoption("--fail-on-skip"):
        report.outcome, report.longrepr = "failed", f"--fail-on-skip: {report.longrepr}"


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    _fail_if_skipped(item.config, (yield).get_result())


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report(collector):
    _fail_if_skipped(collector.config, (yield).get_result())


@pytest.fixture(scope="session")
def orloj():
    """The path of the engine: $ORLOJ, or build/orloj."""
    path = os.path.abspath(built_engine())
    if not os.access(path, os.X_OK):
        pytest.fail(f"{path} is not built; build it, or set ORLOJ", pytrace=False)
    return path
