"""The daemon, put together: the engine behind a bounded gRPC server with standard health and reflection."""

import asyncio
import errno
import logging
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from car_nlu.catalog.words import words
from car_nlu.errors import ServiceError
from car_nlu.pipeline.turn import Turn
from car_nlu.service.calls import Calls
from car_nlu.service.config import Config
from car_nlu.service.engine import Engine
from car_nlu.service.listening import listen
from car_nlu.service.logs import log_event
from car_nlu.service.servicer import Servicer
from car_nlu.text.situation import Situation
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc
from car_nlu.vehicle.profile_file import read_profile

if TYPE_CHECKING:
    from car_nlu.service.metrics import Metrics
    from car_nlu.service.recorder import Recorder

SERVICE = nlu_pb2.DESCRIPTOR.services_by_name["NluService"].full_name

_DRAIN_SECONDS = 5
_SPARE_STREAMS = 200
_DISK_FAULTS = (errno.EDQUOT, errno.EIO, errno.ENOSPC, errno.EROFS)


class Server:
    """Make it on the event loop, where calls wait for their messages. Only a whole request takes a thread."""

    def __init__(self, config: Config) -> None:
        self._profile_file = config.profile
        self._server = grpc.aio.server(
            options=[
                ("grpc.so_reuseport", 0),  # Or a second daemon would silently share the port.
                ("grpc.max_receive_message_length", config.max_message_bytes),
                ("grpc.max_concurrent_streams", _SPARE_STREAMS + config.workers + config.queue),  # For each client.
                ("grpc.keepalive_permit_without_calls", 1),
                ("grpc.http2.max_ping_strikes", 0),  # Or a client that pings within five minutes is dropped.
            ],
        )
        self._has_tls = config.tls_key is not None
        with ExitStack() as cleanup:
            self.address = listen(self._server, config, cleanup)
            after_calls = cleanup.enter_context(ExitStack())
            calls = Calls(config.workers, config.queue, brief=config.choice.model == "sdjn")
            self._calls = cleanup.enter_context(closing(calls))
            # It closes first, and frees the calls that wait for it. Its process loads while we go on.
            self.engine = cleanup.enter_context(closing(Engine(config)))
            profile = read_profile(config.profile)
            if fallback := self.engine.fallback:  # The first turn compiles the guard, so no caller should wait for it.
                Turn(words().trial["text"], Situation(), profile).answer(lambda query: fallback.read(*query))
            self.metrics = self._start_metrics(config)
            recorder = _start_recorder(config, after_calls)  # Only now, so that a failed start leaves no file.
            self._servicer = Servicer(self._calls, self.engine, profile, recorder, self.metrics)
            nlu_pb2_grpc.add_NluServiceServicer_to_server(self._servicer, self._server)
            self._health, self._healthy = health.aio.HealthServicer(), False
            health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
            reflection.enable_server_reflection([SERVICE, health.SERVICE_NAME, reflection.SERVICE_NAME], self._server)
            self._cleanup = cleanup.pop_all()

    async def start(self) -> None:
        await self.report_health()
        await self._server.start()
        self._ended = asyncio.ensure_future(self._server.wait_for_termination())

    async def report_health(self) -> None:
        """It is serving while any model can answer."""
        healthy = self.engine.fallback is not None or self.engine.primary.fault is None
        if healthy != self._healthy:
            self._healthy, statuses = healthy, health_pb2.HealthCheckResponse
            for service in ("", SERVICE):
                await self._health.set(service, statuses.SERVING if healthy else statuses.NOT_SERVING)

    async def reload(self) -> None:
        """The profile and the bundle, each of which stays as it is if its new files are bad."""
        self.engine.primary.reload()
        if self._profile_file is None:
            return
        try:
            self._servicer.profile = await asyncio.to_thread(read_profile, self._profile_file)
        except Exception as error:  # Whatever it is, the car must keep its voice.
            log_event("profile_refused", logging.ERROR, cause=str(error))
        else:
            log_event("profile_loaded", version=self._servicer.profile.version)

    @property
    def is_listening(self) -> bool:
        """gRPC gives up on some errors, such as a lack of memory."""
        return not self._ended.done()

    async def answers(self, seconds: float) -> bool:
        """Whether a call gets through, and a thread is found for it. With TLS we have no certificate to call with."""
        try:
            if not self._has_tls:
                async with grpc.aio.insecure_channel(str(self.address), [("grpc.enable_http_proxy", 0)]) as channel:
                    await health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(), timeout=seconds)
            await asyncio.wait_for(self._calls.ping(), seconds)
        except (grpc.RpcError, asyncio.TimeoutError):
            return False
        return True

    async def close(self) -> None:
        """Take no new call, finish those in hand, then let go of everything."""
        await self._health.enter_graceful_shutdown()
        await self._server.stop(_DRAIN_SECONDS)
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
    """A wrong setting is an error, but a disk or a file that a power cut damaged must not silence the car."""
    if config.record is None:
        return None
    from car_nlu.service.recorder import NoRecordingError, Recorder

    try:
        return cleanup.enter_context(closing(Recorder(config.record, config.record_bytes)))
    except (NoRecordingError, OSError) as error:
        if isinstance(error, OSError) and error.errno not in _DISK_FAULTS:
            raise
        log_event("recording_failed", logging.ERROR, cause=str(error))
        return None
