"""Switch off the libraries' telemetry, for this process and its children. Importing this does it.

Left on, ONNX Runtime reports to Microsoft and keeps a device id in the user's cache. It reads the variable on import.
"""

import os
import sys

os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
if "onnxruntime" in sys.modules:  # The program that we are part of got there first.
    sys.modules["onnxruntime"].disable_telemetry_events()
