"""The daemon, put together: the engine behind a bounded gRPC server with standard health and reflection."""

import errno
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from car_nlu.errors import ServiceError
from car_nlu.service.config import Config
from car_nlu.service.engine import Engine
from car_nlu.service.listening import listen
from car_nlu.service.logs import log_event
from car_nlu.service.servicer import Servicer
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc
from car_nlu.vehicle.profile_file import read_profile

if TYPE_CHECKING:
    from car_nlu.service.metrics import Metrics
    from car_nlu.service.recorder import Recorder

SERVICE = nlu_pb2.DESCRIPTOR.services_by_name["NluService"].full_name

_DRAIN_SECONDS = 5
_DISK_FAULTS = (errno.EDQUOT, errno.EIO, errno.ENOSPC, errno.EROFS)


class Server:
    """Answers from the moment that it is made until `close`."""

    def __init__(self, config: Config) -> None:
        profile = read_profile(config.profile)
        self._server = grpc.server(
            ThreadPoolExecutor(config.workers, "call"),
            maximum_concurrent_rpcs=config.workers + config.queue,
            options=[
                ("grpc.so_reuseport", 0),  # Or a second daemon would silently share the port.
                ("grpc.max_receive_message_length", config.max_message_bytes),
            ],
        )
        with ExitStack() as cleanup:
            self.address = listen(self._server, config, cleanup)
            recorder = _start_recorder(config, cleanup)
            self.engine = cleanup.enter_context(closing(Engine(config)))
            self.metrics = self._start_metrics(config)
            servicer = Servicer(self.engine, profile, recorder, self.metrics)
            nlu_pb2_grpc.add_NluServiceServicer_to_server(servicer, self._server)
            self._health, self._healthy = health.HealthServicer(), False
            self.report_health()
            health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
            reflection.enable_server_reflection([SERVICE, health.SERVICE_NAME, reflection.SERVICE_NAME], self._server)
            self._server.start()
            self._cleanup = cleanup.pop_all()

    def report_health(self) -> None:
        """It is serving while any model can answer."""
        healthy = self.engine.fallback is not None or self.engine.primary.fault is None
        if healthy != self._healthy:
            self._healthy, statuses = healthy, health_pb2.HealthCheckResponse
            for service in ("", SERVICE):
                self._health.set(service, statuses.SERVING if healthy else statuses.NOT_SERVING)

    def close(self) -> None:
        """Take no new call, finish those in hand, then let go of everything."""
        self._health.enter_graceful_shutdown()
        self._server.stop(_DRAIN_SECONDS).wait()
        self._cleanup.close()

    def _start_metrics(self, config: Config) -> "Metrics | None":
        if config.metrics is None:
            return None
        try:
            from car_nlu.service.metrics import Metrics
        except ModuleNotFoundError as error:
            raise ServiceError("metrics need the `metrics` extra: pip install '.[metrics]'") from error
        return Metrics(config.metrics, lambda: self.engine.primary.fault is None)


def _start_recorder(config: Config, cleanup: ExitStack) -> "Recorder | None":
    """A wrong setting is an error, but a disk that a power cut left unwritable must not silence the car."""
    if config.record is None:
        return None
    from car_nlu.service.recorder import Recorder

    try:
        return cleanup.enter_context(closing(Recorder(config.record, config.record_bytes)))
    except OSError as error:
        if error.errno not in _DISK_FAULTS:
            raise
        log_event("recording_failed", logging.ERROR, cause=str(error))
        return None
