"""Which way a clause moves an edit, and how far."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from math import log2

from photoagent_cli.planner.builtin.phrases import Edit, WordKind
from photoagent_cli.planner.builtin.slots import Clause
from photoagent_cli.planner.builtin.tokens import MEASURES, Token, Tokens, content, having, stretch

SLIGHTLY = 0.6
DIRECTING = ("up", "add", "down", "remove", "too", "lack", "not", "isnt", "fix", "keep", "revert")
# Nobody asks for a change this small on a scale of 100, so such a number is in some other unit.
_FEW = 3
_TOWARDS = {"says": 1, "high": 1, "less": -1, "low": -1}
_WAYS = {"up", "add", "down", "remove", "too"}
_CURES = {"faults": 1, "excess": -1}


class Mood(Enum):
    WISH = auto()
    # "Too dark": the sign is that of the cure.
    COMPLAINT = auto()
    # "Remove the vignette".
    REMOVAL = auto()
    # "Don't crop".
    REFUSAL = auto()
    # "But not too bright": the sign is away from the excess.
    LIMIT = auto()
    # "Keep the colours".
    KEEP = auto()


@dataclass(frozen=True)
class Move:
    mood: Mood = Mood.WISH
    # 0 if a quantity was named without a direction.
    sign: int = 1
    # A multiple of the usual amount.
    degree: float | None = None
    # A stated amount, in the parameter's units. `is_final` if it is the new value and not a change.
    amount: float | None = None
    is_final: bool = False
    # A word such as "more" said so, as against the edit just being named.
    is_directed: bool = False


def take_move(clause: Clause, words: dict[Token, WordKind], edit: Edit) -> Move | None:
    """`words` name the edit. None if the clause contradicts itself or says something that is no request."""
    said = [token for token in clause.free(*DIRECTING, "state") if token not in clause.naming]
    roles = _roles_meant(said, clause.tokens, words, edit)
    degree = _take_degree(clause)
    clause.used.update(said)
    # "Make this dark photo brighter" is not a contradiction.
    words = {word: kind for word, kind in words.items() if not _is_said_of_photo(word, clause.tokens)} or words
    kinds = set(words.values())
    towards = {_TOWARDS[kind] for kind in kinds if kind in _TOWARDS}
    cures = {_CURES[kind] for kind in kinds if kind in _CURES}
    if len(towards) > 1 or len(cures) > 1 or not ("undone" in roles or _negation_covers_all(clause, said, words)):
        return None
    if roles & {"keep", "revert"} or (roles & {"not", "isnt"} and having(clause.tokens, "alter")):
        clause.used.update(having(clause.tokens, "alter", "same"))
        # "Keep the vignette" asks for nothing, but "keep it sharp" does.
        is_noun = kinds <= {"names"} or (kinds == {"says"} and not edit.dials and not having(clause.tokens, "pronoun"))
        if "revert" in roles and is_noun:
            return Move(Mood.REFUSAL, 0)
        return Move(Mood.KEEP) if is_noun or "not" in roles else None
    if towards:
        aim = _of_quality(towards.pop(), kinds, roles, _describes(clause, words))
    elif kinds == {"names"} and edit.dials and "state" in roles and roles & {"not", "isnt"} and not roles & _WAYS:
        # "It has no contrast".
        aim = Mood.COMPLAINT, 1
    else:
        aim = _of_fault(cures.pop(), roles, edit) if cures else _of_quantity(roles)
    if aim is None:
        return None
    mood, sign = aim
    if having(clause.tokens, "liking") and edit.dials:
        degree = degree or SLIGHTLY
    is_directed = bool(roles & {"up", "down", "too", "lack"} or having(clause.tokens, "again"))
    move = Move(mood, sign or (degree is not None and not roles & {"fix", "state"}), degree, is_directed=is_directed)
    return _with_amount(move, clause, edit) if edit.has_amount else move


def _roles_meant(said: Tokens, tokens: Tokens, words: dict[Token, WordKind], edit: Edit) -> set[str]:
    """The roles of the words that give a direction, as the rest of the clause bends them."""
    roles = {role for token in said for role in token.roles}
    kinds = set(words.values())
    if "less" in roles:
        # "Less strong", 不要那么强.
        roles.discard("up")
    if kinds == {"names"} and having(tokens, "same") and not having(tokens, "make", "photo"):
        roles.add("keep")
    if having(tokens, "color", *MEASURES) or kinds & {"high", "low"}:
        # "Keep the size at 800 px" and "keep the face bright" are wishes.
        roles.discard("keep")
    if edit.dials and having(tokens, "subtracting") and "remove" not in roles:
        roles.add("down")
    if "isnt" in roles and any(token.has("state") and not token.is_chinese for token in said):
        roles.add("undone")
    is_cast = edit.dials and having(words, "color") and having(tokens, "tone", "determiner")
    if is_cast and "not" in roles and not roles & _WAYS and not having(tokens, "make"):
        # "I don't like the yellow tint" is about the photo, not about a step.
        return roles - {"not"} | {"remove"}
    return roles


def _take_degree(clause: Clause) -> float | None:
    tokens = clause.free("degree")
    clause.used.update(tokens)
    degrees: list[float] = [token.roles["degree"] for token in tokens]
    # "Very slightly" is slight.
    return (min(degrees) if min(degrees) < 1 else max(degrees)) if degrees else None


def _negation_covers_all(clause: Clause, said: list[Token], words: dict[Token, WordKind]) -> bool:
    """False for "resize without cropping", whose first word is not negated."""
    for negation in having(said, "not", "isnt"):
        before = [token for token in content(clause.tokens) if token.start < negation.start]
        if having(stretch(clause.tokens, content(clause.tokens)), "join"):
            return False
        is_last = len(before) == len(content(clause.tokens)) - 1
        if not is_last and any(words.get(token, "names") != "names" or token.has("color") for token in before):
            return False
    return True


def _describes(clause: Clause, words: dict[Token, WordKind]) -> bool:
    """True if the clause says how the photo is ("it is dark", 照片模糊) and not how it should be."""
    word = min(words, key=lambda token: token.start)
    tokens = [token for token in clause.tokens if clause.same_breath(word, token)]
    if _is_said_of_photo(word, tokens):
        return True
    is_had = having(tokens, "unwanted") or (having(tokens, "possessing") and having(tokens, "tone"))
    if is_had and not having(tokens, "giving", "wish", "add", "up"):
        return True
    if having(tokens, "make", "change", "wish", "liking", "to", "add", "up"):
        return False
    if having(tokens, "state"):
        return True
    if having(tokens, "persisting") and words[word] in ("high", "low") and not having(tokens, "degree"):
        return True
    if degrees := having(tokens, "degree"):
        # "A bit dark" complains, where 暗一点 and "a bit darker" ask.
        is_faint = degrees[0].roles["degree"] < 1 or words[word] == "low"
        return is_faint and not word.is_chinese and degrees[0].start < word.start and not having(tokens, "tone")
    before = tokens[: tokens.index(word)]
    return bool(having(before, "photo")) and not having(before, "tone") and not content(before)


def _is_said_of_photo(word: Token, tokens: Tokens) -> bool:
    """True of "dark" in "this very dark photo" and 很暗的照片."""
    at = tokens.index(word)
    before, after = [token for token in tokens[:at] if not token.has("degree")], tokens[at + 1 : at + 3]
    if word.is_chinese:
        is_attached = len(after) == 2 and after[0].has("of") and after[1].has("photo")
        return is_attached and not having(before, "wish", "liking", "to")
    return bool(before and having(after[:1], "photo")) and before[-1].text in ("the", "this", "these", "my")


def _of_quality(way: int, kinds: set[WordKind], roles: set[str], describes: bool) -> tuple[Mood, int] | None:
    """For words with a direction of their own: "brighten", "dark"."""
    is_adjective = bool(kinds & {"high", "low"})
    if "too" in roles:
        return (Mood.LIMIT if roles & {"not", "isnt"} else Mood.COMPLAINT), -way * (-1 if "down" in roles else 1)
    if "lack" in roles or (is_adjective and "isnt" in roles and describes):
        return Mood.COMPLAINT, way
    if "undone" in roles and kinds == {"says"}:
        # "The background isn't white".
        return Mood.COMPLAINT, way
    if is_adjective and "isnt" in roles and "state" not in roles:
        return Mood.WISH, -way
    if roles & {"not", "isnt"}:
        return Mood.REFUSAL, way
    if "remove" in roles:
        return None if "add" in roles else (Mood.REMOVAL, -way)
    if "down" in roles:
        # "Lower the brightness, darker" would come out brighter.
        return None if "up" in roles or ("names" in kinds and way < 0) else (Mood.WISH, -way)
    if is_adjective and (describes or "fix" in roles):
        return Mood.COMPLAINT, -way
    # "It is black and white" asks for nothing.
    return None if describes and "state" in roles and "degree" not in roles else (Mood.WISH, way)


def _of_fault(cure: int, roles: set[str], edit: Edit) -> tuple[Mood, int] | None:
    """For words that name something wrong: "underexposed", "noise"."""
    is_negated = bool(roles & {"not", "isnt"})
    if is_negated and roles & {"remove", "down", "fix"}:
        return Mood.REFUSAL, cure
    if is_negated and (roles & {"add", "too"} or (edit.dials and "undone" not in roles)):
        return Mood.LIMIT, cure
    if roles & {"add", "up", "lack"} and not roles & {"too", "state", "down", "remove"}:
        return Mood.WISH, -cure
    return Mood.COMPLAINT, cure


def _of_quantity(roles: set[str]) -> tuple[Mood, int] | None:
    """For a quantity's name, such as "contrast", and for a clause that names nothing: "a bit more"."""
    if roles & {"up", "add"} and roles & {"down", "remove"}:
        return None
    sign = -1 if roles & {"down", "remove"} else 1 if roles & {"up", "add"} else 0
    if "too" in roles:
        return (Mood.LIMIT if roles & {"not", "isnt"} else Mood.COMPLAINT), -(sign or 1)
    if "lack" in roles or (sign and "state" in roles and "isnt" in roles):
        return Mood.COMPLAINT, sign or 1
    if roles & {"not", "isnt"}:
        return Mood.REFUSAL, sign
    if "remove" in roles:
        return Mood.REMOVAL, -1
    return (Mood.COMPLAINT, -sign) if "state" in roles and "plain" in roles else (Mood.WISH, sign)


def _with_amount(move: Move, clause: Clause, edit: Edit) -> Move | None:
    numbers = clause.free("percent", "number", *(["stops"] if edit.per_stop else []))
    if not numbers:
        return _with_factor(move, clause, edit) if edit.dials else _with_fraction(move, clause)
    token = numbers[0]
    clause.used.add(token)
    value = next(token.roles[role] for role in ("percent", "number", "stops") if token.has(role))
    is_few = token.has("number") and abs(value) <= _FEW
    if token.has("stops") or (is_few and having(clause.tokens, "in_stops")):
        value *= edit.per_stop or 0
    elif is_few and value != int(value):
        return None
    before = [other for other in clause.tokens if other.start < token.start][-1:]
    is_final = bool(having(before, "to")) or not (edit.dials or move.is_directed)
    # "Warmth 10" sets a value, where "warmth +10" changes it.
    is_final |= move.sign == 0 and token.has("number") and not token.has("signed")
    sign = move.sign or 1
    if token.has("signed"):
        if move.sign * value < 0 < value:
            return None
        sign = -1 if value < 0 else 1
    elif is_final and edit.dials and token.has("percent"):
        # "To 80%" is a share of what the photo has now.
        if move.sign * (value - 100) < 0:
            return None
        sign, value = (-1 if value < 100 else 1), value - 100
    return Move(move.mood, sign, None, abs(value), is_final, move.is_directed)


def _with_factor(move: Move, clause: Clause, edit: Edit) -> Move | None:
    """For "twice as bright" and "half the saturation"."""
    factor = clause.take("times", "fraction")
    if factor is None:
        return move
    if factor <= 0 or move.mood is not Mood.WISH or (move.sign < 0 and factor > 1):
        return None
    if move.is_directed and factor < 1:
        return replace(move, amount=100 * factor)
    change = edit.per_stop * log2(factor) if edit.per_stop else 100 * (factor - 1)
    return replace(move, sign=(move.sign or 1) * (-1 if change < 0 else 1), degree=None, amount=abs(change))


def _with_fraction(move: Move, clause: Clause) -> Move:
    """For "at half strength"."""
    share = clause.take("fraction")
    return move if share is None else replace(move, amount=100 * share, is_final=not move.is_directed)
