"""The Images and Moderation APIs."""

from collections.abc import Sequence
from typing import Any

from pydantic import Base64Bytes, BaseModel, Field

from photoagent_cli.backends.remote.address import has_moderation, host
from photoagent_cli.backends.remote.client import Answer, Client, Deadline, Send, picture_part
from photoagent_cli.backends.remote.failures import quoted
from photoagent_cli.errors import RemoteError

# A large picture can take minutes, and giving up does not stop the bill.
PICTURE_SECONDS = 300

Size = tuple[int, int]


class _Picture(BaseModel):
    b64_json: Base64Bytes | None = None


class _Pictures(Answer):
    data: list[_Picture] = Field(min_length=1)

    def for_trace(self) -> dict[str, Any]:
        return {"reply": f"a picture of {len(self.data[0].b64_json or b'')} bytes", "images": len(self.data)}


class _Verdict(BaseModel):
    flagged: bool
    categories: dict[str, bool | None] = {}


class _Verdicts(Answer):
    results: list[_Verdict] = Field(min_length=1)

    @property
    def flags(self) -> str:
        """Why the content was flagged; empty if it passed."""
        flagged = [verdict for verdict in self.results if verdict.flagged]
        names = sorted({name for verdict in flagged for name, applies in verdict.categories.items() if applies})
        return ", ".join(names) or "no reason given" if flagged else ""

    def for_trace(self) -> dict[str, Any]:
        return {"reply": f"flagged: {self.flags}" if self.flags else "passed"}


def generate(client: Client, model: str, prompt: str, size: Size) -> bytes:
    options: dict[str, Any] = {"model": model, "prompt": prompt, "size": f"{size[0]}x{size[1]}"}
    return _buy(client, "generate", model, lambda sdk: sdk.images.with_raw_response.generate(**options))


def edit(client: Client, model: str, prompt: str, size: Size, png: bytes, mask_png: bytes | None) -> bytes:
    """Alpha 0 in the mask marks what to change."""
    options: dict[str, Any] = {"model": model, "prompt": prompt, "size": f"{size[0]}x{size[1]}"}
    options["image"] = ("picture.png", png, "image/png")
    if mask_png:
        options["mask"] = ("mask.png", mask_png, "image/png")
    return _buy(client, "repaint", model, lambda sdk: sdk.images.with_raw_response.edit(**options))


def moderate(client: Client, what: str, *, text: str = "", jpegs: Sequence[bytes] = ()) -> None:
    """Raises RemoteError if the endpoint flags it, or has moderation that cannot be reached."""
    if not has_moderation(client.settings):
        return
    parts: list[Any] = [{"type": "text", "text": text}] if text else []
    parts += map(picture_part, jpegs)
    verdicts = client.call(
        "moderation",
        "moderation",
        lambda sdk: sdk.moderations.with_raw_response.create(input=parts),
        _Verdicts,
        Deadline.after(client.settings.timeout),
        billed=False,
    )
    if verdicts.flags:
        reason = quoted(verdicts.flags, client.settings)
        raise RemoteError(f"{host(client.settings)} flagged {what} in moderation: {reason}")


def _buy(client: Client, purpose: str, model: str, send: Send) -> bytes:
    picture = client.call(purpose, model, send, _Pictures, Deadline.after(PICTURE_SECONDS), billed=True).data[0]
    if not picture.b64_json:
        # A link is not followed: it may lead to any host.
        raise RemoteError(f"{host(client.settings)} sent no picture in its reply: {model!r} must answer in base64")
    return picture.b64_json
