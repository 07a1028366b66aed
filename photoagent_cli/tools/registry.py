"""Every installed tool, by name. Built-in tools arrive through the same entry point as plugins."""

from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import entry_points

from photoagent_cli.tools.declaration import Tool

ENTRY_POINT = "photoagent.tools"


@dataclass
class Registry:
    tools: dict[str, Tool] = field(default_factory=dict)
    # Tool name to "package version": part of the cache key.
    providers: dict[str, str] = field(default_factory=dict)
    # Entry point to the reason why it is disabled.
    broken: dict[str, str] = field(default_factory=dict)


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
        except (Exception, SystemExit) as error:
            found.broken[point.name] = f"{type(error).__name__}: {error}"
            continue
        for tool in tools:
            found.tools[tool.name] = tool
            found.providers[tool.name] = f"{point.dist.name} {point.dist.version}" if point.dist else point.value
    return found
