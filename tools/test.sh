#!/usr/bin/env bash
# Set up .venv with everything for development, then run the tests. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -x .venv/bin/pip ] || python3 -m venv .venv
.venv/bin/pip install --quiet torch==2.13.0 --editable '.[dev]'
.venv/bin/pytest "$@"
