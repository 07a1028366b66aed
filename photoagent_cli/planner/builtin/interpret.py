"""Read an instruction and apply each of its clauses to a draft, or turn it into a question or a note."""

from dataclasses import dataclass, field, replace
from functools import partial

from photoagent_cli.language import Text
from photoagent_cli.plan.model import Generation, Plan
from photoagent_cli.planner.builtin import conversation, recipes
from photoagent_cli.planner.builtin.adjustment import RESTRAINT, Mood
from photoagent_cli.planner.builtin.apply import apply_intent
from photoagent_cli.planner.builtin.asides import Asides, lift_asides
from photoagent_cli.planner.builtin.conditions import Scope
from photoagent_cli.planner.builtin.discourse import ParsedClause, PurposeClause, UnparsedClause
from photoagent_cli.planner.builtin.draft import CannotApplyError, Draft
from photoagent_cli.planner.builtin.dropped_values import loses_value, uncounted
from photoagent_cli.planner.builtin.ellipsis import WHOLE
from photoagent_cli.planner.builtin.framing import keep_frame, merge_steps
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.keeping import apply_keep, apply_proviso
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.mentions import kinds_named, set_apart, unmet_conditions
from photoagent_cli.planner.builtin.nudge import apply_nudge, apply_restraint
from photoagent_cli.planner.builtin.outputs import NamedOutput, outputs_meant
from photoagent_cli.planner.builtin.parser import parse
from photoagent_cli.planner.builtin.questions import WHICH_PHOTOS, ClauseQuestion, about_unparsed, quote, which_photos
from photoagent_cli.planner.builtin.restrictions import may_restrict
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.scopes import along_scope, apply_to_some, assign_scopes, limit_last_change
from photoagent_cli.planner.builtin.subsets import mark_subsets
from photoagent_cli.planner.builtin.tokens import Token, Tokens, content_words, having, segment_of
from photoagent_cli.planner.builtin.vague_clauses import is_settled_by
from photoagent_cli.planner.builtin.variants import expand_color_list

_NO_PLACE = Text(
    "This does not fit with the rest of the plan. Say “skip” to drop it, or say what to do in its place.",
    "这一项和计划的其余部分对不上。可以回答“跳过”，或说明改成什么。",
)
_OF_PART = Text(
    "Is that about the whole photo, or the edit before it? Name the colour, or say what should change.",
    "这是指整张照片，还是前一项？请说出具体的颜色，或说明要调哪里。",
)
# A paraphrase that means one of these only leaves its words out.
NOTHING = ("", "please", "请", "就行")
_PARTS = {"color", "to", "gradient", "prompt", "region"}
_WHICH_OUTPUTS = Text(
    "What should each of them be, such as “400 and 800 px” or “one warm, one cool”? The originals stay as they are.",
    "分别是哪几种？比如“宽 400 和 800”。原图不会改动。",
)


@dataclass
class Interpretation:
    instruction: str
    plan: Plan
    intents: list[Intent] = field(default_factory=list)
    generation: Generation | None = None
    questions: list[ClauseQuestion] = field(default_factory=list)
    # Words that give a reason, and words that ask for what holds without any step. The plan notes both.
    reasons: list[Tokens] = field(default_factory=list)
    held: list[Tokens] = field(default_factory=list)
    # Words that name a kind of photo or product, and were taken to hold for every photo.
    kinds: list[Tokens] = field(default_factory=list)
    wants_mending: bool = False
    # The second reader holds that the request asks for something else.
    is_disputed: bool = False
    # Words that were read as others, or as the circumstances if there are none.
    reworded: list[tuple[str, str]] = field(default_factory=list)

    def left_out(self) -> list[str]:
        """The words that were taken for a reason or for the circumstances."""
        told = [said for said, meant in self.reworded if meant in NOTHING]
        return [*told, *(quote(self.instruction, tokens) for tokens in self.reasons)]


def interpret(instruction: str, history: PlanHistory) -> Interpretation:
    tokens: Tokens = tokenize(instruction)
    if having(tokens, Role.AFRESH):
        history = PlanHistory()
    tokens, wants_mending = conversation.without_mask_complaints(tokens, history)
    asides, parts = _parse(tokens, history)
    generation = None
    # 生成白底图 is an edit, so "generate" means a new picture only when no edit fits.
    is_unread = isinstance(parts[0], UnparsedClause) if parts else not (asides.recipes or asides.intents)
    if is_unread and (found := conversation.generation(tokens, instruction)):
        (generation, tokens), history = found, PlanHistory()
        asides, parts = _parse(tokens, history)
    intents = [part for part in parts if isinstance(part, Intent)]
    settled = [intent for intent in intents if any(is_settled_by(intent, other) for other in intents)]
    intents = [intent for intent in intents if intent not in settled]
    reading = Interpretation(instruction, Plan(steps=[]), intents, generation, wants_mending=wants_mending)
    # A colour that has no public value, such as a Pantone code, is asked about by itself.
    codes = having(having(tokens, Role.COLOR), Role.CANNOT)
    reading.questions += [about_unparsed([code]) for code in codes]
    reading.intents = [intent for intent in intents if not any(code in intent.tokens for code in codes)]
    reading.questions += [about_unparsed(part.tokens) for part in parts if isinstance(part, UnparsedClause)]
    reading.reasons += [part.tokens for part in parts if isinstance(part, PurposeClause)]
    reading.reasons += [intent.tokens for intent in settled if intent.adjustment.mood is Mood.COMPLAINT]
    _plan(reading, asides, history)
    for words in [each for each in reading.reasons if may_restrict(instruction, each[0].start, each[-1].end)]:
        reading.reasons.remove(words)
        reading.questions.append(about_unparsed(words))
    if not reading.questions and (several := uncounted(instruction, tokens, reading.plan)):
        reading.questions.append(ClauseQuestion(several, _WHICH_OUTPUTS, is_understood=False))
    _account_for_mentions(reading, mark_subsets(tokens))
    reading.questions.sort(key=lambda question: (question.text != WHICH_PHOTOS, question.clause[0].start))
    return reading


def _account_for_mentions(reading: Interpretation, tokens: Tokens) -> None:
    """Ask about conditions and contrasted kinds of photos, and keep the other kinds for a note."""
    if reading.generation:
        return
    quoted = [*(each.clause for each in reading.questions), *reading.reasons]
    values = [str(value).lower() for step in reading.plan.steps for value in step.params.values()]

    def is_in(word: Token, phrases: list[Tokens]) -> bool:
        # A word may be part of a value: "remove the patch where the paint peels".
        is_value = any(word.text in (value if word.is_chinese else value.split()) for value in values)
        return is_value or any(each[0].start <= word.start < each[-1].end for each in phrases)

    conditions = [words for cue, words in unmet_conditions(tokens, reading.intents) if not is_in(cue, quoted)]
    used = [*quoted, *reading.held, *([word] for intent in reading.intents for word in intent.words)]
    kinds = [kind for kind in kinds_named(tokens) if not is_in(kind[-1], used)]
    apart = set_apart(kinds, tokens)
    reading.kinds = [kind for kind in kinds if kind not in apart]
    reading.held = [words for words in reading.held if not any(words[0] in each for each in conditions)]
    reading.questions += map(which_photos, [*apart, *conditions])


def _parse(tokens: Tokens, history: PlanHistory) -> tuple[Asides, list[ParsedClause]]:
    """Parse, taking a file name as that of a photo to edit if no edit can use the file."""
    photo_files: set[int] = set()
    while True:
        asides = lift_asides(mark_subsets(tokens, photo_files), history)
        parts = parse(asides.tokens, history)
        # A file that photos are to resemble, or that is put in, is never one of them.
        unparsed = (part.tokens for part in parts if isinstance(part, UnparsedClause))
        files = (
            file
            for clause in unparsed
            if not having(clause, Role.RESEMBLING, Role.SAME)
            and not (having(clause, Role.CHANGE, Role.ADD) and len(content_words(clause)) == 1)
            for file in having(clause, Role.IMAGE_FILE)
            if not any(word.text == "with" and word.end + 1 == file.start for word in clause)
        )
        if not (unused := {file.start for file in files} - photo_files):
            return asides, parts
        photo_files.add(min(unused))


def _plan(reading: Interpretation, asides: Asides, history: PlanHistory) -> None:
    """Make the plan: once, or once for each output that is asked for."""
    tokens = asides.tokens
    outputs = outputs_meant(asides, reading.intents)
    named = [output.mention for output in outputs if output.recipe]
    unused = [hint for hint in having(asides.recipes, Role.RECIPE_HINT) if hint not in named]
    reading.reasons += [[token] for token in (*asides.reasons, *unused)]
    hinted = [recipes.recipe_name(mention) for mention in asides.recipes] or recipes.recipes_in_use(history)
    intents = [
        replace(intent, params=recipes.with_recipe_colors(intent.params, hinted))
        for intent in reading.intents
        if not (named and intent.edit.alone)
    ]
    spans = [intent.tokens for intent in intents]
    spans += [segment_of(tokens, token) for token in (*(each.tokens[0] for each in asides.intents), *named)]
    intents += asides.intents
    # By itself, "not jetty.jpg" limits the last change.
    limits_last = not spans and history.current is not None and bool(having(tokens, Role.SUBSET))
    scopes, failed = assign_scopes([tokens] if limits_last else spans, tokens)
    reading.questions += [which_photos([each]) for each in failed]
    is_one_selection = history.current is None and all(scope == scopes[0] for scope in scopes)
    select = scopes[0] if scopes and is_one_selection else {}
    for purpose, scope in zip(named, scopes[len(intents) :], strict=False):
        reading.questions += [ClauseQuestion([purpose], _NO_PLACE)] * (scope != select)
    scoped = [(along_scope(each, own), {} if select else own) for each, own in zip(intents, scopes, strict=False)]

    def plan_for(output: NamedOutput | None) -> Plan:
        draft = Draft(history.current)
        draft.select = select or draft.select
        if output and output.recipe:
            recipes.start_from_recipe(draft, output.recipe)
        if limits_last and scopes[0]:
            limit_last_change(draft, scopes[0], history)
        own = [pair for pair in scoped if output is None or not output.is_other(pair[0])]
        _apply_all(own, draft, reading, history)
        return draft.plan()

    if len(outputs) > 1:
        reading.plan = recipes.one_output_each({output.label: plan_for(output) for output in outputs})
    else:
        reading.plan = plan_for(next(iter(outputs), None))


def _apply_all(scoped: list[tuple[Intent, Scope]], draft: Draft, reading: Interpretation, history: PlanHistory) -> None:
    """Apply the clauses for every photo, then those for some, and last those that keep something."""
    everyone = [intent for intent, scope in scoped if not scope or _is_proviso(intent)]
    _apply(draft, intents=[each for each in everyone if not _is_proviso(each)], reading=reading, history=history)
    for scope in {str(scope): scope for _, scope in scoped if scope}.values():
        intents = [intent for intent, own in scoped if own == scope and intent not in everyone]
        try:
            apply_to_some(draft, scope, partial(_apply, intents=intents, reading=reading, history=history))
        except CannotApplyError as error:
            reading.questions.append(ClauseQuestion(intents[-1].tokens, error.question))
    _apply(draft, intents=list(filter(_is_proviso, everyone)), reading=reading, history=history)
    keep_frame(draft)
    recipes.drop_outdated_checks(draft)


def _is_proviso(intent: Intent) -> bool:
    return intent.adjustment.mood is Mood.KEEP or intent.edit.only_with is not None


def _warns(intent: Intent, done: list[Intent]) -> bool:
    """Whether it limits a side effect of the last edit, and is no step of its own: "brighter, but not washed out"."""
    dials = [each.edit.dials for each in done[-1:] if each.edit.dials and each.tokens[-1].text in ("but", "但", "但是")]
    return intent.adjustment.mood is Mood.LIMIT and any(intent.edit.dials.keys() - each.keys() for each in dials)


def _limits_part(intent: Intent, done: list[Intent], instruction: str) -> bool:
    """Whether a bare quality may speak of the last edit's colour or part: "white background, but not too bright"."""
    is_named = "region" in intent.params or any(word.has(Role.PHOTO) or word.text in WHOLE for word in intent.tokens)
    if is_named or not (done and intent.edit.dials):
        return False
    last = done[-1]
    if intent.adjustment.mood is Mood.LIMIT:
        return last.edit.adds or not _PARTS.isdisjoint(last.params)
    # "Navy, but lighter", 换成蓝色再调暗一点.
    is_shade = having(intent.words, Role.SHADE) and not any(word.text == "brighter" for word in intent.words)
    link = instruction[last.tokens[-1].start : intent.tokens[0].end].lower()
    is_tied = "but" in link.split() or ("再" in link and intent.adjustment.sign < 0)
    # "Blue background, a bit darker". White gets no lighter, and black no darker.
    color = str(last.params.get("color", last.params.get("to")))
    is_bare = all(word in intent.words or word.has(Role.DEGREE, Role.JOIN, Role.FILLER) for word in intent.tokens)
    is_bare &= last.tokens[-1].text == "," and intent.adjustment.mood is Mood.WISH
    is_tied |= is_bare and not color.startswith(("white", "black", "白", "黑", "纯白", "纯黑"))
    return bool(is_shade and is_tied and last.params.keys() & {"color", "to"})


def _apply(draft: Draft, *, intents: list[Intent], reading: Interpretation, history: PlanHistory) -> None:
    done: list[Intent] = []
    # A refusal limits the others: "don't crop, make it 800x800".
    for intent in sorted(intents, key=lambda each: each.adjustment.mood is Mood.REFUSAL and each.edit is not NUDGE):
        before = draft.plan()
        try:
            if intent.question:
                raise CannotApplyError(intent.question)
            if intent.edit.only_with is not None:
                apply_proviso(intent, draft)
            elif (intent.edit is NUDGE and intent.adjustment == RESTRAINT) or _warns(intent, done):
                apply_restraint(draft)
            elif _limits_part(intent, done, reading.instruction):
                raise CannotApplyError(_OF_PART)
            elif intent.adjustment.mood is Mood.KEEP:
                apply_keep(intent, draft)
            elif intent.edit is NUDGE:
                apply_nudge(intent.adjustment, draft, history)
            else:
                done.append(expand_color_list(intent, draft))
                apply_intent(done[-1], draft)
        except CannotApplyError as error:
            done = [each for each in done if each.tokens is not intent.tokens]
            choices = intent.edit.choices if intent.question else ()
            reading.questions.append(ClauseQuestion(intent.tokens, error.question, choices, intent.edit is not NUDGE))
        else:
            if (_is_proviso(intent) or intent.adjustment.mood is Mood.REFUSAL) and draft.plan() == before:
                reading.held.append(intent.tokens)
    reading.questions += [ClauseQuestion(each.tokens, _NO_PLACE) for each in done if loses_value(each, draft, history)]
    merge_steps(draft)
