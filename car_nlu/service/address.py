"""Where the daemon listens: a Unix socket or a loopback port."""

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

    def __str__(self) -> str:
        return f"unix:{self.socket}" if self.socket else f"{self.host}:{self.port}"


def read_address(text: str | None) -> Address:
    """Read `unix:PATH`, `PORT` or `HOST:PORT`. None is $CAR_NLU_ADDRESS, or else the user's private socket."""
    text = text or os.environ.get("CAR_NLU_ADDRESS") or f"unix:{_private_folder() / 'nlu.sock'}"
    if text.startswith("unix:") and (path := text.removeprefix("unix:").removeprefix("//")):
        socket = Path(path).expanduser().absolute()
        if len(os.fsencode(socket)) > _LONGEST_SOCKET_PATH or set("?#%") & set(str(socket)):
            raise ServiceError(f"{socket}: a socket's path has at most {_LONGEST_SOCKET_PATH} bytes and no ?, # or %")
        return Address(socket)
    host, _, port = text.rpartition(":")
    if not (port.isascii() and port.isdigit() and int(port) < 65536):
        raise ServiceError(f'"{text}" is not an address; write unix:PATH, PORT or 127.0.0.1:PORT')
    host = "127.0.0.1" if host in ("", "localhost") else host
    if not _is_loopback(host):
        raise ServiceError(f"{host} is not a loopback address, and speech would travel unencrypted; use 127.0.0.1")
    return Address(host=host, port=int(port))


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("[").removesuffix("]")).is_loopback
    except ValueError:
        return False


def _private_folder() -> Path:
    runtime = os.environ.get("XDG_RUNTIME_DIR")
    folder = Path(runtime, "car-nlu") if runtime else Path(tempfile.gettempdir(), f"car-nlu-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if not stat.S_ISDIR(status.st_mode) or status.st_uid != os.getuid() or status.st_mode & 0o077:
        raise ServiceError(f"{folder} is not a folder private to you; remove it, or name an address")
    return folder
