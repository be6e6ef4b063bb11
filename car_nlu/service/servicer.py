"""The RPCs."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import grpc

from car_nlu.errors import Fallback, InvalidRequestError, ModelError
from car_nlu.inference.model import ModelInfo
from car_nlu.pipeline.result import ParseResult
from car_nlu.pipeline.turn import Turn
from car_nlu.service.calls import Calls, FullError
from car_nlu.service.engine import AbandonedError, Engine
from car_nlu.service.logs import log_event
from car_nlu.service.messages import from_request, to_response
from car_nlu.v1 import nlu_pb2, nlu_pb2_grpc
from car_nlu.vehicle.profile import Profile

if TYPE_CHECKING:
    from car_nlu.service.metrics import Metrics
    from car_nlu.service.recorder import Recorder


Context = grpc.aio.ServicerContext[Any, Any]


class Servicer(nlu_pb2_grpc.NluServiceServicer):
    def __init__(
        self, calls: Calls, engine: Engine, profile: Profile, recorder: "Recorder | None", metrics: "Metrics | None"
    ) -> None:
        self._calls, self._engine, self.profile = calls, engine, profile
        self._recorder, self._metrics = recorder, metrics

    async def Parse(self, request: nlu_pb2.ParseRequest, context: Context) -> nlu_pb2.ParseResponse:
        started, seconds, waiting = time.monotonic(), context.time_remaining(), True
        deadline = math.inf if seconds is None else started + seconds
        try:
            result, response = await self._calls.run(
                lambda: self._parse(request, deadline, lambda: waiting and time.monotonic() < deadline)
            )
        except FullError:
            status, cause = grpc.StatusCode.RESOURCE_EXHAUSTED, "too many calls are waiting"
        except InvalidRequestError as error:
            status, cause = grpc.StatusCode.INVALID_ARGUMENT, str(error)
        except AbandonedError:
            status, cause = grpc.StatusCode.DEADLINE_EXCEEDED, "the caller is no longer waiting"
        except asyncio.CancelledError:
            waiting, late = False, time.monotonic() >= deadline
            self._count(grpc.StatusCode.DEADLINE_EXCEEDED if late else grpc.StatusCode.CANCELLED, started)
            raise
        except ModelError as error:
            status, cause = grpc.StatusCode.UNAVAILABLE, f"{error} ({error.fallback})"
        except Exception as error:  # Left to gRPC, its message would be logged, and that could quote the utterance.
            status, cause = grpc.StatusCode.INTERNAL, f"parsing failed with {type(error).__name__}"
            log_event("call_failed", logging.ERROR, cause=cause)
        else:
            self._count(grpc.StatusCode.OK, started, result)
            return response
        self._count(status, started)
        await context.abort(status, cause)

    def _parse(
        self, request: nlu_pb2.ParseRequest, deadline: float, wanted: Callable[[], bool]
    ) -> tuple[ParseResult, nlu_pb2.ParseResponse]:
        turn = Turn(request.text, from_request(request), self.profile)
        result = turn.answer(lambda query: self._engine.read(query, deadline - time.monotonic(), wanted))
        response = to_response(result)
        if self._recorder and not turn.situation.dictating:
            self._recorder.record(result, turn.for_replay(result))
        return result, response

    async def GetInfo(self, request: nlu_pb2.GetInfoRequest, context: Context) -> nlu_pb2.GetInfoResponse:
        from importlib.metadata import version  # A megabyte, which most daemons never need.

        primary, fallback = self._engine.primary, self._engine.fallback
        models = [_describe(primary.info, primary.fault), *([_describe(fallback.info, None)] if fallback else [])]
        return nlu_pb2.GetInfoResponse(version=version("car-nlu"), models=models, profile=self.profile.version)

    def _count(self, status: grpc.StatusCode, started: float, result: ParseResult | None = None) -> None:
        seconds = time.monotonic() - started
        model, fallback = (result.model, str(result.fallback or "")) if result else ("", "")
        log_event("call", logging.DEBUG, status=status.name, model=model, fallback=fallback, seconds=round(seconds, 4))
        if self._metrics:
            self._metrics.count(status.name, model, fallback, seconds)


def _describe(info: ModelInfo | None, fault: Fallback | None) -> nlu_pb2.ModelInfo:
    message = nlu_pb2.ModelInfo(name="hpif", ready=fault is None, fault=fault and f"FALLBACK_{fault.name}")
    if info:
        manifest = info.manifest
        message.name, message.version, message.device = manifest.model, manifest.version, info.device
        message.threshold = manifest.threshold
        message.media_threshold = manifest.thresholds.media
        message.intents.extend(manifest.labels.intents)
        message.slots.extend(manifest.labels.slots)
        message.targets.extend(manifest.labels.clause_heads["target"])
    return message
