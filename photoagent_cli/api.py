"""Running a plan from Python."""

from collections.abc import Sequence
from pathlib import Path

from photoagent_cli.agent.running import photos_for, recipe_batch, run_batch
from photoagent_cli.engine.batch import Options
from photoagent_cli.engine.discover import DEFAULT_OUT, Destination
from photoagent_cli.engine.results import PhotoResult, RunResult
from photoagent_cli.errors import PhotoagentError
from photoagent_cli.events import Emit, ignore
from photoagent_cli.plan.model import Plan, Step
from photoagent_cli.plan.recipe import load_recipe
from photoagent_cli.settings import load_settings

__all__ = ["Options", "PhotoResult", "PhotoagentError", "Plan", "RunResult", "Step", "load_recipe", "run_plan"]


def run_plan(
    plan: Plan,
    inputs: Sequence[str | Path],
    out: str | Path = DEFAULT_OUT,
    options: Options | None = None,
    listener: Emit = ignore,
) -> RunResult:
    """As `photoagent run`. A photo that fails is in the result; what stops the whole run is a PhotoagentError."""
    destination = Destination.of(out)
    selection = photos_for(plan, inputs, destination.folder, Path())
    return run_batch(recipe_batch(plan, selection, destination, load_settings(), options or Options(), None), listener)
