#!/usr/bin/env bash
# Pin the car's install, for every Python that we support. It needs uv. With --no-upgrade, the pins that still fit stay.
set -euo pipefail
cd "$(dirname "$0")/.."
uv pip compile deploy/requirements.in --no-python-downloads --universal --python-version 3.10 --no-annotate "${@:---upgrade}" \
    --custom-compile-command tools/lock.sh --output-file deploy/requirements.txt
