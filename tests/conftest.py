import os

import pytest
from hypothesis import settings

# The tests run in several processes, which would otherwise each start a thread a core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--complete", action="store_true", help="Fail a test that skips for want of ../shared or a browser."
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--complete") and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2]
        if any(lack in reason for lack in ("../shared", "browser", "empty parameter set")):
            report.outcome, report.longrepr = "failed", f"--complete allows no such skip. {reason}"
    return report
