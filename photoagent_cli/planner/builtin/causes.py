"""Find the statements that give a cause or an aim of a step: "denoise them, the gym was badly lit".

The evidence is a word that words/causes.yaml lists for that step, or else the second reader's certainty. It is better
than a remark has, so the statement may name the goods, a person or the edit itself.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise

from pydantic import ConfigDict, TypeAdapter, with_config

from photoagent_cli.planner.builtin.discourse import is_whole
from photoagent_cli.planner.builtin.draft import Draft, DraftStep
from photoagent_cli.planner.builtin.intents import Intent
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.keeping import fits
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.omissions import CURES, asks_nothing, is_order, names_edit
from photoagent_cli.planner.builtin.paraphrases import Rewrite
from photoagent_cli.planner.builtin.questions import quote
from photoagent_cli.planner.builtin.remarks import TOLD, may_pick
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.second_reader import idle_chance, tool_chances
from photoagent_cli.planner.builtin.spelling import normalize
from photoagent_cli.planner.builtin.tokens import NOUNS, RECIPES, VALUES, Token, Tokens, content_words, having
from photoagent_cli.planner.builtin.vocabulary import vocabulary
from photoagent_cli.planner.builtin.word_lists import any_of, word_file, word_list

_ENDINGS = "'?s|es|e?d|ing"
# At this chance that the request needs a question, no clause is left out.
_LIKELY = 0.5
# With no listed cause, the second reader must be this sure of the clause, of the request and of each editing word.
_IDLE = 0.9
_DOUBTFUL = 0.2
_UNASKED = 0.1
# The conjunctions that may bring in a reason, besides "because" and its like.
_ASIDE = ("but", "or", "though", "但", "但是", "不过", "可是")


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Cause:
    only_with: tuple[str, ...]
    says: str
    despite: tuple[Role, ...] = ()


@cache
def listed_causes() -> list[Cause]:
    return TypeAdapter(list[Cause]).validate_python(word_file("causes"))


def causes(reading: Interpretation) -> Iterator[Rewrite]:
    """Each such statement that is asked about, or that has a speaker and was read as an edit."""
    text, plain = reading.instruction, normalize(reading.instruction)
    for words in _side_clauses(tokenize(text)):
        start, end = words[0].start, words[-1].end
        own = [each for each in reading.intents if start <= content_words([*each.tokens, *words])[0].start < end]
        others = [each for each in reading.intents if is_whole(each) and each not in own]
        is_asked = any(start <= each.clause[0].start < end for each in reading.questions)
        # "eBay won't take HEIC" asks for no recipe.
        is_misread = own or having(words, Role.RECIPE_HINT) or (having(words, *RECIPES) and having(words, Role.FORMAT))
        if not (is_asked or (is_misread and _has_speaker(words, plain))):
            continue
        if tool_chances(text)["?"] > _LIKELY:
            return
        tools = {each.tool for each in own if is_whole(each)} - {each.tool for each in others}
        steps = [step for step in Draft(reading.plan).steps if step.tool not in tools]
        cues = {word: cause for cause in _causes_of(steps) for word in _matching(cause.says, words, plain)}
        despite = [role for cause in cues.values() for role in cause.despite]
        rest = [word for word in words if word not in cues and not word.has(*despite)]
        if is_sure := is_asked and _is_surely_idle(words, text):
            rest = [word for word in rest if not _is_idle(word, text, others)]
        if word_list("showing").search(plain, start, end) and not any(fits(step, CURES) for step in steps):
            continue
        is_told = (cues or is_sure) and _is_statement(words, [*cues], plain) and not _wants_more(words, [*cues], plain)
        if is_told and not _may_pick(text, words, [*cues]) and _only_explains(rest, others):
            yield Rewrite(start, end, "")


def leaves_out_only_causes(reading: Interpretation, before: Interpretation) -> bool:
    """Whether all that this reading newly takes for a reason has a listed cause of one of its steps."""
    new = normalize(" ".join(said for said in _left_out(reading) if said not in _left_out(before)))
    return not new or any(any_of(cause.says, _ENDINGS).search(new) for cause in _causes_of(Draft(reading.plan).steps))


def _causes_of(steps: Sequence[DraftStep]) -> list[Cause]:
    return [cause for cause in listed_causes() if any(fits(step, cause.only_with) for step in steps)]


def _left_out(reading: Interpretation) -> list[str]:
    reasons = [quote(reading.instruction, words) for words in reading.reasons if not having(words, Role.REASON)]
    return [*reasons, *(said for said, meant in reading.reworded if not meant)]


def _side_clauses(tokens: Tokens) -> Iterator[Tokens]:
    """Each clause of several that does not add to the last one, as "also, …" and "then …" do."""
    runs = [list(run) for _, run in groupby(tokens, lambda word: word.has(Role.JOIN) and not word.has(Role.AND))]
    for before, words in zip([[], *runs], runs if len(runs) > 2 else [], strict=False):
        is_next = any(join.text.isalpha() and not join.has(Role.PURPOSE) and join.text not in _ASIDE for join in before)
        if content_words(words) and not (is_next or words[0].has(Role.BESIDES)):
            yield words


def _matching(phrases: str, words: Tokens, plain: str) -> list[Token]:
    found = [each.span() for each in any_of(phrases, _ENDINGS).finditer(plain, words[0].start, words[-1].end)]
    return [word for word in words if any(start <= word.start and word.end <= end for start, end in found)]


def _is_surely_idle(words: Tokens, text: str) -> bool:
    # A refusal may spare something: "but not today", "we never crop them".
    refuses = having(words, Role.NOT) or having((words[0], words[-1]), Role.ISNT)
    is_idle = idle_chance(text, words[0].start, words[-1].end) > _IDLE
    return not refuses and is_idle and tool_chances(text)["?"] < _DOUBTFUL


def _is_idle(word: Token, text: str, others: Sequence[Intent]) -> bool:
    """Whether an editing word has another sense here, or tells of what is being put right."""
    tools = {vocabulary().tool_of[edit] for edit in word.named_edits}
    is_planned = not tools.isdisjoint(each.tool for each in others)
    is_unasked = all(tool_chances(text).get(tool, 1) < _UNASKED for tool in tools)
    return names_edit(word) and not word.has(Role.COLOR, *NOUNS, *VALUES) and (is_planned or is_unasked)


def _has_speaker(words: Tokens, plain: str) -> bool:
    first = next((word for word in words if word.text != "the"), words[0])
    is_listed = any(word_list(key).match(plain, first.start) for key in ("outside", "opening"))
    return is_listed or first.has(Role.REASON, *RECIPES)


def _is_statement(words: Tokens, cues: Tokens, plain: str) -> bool:
    # 修图 is an order, but not in 修图的时候显示器太暗.
    opening = [word for word in words[:1] if word.is_chinese and not word.has(Role.KEEP, Role.ADD)]
    is_aim = words[0].text in ("to", "让", "makes") or words[-1].text.endswith("用的")
    is_verb = is_order(words) or having(words[:1], Role.ADD, Role.REMOVE, Role.CHANGE, Role.FIX, Role.KEEP)
    return is_aim or not is_verb or _has_speaker(words, plain) or any(word in cues for word in opening)


def _wants_more(words: Tokens, cues: Tokens, plain: str) -> bool:
    """Whether the clause passes on a wish or a fault, other than in the words of a cause."""
    start, end = words[0].start, words[-1].end
    for wish in word_list("wanting").finditer(plain, start, end):
        after = content_words(word for word in words if word.start >= wish.end())
        reach = after if word_list("telling").fullmatch(wish[0]) else after[:1]
        is_cued = any(cue.start <= wish.start() < cue.end or cue in reach for cue in cues)
        if after and not (is_cued or word_list("harmless").match(plain[wish.end() :].strip())):
            return True
    return bool(word_list("asking").search(plain, start, end) or having(words[-1:], Role.ALSO))


def _may_pick(text: str, words: Tokens, cues: Tokens) -> bool:
    is_listed = word_list("picking").search(normalize(text), words[0].start, words[-1].end)
    # The "only" in "I only had the kit lens" picks nothing.
    for cue in having(cues, Role.LIMITING, Role.ONLY, Role.SKIP, Role.SUBSET_HEAD, Role.IF):
        text = text[: cue.start] + " " * (cue.end - cue.start) + text[cue.end :]
    is_qualified = any(first.has(Role.COLOR) and second.has(Role.GOODS) for first, second in pairwise(words))
    return bool(is_listed) or is_qualified or may_pick(text, words[0].start, words[-1].end)


def _only_explains(words: Tokens, others: Sequence[Intent]) -> bool:
    """Whether the words ask for nothing, and name no edit or thing that the other clauses do not."""
    planned = {word.text for each in others for word in having(each.tokens, *NOUNS)}
    edits, dials = {each.edit for each in others}, {dial for each in others for dial in each.edit.dials}
    # In "people keep reposting", nothing is to be kept.
    habits = [word for word, verb in pairwise(words) if word.has(Role.RETAINING) and verb.text.endswith("ing")]
    echoes = [word for word in words if any(edit in edits or dials & edit.dials.keys() for edit in word.named_edits)]
    rest = [word for word in words if word not in (*habits, *filter(names_edit, echoes)) and word.text not in planned]
    rest = [word for word in rest if not (word.has(Role.JOIN) or word_list("outside").fullmatch(word.text))]
    things = [word for word in having(content_words(rest), *NOUNS, Role.PART, Role.DIRT) if not _is_subject(word)]
    return not (things or any(map(names_edit, rest))) and asks_nothing(rest, (*TOLD, Role.RECIPE))


def _is_subject(noun: Token) -> bool:
    """Whether the noun can be what every photo shows. A plural may name some of them."""
    is_part = noun.roles.get(Role.REGION, "subject") != "subject"
    return noun.has(Role.GOODS, Role.PERSON, Role.OCCASION) and not (is_part or noun.looks_plural)
