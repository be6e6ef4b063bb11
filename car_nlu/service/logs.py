"""The daemon's log: one JSON object a line, on stderr. No utterance is ever passed to it."""

import json
import logging
from datetime import datetime, timezone

_log = logging.getLogger("car_nlu.service")


def log_event(event: str, level: int = logging.INFO, **fields: object) -> None:
    _log.log(level, event, extra={"fields": fields})


def now() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="milliseconds")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        head = {"time": now(), "level": record.levelname.lower(), "event": record.getMessage()}
        return json.dumps(head | getattr(record, "fields", {}), default=str)


def log_as_json(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.getLogger().handlers = logging.getLogger("car_nlu").handlers = [handler]
    logging.getLogger("car_nlu").setLevel(level.upper())
    logging.getLogger("car_nlu").propagate = False
