import logging
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from daemons import WITHOUT_TORCH, Daemon
from hypothesis import settings

from car_nlu import Parser
from car_nlu.inference.loading import default_bundle
from car_nlu.lab.corpus.schema import default_schema

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--car", action="store_true", help="leave out the lab's tests, and make torch impossible to import"
    )


def pytest_configure(config):
    if config.option.car:
        sys.modules.update(torch=None, transformers=None)


def pytest_ignore_collect(collection_path, config):
    return (config.option.car and collection_path.name == "lab") or None


@pytest.fixture(scope="session", autouse=True)
def private_folders():
    """Keep the tests out of the user's cache and away from the user's daemon."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("CAR_NLU_CACHE", f"{folder}/cache")
        patch.setenv("XDG_RUNTIME_DIR", folder)
        patch.delenv("CAR_NLU_ADDRESS", raising=False)
        yield


@pytest.fixture(autouse=True)
def plain_logging():
    """`cli.main` takes over the package's log."""
    yield
    log = logging.getLogger("car_nlu")
    log.handlers, log.propagate = [], True


@pytest.fixture(scope="session")
def schema():
    return default_schema()


@pytest.fixture(scope="session")
def cli():
    def run(*arguments, **environment):
        command = [*WITHOUT_TORCH, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, timeout=1200)

    return run


@pytest.fixture(scope="session")
def first_use(cli):
    """The first `parse` on an empty cache, which prepares the shipped model."""
    return cli("parse", "打开主驾车窗", "--model", "hpif")


@pytest.fixture(scope="session")
def bundle(first_use):
    assert first_use.returncode == 0, first_use.stderr
    return default_bundle()


@pytest.fixture(scope="session")
def parser(bundle):
    return Parser(bundle, model="hpif")


@pytest.fixture
def serve(short_path):
    """Starts daemons, by default on a socket of this test's own, and stops them after the test."""
    with ExitStack() as daemons:
        yield lambda *arguments, **environment: daemons.enter_context(
            Daemon(*arguments, XDG_RUNTIME_DIR=str(short_path), **environment)
        )


@pytest.fixture(scope="session")
def daemon(bundle):
    """A real daemon with the shipped weights and default settings, on the default socket."""
    with Daemon() as daemon:
        daemon.wait_for("model_loaded")
        yield daemon


@pytest.fixture
def short_path():
    """A folder whose path is short enough for a socket."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)
