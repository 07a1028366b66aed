"""One package per tool: its declaration, its pixel code and its phrases."""

from importlib import import_module
from pkgutil import iter_modules

from photoagent_cli.tools.declaration import Tool

TOOLS: list[Tool] = [
    import_module(f"{__name__}.{module.name}").TOOL for module in iter_modules(__path__) if module.ispkg
]
