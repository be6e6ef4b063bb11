"""A client for the daemon, with the same `parse` as the in-process parser."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import grpc

from car_nlu.errors import DeadlineError, InvalidRequestError, ServiceError
from car_nlu.pipeline.result import ParseResult
from car_nlu.service.address import read_address
from car_nlu.service.messages import from_response, to_request
from car_nlu.text.normalising import check_text
from car_nlu.text.situation import Situation
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc


@dataclass(frozen=True)
class Tls:
    """PEM files for a daemon that listens with TLS."""

    ca: Path
    """The authority that signed the daemon's certificate."""
    certificate: Path
    key: Path


class Client:
    """Talks to the daemon at `address`, by default where `car-nlu serve` listens. `timeout` is in seconds a call."""

    def __init__(self, address: str | None = None, *, timeout: float = 10.0, tls: Tls | None = None) -> None:
        self._address, self._timeout = read_address(address), timeout
        options = [
            ("grpc.enable_http_proxy", 0),  # Speech must never go to a proxy that the environment names.
            ("grpc.initial_reconnect_backoff_ms", 100),
            ("grpc.max_reconnect_backoff_ms", 200),  # gRPC's own grows to two minutes while the daemon is away.
        ]
        if tls:
            files = (Path(path).read_bytes() for path in (tls.ca, tls.key, tls.certificate))
            self._channel = grpc.secure_channel(str(self._address), grpc.ssl_channel_credentials(*files), options)
        elif self._address.is_local:
            self._channel = grpc.insecure_channel(str(self._address), options)
        else:
            raise ServiceError(f"{self._address} is beyond loopback, so it needs TLS with a client certificate")
        self._stub = nlu_pb2_grpc.NluServiceStub(self._channel)

    def parse(self, text: str, situation: Situation | None = None, *, timeout: float | None = None) -> ParseResult:
        """Raises InvalidRequestError as the parser does, DeadlineError after `timeout`, and else ServiceError."""
        check_text(text)
        return from_response(text, self._call(self._stub.Parse, to_request(text, situation or Situation()), timeout))

    def info(self) -> nlu_pb2.GetInfoResponse:
        """The daemon's version, and its models with their state and labels."""
        response: nlu_pb2.GetInfoResponse = self._call(self._stub.GetInfo, nlu_pb2.GetInfoRequest(), None)
        return response

    def _call(self, method: Any, request: object, timeout: float | None) -> Any:
        try:
            return method(request, timeout=self._timeout if timeout is None else timeout)
        except grpc.RpcError as error:
            if error.code() is grpc.StatusCode.INVALID_ARGUMENT:
                raise InvalidRequestError(error.details()) from error
            kind = DeadlineError if error.code() is grpc.StatusCode.DEADLINE_EXCEEDED else ServiceError
            hint = "; is `car-nlu serve` running there?" if error.code() is grpc.StatusCode.UNAVAILABLE else ""
            raise kind(f"{self._address}: {error.code().name}: {error.details()}{hint}") from error

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
