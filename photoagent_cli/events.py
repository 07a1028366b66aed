"""What happens during a task. The terminal, the trace and the report all consume these."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum


class State(StrEnum):
    IDLE = "idle"
    PLANNING = "planning"
    CONFIRMING = "confirming"
    EXECUTING = "executing"
    RETRY = "retry"
    FINISHED = "finished"
    ERROR = "error"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class StateChanged(Event):
    state: State


@dataclass(frozen=True)
class Notice(Event):
    """A warning, a retry or a fallback that the user should hear of."""

    message: str


@dataclass(frozen=True)
class ModelCalled(Event):
    """One request to the configured endpoint, answered or not."""

    purpose: str
    model: str
    seconds: float
    reply: str | None = None
    error: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    images: int = 0


@dataclass(frozen=True)
class Downloading(Event):
    name: str
    done_bytes: int
    total_bytes: int


@dataclass(frozen=True)
class Planned(Event):
    planner: str
    cached: bool = False


@dataclass(frozen=True)
class WorkStarted(Event):
    what: str
    photos: int


@dataclass(frozen=True)
class StepStarted(Event):
    step: str


@dataclass(frozen=True)
class PhotoFinished(Event):
    name: str
    # Each piece of work that really ran, with its seconds.
    timings: tuple[tuple[str, float], ...] = ()


Emit = Callable[[Event], None]


def ignore(event: Event) -> None:
    """The listener for callers that want no events."""
