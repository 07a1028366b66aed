"""Ask the model for a plan, or for its opinion of a preview."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from photoagent_cli.backends.remote.address import address, host, vision_model
from photoagent_cli.backends.remote.chat import Question, ask
from photoagent_cli.backends.remote.client import Client, Deadline
from photoagent_cli.backends.remote.failures import StatusError
from photoagent_cli.errors import UsageError
from photoagent_cli.events import Emit, Notice
from photoagent_cli.plan.model import Plan
from photoagent_cli.plan.template import fill
from photoagent_cli.planner.llm.briefing import briefing
from photoagent_cli.planner.llm.offer import Offer, offer_for
from photoagent_cli.planner.llm.prompt import system_prompt
from photoagent_cli.planner.llm.reply import plan_from, same_edit
from photoagent_cli.planner.llm.schema import reply_schema
from photoagent_cli.planner.request import Proposal, Request
from photoagent_cli.settings import Settings
from photoagent_cli.tools.registry import registry

_REVIEW = (
    "The CURRENT PLAN was made for this REQUEST and has run. The pictures come in pairs: before, then after. "
    "If the result fulfils the request, answer with action chat and no steps. If not, return the whole plan with "
    "the smallest change that fixes it. Either way, summary gives your reason. Ask no questions."
)


@dataclass(frozen=True)
class Review:
    # Plain text, in the request's language.
    reason: str
    # The amended plan; None if the model finds the result done.
    plan: Plan | None = None


def plan_request(request: Request, settings: Settings, emit: Emit) -> Proposal:
    """Raises RemoteError; with its retries and repairs it takes at most `settings.timeout`."""
    offer = offer_for(settings, request.current)
    question = _plan_question(request, offer, settings)
    client, deadline = Client(settings, emit), Deadline.after(settings.timeout)

    def planned(question: Question) -> Proposal:
        return Proposal(ask(client, question, lambda reply: plan_from(reply, request, offer), deadline))

    try:
        return planned(question)
    except StatusError as error:
        if not question.jpegs or not error.takes_no_pictures:
            raise
    emit(Notice(f"The model {question.model!r} takes no pictures; planning without the thumbnail."))
    return planned(_plan_question(replace(request, thumbnail=None), offer, settings))


def cache_key(request: Request, settings: Settings) -> str:
    """All that the model would be sent, where it would go, and all that decides the plan made of its reply."""
    offer = offer_for(settings, request.current)
    question = _plan_question(request, offer, settings)
    parts = [
        [host(settings), address(settings).path, question.model, question.repair_model],
        [question.messages(with_pictures=True), question.schema],
        [(name, registry().tools[name].version, registry().providers[name]) for name in offer.tools],
        [plan and plan.as_data() for plan in (request.current, request.previous)],
    ]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def review_preview(
    request: Request, plan: Plan, pairs: Sequence[tuple[bytes, bytes]], settings: Settings, emit: Emit
) -> Review:
    """Show the vision model JPEG thumbnails from before and after `plan`. The caller has the user's consent."""
    shown = replace(request, current=plan, previous=None)
    offer = offer_for(settings, plan)
    question = Question(
        "review",
        _chosen(vision_model(settings)),
        system_prompt(offer),
        briefing(shown, offer, _REVIEW),
        reply_schema(offer),
        [jpeg for pair in pairs for jpeg in pair],
        settings.light_model,
    )

    def review(reply: object) -> Review:
        answer = plan_from(reply, shown, offer)
        if answer.questions or not answer.summary:
            raise ValueError("ask no questions, and give your reason in summary")
        reason = fill(answer.summary, {})
        if answer.action in ("info", "chat") or same_edit(answer, plan):
            return Review(reason)
        return Review(reason, answer.model_copy(update={"summary": plan.summary, "notes": plan.notes}))

    return ask(Client(settings, emit), question, review, Deadline.after(settings.timeout))


def _plan_question(request: Request, offer: Offer, settings: Settings) -> Question:
    return Question(
        "plan",
        _chosen(vision_model(settings) if request.thumbnail else settings.model),
        system_prompt(offer),
        briefing(request, offer),
        reply_schema(offer),
        [request.thumbnail] if request.thumbnail else [],
        settings.light_model,
    )


def _chosen(model: str | None) -> str:
    if not model:
        raise UsageError("No language model is set: set PHOTOAGENT_MODEL, or use the built-in planner.")
    return model
