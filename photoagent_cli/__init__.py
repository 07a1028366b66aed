"""Edit a folder of photos from an instruction in English or Chinese."""

import os

__version__ = "0.2.10"

# These libraries read the switches as they load, so they are set before any module of ours can import one.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
