"""`edit` and `chat` on a real terminal of 80 columns."""

import os
import re
import shlex
import sys
from pathlib import Path

import pexpect
import pytest
from rich.cells import cell_len

from tests.support.shell import contents, make_photo, make_photos, pixels, write

CONFIRM, PROMPT = "[e]dit:", "photoagent>"
# Misspells a parameter at its first visit, and puts it right at its second.
EDITOR = """
import pathlib, re, sys
file = pathlib.Path(sys.argv[1])
text = file.read_text()
file.write_text(re.sub(r"brigtness: \\d+", "brightness: -40", text) if "brigtness" in text else
                text.replace("brightness:", "brigtness:"))
"""


class Screen:
    def __init__(self, *arguments):
        environment = os.environ | {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"}
        for name in ("NO_COLOR", "COLUMNS", "VISUAL"):
            environment.pop(name, None)
        command = ["-m", "photoagent_cli", *arguments]
        self.process = pexpect.spawn(
            sys.executable, command, 120, env=environment, encoding="utf-8", dimensions=(24, 80)
        )

    def until(self, words):
        """What is shown up to these words, without escape codes."""
        self.process.expect_exact(words)
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\r", "", self.process.before)

    def answer(self, prompt, line):
        shown = self.until(prompt)
        self.process.send(f"{line}\r")
        return shown

    def end(self, status):
        shown = self.until(pexpect.EOF)
        assert self.process.wait() == status, shown
        return shown


@pytest.fixture
def screen(shell):
    started = []
    yield lambda *arguments: started.append(Screen(*arguments)) or started[-1]
    for each in started:
        each.process.close(force=True)


def test_a_chinese_plan_fits_the_screen_and_no_writes_nothing(screen):
    make_photos("a.jpg")
    edit = screen("edit", "调亮一点，裁成4:5，长边1600，保存为webp", "in")
    shown = edit.answer("编辑：", "否")
    assert "long_edge: 1600" in shown and max(map(cell_len, shown.splitlines())) <= 80
    assert "未做任何更改" in edit.end(3) and not Path("edited").exists()


def test_a_question_is_answered_and_a_mistake_in_the_editor_is_put_right(screen, shell, monkeypatch):
    (original,) = make_photos("a.png")
    monkeypatch.setenv("EDITOR", shlex.join([sys.executable, str(write("editor.py", EDITOR))]))
    edit = screen("edit", "brighter, and rotate it", "in", "--preview")
    assert "Which way" in edit.answer("> ", "90 clockwise")
    assert "▀▀▀" in edit.answer(CONFIRM, "perhaps")
    edit.answer(CONFIRM, "e")
    mistake = edit.answer("again?", "y")
    assert "Error: plan.yaml" in mistake and "'brightness'" in mistake
    assert "Darker (-40)" in edit.answer(CONFIRM, "y")
    assert "1 photo delivered" in edit.end(0)
    result = pixels("edited/a.png")
    assert result.shape == (96, 64, 3) and result.mean() < pixels(original).mean() - 10


def test_a_photo_that_misses_its_size_is_offered_an_amended_plan(screen):
    make_photo("in/a.png", size=(400, 300))
    edit = screen("edit", "save as png, under 30 KB", "in")
    edit.answer(CONFIRM, "y")
    offer = edit.answer(CONFIRM, "y")
    assert "1 to review" in offer and "so that the file fits" in offer
    edit.end(0)
    assert Path("edited/a.png").stat().st_size <= 30_000


def test_chat_amends_undoes_shows_and_saves(screen, shell):
    make_photos("a.jpg")
    chat = screen("chat", "in", "-o", "out")
    chat.answer(PROMPT, "warmer\ry")
    chat.until("Version 1")
    first = contents()
    chat.answer(PROMPT, "a bit more")
    assert "25 -> " in chat.answer(CONFIRM, "y")
    chat.until("Version 2")
    chat.answer(PROMPT, "rotate it")
    chat.until("Which way")
    chat.answer(">", "撤销")
    assert "Which way" not in chat.until("已回到版本 1")
    for command, reply in (("show", "▀"), ("history", "(current)"), ("save look.yaml", "Saved")):
        chat.answer(PROMPT, command)
        chat.until(reply)
    chat.answer(PROMPT, "quit")
    chat.end(0)
    shell("run", "look.yaml", "in", "-o", "again")
    assert contents() == contents("again") == first


def test_ctrl_c_in_chat_returns_to_the_last_whole_version(screen, shell):
    make_photos("a.jpg")
    for number in range(12):
        make_photo(f"in/large-{number}.jpg", size=(1200, 900))
    shell.edit("at most 90 px")
    before = contents()
    chat = screen("chat", "in", "-o", "out", "--yes", "--jobs", "1")
    chat.answer(PROMPT, "new: reduce the noise, save as webp")
    chat.process.expect(r" [1-9]/13")
    chat.process.sendintr()
    chat.until("Cancelled. At version 1.")
    chat.until(PROMPT)
    chat.process.sendeof()
    chat.end(0)
    history = shell.history()
    assert (history["current"], history["versions"][1]["finished"], contents()) == (1, False, before)
