"""Run one tool on one photo, without the engine."""

from photoagent_cli.settings import load_settings
from photoagent_cli.tools.apply import apply_step
from photoagent_cli.tools.context import Context
from photoagent_cli.tools.probe import all_backends, step_backends
from photoagent_cli.tools.registry import registry


def run_with_context(photo, tool_name, /, **params):
    tool = registry().tools[tool_name]
    checked = tool.params.model_validate(params)
    settings = load_settings()
    choose = all_backends if photo.subject is None else step_backends
    context = Context(settings, choose(checked, settings))
    return apply_step(tool, checked, photo, context), context


def run(photo, tool_name, /, **params):
    return run_with_context(photo, tool_name, **params)[0]
