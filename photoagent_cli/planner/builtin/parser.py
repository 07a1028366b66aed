"""Divide a request into clauses: the cheapest division in which each clause is one edit, or else one question."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.boundaries import ICON_SIZES, can_end_without_pause, can_start_without_pause
from photoagent_cli.planner.builtin.discourse import ParsedClause, UnparsedClause, is_whole, relate_clauses
from photoagent_cli.planner.builtin.ellipsis import read_with_neighbors
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.omissions import is_order
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.run_ons import joins_two, runs_on
from photoagent_cli.planner.builtin.shared_regions import share_regions_and_amounts
from photoagent_cli.planner.builtin.subset_spans import is_quality
from photoagent_cli.planner.builtin.tokens import NOUNS, Token, Tokens, content_words, having, segment_of, span
from photoagent_cli.planner.builtin.vague_clauses import is_further_order
from photoagent_cli.planner.builtin.vocabulary import OUTPUT, phrases_of

_CLAUSE_COST = 10
# Cutting where there is no comma or conjunction, and reading on past one.
_CUT_COST = 6
_CUT_AT_FUNCTION_WORD_COST = 5.7
_JOIN_COST = 1
_UNREAD_COST = 100
# In content words. The stretch between two commas is always tried whole, however long.
_LONGEST_CLAUSE = 14
# How many pauses a clause is read on past while it makes no sense: "black, white, red and grey backgrounds".
_MAX_FAILED_PAUSES = 4
# A bare length below this more likely measures a border, a blur or letters than the photo.
_SMALLEST_PHOTO = 200
_DIFFERENCES = ("smaller", "bigger", "larger", "wider", "taller", "narrower", "off")
# In tokens read, over all the divisions tried. It bounds the time for a long run of words without a pause.
_MAX_EFFORT = 2500


class TooComplexError(Exception):
    """There are too many ways to divide the request."""


def parse(tokens: Tokens, history: PlanHistory) -> list[ParsedClause]:
    parts = relate_clauses(_ClauseSearch(tokens, history).cheapest())
    shared = iter(share_regions_and_amounts([part for part in parts if isinstance(part, Intent)], tokens))
    return [_in_sequence(next(shared), tokens) if isinstance(part, Intent) else part for part in parts]


def _in_sequence(intent: Intent, tokens: Tokens) -> Intent:
    before = [token for token in tokens if token.start < intent.tokens[0].start]
    return replace(
        intent, is_next=bool(having(before[-1:], Role.SEQUENCE, Role.AGAIN) or having(intent.tokens, Role.AGAIN))
    )


class _ClauseSearch:
    def __init__(self, tokens: Tokens, history: PlanHistory) -> None:
        self.tokens = tokens
        self.history = history
        self.readings: dict[tuple[int, int], Intent | None] = {}
        self.effort = 0
        self.pauses = {0, len(tokens)} | {at + 1 for at, token in enumerate(tokens) if token.has(Role.JOIN)}
        # A piece is the stretch between two pauses: its start, and its end.
        self.pieces = dict(pairwise(sorted(self.pauses)))
        self.cuts = sorted(self.pauses.union(*(self._cuts_inside(*piece) for piece in self.pieces.items())))

    def read(self, start: int, end: int) -> Intent | None:
        if (start, end) not in self.readings:
            self.effort += end - start
            if self.effort > _MAX_EFFORT:
                raise TooComplexError
            self.readings[start, end] = read_with_neighbors(self.tokens, start, end, self.history)
        return self.readings[start, end]

    def cheapest(self) -> list[ParsedClause]:
        best: dict[int, tuple[float, list[ParsedClause]]] = {0: (0, [])}
        for start in self.cuts:
            for end, cost, parts in self._clauses_from(start) if start in best else ():
                # On a tie, the earlier clause is the longer one.
                if end not in best or best[start][0] + cost <= best[end][0]:
                    best[end] = best[start][0] + cost, [*best[start][1], *parts]
        return best[len(self.tokens)][1]

    def _cuts_inside(self, start: int, end: int) -> list[int]:
        """Where a clause might end without a pause. "This dark photo" is not cut in two."""
        if (whole := self.read(start, end)) and not (whole.question or runs_on(whole, self.history)):
            return []
        # Not after the last word, or what follows it would be lost: "a hazy | look".
        words = [at for at in range(start, end) if not self.tokens[at].is_function_word][:-1]
        return [at + 1 + _is_object_of_last(*self.tokens[at + 1 : at + 3]) for at in words]

    def _clauses_from(self, start: int) -> Iterator[tuple[int, float, list[ParsedClause]]]:
        """Each way to read one clause from `start`: where it ends, what it costs, and what it is."""
        piece_end = min((pause for pause in self.pauses if pause > start), default=start)
        piece = self.tokens[start:piece_end]
        if not content_words(piece) and not (start in self.pieces and _is_incomplete(piece)):
            if piece:
                yield piece_end, 0, []
            return
        if start in self.pieces:
            yield piece_end, _UNREAD_COST, [UnparsedClause(piece)]
        misses = 0
        for end in self.cuts[self.cuts.index(start) + 1 :]:
            if misses > _MAX_FAILED_PAUSES or self._holds_incomplete(start, end):
                return
            if len(content_words(self.tokens[start:end])) > _LONGEST_CLAUSE and end != self.pieces.get(start):
                misses += end > piece_end
            elif intent := self._fitting(start, end):
                misses = 0
                yield end, self._cost(intent, end), [intent]
            elif self.tokens[end - 1].has(Role.STOP):
                return
            else:
                misses += end > piece_end and end in self.pauses

    def _holds_incomplete(self, start: int, end: int) -> bool:
        return any(_is_incomplete(self.tokens[at : self.pieces[at]]) for at in range(start, end) if at in self.pieces)

    def _fitting(self, start: int, end: int) -> Intent | None:
        intent: Intent | None = self.read(start, end)
        if intent is None or _changes_photos(intent.tokens) or _measures_something_else(intent, self.tokens[:start]):
            return None
        if (
            self._swallows_order(intent, start, end)
            or self._joins_two(intent, start, end)
            or _splits_list(intent, self.tokens[:start])
            or _takes_start_of_list(intent)
            or _has_two_axes(intent)
            or _is_said_twice(intent)
            or runs_on(intent, self.history)
        ):
            return None
        if start not in self.pauses and not can_start_without_pause(intent, self.tokens[:start]):
            return None
        return intent if end in self.pauses or can_end_without_pause(intent, self.tokens[end]) else None

    def _swallows_order(self, intent: Intent, start: int, end: int) -> bool:
        """Whether the last piece adds nothing to the clause, and is another edit: "4:5, and compress them"."""
        last = max((pause for pause in self.pauses if start < pause < end), default=None)
        if last is None or not (own := self.read(last, end)) or NUDGE in (own.edit, intent.edit):
            return False
        first = self.read(start, last)
        if first and is_whole(first) and first.tool == "super_resolution" and intent.params.keys() == {"aspect"}:
            # "Enlarge it and crop it square".
            return True
        if is_further_order(own, intent) and len(content_words(own.tokens)) == 1:
            return True
        # A size or a framing may well be what "enlarge" means. A shape is not, and no step compresses.
        is_other = own.tool != intent.tool and (own.tool == OUTPUT or intent.params.keys() == {"aspect"})
        without = first if is_other and (own.tokens[0].is_chinese or is_order(own.tokens)) else None
        return without is not None and (without.edit, without.params) == (intent.edit, intent.params)

    def _joins_two(self, intent: Intent, start: int, end: int) -> bool:
        halves = ((self.read(start, at), self.read(at, end)) for at in self.pauses if start < at < end)
        return any(first and second and joins_two(intent, first, second) for first, second in halves)

    def _cost(self, intent: Intent, end: int) -> float:
        cost = _CLAUSE_COST + intent.cost + _JOIN_COST * len(having(intent.tokens[:-1], Role.JOIN))
        if end in self.pauses:
            return cost
        if _takes_next_topic(intent):
            cost += _JOIN_COST
        # "A film look with a slight vignette" is better cut before "with" than after "slight".
        following = self.tokens[end]
        return cost + (
            _CUT_AT_FUNCTION_WORD_COST if following.is_function_word and not following.is_chinese else _CUT_COST
        )


def _takes_next_topic(intent: Intent) -> bool:
    """Whether the last noun follows no verb, and so more likely opens the next clause: 压一下高光 | 背景虚化."""
    *before, last = intent.tokens
    is_governed = any(
        intent.words.get(word) in ("says", "less") or word.has(Role.OF) or word.text.endswith("的")
        for word in before[-1:]
    )
    # 加暗角, 降噪 and 整体压暗 have their object already, and 锐化 needs none.
    is_governed &= bool(intent.edit.dials or intent.tool == "blur") and intent.tokens[0].text != "整体"
    # Of the faults, only 逆光 says where: 逆光脸太黑.
    is_governed = len(intent.edit.dials) > 1 if intent.adjustment.mood is Mood.COMPLAINT else is_governed
    is_open = intent.edit.has_amount or "region" in intent.params
    is_open &= intent.adjustment.mood in (Mood.WISH, Mood.COMPLAINT)
    return is_open and last.is_chinese and last.has(*NOUNS) and not is_governed


def _is_object_of_last(token: Token, *after: Token) -> bool:
    """Whether the word goes with the clause before it. "It's" opens its own, as a Chinese subset or subject does."""
    opens = token.is_chinese and (token.has(Role.SUBSET) or any(map(is_quality, after)))
    return token.has(Role.PHOTO, Role.RECOLORING) and not (opens or token.has(Role.STATE))


def _changes_photos(tokens: Tokens) -> bool:
    """Whether a subset comes in after the clause's first pause or first subset, and so opens a clause of its own."""
    subsets, words = having(tokens, Role.SUBSET), content_words(tokens)
    return bool(subsets and words) and (
        len(subsets) > 1 or bool(having(span(tokens, [words[0], subsets[0]]), Role.JOIN))
    )


def _is_incomplete(piece: Tokens) -> bool:
    """Whether function words alone ask for something, as in "turn it" and "apply a filter"."""
    is_said = content_words(piece) or having(piece, Role.ASIDE) or piece[-1].has(Role.PURPOSE)
    return bool(having(piece, Role.INCOMPLETE)) and not is_said


def _measures_something_else(intent: Intent, before: Tokens) -> bool:
    """Whether a length is not the photo's size, as in "blur 10px" and "crop off the bottom 300 px"."""
    words = content_words(intent.tokens)
    if intent.stated & {"width", "height", "long_edge", "short_edge"} and _is_difference(intent.tokens):
        return True
    if not before or len(words) != 1 or not words[0].has(Role.PIXELS):
        return False
    length = words[0].roles[Role.PIXELS]
    is_icon = length in ICON_SIZES and before[-1].has(Role.JOIN) and not having(before, Role.QUOTE)
    return bool(
        (not (isinstance(length, str) or is_icon) and length < _SMALLEST_PHOTO)
        or before[-1].has(Role.PLACE, Role.CORNER)
    )


def _is_difference(tokens: Tokens) -> bool:
    """Whether a length is added or taken off, and so is not the new size: "200 px smaller", 宽度加100."""
    lengths = having(tokens, Role.PIXELS, Role.NUMBER)
    pairs = [pair for pair in pairwise(tokens) if len(lengths) == 1]
    cues = [
        first for first, second in pairs if second in lengths and (having(tokens, Role.SIDE) or not first.has(Role.ADD))
    ]
    is_compared = any(first in lengths and second.text in _DIFFERENCES for first, second in pairs)
    return is_compared or any(cue.has(Role.ADD) or cue.text in ("by", "缩小", "减", "减少") for cue in cues)


def _splits_list(intent: Intent, before: Tokens) -> bool:
    """Whether a verb that comes last would get only the end of its list: "no text or | logos, take them off"."""
    is_verb_last = having(intent.tokens[:-1], Role.JOIN) and intent.tokens[0] not in intent.words
    return "rest" in intent.edit.takes and bool(is_verb_last and having(before[-1:], Role.LIST))


def _takes_start_of_list(intent: Intent) -> bool:
    """Whether a clause takes the noun that opens the next one's list: 偏色严重，脚印和 | 垃圾修掉."""
    *before, last = intent.tokens
    if not (last.is_chinese and last.has(Role.LIST) and having(before, Role.JOIN)):
        return False
    piece = segment_of(before, before[-1])
    is_bare = having(piece[-1:], *NOUNS, Role.UNKNOWN) and intent.words.keys().isdisjoint(piece)
    return bool(is_bare) and before[-len(piece) - 1].text == ","


def _has_two_axes(intent: Intent) -> bool:
    """Whether one flip would stand for two. 上下 and 左右 also mean "about", so a clause may pass over either."""
    said = {token.text for token in intent.tokens}
    return "flip" in intent.params and bool(said & {"上下", "垂直", "竖直"} and said & {"左右", "水平"})


def _is_said_twice(intent: Intent) -> bool:
    """Whether one step would stand for two that add up: "rotate right, then right again", 缩小一半再缩小一半."""
    words = span(intent.tokens, content_words(intent.tokens))
    is_parted = any(word.has(Role.AGAIN, Role.SEQUENCE) for word in words)
    is_parted |= bool(having(words, Role.JOIN) and having(intent.tokens, Role.AGAIN))
    said = [word.text for word in content_words(words) if word.uses and not word.has(Role.DEGREE)]
    return (
        is_parted
        and len(set(said)) < len(said)
        and not intent.params.keys().isdisjoint(phrases_of(intent.tool).adds_up)
    )
