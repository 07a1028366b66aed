"""Other processes: uv, and `photoagent` itself where a fresh interpreter matters."""

import os
import subprocess
from pathlib import Path

from tests.support.shell import Ran

CHECKOUT = Path(__file__).parents[2]


def call(*command, status=0, cwd=None, **environment):
    done = subprocess.run(command, cwd=cwd, env=os.environ | environment, capture_output=True, encoding="utf-8")
    assert done.returncode == status and "Traceback" not in done.stderr, done.stdout + done.stderr
    return Ran(done.returncode, done.stdout, done.stderr)


def uv(*arguments, **options):
    return call(os.environ.get("UV", "uv"), "--quiet", *arguments, **options)
