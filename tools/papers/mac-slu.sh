#!/usr/bin/env bash
# Train a model on MAC-SLU in its own schema, and score dev.
#     tools/papers/mac-slu.sh hpif|sdjn DATA WORK
set -euo pipefail
model=$1 data=$2 work=$3
declare -A options=(
  [hpif]="--epochs 18"
  [sdjn]="--epochs 24 --batch-tokens 1000"
)
[ -d "$work/corpus" ] || python "$(dirname "$0")/../split_mac_slu.py" "$data" "$work/corpus"
# shellcheck disable=SC2086
car-nlu train "$work/corpus" "$work/$model" --own-schema --model "$model" ${options[$model]}
car-nlu prepare --checkpoint "$work/$model/checkpoint" --output "$work/$model-bundle"
car-nlu evaluate "$work/corpus/dev.jsonl" --bundle "$work/$model-bundle" --model "$model"
