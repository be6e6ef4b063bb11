"""The daemon's life: it serves until a signal comes, tells systemd how it is, and exits rather than live on deaf."""

import asyncio
import logging
import os
import signal
import socket
import threading
from contextlib import suppress
from typing import NoReturn

from car_nlu.service.config import Config
from car_nlu.service.logs import log_event
from car_nlu.service.server import Server

_HEALTH_SECONDS = 0.5
_STOP_SECONDS = 10
"""After SIGTERM or SIGINT, the kernel ends the process by then, whatever is stuck."""


def run_daemon(config: Config) -> int:
    threading.excepthook = lambda failure: _give_up(f"a thread ended with {failure.exc_type.__name__}")
    asyncio.run(_serve(config))
    log_event("stopped")
    return 0


async def _serve(config: Config) -> None:
    loop, signals = asyncio.get_running_loop(), asyncio.Queue[int]()
    loop.set_exception_handler(_on_loop_error)

    def on_signal(number: int, _: object) -> None:
        if number != signal.SIGHUP and not signal.getitimer(signal.ITIMER_REAL)[0]:
            signal.alarm(_STOP_SECONDS)
        loop.call_soon_threadsafe(signals.put_nowait, number)

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, on_signal)
    server = Server(config)
    await server.start()
    log_event("listening", address=server.address, metrics=server.metrics and server.metrics.address)
    _notify("READY=1")
    watchdog = asyncio.create_task(_feed_watchdog(server))
    while server.is_listening:
        await server.report_health()
        with suppress(asyncio.TimeoutError):
            if await asyncio.wait_for(signals.get(), _HEALTH_SECONDS) != signal.SIGHUP:
                break
            await server.reload()
    else:
        _give_up("gRPC has stopped listening")
    watchdog.cancel()
    _notify("STOPPING=1")
    log_event("draining")
    await server.close()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)


async def _feed_watchdog(server: Server) -> None:
    """For as long as calls are answered. systemd restarts a daemon that stops feeding it (sd_watchdog_enabled(3))."""
    seconds = int(os.environ.get("WATCHDOG_USEC") or 0) / 1e6
    while seconds:
        if await server.answers(seconds / 4):
            _notify("WATCHDOG=1")
        await asyncio.sleep(seconds / 4)


def _on_loop_error(_: asyncio.AbstractEventLoop, details: dict[str, object]) -> None:
    """Out of memory, the loop may have lost an event that a call or the listener waits for."""
    error = details.get("exception")
    if isinstance(error, MemoryError):
        _give_up("there is no memory left")
    log_event("call_failed", logging.ERROR, cause=f"the event loop met {type(error).__name__}")


def _give_up(cause: str) -> NoReturn:
    try:
        log_event("giving_up", logging.ERROR, cause=cause)
    finally:
        os._exit(1)


def _notify(state: str) -> None:
    """Tell systemd, if it started us (sd_notify(3))."""
    if path := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.setblocking(False)
            channel.sendto(state.encode(), "\0" + path[1:] if path.startswith("@") else path)
