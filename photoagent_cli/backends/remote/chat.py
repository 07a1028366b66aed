"""Ask a chat model for JSON, check the reply here, and have it repaired if need be."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from photoagent_cli.backends.remote.address import redact
from photoagent_cli.backends.remote.client import Answer, Client, Deadline, picture_part
from photoagent_cli.backends.remote.failures import StatusError, quoted
from photoagent_cli.errors import RemoteError
from photoagent_cli.events import Notice

MAX_REPAIRS = 2
# A repair has to fit the same context as the question, so it quotes only this much of a bad reply.
_QUOTED_LETTERS = 800

T = TypeVar("T")
Message = dict[str, Any]


@dataclass(frozen=True)
class Question:
    purpose: str
    model: str
    # It must hold the word "JSON" and describe the reply: some servers show the model no schema.
    system: str
    text: str
    schema: dict[str, Any]
    jpegs: Sequence[bytes] = ()
    # A cheaper model for repairs, which is shown no pictures.
    repair_model: str | None = None

    def messages(self, *, with_pictures: bool) -> list[Message]:
        pictures = [picture_part(jpeg) for jpeg in self.jpegs if with_pictures]
        content = [{"type": "text", "text": self.text}, *pictures] if pictures else self.text
        return [{"role": "system", "content": self.system}, {"role": "user", "content": content}]


class _Said(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Said
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(Answer):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None

    def for_trace(self) -> dict[str, Any]:
        said, usage = self.choices[0].message, self.usage or _Usage()
        return {
            "reply": said.content or said.refusal or "",
            "input_tokens": usage.prompt_tokens or 0,
            "output_tokens": usage.completion_tokens or 0,
        }


def ask(client: Client, question: Question, check: Callable[[Any], T], deadline: Deadline) -> T:
    """`check` turns the reply's JSON into the result, or raises ValueError with what the model must fix."""
    strict = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": question.schema}}
    chat = _Chat(client, deadline, {"response_format": strict, "temperature": 0})
    purpose, model, messages = question.purpose, question.model, question.messages(with_pictures=True)
    for _ in range(1 + MAX_REPAIRS):
        choice = chat.complete(purpose, model, messages)
        reply = redact(choice.message.content or "", client.settings)
        try:
            # Redacted again once parsed, since JSON has more than one way to spell a key.
            return check(json.loads(redact(json.dumps(_json_in(reply), ensure_ascii=False), client.settings)))
        except ValueError as error:
            cut_off = choice.finish_reason == "length"
            problem = "it was cut off for length" if cut_off else quoted(problems_in(error), client.settings)
        purpose, model = "repair", question.repair_model or question.model
        messages = [
            *question.messages(with_pictures=model == question.model),
            {"role": "assistant", "content": reply.strip()[:_QUOTED_LETTERS] or "(nothing)"},
            {"role": "user", "content": f"That reply is not valid: {problem}\nSend the whole corrected JSON object."},
        ]
    raise RemoteError(f"The model {question.model!r} gave no valid reply, even after {MAX_REPAIRS} repairs: {problem}")


def problems_in(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    found = [(".".join(map(str, at["loc"])), at["msg"].removeprefix("Value error, ")) for at in error.errors()]
    return "; ".join(f"{place}: {problem}" if place else problem for place, problem in found)


def strict_object(properties: dict[str, Any]) -> dict[str, Any]:
    """An object's schema as OpenAI's strict mode wants it."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


@dataclass
class _Chat:
    client: Client
    deadline: Deadline
    # Those that the server turns down are given up, for the repairs too.
    options: dict[str, Any]

    def complete(self, purpose: str, model: str, messages: Any) -> _Choice:
        try:
            choice = self.client.call(
                purpose,
                model,
                lambda sdk: sdk.chat.completions.with_raw_response.create(
                    model=model, messages=messages, **self.options
                ),
                _Completion,
                self.deadline,
                billed=False,
            ).choices[0]
        except StatusError as error:
            if not self._give_way(error):
                raise
            return self.complete(purpose, model, messages)
        if choice.message.refusal or choice.finish_reason == "content_filter":
            reason = quoted(choice.message.refusal or "its content filter stopped the reply", self.client.settings)
            raise RemoteError(f"The model {model!r} refused: {reason}")
        return choice

    def _give_way(self, error: StatusError) -> bool:
        if not error.is_rejection or error.mentions("context"):
            return False
        if "temperature" in self.options and error.mentions("temperature"):
            del self.options["temperature"]
            return True
        if self.options["response_format"]["type"] == "json_schema" and not error.takes_no_pictures:
            self.client.emit(Notice("The server rejected the JSON schema; asking for plain JSON instead."))
            self.options["response_format"] = {"type": "json_object"}
            return True
        return False


def _json_in(reply: str) -> Any:
    """A server that enforces no format may wrap the object in thoughts, prose or a code fence."""
    answer = reply.rpartition("</think>")[2]
    start = re.search(r'\{\s*"', answer)
    if not start:
        raise ValueError("it holds no JSON object")
    try:
        return json.JSONDecoder(strict=False).raw_decode(answer, start.start())[0]
    except (json.JSONDecodeError, RecursionError) as error:
        raise ValueError(f"its JSON is malformed: {error}") from error
