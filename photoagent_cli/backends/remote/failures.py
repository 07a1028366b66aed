"""The endpoint's failures, in words that name the cause and never hold the key."""

import json
import re
import textwrap
from typing import Any

from photoagent_cli.backends.remote.address import api_key, host, redact
from photoagent_cli.errors import RemoteError
from photoagent_cli.settings import Settings

_UNKNOWN_MODEL = re.compile(
    r"model_not_found|(unknown|invalid|no such) model|model( \S+)? (was |is |does )?not (found|exist)", re.IGNORECASE
)
_REFUSED = re.compile(r"moderation_blocked|content_policy|content_filter|safety system")


class StatusError(RemoteError):
    """The endpoint answered with an error status."""

    status = 0
    # The server's own words, redacted.
    detail = ""
    # The seconds that it asked us to wait.
    retry_after: float | None = None

    def mentions(self, *words: str) -> bool:
        return any(word in self.detail.casefold() for word in words)

    @property
    def is_rate_limit(self) -> bool:
        return self.status == 429 and not self.mentions("insufficient_quota")

    @property
    def is_refusal(self) -> bool:
        return bool(_REFUSED.search(self.detail))

    @property
    def is_unknown_model(self) -> bool:
        return bool(_UNKNOWN_MODEL.search(self.detail))

    @property
    def is_rejection(self) -> bool:
        """The request's form was turned down, so another form may pass."""
        return self.status in (400, 422) and not self.is_refusal and not self.is_unknown_model

    @property
    def takes_no_pictures(self) -> bool:
        # llama.cpp says so with a 500.
        about_pictures = self.mentions("image_url", "image input", "support image", "multimodal", "support vision")
        return about_pictures and (self.is_rejection or self.status == 500)

    @property
    def is_passing_fault(self) -> bool:
        return self.status in (408, 409, 500, 502, 503, 504) and not self.takes_no_pictures


def status_error(status: int, body: object, retry_after: str, model: str, settings: Settings) -> StatusError:
    error = StatusError()
    error.status, error.detail = status, quoted(body, settings)
    error.retry_after = float(retry_after) if re.fullmatch(r"\d+(\.\d+)?", retry_after) else None
    said = f": {error.detail}" if error.detail else ""
    error.args = (f"{host(settings)} {_cause(error, model, settings)} (HTTP {status}{said})",)
    return error


def quoted(said: Any, settings: Settings) -> str:
    """A server's words as one short, safe line."""
    if isinstance(said, dict) and "message" in said:
        code = said.get("code")
        said = f"[{code}] {said['message']}" if isinstance(code, str) else said["message"]
    text = said if isinstance(said, str) else json.dumps(said, ensure_ascii=False) if said else ""
    # Redacted before it is cut, or the start of a key could survive.
    printable = "".join(letter if letter.isprintable() else " " for letter in redact(text, settings)[:2000])
    return " ".join(textwrap.wrap(" ".join(printable.split()), 300, max_lines=1, placeholder="…"))


def _cause(error: StatusError, model: str, settings: Settings) -> str:
    if error.is_unknown_model:
        return f"does not know the model {model!r}"
    if error.is_refusal:
        return "refused the request under its content policy"
    if error.is_rate_limit:
        return "is limiting the rate of requests: try again later"
    match error.status:
        case 401:
            return "rejected the key: check OPENAI_API_KEY" if api_key(settings) else "needs a key: set OPENAI_API_KEY"
        case 402 | 429:
            return "says that the account's quota or credit is used up"
        case 403:
            return f"does not allow this key to use {model!r}"
        case 404 | 405:
            return "has no such service: check OPENAI_BASE_URL, which usually ends in /v1"
        case status if status < 400:
            return "redirects elsewhere, and nothing is sent there unasked: set OPENAI_BASE_URL to the final address"
        case status if status >= 500:
            return "failed"
    return "rejected the request"
