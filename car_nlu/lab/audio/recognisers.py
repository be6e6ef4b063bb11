"""Speech to text: Whisper, or the maker's own program."""

import shlex
import shutil
import subprocess
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from car_nlu.errors import ModelError
from car_nlu.text.normalising import printable

WHISPER = "openai/whisper-large-v3-turbo"
_RATE, _MOST_SECONDS = 16_000, 30
_PATIENCE = 600
_SILENCE = 1e-3
"""Of full scale. Whisper makes up words for a recording that never gets louder."""


class Recogniser(Protocol):
    @property
    def identity(self) -> str:
        """Another identity has other transcripts."""

    def hear(self, audio: Path) -> str:
        """Raises ValueError if the recording is at fault."""


class Program:
    def __init__(self, command: str) -> None:
        try:
            words = shlex.split(command)
        except ValueError as error:
            raise ModelError(f"--recogniser is not a command ({error})") from None
        self._words = words if "{}" in command else [*words, "{}"]
        self.identity = _with_versions(command, [Path(shutil.which(word) or word) for word in words])

    def hear(self, audio: Path) -> str:
        """No shell is involved, so a file's name stays a name."""
        command = [word.replace("{}", str(audio)) for word in self._words]
        try:
            done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise ModelError(f"the recogniser cannot be run on {audio}: {error}") from None
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip()[-200:]
            raise ValueError(f"the recogniser ended with status {done.returncode}: {printable(said)}")
        return " ".join(done.stdout.decode("utf-8-sig").split())


class Whisper:
    def __init__(self, model: str) -> None:
        """`model` is a name on the hub, or a folder."""
        self._name = model
        self.identity = _with_versions(model, [Path(model)])

    def hear(self, audio: Path) -> str:
        if np.abs(samples := _samples(audio)).max(initial=0) < _SILENCE:
            return ""
        processor, model = self._loaded
        features = processor(samples, sampling_rate=_RATE, return_tensors="pt", return_attention_mask=True)
        tokens = model.generate(**features.to(model.device), language="zh", task="transcribe", max_length=128)
        return str(processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        """Not before it is needed, since the transcripts may all be cached."""
        import torch
        import transformers

        library: Any = transformers
        library.logging.set_verbosity_error()
        library.logging.disable_progress_bar()
        try:
            model = library.WhisperForConditionalGeneration.from_pretrained(self._name, use_safetensors=True).float()
            processor = library.WhisperProcessor.from_pretrained(self._name)
        except (OSError, ValueError) as error:
            raise ModelError(f"cannot load the speech model {self._name}: {error}") from error
        return processor, model.to("cuda" if torch.cuda.is_available() else "cpu")


def _with_versions(name: str, paths: list[Path]) -> str:
    """A program or a model that has changed hears anew."""
    files = (file for path in paths for file in (sorted(path.iterdir()) if path.name and path.is_dir() else [path]))
    return repr([name, *(file.stat().st_mtime_ns for file in files if file.is_file())])


def _samples(audio: Path) -> NDArray[np.float32]:
    import av

    resampler, pieces = av.AudioResampler("flt", "mono", _RATE), [np.zeros(0, np.float32)]
    try:
        # As an open file, so that FFmpeg follows no playlist to another file or a host.
        with audio.open("rb") as file, av.open(file, "r", options={"protocol_whitelist": "none"}) as container:
            seconds = 0.0
            for frame in container.decode(audio=0):
                if (seconds := seconds + frame.samples / frame.sample_rate) > _MOST_SECONDS:
                    raise ValueError(f"a recording has at most {_MOST_SECONDS} seconds; cut it into utterances")
                pieces += [one.to_ndarray()[0] for one in resampler.resample(frame)]
            pieces += [one.to_ndarray()[0] for one in resampler.resample(None)]
    except (av.FFmpegError, IndexError):
        raise ValueError(f"{audio.name} holds no audio that can be read") from None
    return np.concatenate(pieces)
