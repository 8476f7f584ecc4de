"""Settings and fixtures that all tests share."""

import atexit
import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from propgen import resources

# Tests run in several processes, so numpy's own threads would only get in their way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# propgen sets this as it loads OCR, but a test may import onnxruntime first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# With CadQuery and the rest loaded, each full sweep for garbage takes a noticeable time.
gc.set_threshold(200_000, 20, 100)
atexit.register(gc.freeze)  # or Python makes several more as it exits

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

# These test the slow steps themselves.
NEVER_SHARING = [Path(__file__).parent / name for name in ("books", "solids", "tricks")]
# Each group runs in one process: one starts the browser, and one makes the kits and 3D dice.
GROUPS = {
    "browser": ("tests/web/",),
    "kits": (
        *("tests/cli/", "tests/recipes/", "tests/release/", "tests/props/dice/test_model"),
        *("tests/test_api.py", "tests/test_ready_made.py"),
    ),
}


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    """Hand out each group as if it were one file. The largest go first, so none is left last."""
    from xdist.scheduler import LoadFileScheduling  # Pyodide runs some tests without xdist

    class GroupScheduling(LoadFileScheduling):
        def _split_scope(self, nodeid):
            groups = (name for name, starts in GROUPS.items() if nodeid.startswith(starts))
            return next(groups, super()._split_scope(nodeid))

    return GroupScheduling(config, log)


def pytest_collection_finish():
    gc.freeze()  # all that is imported stays, so no later sweep need walk it


def pytest_configure(config):
    config.addinivalue_line("markers", "afresh: takes no slow step's result from another test")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """A hook, since a fixture would come too late for the builds in a module's fixtures."""
    with pytest.MonkeyPatch.context() as patch:
        is_apart = any(map(item.path.is_relative_to, NEVER_SHARING))
        if not (is_apart or item.get_closest_marker("afresh")):
            from tests.support.sharing import share_slow_steps

            share_slow_steps(patch)
        return (yield)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Count a skipped test as a failure.")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, and --no-skips allows none.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def _neutral_locale():
    """The default paper follows the locale, and the tests expect A4 wherever they run."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LC_ALL", "C.UTF-8")
        yield


@pytest.fixture(scope="session")
def books():
    if not (folder := os.environ.get("PROPGEN_BOOKS")):
        pytest.fail("Set PROPGEN_BOOKS to the folder of real books.")
    return Path(folder).resolve()


@pytest.fixture
def without_solids(tmp_path, monkeypatch):
    """The kit's dice as a picture alone, since the solids take most of its time."""
    model, templates = 'make = "dice model"', resources.templates
    text = templates("recipes")["kit"].read_text(encoding="utf-8")
    (tmp_path / "kit.toml").write_text(text.replace(model, f'{model}\nformat = "png"'))
    ours = {"kit": tmp_path / "kit.toml"}
    monkeypatch.setattr(resources, "templates", lambda kind: {**templates(kind), **ours})
