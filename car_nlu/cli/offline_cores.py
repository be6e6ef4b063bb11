"""Start on an Arm machine with cores switched off, as a Jetson Orin has in its 15 W and 30 W modes.

There ONNX Runtime before 1.27 aborts on import (microsoft/onnxruntime 24092), and Python 3.10 has no later one.
It starts if the kernel's list of the cores that are present names only those online.
"""

import os
import platform
import shlex
import sys
from pathlib import Path

CORES = Path("/sys/devices/system/cpu")


def hide_offline_cores() -> None:
    """Where it is needed, run this program anew in a mount namespace that has that list. It does not return then."""
    if sys.version_info < (3, 11) and platform.machine() == "aarch64" and trips_onnx_runtime(CORES):
        bind = shlex.join(["mount", "--bind", str(CORES / "online"), str(CORES / "present")])
        unshare = ["unshare", "--map-current-user", "--keep-caps", "--mount"]
        os.execvp("unshare", [*unshare, "sh", "-c", f'{bind} && exec "$@"', "sh", sys.executable, *sys.orig_argv[1:]])


def trips_onnx_runtime(cores: Path) -> bool:
    """A core that is present but offline does so if it has kept its frequencies."""
    offline = _listed(cores / "present") - _listed(cores / "online") if (cores / "present").exists() else set()
    return any((cores / f"cpu{core}" / "cpufreq").exists() for core in offline)


def _listed(path: Path) -> set[int]:
    """From a list such as 0-3,6."""
    spans = ([int(edge) for edge in span.split("-")] for span in path.read_text().split(","))
    return {core for span in spans for core in range(span[0], span[-1] + 1)}
