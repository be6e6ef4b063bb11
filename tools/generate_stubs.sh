#!/usr/bin/env bash
# Regenerate car_nlu/v1 from the proto. Stubs need a runtime as new as their generator, so this one is as old as
# pyproject.toml's floor for grpcio and protobuf.
set -euo pipefail
cd "$(dirname "$0")/.."
venv=$(mktemp -d)
trap 'rm -rf "$venv"' EXIT
python3 -m venv "$venv"
"$venv/bin/pip" install --quiet grpcio-tools==1.71.0
"$venv/bin/python" -m grpc_tools.protoc -Iproto --python_out=. --pyi_out=. --grpc_python_out=. car_nlu/v1/nlu.proto
