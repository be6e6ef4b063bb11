"""Open the daemon's address, and keep others out of it."""

import fcntl
import os
import shutil
import socket
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import grpc

from car_nlu.errors import ServiceError
from car_nlu.service.address import Address, read_address
from car_nlu.service.config import Config


def listen(server: grpc.aio.Server, config: Config, cleanup: ExitStack) -> Address:
    """Returns the address, with the port that the system chose in place of 0."""
    address = config.listen or read_address(None)
    credentials = _credentials(config, address)
    if address.socket:
        _claim(address.socket, cleanup)
    elif config.socket_group:
        raise ServiceError("socket_group is for a Unix socket; it cannot keep users away from a port")
    mask = os.umask(0o177)  # A socket file is born private to its owner.
    try:
        port = (
            server.add_secure_port(str(address), credentials) if credentials else server.add_insecure_port(str(address))
        )
    except RuntimeError as error:
        hint = ", or the TLS files are not a PEM certificate and its key" if credentials else ""
        raise ServiceError(f"cannot listen on {address}; it is in use, or not yours to use{hint}") from error
    finally:
        os.umask(mask)
    if address.socket and config.socket_group:
        try:
            shutil.chown(address.socket, group=config.socket_group)
        except (LookupError, PermissionError) as error:
            raise ServiceError(f'cannot give the socket to the group "{config.socket_group}": {error}') from error
        address.socket.chmod(0o660)
    return address if address.socket else replace(address, port=port)


def _credentials(config: Config, address: Address) -> grpc.ServerCredentials | None:
    key, certificate, clients = config.tls_key, config.tls_certificate, config.tls_client_ca
    if key and certificate and clients:
        pair = (key.read_bytes(), certificate.read_bytes())
        return grpc.ssl_server_credentials([pair], clients.read_bytes(), require_client_auth=True)
    if key or certificate or clients or not address.is_local:
        why = "TLS" if address.is_local else f"{address} is beyond loopback, so it"
        raise ServiceError(f"{why} needs all of tls_certificate, tls_key and tls_client_ca")
    return None


def _claim(path: Path, cleanup: ExitStack) -> None:
    """gRPC replaces any socket file, which is right for a stale one alone."""
    if not path.parent.is_dir():
        raise ServiceError(f"cannot listen on unix:{path}; there is no folder {path.parent}")
    if path.exists() and not path.is_socket():
        raise ServiceError(f"cannot listen on unix:{path}; it exists and is not a socket")
    # The lock settles it between two daemons that start at once; the probe finds any other listener.
    lock = os.open(f"{path}.lock", os.O_RDONLY | os.O_CREAT | os.O_NOFOLLOW, 0o600)
    cleanup.callback(os.close, lock)
    with socket.socket(socket.AF_UNIX) as probe:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            probe.connect(str(path))
        except (ConnectionRefusedError, FileNotFoundError):
            return
        except BlockingIOError:
            pass
    raise ServiceError(f"a daemon is already listening on unix:{path}")
