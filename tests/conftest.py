import os

import pytest

import photoagent_cli  # noqa: F401  (turns telemetry off before any test imports ONNX Runtime)


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Each test has its own state, no endpoint, and downloads nothing through the product."""
    for name in [name for name in os.environ if name.startswith(("PHOTOAGENT_", "OPENAI_"))]:
        monkeypatch.delenv(name)
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PHOTOAGENT_HOME", str(home))
    monkeypatch.setenv("PHOTOAGENT_OFFLINE", "1")
    monkeypatch.setenv("U2NET_HOME", str(home / "rembg"))
    return home
