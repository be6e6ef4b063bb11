"""Where the daemon listens: a Unix socket or a port."""

import ipaddress
import os
import stat
import tempfile
from dataclasses import dataclass
from pathlib import Path

from car_nlu.errors import ServiceError

_LONGEST_SOCKET_PATH = 103  # Bytes; Linux allows 107.


@dataclass(frozen=True)
class Address:
    """Either `socket`, or `host` and `port`."""

    socket: Path | None = None
    host: str = ""
    port: int = 0

    def __post_init__(self) -> None:
        path = str(self.socket.absolute()) if self.socket else ""
        if len(os.fsencode(path)) > _LONGEST_SOCKET_PATH or set("?#%") & set(path):
            raise ServiceError(f"{path}: a socket's path has at most {_LONGEST_SOCKET_PATH} bytes and no ?, # or %")

    @property
    def is_local(self) -> bool:
        """Whether speech sent to it stays on this machine."""
        try:
            return bool(self.socket) or ipaddress.ip_address(self.host.strip("[]")).is_loopback
        except ValueError:
            return False

    def __str__(self) -> str:
        return f"unix:{self.socket.absolute()}" if self.socket else f"{self.host}:{self.port}"


def read_address(text: str | None) -> Address:
    """Read `unix:PATH`, `PORT` or `HOST:PORT`. None is $CAR_NLU_ADDRESS, or else the user's private socket."""
    text = text or os.environ.get("CAR_NLU_ADDRESS") or f"unix:{_private_folder() / 'nlu.sock'}"
    if text.startswith("unix:") and (path := text.removeprefix("unix:").removeprefix("//")):
        return Address(Path(path).expanduser())
    host, _, port = text.rpartition(":")
    if not (port.isascii() and port.isdigit() and int(port) < 65536):
        raise ServiceError(f'"{text}" is not an address; write unix:PATH, PORT or 127.0.0.1:PORT')
    return Address(host="127.0.0.1" if host in ("", "localhost") else host, port=int(port))


def _private_folder() -> Path:
    runtime = os.environ.get("XDG_RUNTIME_DIR")
    folder = Path(runtime, "car-nlu") if runtime else Path(tempfile.gettempdir(), f"car-nlu-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.getuid() or status.st_mode & 0o077:
        raise ServiceError(f"{folder} is not a folder private to you; remove it, or name an address")
    return folder
