import os
import signal

import pytest

import photoagent_cli  # noqa: F401  (turns telemetry off before any test imports ONNX Runtime)

# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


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


@pytest.fixture
def endpoint(own_home, monkeypatch):
    """A loopback OpenAI-compatible server, set as the endpoint with a key and models."""
    from tests.support.endpoint import KEY, Endpoint

    with Endpoint() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("PHOTOAGENT_MODEL", "planner")
        monkeypatch.setenv("PHOTOAGENT_IMAGE_MODEL", "painter")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server


@pytest.fixture
def shell(tmp_path, monkeypatch, capsys):
    """Runs commands with an empty folder as the working directory."""
    from tests.support.shell import Shell

    monkeypatch.chdir(tmp_path)
    for name in ("GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return Shell(capsys)


@pytest.fixture
def work(monkeypatch):
    """The name of each piece of work that workers really do, such as `decode` or `subject mask`."""
    from photoagent_cli.engine.steps import StepRunner

    done, timed = [], StepRunner.timed
    monkeypatch.setattr(StepRunner, "timed", lambda self, name: done.append(name) or timed(self, name))
    return done
