import io
import sys
from pathlib import Path

import pytest

from tests.support.shell import make_photos, write


@pytest.fixture
def chat(shell, monkeypatch):
    def piped(script, *options, status):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(script.encode()), "ascii"))
        return shell("chat", "in", "-o", "out", *options, status=status)

    make_photos("a.jpg")
    return piped


def test_a_piped_chat_reads_utf_8_in_any_locale_and_shows_each_request(shell, chat):
    shown = chat("\ufeff调亮一点\r\n\nsave as png\nundo\nquit\ndarker\n", "--yes", status=0).out
    assert "photoagent> 调亮一点\n" in shown and "Back at version 1" in shown
    assert [each["instruction"] for each in shell.history()["versions"]] == ["调亮一点", "save as png"]


def test_a_piped_chat_tells_by_its_status_that_a_turn_went_wrong(chat):
    assert "--yes" in chat("brighter\n", status=3).err and not Path("out").exists()
    assert "frobnicate" in chat("brighter\nfrobnicate it\n", "--yes", status=1).err


def test_piped_output_has_no_trailing_spaces_and_breaks_no_path(shell, monkeypatch):
    make_photos("a.jpg")
    logo = make_photos("../" + "long-folder-name/" * 6 + "logo.png")[0].resolve()
    write("recipe.yaml", f"steps: [{{tool: composite, params: {{image: '{logo}'}}}}]")
    monkeypatch.setenv("PHOTOAGENT_CACHE_DIR", str(logo.parent))
    shell.edit("brighter")
    commands = [
        ("run", "recipe.yaml", "in", "--dry-run"),
        ("config",),
        ("tools",),
        ("history", "out"),
        ("trace", "out"),
    ]
    shown = [shell(*command).out for command in commands]
    assert "long-folder-name/" * 6 in shown[0] and str(logo.parent) in shown[1]
    assert not [line for each in shown for line in each.splitlines() if line != line.rstrip()]
