"""From a request to a proposal."""

from dataclasses import dataclass, field

from photoagent_cli.errors import PhotoagentError, UnavailableError
from photoagent_cli.language import Language, Text, language_of
from photoagent_cli.plan.model import MAX_INSTRUCTION_LENGTH, MAX_STEPS
from photoagent_cli.planner.builtin import talk
from photoagent_cli.planner.builtin.amend import carry_out
from photoagent_cli.planner.builtin.answers import answered
from photoagent_cli.planner.builtin.clauses import Part, Reason, Unread, parse
from photoagent_cli.planner.builtin.direction import Mood
from photoagent_cli.planner.builtin.draft import CannotApplyError, Draft
from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.nudge import nudge
from photoagent_cli.planner.builtin.phrases import expand
from photoagent_cli.planner.builtin.sharing import is_settled_by
from photoagent_cli.planner.builtin.standing import Standing
from photoagent_cli.planner.builtin.tokens import Tokens, content, having
from photoagent_cli.planner.builtin.vocabulary import OUTPUT
from photoagent_cli.planner.request import Proposal, Request
from photoagent_cli.settings import Settings
from photoagent_cli.tools.probe import all_backends

# Words that are not glue. Parsing is quadratic in them, and a plan holds 50 steps.
_MAX_WORDS = 200
_TOO_LONG = Text("That is too much for one request. Can you split it up?", "一次的要求太多了，可以分几次说吗？")
_WHAT_TO_DO = Text("What should change in the photos?", "想怎么修改这些照片？")
_NOT_UNDERSTOOD = Text("I did not understand this. Can you put it another way?", "没看懂这句话，可以换个说法吗？")


@dataclass(frozen=True)
class _Question:
    clause: Tokens
    text: Text
    is_understood: bool = True


@dataclass
class _Outcome:
    instruction: str
    draft: Draft
    parts: list[Part]
    questions: list[_Question] = field(default_factory=list)

    def quoted(self, tokens: Tokens) -> str:
        words = [token for token in tokens if not token.has("join")]
        return " ".join(self.instruction[words[0].start : words[-1].end].split())

    def worded(self, question: _Question, language: Language) -> str:
        return f"“{self.quoted(question.clause)}”{'：' if language == 'zh' else ': '}{question.text.into(language)}"


def plan_request(request: Request, settings: Settings) -> Proposal:
    language = request.language
    if _is_too_long(request.instruction):
        return _asking(request, _TOO_LONG)
    if talk.asks_about_photos(request.instruction):
        return Proposal(talk.answer_about_photos(request))
    if chat := talk.small_talk(tokenize(request.instruction), request):
        return Proposal(chat)

    standing = Standing(request.current, request.previous)
    outcome = _read(request.instruction, standing)
    generated = talk.generation(tokenize(request.instruction), request.instruction) if outcome.questions else None
    if generated:
        outcome = _read(request.instruction, Standing(), generated[1])
    for question, answer in request.answers:
        outcome = _with_answer(outcome, question, answer, standing, language, settings)

    plan = outcome.draft.plan()
    if len(plan.steps) > MAX_STEPS:
        return _asking(request, _TOO_LONG)
    questions = [outcome.worded(question, language) for question in outcome.questions]
    if generated:
        plan = plan.model_copy(update={"action": "generate", "generate": generated[0]})
    elif not questions and not (plan.steps or plan.output or (request.current and outcome.parts)):
        return _asking(request, _WHAT_TO_DO, understood=bool(outcome.parts or request.answers))
    reasons = [outcome.quoted(part.tokens) for part in outcome.parts if isinstance(part, Reason)]
    notes = [Text(f"Read “{why}” as the reason, not as a step.", f"“{why}”按目的理解，不另加步骤。") for why in reasons]
    update = {
        "need_more_info": bool(questions),
        "questions": list(dict.fromkeys(questions)),
        "notes": [note.into(language) for note in notes],
    }
    return Proposal(plan.model_copy(update=update), all(question.is_understood for question in outcome.questions))


def stated_preference(instruction: str) -> str | None:
    """The edit that a stated liking implies, as a request: "I like it warm" gives "a bit warmer"."""
    if _is_too_long(instruction):
        return None
    outcome = _read(instruction, Standing())
    for part in outcome.parts:
        is_wish = isinstance(part, Intent) and part.move.mood is Mood.WISH and not part.question
        if isinstance(part, Intent) and is_wish and part.edit is not NUDGE and having(part.tokens, "liking"):
            language = language_of(instruction)
            words = expand(part.edit.says if part.move.sign > 0 else part.edit.less)
            word = next((word for word in words if language_of(word) == language), None)
            if word and part.edit.dials and not (part.params or part.edit.needs or part.edit.beside):
                return Text(f"a bit {word}", f"{word}一点").into(language)
            return outcome.quoted(
                [token for token in part.tokens if token.start > having(part.tokens, "liking")[0].start] or part.tokens
            )
    return None


def _is_too_long(instruction: str) -> bool:
    return len(instruction) > MAX_INSTRUCTION_LENGTH or len(content(tokenize(instruction))) > _MAX_WORDS


def _asking(request: Request, question: Text, *, understood: bool = False) -> Proposal:
    plan = Draft(request.current).plan()
    update = {"need_more_info": True, "questions": [question.into(request.language)]}
    return Proposal(plan.model_copy(update=update), understood)


def _read(instruction: str, standing: Standing, tokens: Tokens | None = None) -> _Outcome:
    parts = parse(tokenize(instruction) if tokens is None else tokens, standing)
    outcome = _Outcome(instruction, Draft(standing.current), parts)
    intents = [part for part in parts if isinstance(part, Intent)]
    intents = [intent for intent in intents if not any(is_settled_by(intent, other) for other in intents)]
    # "Don't crop, make it 800x800": a refusal bears on the whole request.
    for intent in sorted(intents, key=lambda intent: intent.move.mood is Mood.REFUSAL and intent.edit is not NUDGE):
        try:
            if intent.question:
                raise CannotApplyError(intent.question)
            if intent.edit is NUDGE:
                nudge(intent.move, outcome.draft, standing)
            else:
                carry_out(intent, outcome.draft)
        except CannotApplyError as error:
            outcome.questions.append(_Question(intent.tokens, error.question, is_understood=intent.edit is not NUDGE))
    for part in parts:
        if isinstance(part, Unread):
            reasons = [token.roles["cannot"] for token in having(part.tokens, "cannot")]
            outcome.questions.append(_Question(part.tokens, [*reasons, _NOT_UNDERSTOOD][0], is_understood=False))
    outcome.questions.sort(key=lambda question: question.clause[0].start)
    return outcome


def _with_answer(
    outcome: _Outcome, question: str, answer: str, standing: Standing, language: Language, settings: Settings
) -> _Outcome:
    if _is_too_long(answer):
        return outcome
    if question == _WHAT_TO_DO.into(language):
        return _read(answer, standing)
    ours = (asked.clause for asked in outcome.questions if outcome.worded(asked, language) in question)
    clause = next(ours, None) or _unavailable_clause(outcome, question, language, settings)
    if clause is None:
        return outcome

    def count_questions(instruction: str) -> int:
        reading = _read(instruction, standing)
        return len(reading.questions) + (_unavailable_clause(reading, question, language, settings) is not None)

    return _read(answered(outcome.instruction, clause, answer, count_questions), standing)


def _unavailable_clause(outcome: _Outcome, question: str, language: Language, settings: Settings) -> Tokens | None:
    """The clause behind a question that the caller asked because no backend could run its step."""
    for intent in outcome.parts:
        if not isinstance(intent, Intent) or intent.edit is NUDGE or intent.tool == OUTPUT:
            continue
        if step := outcome.draft.find(intent.tool, intent.params):
            try:
                all_backends(outcome.draft.validated(step), settings)
            except UnavailableError as error:
                if error.remedy.into(language) in question:
                    return intent.tokens
            except (PhotoagentError, CannotApplyError):
                continue
    return None
