"""The daemon's settings. Each is a key of the YAML file and a flag of `serve`, and both are read from text alike."""

import difflib
import math
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import yaml

from car_nlu.errors import DataError, ServiceError
from car_nlu.files import read_yaml
from car_nlu.runtime.loading import DEVICES, MODELS, Choice
from car_nlu.service.address import Address, read_address
from car_nlu.vehicle.profile_file import locate_profile


def _whole(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            raise ValueError(f'"{text}" is not a whole number from {lowest} to {highest}')
        return int(text)

    return read


def _seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value <= 3600:
        raise ValueError(f'"{text}" is not a number of seconds above 0 and up to 3600')
    return value


def _one_of(*words: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in words:
            raise ValueError(f'"{text}" is not one of {", ".join(words)}')
        return text.lower()

    return read


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _loopback_port(text: str) -> Address:
    address = read_address(text)
    if address.socket or not address.is_local:
        raise ValueError(f'"{text}" is not a loopback port')
    return address


def _setting(default: Any, read: Callable[[str], Any], metavar: str, help: str) -> Any:
    return field(default=default, metadata={"read": read, "metavar": metavar, "help": help})


@dataclass(frozen=True)
class Config:
    listen: Address | None = _setting(
        None, read_address, "ADDRESS", "unix:PATH or [HOST:]PORT (default: a private socket)"
    )
    socket_group: str | None = _setting(None, str, "GROUP", "a group that may use the socket too")
    tls_certificate: Path | None = _setting(None, _path, "FILE", "the daemon's certificate chain, as PEM")
    tls_key: Path | None = _setting(None, _path, "FILE", "its private key")
    tls_client_ca: Path | None = _setting(None, _path, "FILE", "the authority that signs clients' certificates")

    model: str | None = _setting(None, _one_of(*MODELS), "|".join(MODELS), "pin a model (default: hpif, then sdjn)")
    bundle: Path | None = _setting(None, _path, "FOLDER", "the bundle to run (default: the shipped model's)")
    device: str = _setting("cpu", _one_of(*DEVICES), "|".join(DEVICES), "a GPU needs torch; failing one, the CPU")
    checkpoint: Path | None = _setting(None, _path, "FOLDER", "for cuda (default: the shipped one)")
    bert: Path | None = _setting(None, _path, "FOLDER", "for cuda, bert-base-chinese (default: the hub's cache)")
    threads: int | None = _setting(None, _whole(1, 256), "N", "threads for one call (default: 2 for hpif, 1 for sdjn)")
    profile: Path | None = _setting(None, _path, "FILE", "the vehicle's profile (default: a car with everything)")

    workers: int = _setting(8, _whole(1, 256), "N", "calls handled at once")
    queue: int = _setting(56, _whole(0, 10_000), "N", "further calls that may wait")
    max_message_bytes: int = _setting(65_536, _whole(2048, 1 << 24), "N", "the largest request")
    model_queue: int = _setting(3, _whole(0, 256), "N", "calls that may wait for hpif before sdjn answers")
    reserve_seconds: float = _setting(0.03, _seconds, "S", "the end of a deadline that is kept for sdjn")
    hang_seconds: float = _setting(2.0, _seconds, "S", "a model that takes longer is restarted")

    record: Path | None = _setting(None, _path, "FILE", "write what is said to this replay file")
    record_bytes: int = _setting(10_000_000, _whole(20_000, 1 << 40), "N", "the most that the recording takes")
    metrics: Address | None = _setting(None, _loopback_port, "PORT", "serve Prometheus metrics on this loopback port")
    log_level: str = _setting("info", _one_of("debug", "info", "warning", "error"), "LEVEL", "debug logs each call")

    @property
    def choice(self) -> Choice:
        return Choice(self.model, self.bundle, self.device, self.checkpoint, self.bert, self.threads)


SETTINGS = {setting.name: setting for setting in fields(Config)}


def read_setting(name: str, text: str, place: str) -> Any:
    try:
        if not text.strip():
            raise ValueError("it has no value")
        return SETTINGS[name].metadata["read"](text.strip())
    except (ValueError, RuntimeError, ServiceError) as error:
        raise ServiceError(f"{place}: {error}") from None


def read_config(path: Path) -> dict[str, Any]:
    """The settings that a file gives. A relative path in it starts at the file's folder."""
    try:
        root = read_yaml(path)
    except DataError as error:
        raise ServiceError(str(error)) from None
    if root is not None and not isinstance(root, yaml.MappingNode):
        raise ServiceError(
            f"{path}:{root.start_mark.line + 1}: expected lines of `key: value`, with a space after the colon"
        )
    values: dict[str, Any] = {}
    for key, value in root.value if root else ():
        place, name = f"{path}:{key.start_mark.line + 1}", str(key.value).lower().replace("-", "_")
        if name not in SETTINGS:
            near = difflib.get_close_matches(name, SETTINGS, 1) or SETTINGS
            raise ServiceError(f'{place}: unknown key "{key.value}"; try {", ".join(near)}')
        if name in values:
            raise ServiceError(f'{place}: "{name}" is given twice')
        if not isinstance(value, yaml.ScalarNode):
            raise ServiceError(f"{place}: {name}: expected one value, not a list or a mapping")
        if value.tag.endswith(":null") and value.value:  # `record: null` must not record to a file named "null".
            values[name] = SETTINGS[name].default
        elif value.tag.endswith(":bool"):
            raise ServiceError(f'{place}: {name}: "{value.value}" is no value for it; leave the key out, or write null')
        else:
            values[name] = _beside(path.parent, name, read_setting(name, value.value, f"{place}: {name}"))
    return values


def _beside(folder: Path, name: str, value: object) -> object:
    if name == "profile":
        return locate_profile(folder, str(value))
    if isinstance(value, Address) and value.socket:
        return Address(folder / value.socket)
    return folder / value if isinstance(value, Path) else value
