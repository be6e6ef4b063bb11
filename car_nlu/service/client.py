"""A client for the daemon, with the same `parse` as the in-process parser."""

import grpc

from car_nlu.errors import ServiceError
from car_nlu.language.text import check_text
from car_nlu.runtime.result import ParseResult
from car_nlu.service.address import read_address
from car_nlu.service.messages import from_response
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc


class Client:
    """Talks to the daemon at `address`, by default where `car-nlu serve` listens. `timeout` is in seconds a call."""

    def __init__(self, address: str | None = None, *, timeout: float = 10.0) -> None:
        self._address, self._timeout = read_address(address), timeout
        # The daemon is on this machine, so speech must never go to a proxy that the environment names.
        self._channel = grpc.insecure_channel(str(self._address), options=[("grpc.enable_http_proxy", 0)])
        self._stub = nlu_pb2_grpc.NluServiceStub(self._channel)

    def parse(self, text: str) -> ParseResult:
        """Raises InvalidTextError as the parser does, and ServiceError if the call fails."""
        check_text(text)
        try:
            return from_response(text, self._stub.Parse(nlu_pb2.ParseRequest(text=text), timeout=self._timeout))
        except grpc.RpcError as error:
            if error.code() is grpc.StatusCode.UNAVAILABLE:
                raise ServiceError(f"no daemon answers at {self._address}; start one with `car-nlu serve`") from error
            raise ServiceError(f"{self._address} answered {error.code().name}: {error.details()}") from error

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
