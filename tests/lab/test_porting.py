"""`car-nlu export`, proved in a runtime that is not ONNX Runtime."""

import json

import onnx
import pytest
from check_export import LEAST_SAME, agreement, unportable

from car_nlu.cli import main


@pytest.mark.parametrize("model", ["sdjn", "pruned"])
def test_openvino_gives_the_golden_commands(model, tmp_path):
    folder = tmp_path / "port"
    assert main(["export", str(folder), "--model", model, "--lengths", "12", "20"]) == 0
    for length in (12, 20):
        path = folder / f"model-{length}.onnx"
        assert unportable(path) == set()
        weights = onnx.load(path, load_external_data=False).graph.initializer
        assert {one.data_type for one in weights if one.external_data} <= {
            onnx.TensorProto.FLOAT16,
            onnx.TensorProto.INT64,
            onnx.TensorProto.BOOL,
        }
    found = agreement(folder)
    assert found.with_commands > 100
    assert found.same_commands >= LEAST_SAME * found.vectors
    assert found.typical_error < 0.05

    first = json.loads((folder / "golden.jsonl").read_text(encoding="utf-8").splitlines()[0])
    tokens = (folder / "vocab.txt").read_text(encoding="utf-8").split("\n")
    assert [tokens[index] for index in first["ids"]] == ["[CLS]", *"副驾车窗开一半", "[SEP]"]
    assert [one["notation"] for one in first["commands"]] == ["window.open zone=passenger percent=50"]


def test_a_bad_length_is_refused_and_an_earlier_export_is_kept(tmp_path, capsys):
    (tmp_path / "weights.bin").write_text("earlier")
    assert main(["export", str(tmp_path), "--model", "sdjn", "--lengths", "4000"]) == 2
    assert main(["export", str(tmp_path), "--model", "sdjn"]) == 2
    errors = capsys.readouterr().err
    assert "from 8 to 322" in errors
    assert "--force" in errors
    assert (tmp_path / "weights.bin").read_text() == "earlier"
