"""The daemon's settings. Each is a key of the YAML file and a flag of `serve`, and both are read from text alike."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from voluptuous import Invalid, NotIn

from car_nlu.errors import DataError, ServiceError
from car_nlu.inference.loading import Choice
from car_nlu.service.address import Address, read_address
from car_nlu.service.model_options import MODEL_OPTIONS, path
from car_nlu.validation import Check, checking, number, record, text, word
from car_nlu.vehicle.profile_file import locate_profile

_SECONDS = number(0.000_001, 3600)
_NO_FLAG = NotIn(
    ("true", "false", "yes", "no", "on", "off"), msg="that is no value for it; leave the key out, or write null"
)


def _whole(lowest: int, highest: int) -> Check:
    return number(lowest, highest, whole=True)


def _address(value: object) -> Address:
    try:
        return read_address(text(value))
    except ServiceError as error:
        raise Invalid(str(error)) from None


def _loopback_port(value: object) -> Address:
    address = _address(value)
    if address.socket or not address.is_local:
        raise Invalid(f'"{value}" is not a loopback port')
    return address


def _setting(default: Any, read: Check, metavar: str, help: str) -> Any:
    return field(default=default, metadata={"read": read, "metavar": metavar, "help": help})


@dataclass(frozen=True)
class Config:
    listen: Address | None = _setting(None, _address, "ADDRESS", "unix:PATH or [HOST:]PORT (default: a private socket)")
    socket_group: str | None = _setting(None, text, "GROUP", "a group that may use the socket too")
    tls_certificate: Path | None = _setting(None, path, "FILE", "the daemon's certificate chain, as PEM")
    tls_key: Path | None = _setting(None, path, "FILE", "its private key")
    tls_client_ca: Path | None = _setting(None, path, "FILE", "the authority that signs clients' certificates")

    model: str | None = _setting(None, *MODEL_OPTIONS["model"])
    bundle: Path | None = _setting(None, *MODEL_OPTIONS["bundle"])
    device: str = _setting("cpu", *MODEL_OPTIONS["device"])
    checkpoint: Path | None = _setting(None, *MODEL_OPTIONS["checkpoint"])
    bert: Path | None = _setting(None, *MODEL_OPTIONS["bert"])
    threads: int | None = _setting(None, *MODEL_OPTIONS["threads"])
    profile: Path | None = _setting(None, *MODEL_OPTIONS["profile"])

    workers: int = _setting(8, _whole(1, 256), "N", "calls handled at once")
    queue: int = _setting(56, _whole(0, 10_000), "N", "further calls that may wait")
    max_message_bytes: int = _setting(65_536, _whole(2048, 1 << 24), "N", "the largest request")
    model_queue: int = _setting(3, _whole(0, 256), "N", "calls that may wait for hpif before sdjn answers")
    reserve_seconds: float = _setting(0.03, _SECONDS, "S", "the end of a deadline that is kept for sdjn")
    hang_seconds: float = _setting(2.0, _SECONDS, "S", "a model that takes longer is restarted")

    record: Path | None = _setting(None, path, "FILE", "write what is said to this replay file")
    record_bytes: int = _setting(10_000_000, _whole(20_000, 1 << 40), "N", "the most that the recording takes")
    metrics: Address | None = _setting(None, _loopback_port, "PORT", "serve Prometheus metrics on this loopback port")
    log_level: str = _setting("info", word(("debug", "info", "warning", "error")), "LEVEL", "debug logs each call")

    @property
    def choice(self) -> Choice:
        return Choice(self.model, self.bundle, self.device, self.checkpoint, self.bert, self.threads)


SETTINGS = {setting.name: setting for setting in fields(Config)}


def read_flag(name: str, typed: str, flag: str) -> Any:
    try:
        return SETTINGS[name].metadata["read"](typed)
    except Invalid as error:
        raise ServiceError(f"{flag}: {error.msg}") from None


def read_config(file: Path) -> dict[str, Any]:
    """The settings that a file gives. A relative path in it starts at the file's folder."""

    def setting(name: str) -> Check:
        def check(value: object) -> Any:
            if value is None:  # `record: null` must not record to a file named "null", nor `record: no` to "no".
                return SETTINGS[name].default
            _NO_FLAG(text(value).lower())
            return _beside(file.parent, name, SETTINGS[name].metadata["read"](value))

        return check

    try:
        with checking(file) as content:
            return dict(record({name: setting(name) for name in SETTINGS})(content))
    except DataError as error:
        raise ServiceError(str(error)) from None


def _beside(folder: Path, name: str, value: object) -> object:
    if name == "profile":
        return locate_profile(folder, str(value))
    if isinstance(value, Address) and value.socket:
        return Address(folder / value.socket)
    return folder / value if isinstance(value, Path) else value
