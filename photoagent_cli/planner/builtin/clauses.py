"""Divide a request into clauses: the cheapest division in which each clause is one edit, or else one question."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from photoagent_cli.language import Text
from photoagent_cli.planner.builtin.direction import DIRECTING
from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.move import Mood
from photoagent_cli.planner.builtin.sharing import read_sharing, share_between
from photoagent_cli.planner.builtin.standing import Standing
from photoagent_cli.planner.builtin.tokens import VALUES, Token, Tokens, content, having
from photoagent_cli.planner.builtin.vocabulary import OUTPUT

_WHICH_ONE = Text(
    "This, or the one before it? Say “skip” to keep only that.", "要这一项还是前一项？只要前一项请回答“跳过”。"
)
_CLAUSE_COST = 10
# Cutting where there is no comma or conjunction, and reading on past one.
_CUT_COST = 6
_CUT_AT_GLUE_COST = 5.7
_JOIN_COST = 1
_UNREAD_COST = 100
# In words that are not glue. The stretch between two commas is always tried whole, however long.
_LONGEST_CLAUSE = 14
# How many pauses a clause is read on past while it makes no sense: "black, white, red and grey backgrounds".
_PATIENCE = 4
_VALUES = (*VALUES, "cannot")
# A bare length below this more likely measures a border, a blur or letters than the photo.
_SMALLEST_PHOTO = 200
# In tokens read, over all the divisions tried. It bounds the time for a long run of words without a pause.
_MOST_EFFORT = 2500


class TooTangledError(Exception):
    """There are too many ways to divide the request."""


@dataclass(frozen=True)
class Unread:
    tokens: Tokens


@dataclass(frozen=True)
class Reason:
    """Says why and not what: "so that the people can be seen"."""

    tokens: Tokens


Part = Intent | Unread | Reason


def parse(tokens: Tokens, standing: Standing) -> list[Part]:
    parts = _with_choices(_with_reasons(_without_echoes(_joined_unread(_Search(tokens, standing).cheapest()))))
    shared = iter(share_between([part for part in parts if isinstance(part, Intent)], tokens))
    return [next(shared) if isinstance(part, Intent) else part for part in parts]


class _Search:
    def __init__(self, tokens: Tokens, standing: Standing) -> None:
        self.tokens = tokens
        self.standing = standing
        self.readings: dict[tuple[int, int], Intent | None] = {}
        self.effort = 0
        self.pauses = {0, len(tokens)} | {at + 1 for at, token in enumerate(tokens) if token.has("join")}
        # A piece is the stretch between two pauses: its start, and its end.
        self.pieces = dict(pairwise(sorted(self.pauses)))
        self.cuts = sorted(self.pauses.union(*(self._cuts_inside(*piece) for piece in self.pieces.items())))

    def read(self, start: int, end: int) -> Intent | None:
        if (start, end) not in self.readings:
            self.effort += end - start
            if self.effort > _MOST_EFFORT:
                raise TooTangledError
            self.readings[start, end] = read_sharing(self.tokens, start, end, self.standing)
        return self.readings[start, end]

    def cheapest(self) -> list[Part]:
        best: dict[int, tuple[float, list[Part]]] = {0: (0, [])}
        for start in self.cuts:
            for end, cost, parts in self._clauses_from(start) if start in best else ():
                # On a tie, the earlier clause is the longer one.
                if end not in best or best[start][0] + cost <= best[end][0]:
                    best[end] = best[start][0] + cost, [*best[start][1], *parts]
        return best[len(self.tokens)][1]

    def _cuts_inside(self, start: int, end: int) -> list[int]:
        """Where a clause might end without a pause. "This dark photo" is not cut in two."""
        if (whole := self.read(start, end)) and not whole.question:
            return []
        # Not after the last word, or what follows it would be lost: "a hazy | look".
        words = [at for at in range(start, end) if not self.tokens[at].is_glue][:-1]
        return [at + 1 + len(having(self.tokens[at + 1 : at + 2], "photo", "recoloring")) for at in words]

    def _clauses_from(self, start: int) -> Iterator[tuple[int, float, list[Part]]]:
        """Each way to read one clause from `start`: where it ends, what it costs, and what it is."""
        piece_end = min((pause for pause in self.pauses if pause > start), default=start)
        piece = self.tokens[start:piece_end]
        if not content(piece) and not (start in self.pieces and _is_incomplete(piece)):
            if piece:
                yield piece_end, 0, []
            return
        if start in self.pieces:
            yield piece_end, _UNREAD_COST, [Unread(piece)]
        misses = 0
        for end in self.cuts[self.cuts.index(start) + 1 :]:
            if misses > _PATIENCE or self._holds_incomplete(start, end):
                return
            if len(content(self.tokens[start:end])) > _LONGEST_CLAUSE and end != self.pieces.get(start):
                misses += end > piece_end
            elif intent := self._fitting(start, end):
                misses = 0
                yield end, self._cost(intent, end), [intent]
            elif self.tokens[end - 1].has("stop"):
                return
            else:
                misses += end > piece_end and end in self.pauses

    def _holds_incomplete(self, start: int, end: int) -> bool:
        return any(_is_incomplete(self.tokens[at : self.pieces[at]]) for at in range(start, end) if at in self.pieces)

    def _fitting(self, start: int, end: int) -> Intent | None:
        intent: Intent | None = self.read(start, end)
        if intent is None or _measures_something_else(intent, self.tokens[:start]):
            return None
        if start not in self.pauses and not _can_follow_on(intent, self.tokens[:start]):
            return None
        return intent if end in self.pauses or _can_break_off(intent, self.tokens[end]) else None

    def _cost(self, intent: Intent, end: int) -> float:
        cost = _CLAUSE_COST + intent.cost + _JOIN_COST * len(having(intent.tokens[:-1], "join"))
        if end in self.pauses:
            return cost
        # "A film look with a slight vignette" is better cut before "with" than after "slight".
        following = self.tokens[end]
        return cost + (_CUT_AT_GLUE_COST if following.is_glue and not following.is_chinese else _CUT_COST)


def _is_incomplete(piece: Tokens) -> bool:
    """True of "turn it" and "apply a filter", which are all glue and yet ask for something."""
    return bool(having(piece, "incomplete")) and not content(piece) and not piece[-1].has("purpose")


def _measures_something_else(intent: Intent, before: Tokens) -> bool:
    """True of the lengths in "blur 10px" and "crop off the bottom 300 px"."""
    words = content(intent.tokens)
    if not before or len(words) != 1 or not words[0].has("pixels"):
        return False
    return bool(words[0].roles["pixels"] < _SMALLEST_PHOTO or before[-1].has("place", "corner"))


def _is_whole(intent: Intent) -> bool:
    return not intent.question and intent.edit is not NUDGE


def _is_bare_color(intent: Intent) -> bool:
    """True of "make the red", which in "make the red more vivid" is no clause."""
    colors = [word for word in intent.words if word.has("color") and not word.is_chinese]
    return not intent.edit.dials and bool(colors) and len(colors) == len(intent.words)


def _can_follow_on(intent: Intent, before: Tokens) -> bool:
    """Whether a clause may begin with no pause before it. In English, "the…" and "in…" go on with the last one."""
    opening, first = intent.tokens[0], [*content(intent.tokens), intent.tokens[0]][0]
    goes_on = not opening.is_chinese and opening.has("determiner", "link", "of", "to", "state", "located", "place")
    if not _is_whole(intent) or _is_bare_color(intent):
        # 锐化不要太多.
        return intent.edit is NUDGE and intent.move.mood is Mood.LIMIT
    if opening.has("to") and first.has("quote") and having(before[-1:], "quote"):
        return False
    return not goes_on or first.has(*_VALUES) or intent.tool == OUTPUT or _is_new_backdrop(intent, before)


def _is_new_backdrop(intent: Intent, before: Tokens) -> bool:
    """True of "on a white background", except after a caption, whose own background it may be."""
    is_old = any(token.text == "the" for token in intent.tokens)
    is_backdrop = any(word.roles.get("region") == "background" or word.has("against") for word in intent.words)
    return is_backdrop and intent.tokens[0].has("link") and not is_old and not having(before, "quote")


def _can_break_off(intent: Intent, following: Token) -> bool:
    last = intent.tokens[-1]
    if last.has("leading") or (last.has("not", "isnt") and not following.has("closing")):
        return False
    if last.has("plain") and "names" not in intent.words.values() and not having(intent.tokens, "too", "state"):
        # In "sepia low contrast" and 复古低饱和, the adjective belongs to what follows.
        return False
    closing = content(intent.tokens)[-1:]
    # A verb that opens a piece waits for its object: "fix the colours, remove | the sepia".
    opens_piece = len(intent.tokens) > 1 and intent.tokens[-2].has("join") and last.has(*DIRECTING)
    is_unfinished = opens_piece or (having(closing, "add") and not intent.edit.dials)
    if is_unfinished or (last.has("color") and following.has("caption")):
        return False
    if _is_bare_color(intent) and not (following.has("link") or following.text == "with"):
        return False
    # In English, nothing but a pause shows where the name of a thing ends.
    return _is_whole(intent) and ("rest" not in intent.edit.takes or last.is_chinese)


def _joined_unread(parts: list[Part]) -> list[Part]:
    """One question for "crop out the dog and the car", not two."""
    result: list[Part] = []
    for part in parts:
        if isinstance(part, Unread) and result and isinstance(result[-1], Unread) and result[-1].tokens[-1].has("and"):
            part = Unread([*result.pop().tokens, *part.tokens])
        result.append(part)
    return result


def _with_reasons(parts: list[Part]) -> list[Part]:
    """After "so that", a wish for a general improvement only explains the clause before it."""
    result: list[Part] = []
    for before, part in zip([None, *parts], parts, strict=False):
        explains = isinstance(before, Intent) and not before.question and before.tokens[-1].has("purpose")
        # In "it is dark, so add contrast", the reason came first.
        explains = explains and not _is_in(before, Mood.COMPLAINT)
        is_vague = isinstance(part, Unread) or (isinstance(part, Intent) and part.edit.has_amount)
        is_reason = explains and is_vague and not having(part.tokens, "color", "change", *_VALUES)
        result.append(Reason(part.tokens) if is_reason else part)
    return result


def _is_in(part: Part | None, mood: Mood) -> bool:
    return isinstance(part, Intent) and part.move.mood is mood


def _without_echoes(parts: list[Part]) -> list[Part]:
    """In "too contrasty, soften it" and "noisy, smooth it out", the second clause only repeats the first."""

    def echoes(before: Part | None, part: Part) -> bool:
        if not (isinstance(before, Intent) and before.move.mood is Mood.COMPLAINT):
            return False
        if isinstance(part, Intent) and part.edit is NUDGE:
            is_cure = part.move.mood in (Mood.WISH, Mood.REMOVAL) and part.move.sign <= before.move.sign
            return is_cure and part.move.amount is None and (part.move.mood is Mood.WISH or bool(before.edit.dials))
        if not having(part.tokens, "pronoun"):
            return False
        words = [word for word in content(part.tokens) if not word.has("degree")]
        is_less = before.move.sign < 0 and all(word.has("down") and word.uses for word in words)
        return is_less or all((before.edit, "allows") in word.uses for word in words)

    return [part for before, part in zip([None, *parts], parts, strict=False) if not echoes(before, part)]


def _with_choices(parts: list[Part]) -> list[Part]:
    """ "Sepia or black and white" does not ask for both."""
    return [
        replace(part, question=_WHICH_ONE)
        if isinstance(part, Intent) and _is_in(before, Mood.WISH) and before and before.tokens[-1].has("either")
        else part
        for before, part in zip([None, *parts], parts, strict=False)
    ]
