import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import settings

from car_nlu import Parser
from car_nlu.corpus.schema import default_schema
from car_nlu.runtime.loading import default_bundle

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Runs the command as the plain install would, where neither library exists.
WITHOUT_TORCH = (
    "import sys; sys.modules.update(torch=None, transformers=None); "
    "from car_nlu.cli import main; raise SystemExit(main())"
)


@pytest.fixture(scope="session", autouse=True)
def private_folders():
    """Keep the tests out of the user's cache and away from the user's daemon."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("CAR_NLU_CACHE", f"{folder}/cache")
        patch.setenv("XDG_RUNTIME_DIR", folder)
        patch.delenv("CAR_NLU_ADDRESS", raising=False)
        yield


@pytest.fixture(scope="session")
def schema():
    return default_schema()


@pytest.fixture(scope="session")
def cli():
    def run(*arguments, **environment):
        command = [sys.executable, "-c", WITHOUT_TORCH, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, timeout=1200)

    return run


@pytest.fixture(scope="session")
def first_use(cli):
    """The first `parse` on an empty cache, which prepares the shipped model."""
    return cli("parse", "打开主驾车窗")


@pytest.fixture(scope="session")
def bundle(first_use):
    assert first_use.returncode == 0, first_use.stderr
    return default_bundle()


@pytest.fixture(scope="session")
def parser(bundle):
    return Parser(bundle)


@pytest.fixture(scope="session")
def serve(bundle):
    @contextmanager
    def running(*arguments):
        command = [sys.executable, "-c", WITHOUT_TORCH, "serve", *arguments]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            try:
                line = next((line for line in process.stderr if line.startswith("Listening on ")), None)
                assert line, "the daemon did not start"
                yield process, line.split()[-1]
            finally:
                process.terminate()

    return running


@pytest.fixture(scope="session")
def daemon(serve):
    """The address of a real daemon with the shipped weights, on the default socket."""
    with serve() as (_, address):
        yield address


@pytest.fixture
def short_path():
    """A folder whose path is short enough for a socket."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)
