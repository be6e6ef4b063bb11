"""The gRPC server: Parse, with standard health and reflection."""

import os
import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from car_nlu.errors import InvalidTextError, ServiceError
from car_nlu.runtime.parser import Parser
from car_nlu.service.address import Address
from car_nlu.service.messages import to_response
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc

SERVICE = nlu_pb2.DESCRIPTOR.services_by_name["NluService"].full_name

_WORKERS = 4
_GRACE_SECONDS = 5


class _Servicer(nlu_pb2_grpc.NluServiceServicer):
    def __init__(self, parser: Parser) -> None:
        self._parser = parser

    def Parse(self, request: nlu_pb2.ParseRequest, context: grpc.ServicerContext) -> nlu_pb2.ParseResponse:
        try:
            return to_response(self._parser.parse(request.text))
        except InvalidTextError as error:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, str(error))


class Server:
    """Listens from the moment that it is made until `stop`."""

    def __init__(self, parser: Parser, address: Address) -> None:
        parser.parse("打开空调")  # The first call is slow; let it be ours.
        # Without the option, a second daemon would silently share the port.
        self._server = grpc.server(ThreadPoolExecutor(_WORKERS), options=[("grpc.so_reuseport", 0)])
        nlu_pb2_grpc.add_NluServiceServicer_to_server(_Servicer(parser), self._server)
        self._health = health.HealthServicer()
        self._health.set(SERVICE, health_pb2.HealthCheckResponse.SERVING)
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
        reflection.enable_server_reflection([SERVICE, health.SERVICE_NAME, reflection.SERVICE_NAME], self._server)
        self.address = self._bind(address)
        """Where it listens, with the port that the system chose in place of 0."""
        self._server.start()

    def stop(self) -> None:
        """Finish the calls in hand, then close."""
        self._health.enter_graceful_shutdown()
        self._server.stop(_GRACE_SECONDS).wait()

    def _bind(self, address: Address) -> Address:
        if address.socket:
            _check_free(address.socket)
        mask = os.umask(0o177)  # A socket file is born private to its owner.
        try:
            port = self._server.add_insecure_port(str(address))
        except RuntimeError as error:
            raise ServiceError(f"cannot listen on {address}; it is in use, or not yours to use") from error
        finally:
            os.umask(mask)
        return address if address.socket else replace(address, port=port)


def _check_free(path: Path) -> None:
    """gRPC replaces any socket file, which is right for a stale one alone."""
    if not path.parent.is_dir():
        raise ServiceError(f"cannot listen on unix:{path}; there is no folder {path.parent}")
    if path.exists() and not path.is_socket():
        raise ServiceError(f"cannot listen on unix:{path}; it exists and is not a socket")
    with socket.socket(socket.AF_UNIX) as probe:
        if probe.connect_ex(str(path)) == 0:
            raise ServiceError(f"a daemon is already listening on unix:{path}")
