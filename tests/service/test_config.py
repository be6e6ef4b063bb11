from pathlib import Path

import pytest

from car_nlu.errors import ServiceError
from car_nlu.service.config import Config, read_config


def test_the_example_reads():
    config = Config(**read_config(Path(__file__).parents[2] / "deploy" / "car-nlu.yaml"))
    assert (str(config.listen), config.bundle) == ("unix:/run/car-nlu/nlu.sock", Path("/opt/car-nlu/bundle"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_reads_a_file_as_people_save_it(encoding, short_path):
    text = "# 车机设置\r\nModel: SDJN\r\n\r\nhang-seconds: '0.5'\r\nbundle: 模型\r\nlisten: unix:a.sock\r\nrecord: null\r\n"
    (short_path / "a.yaml").write_bytes(text.encode(encoding))
    config = Config(**read_config(short_path / "a.yaml"))
    assert (config.model, config.hang_seconds, config.record) == ("sdjn", 0.5, None)
    assert (config.bundle, config.listen.socket) == (short_path / "模型", short_path / "a.sock")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("wrokers: 2", 'unknown key "wrokers"; try workers'),
        ("workers: 0", "workers: .* from 1 to 256"),
        ("hang_seconds: nan", "not a number"),
        ("model: bert", 'unknown value "bert"; try hpif, sdjn'),
        ("listen: nowhere", "not an address"),
        ("metrics: 0.0.0.0:9464", "not a loopback port"),
        ("bundle: [a, b]", "one value"),
        ("record:", "no value"),
        ("record: false", "leave the key out"),
        ("queue: 2", "twice"),
        ("model: a: b", "not YAML"),
    ],
)
def test_a_fault_is_refused_with_its_place(line, cause, tmp_path):
    (tmp_path / "a.yaml").write_text(f"queue: 1\n{line}\n")
    with pytest.raises(ServiceError, match=f"a.yaml:2: .*{cause}"):
        read_config(tmp_path / "a.yaml")


def test_flags_win_over_the_file(serve, cli, tmp_path):
    (tmp_path / "a.yaml").write_text("model: hpif\nlog_level: debug\n")
    daemon = serve("--config", tmp_path / "a.yaml", "--model", "sdjn")
    assert daemon.parse("关天窗").model == daemon.wait_for("call")["model"] == "sdjn"
    assert '--workers: "many"' in cli("serve", "--workers", "many").stderr
