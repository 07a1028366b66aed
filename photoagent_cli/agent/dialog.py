"""What the agent needs from whoever talks to the user."""

from typing import TYPE_CHECKING, Protocol

from photoagent_cli.events import Event
from photoagent_cli.language import Language
from photoagent_cli.plan.model import Plan

if TYPE_CHECKING:
    from photoagent_cli.agent.briefing import Briefing
    from photoagent_cli.agent.preview import Preview
    from photoagent_cli.engine.results import RunResult


class Dialog(Protocol):
    # Whether a person is there to answer.
    can_ask: bool

    def hear(self, event: Event) -> None:
        """May be called from any thread."""

    def ask(self, question: str) -> str | None:
        """None if no answer is given."""

    def show_plan(self, briefing: "Briefing") -> None: ...

    def confirm(self, briefing: "Briefing") -> bool | Plan:
        """Yes, no, or the plan as the user rewrote it."""

    def show_preview(self, preview: "Preview", language: Language) -> None: ...

    def show_result(self, result: "RunResult", language: Language) -> None: ...
