#!/usr/bin/env bash
# Set up .venv with everything for development, then run the tests: the car's without torch, then the lab's.
# With arguments, it runs pytest once with those.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -x .venv/bin/pip ] || python3 -m venv .venv
.venv/bin/pip install --quiet torch==2.13.0 --editable '.[dev]'
if [ $# -gt 0 ]; then exec .venv/bin/pytest "$@"; fi
.venv/bin/pytest tests --car
.venv/bin/pytest tests/lab
