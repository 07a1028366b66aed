"""Every installed tool, by name. Built-in tools arrive through the same entry point as plugins."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import entry_points

from pydantic import ValidationError

from photoagent_cli.errors import UnavailableError
from photoagent_cli.settings import Settings
from photoagent_cli.tools.declaration import Params, Stage, Tool, Trait

ENTRY_POINT = "photoagent.tools"


@dataclass
class Registry:
    tools: dict[str, Tool] = field(default_factory=dict)
    # Tool name to "package version": part of the cache key.
    providers: dict[str, str] = field(default_factory=dict)
    # Entry point to the reason why it is disabled.
    broken: dict[str, str] = field(default_factory=dict)


def _try_out(tool: Tool) -> None:
    """Whatever lists or plans with every tool makes these calls, so a plugin that fails one would stop them all."""
    if not re.fullmatch("[a-z][a-z0-9_]*", tool.name):
        raise ValueError(f"the name {tool.name!r} is not in lower case with underscores")
    if not issubclass(tool.params, Params) or not isinstance(tool.stage, Stage):
        raise TypeError("params must be a subclass of Params, and stage a Stage")
    if tool.params.describe is Params.describe:
        raise TypeError(f"{tool.params.__name__} has no describe()")
    json.dumps(tool.params.model_json_schema())
    # An example may name a side file that is not here.
    with suppress(ValidationError, UnavailableError):
        example = tool.params.model_validate(tool.example)
        example.describe().into("en")
        if Trait.POINTWISE in example.traits() and not tool.color_ops:
            raise ValueError("a POINTWISE tool needs color_ops")
        example.backends(Settings.model_construct())


@cache
def registry() -> Registry:
    found = Registry()
    ours_first = sorted(
        entry_points(group=ENTRY_POINT),
        key=lambda point: (not point.module.startswith("photoagent_cli."), point.name),
    )
    for point in ours_first:
        try:
            declared = point.load()
            tools = [declared] if isinstance(declared, Tool) else list(declared)
            for tool in tools:
                if not isinstance(tool, Tool):
                    raise TypeError(f"{point.value} holds a {type(tool).__name__}, not a Tool")
                if tool.name in found.tools:
                    raise ValueError(f"there is already a tool named {tool.name}")
                if not point.module.startswith("photoagent_cli."):
                    _try_out(tool)
        except (Exception, SystemExit) as error:
            found.broken[point.name] = f"{type(error).__name__}: {error}"
            continue
        provider = f"{point.dist.name} {point.dist.version}" if point.dist else point.value
        for tool in tools:
            found.tools[tool.name], found.providers[tool.name] = tool, provider
    return found
