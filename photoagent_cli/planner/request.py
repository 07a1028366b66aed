"""What a planner is told, and what it answers."""

from dataclasses import dataclass

from photoagent_cli.language import Language, language_of
from photoagent_cli.plan.model import Plan


@dataclass(frozen=True)
class PhotoFacts:
    name: str
    width: int
    height: int
    format: str
    file_bytes: int
    # Measured only for a language model, and only on a few photos.
    # Mean lightness, 0 to 100, and the cast of near-neutral areas as CIELAB a* and b*.
    lightness: float | None = None
    cast: tuple[float, float] | None = None


@dataclass(frozen=True)
class Request:
    instruction: str
    photo_count: int = 0
    # Every photo if the request asks about them; otherwise a few, or none.
    photos: tuple[PhotoFacts, ...] = ()
    # A small JPEG, present only with the user's consent.
    thumbnail: bytes | None = None
    # For a follow-up: the plan to amend, and the one before it, which tells what the last change was.
    current: Plan | None = None
    previous: Plan | None = None
    # One line for each earlier turn, oldest first.
    turns: tuple[str, ...] = ()
    # Stated preferences and similar past requests.
    remembered: tuple[str, ...] = ()
    # The planner's earlier questions on this instruction, with the user's answers.
    answers: tuple[tuple[str, str], ...] = ()
    # The innermost folder that holds every photo, and each photo's name. No language model is sent these.
    folder: str = ""
    names: tuple[str, ...] = ()

    @property
    def language(self) -> Language:
        return language_of(self.instruction)


@dataclass(frozen=True)
class Proposal:
    """For a follow-up, `plan` is the whole amended plan. The caller orders, validates, describes and probes it."""

    plan: Plan
    # False if some clause was not understood, so that a language model might do better than ask.
    understood: bool = True
    # The follow-up complains of what a cut-out or a recolouring selected, which the review page can mend.
    wants_mending: bool = False
