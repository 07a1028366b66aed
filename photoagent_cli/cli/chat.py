"""One conversation about one set of photos. Models stay loaded between its turns."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from photoagent_cli.agent.briefing import Briefing
from photoagent_cli.agent.editing import Editor
from photoagent_cli.agent.follow_up import Choice
from photoagent_cli.agent.memory import CHAT_HISTORY
from photoagent_cli.agent.running import undo
from photoagent_cli.cli.history_view import show_history
from photoagent_cli.cli.output import print_error, say
from photoagent_cli.cli.result_view import show_remarks
from photoagent_cli.cli.terminal import Terminal
from photoagent_cli.engine.discover import Destination, check_apart, discover
from photoagent_cli.engine.versions import checkout
from photoagent_cli.errors import CancelledError, PhotoagentError, UsageError
from photoagent_cli.language import Language, Text, language_of
from photoagent_cli.plan.describe import described
from photoagent_cli.plan.recipe import save_recipe
from photoagent_cli.settings import Settings
from photoagent_cli.store.log import Version, VersionLog

_HELP = Text(
    """Say what to change; later requests amend the plan.
  undo           go back one version
  show           the current plan, with before and after
  history        the version tree
  save FILE      write the plan as a recipe
  new: REQUEST   start again from the originals
  quit           or Ctrl-D. Ctrl-C cancels a turn""",
    """说出想怎么修；之后的话会在当前方案上修改。
  撤销           回到上一个版本
  查看           当前方案和前后对比
  历史           版本树
  保存 文件      把方案存为配方
  重来 要求      从原图重新开始
  退出           或 Ctrl-D。Ctrl-C 取消当前一步""",
)
_COMMANDS = {
    "quit": r"quit|exit|bye|q|退出|再见",
    "help": r"help|\?|帮助",
    "undo": r"undo( that| it)?|go back|撤销|撤回",
    "show": r"show|查看|看看",
    "history": r"history|历史",
    # "save as webp" is an edit: only a recipe's file name, or nothing, makes this the command.
    "save": r"(save|保存)[ -]?(as|to|为)?[ -]?((a )?recipe|配方)?\s*(?P<rest>.*\.(ya?ml|json))?",
    "new": r"(?:new:|/new|start over[:,]?|重来[：，]?)\s*(?P<rest>.+)",
}


class ChatTerminal(Terminal):
    def __init__(self, settings: Settings, out: str) -> None:
        super().__init__(settings, out)
        self._session: PromptSession[str] | None = None
        if self.can_ask:
            self._session = PromptSession(history=_history(settings))

    def next_request(self) -> str | None:
        if not self._session:
            return sys.stdin.readline() or None
        try:
            return self._session.prompt("photoagent> ")
        except EOFError:
            return None


def _history(settings: Settings) -> History:
    if settings.memory:
        with suppress(OSError):
            file = settings.data_dir.expanduser() / CHAT_HISTORY
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.touch()
            return FileHistory(file)
    return InMemoryHistory()


class Chat:
    def __init__(self, editor: Editor, terminal: ChatTerminal, inputs: Sequence[str], out: str) -> None:
        self._editor, self._terminal, self._inputs = editor, terminal, inputs
        self._destination = Destination.of(out)
        self._selection = discover(inputs, self._destination.folder)
        check_apart(self._selection, self._destination)
        self._language: Language = "en"

    def converse(self) -> None:
        say(f"{len(self._selection.photos):,} photo(s) -> {self._destination}. Say what to change, or `help`.", "bold")
        if version := self._own_version():
            say(f"Going on from version {version.number}: {version.begin.instruction}")
        while True:
            try:
                line = self._terminal.next_request()
            except KeyboardInterrupt:
                continue
            if line is None or (line.strip() and not self._turn(line.strip())):
                return

    def _turn(self, line: str) -> bool:
        """False to leave."""
        self._language = language_of(line)
        before = self._log().current
        command, rest = _parse(line)
        try:
            self._do(command, rest)
        except (KeyboardInterrupt, CancelledError):
            log = self._log()
            if log.current != before and not (log.current and log.versions[log.current].finished):
                checkout(self._destination, before, self._editor.settings)
            version = self._log().current
            say(
                Text(f"Cancelled. At version {version}.", f"已取消。当前为版本 {version}。").into(self._language),
                "yellow",
            )
        except PhotoagentError as error:
            print_error(error, as_json=False)
        except OSError as error:
            print_error(PhotoagentError(str(error)), as_json=False)
        return command != "quit"

    def _do(self, command: str | None, rest: str) -> None:
        match command:
            case None if self._own_version():
                self._editor.refine(rest, self._destination, Choice())
            case None | "new":
                self._editor.edit(rest, self._inputs, self._destination)
            case "help":
                say(_HELP.into(self._language))
            case "history":
                show_history(self._log())
            case "undo":
                self._current()
                result = undo(self._destination, self._editor.settings, self._editor.options.force)
                show_remarks(result, self._language)
                say(Text(f"Back at version {result.version}.", f"已回到版本 {result.version}。").into(self._language))
            case "save":
                path = Path(rest.strip("\"'") or "recipe.yaml").expanduser()
                if not rest and path.exists():
                    raise UsageError(f"{path} exists. Name the file, as in `save look.yaml`.")
                save_recipe(self._log().plan_of(self._current()), path)
                say(Text(f"Saved {path}.", f"已保存到 {path}。").into(self._language))
            case "show":
                self._show()

    def _show(self) -> None:
        from photoagent_cli.cli.preview_view import show_outputs

        log, version = self._log(), self._current()
        plan = described(log.plan_of(version), self._language)
        self._terminal.show_plan(Briefing(plan, self._language, [], f"{self._destination}, v{log.current}"))
        show_outputs(log, version.begin.sources, self._editor.settings)

    def _log(self) -> VersionLog:
        return VersionLog(self._destination.folder)

    def _own_version(self) -> Version | None:
        """The latest planned version, if it is of exactly this conversation's photos."""
        log = self._log()
        version = next((each for each in log.lineage() if each.begin.plan), None)
        paths = {log.source_path(log.sources[source]) for source in version.begin.sources} if version else set()
        return version if paths == {photo.real for photo in self._selection.photos} else None

    def _current(self) -> Version:
        if not (version := self._own_version()):
            raise UsageError(Text("These photos have no edit yet.", "这些照片还没有修改过。").into(self._language))
        return version


def _parse(line: str) -> tuple[str | None, str]:
    for command, pattern in _COMMANDS.items():
        if match := re.fullmatch(f"/?(?:{pattern})", line, re.IGNORECASE):
            return command, match.groupdict().get("rest") or ""
    return None, line
