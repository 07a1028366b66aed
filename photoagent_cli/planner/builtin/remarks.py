"""Find the clauses that only explain a request, whatever their verb: "the listing goes live on Friday".

The second reader can veto a clause. It passes many that pick photos or hint at an edit, so the clause must also speak
of something outside the picture, and of nothing in it that the other clauses leave alone.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from photoagent_cli.planner.builtin.adjuncts import adjuncts, named_parts
from photoagent_cli.planner.builtin.discourse import is_whole
from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.omissions import CURES, asks_nothing, names_edit
from photoagent_cli.planner.builtin.paraphrases import Rewrite
from photoagent_cli.planner.builtin.restrictions import may_restrict
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.second_reader import idle_chance, tool_chances
from photoagent_cli.planner.builtin.spelling import normalize
from photoagent_cli.planner.builtin.subsets import mark_subsets
from photoagent_cli.planner.builtin.tokens import NOUNS, Token, Tokens, content_words, having
from photoagent_cli.planner.builtin.vocabulary import vocabulary
from photoagent_cli.planner.builtin.word_lists import word_list

_IDLE = 0.2
_UNASKED = 0.1
_IN_PICTURE = (*NOUNS, Role.PART, Role.PLACE, Role.COLOR)
# In a clause that has a subject of its own, these give no order.
TOLD = (Role.WISH, Role.LIKING, Role.CHANGE, Role.ALTER, Role.ADD, Role.REMOVE, Role.FIX)


def remarks(reading: Interpretation) -> Iterator[Rewrite]:
    """Each remark that the reading does not hold as a reason yet, to be left out."""
    text = reading.instruction
    tokens = tokenize(text)
    for cue, words in _clauses(tokens):
        start, end = (cue or words)[0].start, words[-1].end
        said = normalize(text[start:end])
        is_noted = all(any(each[0].start <= word.start < each[-1].end for each in reading.reasons) for word in words)
        if not (word_list("outside").search(said) or word_list("opening").match(said)):
            continue
        if not cue and (found := list(adjuncts(words, text))):
            yield from _unread(found, words, reading)
            continue
        if is_noted or len(content_words(words)) == len(content_words(tokens)):
            continue
        others = [each for each in reading.intents if is_whole(each) and not start <= each.tokens[0].start < end]
        # "The site is slow, optimise them" needs its recipe.
        if having(words, Role.RECIPE_HINT) and all(each.edit.alone for each in others):
            continue
        if _asks_for_nothing(words, text, {each.tool for each in others}) and idle_chance(text, start, end) > _IDLE:
            yield Rewrite(start, end, "")


def may_pick(text: str, start: int, end: int, *, by_form: bool = True) -> bool:
    subsets = having(mark_subsets(tokenize(text)), Role.SUBSET)
    return may_restrict(text, start, end, by_form=by_form) or any(start <= each.start < end for each in subsets)


def _clauses(tokens: Tokens) -> Iterator[tuple[Tokens, Tokens]]:
    """Each clause that commas, full stops or a word like "because" set off from others, after that word."""
    runs = [[], *(list(run) for _, run in groupby(tokens, lambda token: token.has(Role.JOIN))), []]
    for before, words, after in zip(runs, runs[1:], runs[2:], strict=False):
        joins = (*before[-1:], *after[:1])
        is_set_off = all(join.has(Role.PURPOSE, Role.STOP) or join.text in (",", "or") for join in joins)
        if is_set_off and content_words(words) and len(words) > 1 and not words[0].has(Role.JOIN):
            yield [cue for cue in having(before[-1:], Role.PURPOSE) if cue.text != ","], words


def _unread(found: list[Tokens], clause: Tokens, reading: Interpretation) -> Iterator[Rewrite]:
    """The first adjunct that asks for nothing, if the order beside it has not been read as it stands."""
    text = reading.instruction
    for words in found:
        lost = [*(each.clause for each in reading.questions), *reading.reasons]
        order = content_words(word for word in clause if word not in words)
        is_lost = any(each[0].start <= word.start < each[-1].end for each in lost for word in order)
        # Words in front of an order may have run into its object: 老板说人脸打码.
        parts = [part for part in named_parts(reading) if part in text[clause[0].start : clause[-1].end]]
        halves = text[: words[-1].end], text[words[-1].end :]
        is_lost |= words[0] is clause[0] and any(all(part not in half for half in halves) for part in parts)
        relay = word_list("relaying").search(normalize(text), words[0].start, words[-1].end)
        told = [word for word in words if not (relay and relay.start() < word.end and word.start < relay.end())]
        if is_lost and (not told or _asks_for_nothing(told, text, set())):
            yield Rewrite(words[0].start, words[-1].end, "")
            return


def _asks_for_nothing(words: Tokens, text: str, tools: set[str]) -> bool:
    """Whether the clause picks no photos, and names nothing in them and no edit but those of these tools."""
    start, end = words[0].start, words[-1].end
    inside = [word for word in words if not word_list("outside").fullmatch(word.text)]
    echoes = [word for word in inside if _tools(word) & tools and not any(edit.adds for edit in word.named_edits)]
    echoes = [word for word in echoes if names_edit(word) and not word.has(*NOUNS)]
    rest = [word for word in inside if word not in echoes and not re.match(r"keeps? \w+ing", text[word.start :])]
    if may_pick(text, start, end) or having(content_words(rest), *_IN_PICTURE) or not asks_nothing(rest, TOLD):
        return False
    said = normalize(text[start:end])
    if word_list("showing").search(said) and tools.isdisjoint(CURES):
        return False
    wished = [said[cue.end() :].strip() for cue in word_list("wanting").finditer(said)]
    if not echoes and any(each not in ("", "it", "that") and not word_list("harmless").match(each) for each in wished):
        return False
    # A verb may have another sense ("shoppers zoom in"), but a quality is a complaint.
    if any(names_edit(word, ("high", "low", "faults", "excess", "names")) for word in rest):
        return False
    return all(tool_chances(text).get(tool, 1) < _UNASKED for word in filter(names_edit, rest) for tool in _tools(word))


def _tools(word: Token) -> set[str]:
    return {vocabulary().tool_of[edit] for edit in word.named_edits}
