"""From a request to a proposal."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from photoagent_cli.errors import PhotoagentError, UnavailableError
from photoagent_cli.language import Language, Text, language_of
from photoagent_cli.plan.model import MAX_INSTRUCTION_LENGTH, MAX_STEPS, Generation, Plan
from photoagent_cli.planner.builtin import talk
from photoagent_cli.planner.builtin.accounting import loses_value
from photoagent_cli.planner.builtin.amend import carry_out, spare
from photoagent_cli.planner.builtin.answers import answered
from photoagent_cli.planner.builtin.clauses import Part, Reason, TooTangledError, Unread, parse
from photoagent_cli.planner.builtin.draft import CannotApplyError, Draft
from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.move import Mood
from photoagent_cli.planner.builtin.nudge import nudge
from photoagent_cli.planner.builtin.phrases import expand
from photoagent_cli.planner.builtin.sharing import is_settled_by
from photoagent_cli.planner.builtin.standing import Standing
from photoagent_cli.planner.builtin.tokens import Tokens, content, having
from photoagent_cli.planner.builtin.variants import with_whole_list
from photoagent_cli.planner.builtin.vocabulary import OUTPUT, vocabulary
from photoagent_cli.planner.request import Proposal, Request
from photoagent_cli.settings import Settings
from photoagent_cli.tools.probe import all_backends

# Enough for the 50 steps that a plan can hold.
_MAX_TOKENS = 250
_MAX_PAUSES = 60
_TOO_LONG = Text("That is too much for one request. Can you split it up?", "一次的要求太多了，可以分几次说吗？")
_WHAT_TO_DO = Text("What should change in the photos?", "想怎么修改这些照片？")
_NOT_UNDERSTOOD = Text("I did not understand this. Can you put it another way?", "没看懂这句话，可以换个说法吗？")
_NO_SUCH_STEP = Text("The plan has no such step. Which edit should go?", "计划里没有这一步。要去掉哪一项？")
_NO_PLACE = Text(
    "This does not fit with the rest of the plan. Say “skip” to drop it, or say what to do in its place.",
    "这一项和计划的其余部分对不上。可以回答“跳过”，或说明改成什么。",
)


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
    generation: Generation | None = None
    questions: list[_Question] = field(default_factory=list)

    def quoted(self, tokens: Tokens) -> str:
        words = [token for token in tokens if not token.has("join")]
        return " ".join(self.instruction[words[0].start : words[-1].end].split())

    def worded(self, question: _Question, language: Language) -> str:
        return f"“{self.quoted(question.clause)}”{'：' if language == 'zh' else ': '}{question.text.into(language)}"


def plan_request(request: Request, settings: Settings) -> Proposal:
    if _is_too_long(request.instruction):
        return _asking(request, _TOO_LONG)
    if talk.asks_about_photos(request.instruction):
        return Proposal(talk.answer_about_photos(request))
    tokens = tokenize(request.instruction)
    if chat := talk.small_talk(tokens, request):
        return Proposal(chat)

    standing = Standing(request.current, request.previous)
    try:
        outcome = _read(request.instruction, standing)
        for question, answer in request.answers:
            outcome = _with_answer(outcome, question, answer, standing, request.language, settings)
    except TooTangledError:
        return _asking(request, _TOO_LONG)
    plan = outcome.draft.plan()
    if len(plan.steps) > MAX_STEPS:
        return _asking(request, _TOO_LONG)
    if outcome.generation:
        plan = plan.model_copy(update={"action": "generate", "generate": outcome.generation})
    elif not (outcome.questions or plan.steps or plan.output or (request.current and outcome.parts)):
        return _asking(request, _WHAT_TO_DO, understood=bool(outcome.parts or request.answers))
    elif not outcome.questions and request.current and _turns_down_nothing(outcome, request.current):
        return _asking(request, _NO_SUCH_STEP)
    questions = list(dict.fromkeys(outcome.worded(question, request.language) for question in outcome.questions))
    notes = [note.into(request.language) for note in _notes(outcome)]
    plan = plan.model_copy(update={"need_more_info": bool(questions), "questions": questions, "notes": notes})
    return Proposal(plan, all(question.is_understood for question in outcome.questions))


def _turns_down_nothing(outcome: _Outcome, current: Plan) -> bool:
    refuses = any(isinstance(part, Intent) and part.move.mood is Mood.REFUSAL for part in outcome.parts)
    return refuses and outcome.draft.plan() == Draft(current).plan()


def speaks_of_last_change(request: Request) -> bool:
    """As "a bit more" and "undo that" do, which name no edit."""
    if _is_too_long(request.instruction):
        return False
    try:
        parts = _read(request.instruction, Standing(request.current, request.previous)).parts
    except TooTangledError:
        return False
    intents = [part for part in parts if isinstance(part, Intent)]
    return bool(intents) and all(intent.edit is NUDGE and not intent.params for intent in intents)


def stated_preference(instruction: str) -> str | None:
    """The edit that a stated liking implies, as a request: "I like it warm" gives "a bit warmer"."""
    if _is_too_long(instruction) or not having(tokenize(instruction), "liking"):
        return None
    try:
        outcome = _read(instruction, Standing())
    except TooTangledError:
        return None
    wishes = (part for part in outcome.parts if isinstance(part, Intent) and part.move.mood is Mood.WISH)
    liked = next((wish for wish in wishes if having(wish.tokens, "liking") and wish.words and not wish.question), None)
    if liked is None:
        return None
    edit, language = liked.edit, language_of(instruction)
    if edit.dials and not (liked.params or edit.needs or edit.beside):
        # A dial's first word in each language is its comparative.
        for word in expand(edit.says if liked.move.sign > 0 else edit.less):
            if language_of(word) == language:
                return Text(f"a bit {word}", f"{word}一点").into(language)
    liking = having(liked.tokens, "liking")[0]
    after = [token for token in liked.tokens if token.start > liking.start]
    return outcome.quoted(after if content(after) else liked.tokens)


def _notes(outcome: _Outcome) -> Iterator[Text]:
    for part in outcome.parts:
        if isinstance(part, Reason):
            why = outcome.quoted(part.tokens)
            yield Text(f"Read “{why}” as the reason, not as a step.", f"“{why}”按目的理解，不另加步骤。")
    if outcome.questions:
        for tool, cause in vocabulary().broken.items():
            yield Text(f"The phrases of {tool} are disabled: {cause}", f"{tool} 的词表已停用：{cause}")


def _is_too_long(instruction: str) -> bool:
    if len(instruction) > MAX_INSTRUCTION_LENGTH:
        return True
    tokens = tokenize(instruction)
    return len(tokens) > _MAX_TOKENS or len(having(tokens, "join")) > _MAX_PAUSES


def _asking(request: Request, question: Text, *, understood: bool = False) -> Proposal:
    plan = Draft(request.current).plan()
    update = {"need_more_info": True, "questions": [question.into(request.language)]}
    return Proposal(plan.model_copy(update=update), understood)


def _read(instruction: str, standing: Standing) -> _Outcome:
    tokens = tokenize(instruction)
    if having(tokens, "afresh"):
        standing = Standing()
    parts = parse(tokens, standing)
    # 生成白底图 is an edit, so "generate" means a new picture only when no edit fits.
    if parts and isinstance(parts[0], Unread) and (found := talk.generation(tokens, instruction)):
        generation, later_tokens = found
        return _carried_out(_Outcome(instruction, Draft(None), parse(later_tokens, Standing()), generation), Standing())
    return _carried_out(_Outcome(instruction, Draft(standing.current), parts), standing)


def _carried_out(outcome: _Outcome, standing: Standing) -> _Outcome:
    parts = outcome.parts
    intents = [part for part in parts if isinstance(part, Intent)]
    intents = [intent for intent in intents if not any(is_settled_by(intent, other) for other in intents)]
    done: list[Intent] = []
    for intent in sorted(intents, key=_bears_on_all):
        try:
            if intent.question:
                raise CannotApplyError(intent.question)
            if intent.edit is NUDGE and intent.move.mood is Mood.KEEP:
                spare(intent, outcome.draft)
            elif intent.edit is NUDGE:
                nudge(intent.move, outcome.draft, standing)
            else:
                whole = with_whole_list(intent, outcome.draft)
                carry_out(whole, outcome.draft)
                done.append(whole)
        except CannotApplyError as error:
            outcome.questions.append(_Question(intent.tokens, error.question, is_understood=intent.edit is not NUDGE))
    outcome.draft.take_over()
    outcome.questions += [
        _Question(intent.tokens, _NO_PLACE) for intent in done if loses_value(intent, outcome.draft, standing)
    ]
    for part in parts:
        if isinstance(part, Unread):
            reasons = [token.roles["cannot"] for token in having(part.tokens, "cannot")]
            outcome.questions.append(_Question(part.tokens, [*reasons, _NOT_UNDERSTOOD][0], is_understood=False))
    outcome.questions.sort(key=lambda question: question.clause[0].start)
    return outcome


def _bears_on_all(intent: Intent) -> bool:
    """As the refusal does in "don't crop, make it 800x800", so that it is carried out last."""
    return intent.move.mood is Mood.KEEP or (intent.move.mood is Mood.REFUSAL and intent.edit is not NUDGE)


def _with_answer(
    outcome: _Outcome, question: str, answer: str, standing: Standing, language: Language, settings: Settings
) -> _Outcome:
    if _is_too_long(f"{outcome.instruction} {answer}"):
        return outcome
    if question == _WHAT_TO_DO.into(language):
        return _read(answer, standing)
    ours = next((asked.clause for asked in outcome.questions if outcome.worded(asked, language) in question), None)
    clause = ours or _unavailable_clause(outcome, question, language, settings)
    if clause is None:
        return outcome

    def count_questions(instruction: str) -> int:
        reading = _read(instruction, standing)
        return len(reading.questions) + (_unavailable_clause(reading, question, language, settings) is not None)

    return _read(answered(outcome.instruction, clause, answer, count_questions, was_complete=not ours), standing)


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
