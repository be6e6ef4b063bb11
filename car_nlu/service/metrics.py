"""Prometheus metrics. They need the `metrics` extra."""

from collections.abc import Callable
from dataclasses import replace

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, start_http_server

from car_nlu.errors import ServiceError
from car_nlu.service.address import Address

_BUCKETS = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2.5)


class Metrics:
    def __init__(self, address: Address, model_is_up: Callable[[], bool]) -> None:
        registry = CollectorRegistry()
        self._calls = Counter("car_nlu_calls", "Parse calls.", ["status", "model", "fallback"], registry=registry)
        self._seconds = Histogram(
            "car_nlu_call_seconds", "Time to answer.", ["model"], registry=registry, buckets=_BUCKETS
        )
        Gauge("car_nlu_model_up", "Whether the main model is loaded.", registry=registry).set_function(model_is_up)
        try:
            server, _ = start_http_server(address.port, address.host.strip("[]"), registry)
        except OSError as error:
            raise ServiceError(f"cannot serve metrics on {address}: {error.strerror}") from error
        self.address = replace(address, port=server.server_port)

    def count(self, status: str, model: str, fallback: str, seconds: float) -> None:
        self._calls.labels(status, model, fallback).inc()
        if model:
            self._seconds.labels(model).observe(seconds)
