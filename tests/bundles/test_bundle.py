"""The shipped checkpoints, and the bundles that are prepared from them."""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import onnx
import pytest

from car_nlu import ModelError, Parser
from car_nlu.bundles.bert_files import REVISION, find_bert
from car_nlu.bundles.known_names import read_names, write_names
from car_nlu.bundles.manifest import MODEL, SDJN_BUNDLE, SHIPPED, read_manifest, writing


@pytest.fixture
def manifest():
    return read_manifest(SHIPPED["hpif"], "checkpoint")


@pytest.fixture
def small_bundle(tmp_path, manifest):
    with writing(tmp_path / "bundle", "bundle", manifest) as draft:
        (draft / MODEL).write_text("first")
    return tmp_path / "bundle"


@pytest.mark.parametrize(("model", "most_bytes"), [("hpif", 15_000_000), ("sdjn", 6_000_000)])
def test_what_ships_fits_its_limit_and_the_schema(model, most_bytes, schema):
    assert sum(path.stat().st_size for path in SHIPPED[model].parent.glob(f"{model}*/*")) <= most_bytes
    for head, classes in read_manifest(SHIPPED[model], "checkpoint").labels.clause_heads.items():
        assert set(classes) <= set(schema.labels.clause_heads[head])


def test_first_use_prepares_without_torch_and_shows_progress(first_use, cli):
    assert "[3/3]" in first_use.stderr
    assert "-> window.open zone=driver" in first_use.stdout
    assert cli("parse", "关天窗").stderr == ""


def test_all_of_berts_matrices_are_int8(bundle):
    graph = onnx.load(bundle / MODEL).graph
    assert sum(node.op_type == "MatMulNBits" for node in graph.node) == 12 * 4
    assert (bundle / MODEL).stat().st_size < 20_000_000


def test_a_bundle_from_a_folder_is_self_contained(cli, tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "hub"), "CAR_NLU_CACHE": str(tmp_path / "cache")}
    folder = find_bert().weights.parent
    assert cli("prepare", "--bert", folder, "--output", tmp_path / "made", **offline).returncode == 0
    moved = shutil.move(tmp_path / "made", tmp_path / "image")
    assert "-> sunroof.close" in cli("parse", "关天窗", "--bundle", moved, "--model=hpif", **offline).stdout


def test_another_bert_is_refused(tmp_path):
    (tmp_path / "vocab.txt").write_text("[PAD]")
    with pytest.raises(ModelError, match="SHA-256"):
        find_bert(tmp_path)


def test_a_hub_out_of_reach_names_the_ways_out(cli, tmp_path):
    done = cli("prepare", "--output", tmp_path / "bundle", HF_HUB_OFFLINE="1", HF_HUB_CACHE=str(tmp_path / "hub"))
    assert done.returncode == 2
    assert "HF_ENDPOINT" in done.stderr
    assert not (tmp_path / "bundle").exists()


def test_a_failed_write_keeps_the_old_bundle(small_bundle, manifest):
    def fail_half_way():
        with writing(small_bundle, "bundle", manifest) as draft:
            (draft / MODEL).write_text("sec")
            raise OSError("disk full")

    with pytest.raises(OSError, match="disk full"):
        fail_half_way()
    assert read_manifest(small_bundle, "bundle") == manifest
    assert (small_bundle / MODEL).read_text() == "first"


def test_a_folder_with_other_files_is_never_replaced(small_bundle, manifest):
    (small_bundle / "notes.txt").write_text("mine")
    with pytest.raises(ModelError, match=r"notes\.txt"), writing(small_bundle, "bundle", manifest):
        pass
    assert (small_bundle / "notes.txt").read_text() == "mine"


def test_no_flipped_bit_in_a_manifest_changes_what_is_loaded(small_bundle, manifest):
    path = small_bundle / "bundle.json"
    whole = path.read_bytes()
    for bit in range(0, 8 * len(whole), 3):
        damaged = bytearray(whole)
        damaged[bit // 8] ^= 1 << bit % 8
        path.write_bytes(damaged)
        with suppress(ModelError):
            assert read_manifest(small_bundle, "bundle") == manifest


def test_a_manifest_with_no_checksum_of_its_own_must_still_have_a_threshold(small_bundle, manifest):
    record = json.loads((path := small_bundle / "bundle.json").read_text())
    del record["manifest_sha256"]
    path.write_text(json.dumps(record))
    assert read_manifest(small_bundle, "bundle") == manifest
    path.write_text(json.dumps(record | {"threshold": 0.0}))
    with pytest.raises(ModelError, match="threshold"):
        read_manifest(small_bundle, "bundle")


def test_prepare_gives_the_same_bytes_on_one_thread_and_another_blas_kernel(cli, bundle, tmp_path):
    threads = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "OPENBLAS_CORETYPE": "Nehalem"}
    assert cli("prepare", "--output", tmp_path / "again", **threads).returncode == 0
    assert (tmp_path / "again" / "bundle.json").read_text() == (bundle / "bundle.json").read_text()


def test_a_busy_hub_is_asked_again_for_the_pinned_revision(tmp_path):
    vocabulary, asked = find_bert().vocabulary.read_bytes(), []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.send_response(503 if len(asked) == 1 else 200)
            for header in (("X-Repo-Commit", REVISION), ("ETag", '"1"'), ("Content-Length", len(vocabulary))):
                self.send_header(*header)
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(vocabulary)

    with HTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        mirror = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HUB_CACHE": str(tmp_path), "NO_PROXY": "*"}
        script = "from car_nlu.bundles.bert_files import _from_hub; _from_hub('vocab.txt', False)"
        done = subprocess.run([sys.executable, "-c", script], env=os.environ | mirror, capture_output=True, text=True)
        hub.shutdown()
    assert done.returncode == 0, done.stderr
    assert {path for path in asked if "vocab" in path} == {
        f"/google-bert/bert-base-chinese/resolve/{REVISION}/vocab.txt"
    }


def test_the_word_lists_that_decide_an_answer_are_under_the_bundles_hash(tmp_path):
    folder = shutil.copytree(SDJN_BUNDLE, tmp_path / "bundle")
    assert read_names(folder).has("song", "青花瓷")
    write_names(folder, {"song": ["别的歌"]})
    with pytest.raises(ModelError, match=r"names\.txt\.gz is damaged"):
        Parser(folder, model="sdjn")
