"""What the declarations say, for `tools`, `doctor` and the reference page."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from photoagent_cli.tools.declaration import Params, RegionParams, SubjectParams, Tool
from photoagent_cli.tools.registry import registry

# Uses that need more than the tool's own example does.
_FURTHER_USES: dict[str, tuple[str, dict[str, Any]]] = {
    "text_add, Chinese": ("text_add", {"text": "新品"}),
    "finding faces": ("blur", {"region": "face"}),
    "finding common things": ("object_remove", {"target": "person"}),
    "finding text": ("blur", {"region": "text"}),
    "finding anything else": ("object_remove", {"target": "harpsichord"}),
    "generated pictures": ("replace_background", {"prompt": "a beach"}),
}


def tool_facts(tool: Tool) -> dict[str, Any]:
    return {
        "name": tool.name,
        "version": tool.version,
        "provider": registry().providers[tool.name],
        "stage": tool.stage,
        "summary": tool.summary,
        "use_when": tool.use_when,
        "avoid_when": tool.avoid_when,
        "params": tool.params.model_json_schema(),
    }


def parameter_rows(tool: Tool, with_shared: bool = True) -> list[tuple[str, str, str, str]]:
    """Name, values, default and meaning; the tool's own parameters first."""
    schema = tool.params.model_json_schema()
    shared = RegionParams.model_fields if issubclass(tool.params, SubjectParams) else {}
    rows = []
    for name, field in sorted(schema["properties"].items(), key=lambda pair: pair[0] in shared):
        default = "required" if name in schema.get("required", ()) else field.get("default")
        shown = "" if default is None else default if isinstance(default, str) else json.dumps(default)
        if with_shared or name not in shared:
            rows.append((name, _values(field, schema.get("$defs", {})), shown, field.get("description", "")))
    return rows


def _values(field: dict[str, Any], definitions: dict[str, Any]) -> str:
    field = definitions.get(field.get("$ref", "").rpartition("/")[2], field)
    if "anyOf" in field:
        return " or ".join(
            dict.fromkeys(_values(each, definitions) for each in field["anyOf"] if each.get("type") != "null")
        )
    if "enum" in field:
        return ", ".join(map(str, field["enum"]))
    low = next((field[key] for key in ("minimum", "exclusiveMinimum", "ge", "gt") if key in field), None)
    high = field.get("maximum", field.get("le"))
    if low is not None and high is not None:
        return f"{low:g} to {high:g}"
    words = {"string": "file" if field.get("format") == "path" else "text", "boolean": "true, false", "array": "list"}
    return words.get(field.get("type", ""), "number")


def abilities() -> Iterator[tuple[str, Params]]:
    """Each tool and each further use, with parameters that show which backends it would take."""
    tools = registry().tools
    uses = {name: (name, tool.example) for name, tool in sorted(tools.items())} | _FURTHER_USES
    for label, (name, example) in uses.items():
        params = Params()
        # An example may name a side file that only the reference page has.
        with suppress(ValueError):
            params = tools[name].params.model_validate(example)
        yield label, params
