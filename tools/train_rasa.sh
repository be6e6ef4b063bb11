#!/usr/bin/env bash
# Train Rasa (jieba and DIET) on our corpus, for the benchmark: train_rasa.sh RASA_ENVIRONMENT FOLDER
# The environment is a Python 3.10 with `rasa[jieba]==3.6.21`. The model is FOLDER/rasa.tar.gz.
# It is for timing, which does not depend on how long the model trained, so this is brief.
set -euo pipefail
export RASA_TELEMETRY_ENABLED=false
rasa=$(realpath "$1")/bin/rasa
car-nlu corpus "$2/corpus" --rows 5000 --held-out 10
cd "$2"
car-nlu convert corpus/train.jsonl nlu.yml
cat > config.yml <<'END'
language: zh
pipeline:
  - name: JiebaTokenizer
  - name: CountVectorsFeaturizer
  - {name: CountVectorsFeaturizer, analyzer: char_wb, min_ngram: 1, max_ngram: 2}
  - {name: DIETClassifier, epochs: 3}
END
"$rasa" train nlu --config config.yml --nlu nlu.yml --out . --fixed-model-name rasa
