"""One task's state machine. Everything that happens passes through it, to the listener and the trace."""

from collections.abc import Iterator
from contextlib import contextmanager

from photoagent_cli.errors import CancelledError, NotConfirmedError
from photoagent_cli.events import Emit, Event, State, StateChanged
from photoagent_cli.store.trace import Recorder, Trace

_ENDINGS = {State.FINISHED, State.ERROR, State.CANCELLED}
_NEXT = {
    State.IDLE: {State.PLANNING, State.CONFIRMING, State.EXECUTING},
    State.PLANNING: {State.CONFIRMING},
    State.CONFIRMING: {State.EXECUTING},
    State.EXECUTING: {State.RETRY},
    State.RETRY: {State.CONFIRMING, State.EXECUTING},
}


class Task:
    def __init__(self, command: str, instruction: str | None, listener: Emit) -> None:
        self.state = State.IDLE
        self.trace = Trace(command, instruction)
        self._listeners = (Recorder(self.trace), listener)

    def emit(self, event: Event) -> None:
        for listener in self._listeners:
            listener(event)

    def enter(self, state: State) -> None:
        assert self.state not in _ENDINGS and state in _NEXT[self.state] | _ENDINGS, f"{self.state} to {state}"
        self.state = state
        self.emit(StateChanged(state))

    @contextmanager
    def running(self) -> Iterator["Task"]:
        try:
            yield self
        except (KeyboardInterrupt, CancelledError, NotConfirmedError):
            self.enter(State.CANCELLED)
            raise
        except Exception:
            self.enter(State.ERROR)
            raise
        self.enter(State.FINISHED)
