import logging

import pytest
from hypothesis import HealthCheck, settings

from core.explain import muting, outputs, trying, watching
from core.sandbox import wasm

pytest.register_assert_rewrite("tests.support")

from tests.support.fake_discord import running_fake  # noqa: E402
from tests.support.world import open_world  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--sweep", action="store_true", help="try many more seeds and programs, and both languages everywhere"
    )


def pytest_sessionstart(session):
    if not hasattr(session.config, "workerinput"):  # once, not in each worker
        wasm.ensure_built(wasm.default_cache())


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--sweep"):
        items[:] = [item for item in items if not (item.get_closest_marker("sweep") or is_long_twin(item))]


def is_long_twin(item):
    """The English run of a long test of cogs that also runs in Korean."""
    is_english = hasattr(item, "callspec") and item.callspec.params.get("language") == "en"
    is_chosen = any(mark.args[0] == "language" for mark in item.iter_markers("parametrize"))
    return (
        is_english
        and not is_chosen
        and item.path.parent.name == "cogs"
        and item.path.name != "test_solvers.py"
    )


@pytest.fixture
def sweep(request):
    """Whether this is the long run."""
    return request.config.getoption("--sweep")


@pytest.fixture(autouse=True)
def english_terminal(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(autouse=True)
def unhurried_explaining(monkeypatch):
    """Its budgets are in seconds, and no test is timed."""
    for module in (muting, outputs, trying):
        monkeypatch.setattr(module, "SECONDS", 30)
    monkeypatch.setattr(watching, "PAIRING_SECONDS", 30)


@pytest.fixture(params=["en", "ko"])
def language(request):
    return request.param


@pytest.fixture
async def world(language, tmp_path, caplog):
    """The bot on simcord, once in each language. An error in the log fails the test unless it took it out."""
    async with open_world(language, tmp_path / "bot.db") as world:
        yield world
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def fake(tmp_path):
    """A fake Discord on loopback, for the real bot.py process."""
    async with running_fake(tmp_path) as fake:
        yield fake
