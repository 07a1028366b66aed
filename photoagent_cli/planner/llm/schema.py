"""The JSON Schema of the model's reply."""

from photoagent_cli.backends.remote.chat import strict_object
from photoagent_cli.plan.output import Output
from photoagent_cli.planner.llm.offer import Offer, Parameter, Schema, object_of, parameters_of

_TEXT = {"type": "string"}


def reply_schema(offer: Offer) -> Schema:
    """A grammar makes the model write keys in this order, so the summary comes after the steps that it sums up."""
    steps = [
        strict_object({"tool": _TEXT | {"enum": [name]}, "params": _settings(parameters)})
        for name, parameters in offer.tools.items()
    ]
    parts = {
        "action": _TEXT | {"enum": ["edit", *(["generate"] if offer.generates else []), "info", "chat"]},
        "generate": object_of({"prompt": _TEXT, "aspect": _TEXT, "count": {"type": "integer"}}, ["prompt"]),
        "matrix": _list(strict_object({"name": _TEXT, "values": _list(_TEXT)})),
        "steps": _list({"anyOf": steps}),
        "output": _settings(parameters_of(Output)),
        "questions": _list(_TEXT),
        "summary": _TEXT,
    }
    if not offer.generates:
        del parts["generate"]
    return object_of(parts, ["action", "steps", "questions", "summary"])


def _settings(parameters: dict[str, Parameter]) -> Schema:
    required = [name for name, parameter in parameters.items() if parameter.required]
    return object_of({name: parameter.schema for name, parameter in parameters.items()}, required)


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}
