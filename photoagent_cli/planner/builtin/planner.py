"""Turn a request into a proposal: a plan, with a question for each clause that could not be applied."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from photoagent_cli.errors import PhotoagentError, UnavailableError
from photoagent_cli.language import Language, Text, language_of
from photoagent_cli.plan.model import MAX_INSTRUCTION_LENGTH, MAX_STEPS
from photoagent_cli.planner.builtin import conversation
from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.answers import insert_answer
from photoagent_cli.planner.builtin.disputes import checked_reading
from photoagent_cli.planner.builtin.draft import CannotApplyError, Draft
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.intents import NUDGE
from photoagent_cli.planner.builtin.interpret import NOTHING, Interpretation, interpret
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.lost_orders import ask_about_lost_orders
from photoagent_cli.planner.builtin.parser import TooComplexError
from photoagent_cli.planner.builtin.phrases import expand
from photoagent_cli.planner.builtin.picks import ask_about_picks
from photoagent_cli.planner.builtin.questions import ClauseQuestion, quote, quote_as_typed
from photoagent_cli.planner.builtin.rewording import interpret_with_paraphrases
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.side_clauses import ask_about_side_clauses
from photoagent_cli.planner.builtin.tokens import Tokens, content_words, having
from photoagent_cli.planner.builtin.vocabulary import OUTPUT, vocabulary
from photoagent_cli.planner.request import Proposal, Request
from photoagent_cli.settings import Settings
from photoagent_cli.tools.probe import all_backends

# Enough for the 50 steps that a plan can hold.
_MAX_TOKENS = 250
_MAX_PAUSES = 60
_TOO_LONG = Text("That is too much for one request. Can you split it up?", "一次的要求太多了，可以分几次说吗？")
_WHAT_TO_DO = Text("What should change in the photos?", "想怎么修改这些照片？")
_UNSURE = Text(
    "I may have misread this. Say “yes” if the plan is right, or put it another way.",
    "这句话我可能理解错了。计划没问题就回答“是”，否则请换个说法。",
)
_NO_SUCH_STEP = Text("The plan has no such step. Which edit should go?", "计划里没有这一步。要去掉哪一项？")


def plan_request(request: Request, settings: Settings) -> Proposal:
    if _is_too_long(request.instruction):
        return _proposal_with_question(request, _TOO_LONG)
    if conversation.asks_about_photos(request.instruction):
        return Proposal(conversation.answer_about_photos(request))
    if chat := conversation.small_talk(tokenize(request.instruction), request):
        return Proposal(chat)

    history, language = PlanHistory(request.current, request.previous), request.language
    try:
        reading = _with_last_checks(checked_reading(request.instruction, history), request.instruction, request)
        for question, answer in request.answers:
            reading = _apply_answer(reading, question, answer, request, settings)
    except TooComplexError:
        return _proposal_with_question(request, _TOO_LONG)
    plan = reading.plan
    is_empty = plan == Draft(request.current).plan().model_copy(update={"select": plan.select})
    if len(plan.steps) > MAX_STEPS:
        return _proposal_with_question(request, _TOO_LONG)
    if reading.generation:
        plan = plan.model_copy(update={"action": "generate", "generate": reading.generation})
    elif is_empty and not (reading.questions or reading.wants_mending):
        if not (request.current and (reading.intents or reading.held)):
            return _proposal_with_question(request, _WHAT_TO_DO, understood=bool(reading.intents or request.answers))
        if any(intent.adjustment.mood is Mood.REFUSAL for intent in reading.intents):
            return _proposal_with_question(request, _NO_SUCH_STEP)
    questions = list(dict.fromkeys(_wordings(each, reading, request)[0] for each in reading.questions))
    # Whoever has answered a question has seen how the request was read.
    is_unsure = reading.is_disputed and not (request.answers or questions)
    questions += [_UNSURE.into(language)] * is_unsure
    update = {
        "need_more_info": bool(questions),
        "questions": questions,
        "choices": [choice.into(language) for first in reading.questions[:1] for choice in first.choices],
        "notes": list(dict.fromkeys(note.into(language) for note in _notes(reading))),
    }
    is_understood = not is_unsure and all(question.is_understood for question in reading.questions)
    return Proposal(plan.model_copy(update=update), is_understood, reading.wants_mending)


def speaks_of_last_change(request: Request) -> bool:
    """Whether the request names no edit and so means the last one, as "a bit more" and "undo that" do."""
    if _is_too_long(request.instruction):
        return False
    try:
        intents = interpret(request.instruction, PlanHistory(request.current, request.previous)).intents
    except TooComplexError:
        return False
    return bool(intents) and all(
        intent.edit is NUDGE and not intent.params and not having(intent.tokens, Role.SUBSET) for intent in intents
    )


def stated_preference(instruction: str) -> str | None:
    """The edit that a stated liking implies, as a request: "I like it warm" gives "a bit warmer"."""
    if _is_too_long(instruction) or not having(tokenize(instruction), Role.LIKING):
        return None
    try:
        reading = interpret(instruction, PlanHistory())
    except TooComplexError:
        return None
    wishes = (intent for intent in reading.intents if intent.adjustment.mood is Mood.WISH)
    liked = next(
        (wish for wish in wishes if having(wish.tokens, Role.LIKING) and wish.words and not wish.question), None
    )
    if liked is None:
        return None
    edit, language = liked.edit, language_of(instruction)
    if edit.dials and not (liked.params or edit.needs or edit.beside):
        # A dial's first word in each language is its comparative.
        for word in expand(edit.says if liked.adjustment.sign > 0 else edit.less):
            if language_of(word) == language:
                return Text(f"a bit {word}", f"{word}一点").into(language)
    liking = having(liked.tokens, Role.LIKING)[0]
    after = [token for token in liked.tokens if token.start > liking.start]
    return quote(instruction, after if content_words(after) else liked.tokens)


def _wordings(question: ClauseQuestion, reading: Interpretation, request: Request) -> list[str]:
    """The question as it is shown, which quotes what was typed, and then as it may have been before an answer."""
    said = quote(reading.instruction, question.clause)
    # An answer may stand for the whole request, or complete a clause of it.
    sources = [request.instruction, *(answer for _, answer in request.answers)]
    is_typed = not reading.reworded or any(said in " ".join(each.split()) for each in sources)
    sources.sort(key=lambda each: -SequenceMatcher(None, reading.instruction, each).ratio())
    typed = [quote_as_typed(reading.instruction, question.clause, each) or said for each in sources if reading.reworded]
    return [question.format(each, request.language) for each in ([said, *typed] if is_typed else [*typed, said])]


def _notes(reading: Interpretation) -> Iterator[Text]:
    for said, meant in (pair for pair in reading.reworded if pair[1] not in NOTHING):
        yield Text(f"Read “{said}” as “{meant}”.", f"“{said}”按“{meant}”理解。")
    for why in reading.left_out():
        yield Text(f"Read “{why}” as the reason, not as a step.", f"“{why}”按说明理解，不另加步骤。")
    for kind in reading.kinds:
        said = quote(reading.instruction, kind)
        if kind[-1].has(Role.GOODS):
            yield Text(f"Read “{said}” as the subject of every photo.", f"“{said}”按每张照片的主体理解。")
        else:
            yield Text(f"Read “{said}” as all the photos.", f"“{said}”按所有照片理解。")
    for kept in (quote(reading.instruction, tokens) for tokens in reading.held):
        yield Text(f"“{kept}” holds without a step of its own.", f"“{kept}”已经满足，无需另加步骤。")
    if reading.questions:
        for tool, cause in vocabulary().broken.items():
            yield Text(f"The phrases of {tool} are disabled: {cause}", f"{tool} 的词表已停用：{cause}")


def _with_last_checks(reading: Interpretation, typed: str, request: Request) -> Interpretation:
    reading = ask_about_lost_orders(ask_about_picks(reading, typed, request), typed, is_first=not request.current)
    # The clause reader knows only first requests.
    return reading if request.current else ask_about_side_clauses(reading, typed, [said for _, said in request.answers])


def _is_too_long(instruction: str) -> bool:
    if len(instruction) > MAX_INSTRUCTION_LENGTH:
        return True
    tokens = tokenize(instruction)
    return len(tokens) > _MAX_TOKENS or len(having(tokens, Role.JOIN)) > _MAX_PAUSES


def _proposal_with_question(request: Request, question: Text, *, understood: bool = False) -> Proposal:
    plan = Draft(request.current).plan()
    update = {"need_more_info": True, "questions": [question.into(request.language)]}
    return Proposal(plan.model_copy(update=update), understood)


def _apply_answer(
    reading: Interpretation, question: str, answer: str, request: Request, settings: Settings
) -> Interpretation:
    history, language = PlanHistory(request.current, request.previous), request.language
    if _is_too_long(f"{reading.instruction} {answer}"):
        return reading
    if question == _UNSURE.into(language) and _agrees(answer):
        return reading
    if question in (_WHAT_TO_DO.into(language), _UNSURE.into(language)):
        return _with_last_checks(interpret_with_paraphrases(answer, history), answer, request)
    matching = (each for each in reading.questions if any(own in question for own in _wordings(each, reading, request)))
    ours = next(matching, None)
    clause = ours.clause if ours else _unavailable_clause(reading, question, language, settings)
    if clause is None:
        return reading

    def count_questions(instruction: str) -> int:
        tried = _with_last_checks(interpret(instruction, history), instruction, request)
        return len(tried.questions) + (_unavailable_clause(tried, question, language, settings) is not None)

    replaces = ours is None or any(answer in choice for choice in ours.choices)
    answered = insert_answer(reading.instruction, clause, answer, count_questions, was_complete=replaces)
    return _with_last_checks(interpret_with_paraphrases(answered, history, reading.reworded), answered, request)


def _agrees(answer: str) -> bool:
    said = tokenize(answer)
    return bool(having(said, Role.AGREEING)) and all(word.has(Role.AGREEING) for word in content_words(said))


def _unavailable_clause(
    reading: Interpretation, question: str, language: Language, settings: Settings
) -> Tokens | None:
    """The clause behind a question that the caller asked because no backend could run its step."""
    draft = Draft(reading.plan)
    for intent in reading.intents:
        if intent.edit is not NUDGE and intent.tool != OUTPUT and (step := draft.find(intent.tool, intent.params)):
            try:
                all_backends(draft.validate(step), settings)
            except UnavailableError as error:
                if error.remedy.into(language) in question:
                    return intent.tokens
            except (PhotoagentError, CannotApplyError):
                continue
    return None
