"""photoagent as a stranger gets it: built, installed in a clean environment, and run away from the checkout."""

import os
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from tests.support.programs import CHECKOUT, call, uv
from tests.support.shell import make_photos, pixels

SCRIPTS = "Scripts" if os.name == "nt" else "bin"
MAIN_JOB = "a bit warmer and more vivid, crop to 4:5, 160 px, save as webp"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The source archive, and the wheel that is built from it."""
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--python", sys.executable, "--out-dir", folder, CHECKOUT)
    return next(folder.glob("*.tar.gz")), next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """Into an environment that has the locked run-time dependencies, from uv's cache, and nothing else."""
    folder = tmp_path_factory.mktemp("environment")
    only_dependencies = ("--frozen", "--no-dev", "--no-install-project", "--no-compile-bytecode")
    uv("sync", *only_dependencies, "--python", sys.executable, cwd=CHECKOUT, UV_PROJECT_ENVIRONMENT=str(folder))

    def installed(requirement):
        again = ("--reinstall-package", "photoagent", "--no-compile-bytecode")
        uv("pip", "install", "--python", folder, *again, requirement)
        return folder / SCRIPTS / "photoagent"

    yield installed
    shutil.rmtree(folder)


def in_any_locale(*command):
    """Python warns wherever the locale would pick an encoding. Only the dependencies may be named."""
    ran = call(*command, LC_ALL="C", PYTHONWARNDEFAULTENCODING="1")
    assert "photoagent_cli" not in ran.err
    return ran


def works(photoagent):
    make_photos("鞋/a.jpg")
    in_any_locale(photoagent, "edit", MAIN_JOB, "in", "--yes", "--save", "look.yaml")
    assert pixels("edited/鞋/a.webp").shape == (160, 128, 3)
    assert in_any_locale(photoagent, "run", "watermark", "in", "-o", "marked", "--json").statuses == {"a.jpg": "ok"}
    assert (pixels("marked/鞋/a.jpg") != pixels("in/鞋/a.jpg")).any()


def test_the_wheel_holds_every_file_of_the_package_and_every_recipe(built):
    def files(folder):
        return {file.relative_to(folder).as_posix() for file in folder.rglob("*.*") if file.suffix != ".pyc"}

    wanted = files(CHECKOUT / "photoagent_cli") | {f"recipes/{name}" for name in files(CHECKOUT / "recipes")}
    with zipfile.ZipFile(built[1]) as wheel:
        assert wanted - {name.removeprefix("photoagent_cli/") for name in wheel.namelist()} == set()


def test_the_wheel_edits_reports_and_completes_commands(shell, built, install):
    photoagent = install(built[1])
    works(photoagent)
    page = Path(in_any_locale(photoagent, "report").out.strip())
    assert "鞋/a.webp" in page.read_text(encoding="utf-8")
    typed = {"_PHOTOAGENT_COMPLETE": "complete_bash", "COMP_WORDS": "photoagent edit --pre", "COMP_CWORD": "2"}
    assert call(photoagent, **typed).out.split() == ["--preview"]
    assert "complete -o default" in call(photoagent, _PHOTOAGENT_COMPLETE="source_bash").out
    assert "`cluster` extra" in call(photoagent, "run", "web", "in", "--scheduler", "127.0.0.1:0", status=2).err


def test_a_git_url_installs_too(shell, built, install):
    # A repository of the working tree's files, so that what is not committed yet is tested as well.
    with tarfile.open(built[0]) as archive:
        archive.extractall("source", filter="data")
    (repository,) = Path("source").resolve().iterdir()
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        call("git", *author, *command, cwd=repository)
    works(install(f"photoagent @ git+{repository.as_uri()}"))
