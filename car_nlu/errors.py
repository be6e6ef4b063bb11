"""The errors that car-nlu raises on purpose. Each message names the cause and, where there is one, the way out."""

from car_nlu.enums import Word


class Fallback(Word):
    """Why SDJN answered in place of Auto-HPIF. docs/service.md defines each."""

    LOADING = "loading"
    UNPREPARED = "unprepared"
    MISSING = "missing"
    DAMAGED = "damaged"
    NEWER_FORMAT = "newer_format"
    ERROR = "error"
    TIMEOUT = "timeout"
    BUSY = "busy"
    DEADLINE = "deadline"


class CarNluError(Exception):
    """Base of every error below."""


class InvalidRequestError(CarNluError, ValueError):
    """The text, or something given with it, cannot be parsed."""


class InvalidTextError(InvalidRequestError):
    """The text to parse is empty, too long or not Unicode."""


class ModelError(CarNluError):
    """A checkpoint, a bundle or BERT is missing, damaged or cannot run here."""

    def __init__(self, message: str, fallback: Fallback = Fallback.ERROR) -> None:
        super().__init__(message)
        self.fallback = fallback


class DataError(CarNluError):
    """A profile, corpus or replay file cannot be read."""


class ServiceError(CarNluError):
    """The daemon is set up wrongly, cannot listen, or cannot be reached."""


class DeadlineError(ServiceError):
    """The daemon did not answer in time."""
