import json
import random
from pathlib import Path

import pytest

from car_nlu.bundles.bert_files import sha256
from car_nlu.bundles.manifest import PRUNED, SDJN_BUNDLE, SHIPPED, read_manifest
from car_nlu.cli import main
from car_nlu.errors import DataError
from car_nlu.lab.corpus import mac_slu
from car_nlu.lab.corpus.markup import read_markup
from car_nlu.lab.recipes.file import read_recipe
from car_nlu.lab.training.marking import with_marks

RECIPES = Path(__file__).parents[2] / "recipes"
MADE_UP = ["seat.move [l:副驾=passenger][d:座椅]往[w:后=backward] ; phone.call 打给[k:13900000000]", "other 讲个道理"]


@pytest.fixture
def real(tmp_path, monkeypatch, schema):
    """A folder like MAC-SLU's, with labels for it. As published, a phone number is whole."""
    rows = {str(key): read_markup(MADE_UP[key % 2], schema) for key in range(60)}
    (labels := tmp_path / "labels.tsv").write_text(
        "\n".join(mac_slu.label_line(key, "model", row, schema) for key, row in rows.items()), encoding="utf-8"
    )
    monkeypatch.setattr(mac_slu, "LABELS", labels)
    records = [{"id": key, "query": row.text.replace("00000000", "12345678")} for key, row in rows.items()]
    (tmp_path / mac_slu.TRAIN_FILE).write_text("\n".join(map(json.dumps, [*records, {"id": "x", "query": ""}])))
    return tmp_path


def test_labels_by_offsets_give_the_rows_back_with_numbers_blanked(real, schema):
    rows = list(mac_slu.real_rows(mac_slu.find_mac_slu(real), schema))
    assert [row for _, row in rows] == [read_markup(line, schema) for line in MADE_UP] * 30
    assert {split for split, _ in rows} == {"train", "dev"}


def test_another_text_under_a_labelled_id_is_refused(real, schema):
    (path := real / mac_slu.TRAIN_FILE).write_text('{"id": "1", "query": "别的话"}', encoding="utf-8")
    with pytest.raises(DataError, match=":1: row 1 is not the one that was labelled"):
        list(mac_slu.real_rows(path, schema))


def test_a_file_that_was_cut_short_is_refused(real, schema):
    path = real / mac_slu.TRAIN_FILE
    path.write_text("\n".join(path.read_text().splitlines()[:50]))
    with pytest.raises(DataError, match="lacks 10 of the rows"):
        list(mac_slu.real_rows(path, schema))


def test_the_committed_labels_hold_no_sentence():
    assert {one for one in mac_slu.LABELS.read_text(encoding="utf-8") if not one.isascii()} <= set("家公司")


def test_a_marked_name_is_taught_as_a_makers(schema):
    row, rng = read_markup("fan.set [d:风量]调到[o:三挡]", schema), random.Random(1)
    seen = [with_marks(row, rng) for _ in range(200)]
    assert {(one.clauses[0].target, one.clauses[0].intent, "《" in read.text) for one, read in seen} == {
        ("fan", "adjust_ac_windspeed_to_number", False),
        ("other", "set_device_level", True),
    }


def test_a_toy_recipe_makes_every_model_and_trains_none_twice(real, tmp_path, monkeypatch):
    (recipe := tmp_path / "toy.yaml").write_text(
        (RECIPES / "toy.yaml").read_text().replace("epochs: 1", "epochs: 1, real: 2")
    )
    command = ["make", str(recipe), str(work := tmp_path / "work"), "--mac-slu", str(real)]
    assert main(command) == 0
    for name in ("hpif", "hpif-pruned", "sdjn"):
        origin = read_manifest(work / "weights" / name, "checkpoint").origin
        assert (origin["recipe_sha256"], origin["seed"]) == (sha256(recipe), 1)
        assert all(sha256(work / "rows" / f"{digest}.jsonl") == digest for digest in origin["data"].values())
    assert read_manifest(work / "weights" / "sdjn-bundle", "bundle").origin["data"].keys() >= {"mac_slu_train"}

    monkeypatch.setattr("car_nlu.lab.recipes.stages.train", lambda *_, **__: pytest.fail("it trained again"))
    recipe.write_text(recipe.read_text().replace("real: 2", "real: 2, thresholds: {vehicle: 0.55}"))
    assert main(command) == 0
    assert read_manifest(work / "weights" / "sdjn-bundle", "bundle").threshold == 0.55


def test_the_shipped_weights_are_those_of_the_recipe():
    recipe = read_recipe(RECIPES / "shipped.yaml")
    manifests = [read_manifest(folder, "checkpoint") for folder in (*SHIPPED.values(), PRUNED)]
    for manifest in (*manifests, read_manifest(SDJN_BUNDLE, "bundle")):
        assert (manifest.origin["recipe_sha256"], manifest.origin["seed"]) == (recipe.sha256, recipe.seed)
        assert len(manifest.origin["commit"]) == len(manifest.origin["trained_at"]) == 40


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("epochs", "epocs", ":8: .*epocs"),
        ("from: drilled", "from: taught", ':7: .*no earlier stage is named "taught"'),
        ("from: hpif, ", "", ":6: .*goes on `from` an earlier one"),
        ("{teacher: hardened", "{teacher: sdjn", ":9: .*cut from its `teacher`"),
        ("taught:", "../taught:", ":10: .*one word"),
        ("from: sdjn,", "from: sdjn, perturbation: 0.1,", ":10: .*only Auto-HPIF"),
    ],
)
def test_a_fault_in_a_recipe_is_named(tmp_path, right, wrong, fault):
    (path := tmp_path / "bad.yaml").write_text((RECIPES / "toy.yaml").read_text().replace(right, wrong))
    with pytest.raises(DataError, match=rf"bad\.yaml{fault}"):
        read_recipe(path)
