"""The errors that car-nlu raises on purpose. Each message names the cause and, where there is one, the way out."""


class CarNluError(Exception):
    """Base of every error below."""


class InvalidTextError(CarNluError, ValueError):
    """The text to parse is empty, too long or not Unicode."""


class ModelError(CarNluError):
    """A checkpoint, a bundle or BERT is missing, damaged or cannot run here."""


class DataError(CarNluError):
    """A corpus or replay file cannot be read."""


class ServiceError(CarNluError):
    """The daemon cannot listen, or cannot be reached."""
