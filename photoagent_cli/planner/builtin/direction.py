"""Which way a clause moves an edit."""

from photoagent_cli.planner.builtin.move import SLIGHTLY, Mood, Move, with_amount
from photoagent_cli.planner.builtin.phrases import Edit, WordKind
from photoagent_cli.planner.builtin.reading import Clause
from photoagent_cli.planner.builtin.stance import describes, is_hinted_more, is_said_of_photo, is_wanted
from photoagent_cli.planner.builtin.tokens import MEASURES, NOUNS, Token, Tokens, content, having, stretch

DIRECTING = ("up", "add", "down", "remove", "too", "lack", "not", "isnt", "fix", "keep", "revert")
_TOWARDS = {"says": 1, "high": 1, "less": -1, "low": -1}
_WAYS = {"up", "add", "down", "remove", "too"}
_NEGATIONS = {"not", "isnt"}
_CURES = {"faults": 1, "excess": -1}

Words = dict[Token, WordKind]
Aim = tuple[Mood, int]


def take_move(clause: Clause, words: Words, edit: Edit) -> Move | None:
    """`words` name the edit. None if the clause contradicts itself or says something that is no request."""
    said = [token for token in clause.free(*DIRECTING, "state") if token not in clause.naming]
    if having(clause.tokens, "pulling"):
        said += clause.free("receding")
    roles = _roles_meant(said, clause.tokens, words, edit)
    degree = _take_degree(clause)
    clause.used.update(said)
    # "Make this dark photo brighter" is not a contradiction, but "only the dark photos" picks some out.
    asking = {word: kind for word, kind in words.items() if not is_said_of_photo(word, clause.tokens)}
    if asking != words and having(clause.tokens, "only"):
        return None
    words = asking or words
    if not ("undone" in roles or _negation_covers_all(clause, said, words)):
        return None
    if roles & {"keep", "revert"} or (roles & _NEGATIONS and having(clause.tokens, "alter")):
        return _kept(clause, set(words.values()), roles, edit)
    aim = _aim(clause, words, said, roles, edit)
    if aim is None:
        return None
    mood, sign = aim
    if having(clause.tokens, "liking") and edit.dials:
        degree = degree or SLIGHTLY
    is_directed = mood is Mood.COMPLAINT or bool(roles & {"up", "down", "too"} or having(clause.tokens, "again"))
    move = Move(mood, sign or int(is_hinted_more(clause, list(words))), degree, is_directed=is_directed)
    return with_amount(move, clause, edit) if edit.has_amount else move


def _roles_meant(said: Tokens, tokens: Tokens, words: Words, edit: Edit) -> set[str]:
    """The roles of the words that give a direction, as the rest of the clause bends them."""
    roles = {role for token in said for role in token.roles}
    kinds = set(words.values())
    if "less" in roles:
        # "Less strong", 不要那么强.
        roles.discard("up")
    if kinds == {"less"} and [token.text for token in having(said, "down")] == ["down"]:
        # In "darken it down" the particle agrees with its verb.
        roles.discard("down")
    if any(_understates(token, tokens) for token in having(said, "understating")):
        roles = roles - {"down", "less", "too"} | {"lack"}
    if kinds == {"names"} and having(tokens, "same") and not having(tokens, "make", "photo"):
        roles.add("keep")
    is_quality = kinds & {"high", "low"} and not having(tokens, *NOUNS)
    if having(tokens, "color", "number", "percent", *MEASURES) or is_quality or "plain" in roles:
        # "Keep the size at 800 px" and "keep the contrast low" are wishes.
        roles.discard("keep")
    if "receding" in roles or (edit.dials and having(tokens, "subtracting") and not roles & {"remove", "state"}):
        roles.add("down")
    if "isnt" in roles and any(token.has("state") and not token.is_chinese for token in said):
        roles.add("undone")
    if tokens[0].text == "the" and having(said, "denying") and kinds == {"says"} and edit.dials:
        # "The colours don't pop".
        roles.add("undone")
    is_cast = edit.dials and having(words, "color", "toned") and having(tokens, "tone", "toned", "determiner")
    if is_cast and "not" in roles and not roles & _WAYS and not having(tokens, "make"):
        # "I don't like the yellow tint" is about the photo, not about a step.
        return roles - {"not"} | {"remove"}
    return roles


def _understates(word: Token, tokens: Tokens) -> bool:
    before = [token for token in tokens if token.start < word.start]
    return bool(having(before, "state", "photo") or content(before)) and not having(before, "wish", "make", "liking")


def _take_degree(clause: Clause) -> float | None:
    tokens = clause.free("degree")
    clause.used.update(tokens)
    degrees: list[float] = [token.roles["degree"] for token in tokens]
    # "Very slightly" is slight.
    return (min(degrees) if min(degrees) < 1 else max(degrees)) if degrees else None


def _negation_covers_all(clause: Clause, said: list[Token], words: Words) -> bool:
    """False for "resize without cropping", whose first word is not negated."""
    for negation in having(said, *_NEGATIONS):
        before = [token for token in content(clause.tokens) if token.start < negation.start]
        if having(stretch(clause.tokens, content(clause.tokens)), "join"):
            return False
        is_last = len(before) == len(content(clause.tokens)) - 1
        if not is_last and any(words.get(token, "names") != "names" or token.has("color") for token in before):
            return False
    return True


def _kept(clause: Clause, kinds: set[WordKind], roles: set[str], edit: Edit) -> Move | None:
    """ "Keep the vignette" and "keep the face sharp" ask for nothing, but "keep it sharp" does."""
    clause.used.update(having(clause.tokens, "alter", "same"))
    is_noun = kinds <= {"names"} or (kinds == {"says"} and not edit.dials and not having(clause.tokens, "pronoun"))
    if "keep" in roles and roles & _NEGATIONS and not having(clause.tokens, "alter"):
        return None
    if "revert" in roles and is_noun:
        return Move(Mood.REFUSAL, 0)
    return Move(Mood.KEEP) if is_noun or "not" in roles or kinds <= {"high", "low"} else None


def _aim(clause: Clause, words: Words, said: Tokens, roles: set[str], edit: Edit) -> Aim | None:
    kinds = set(words.values())
    towards = {_TOWARDS[kind] for kind in kinds if kind in _TOWARDS}
    cures = {_CURES[kind] for kind in kinds if kind in _CURES}
    if len(towards) > 1 or len(cures) > 1 or (cures and kinds & {"says", "less"} and cures != towards):
        return None
    first = min(words, key=lambda word: (words[word] == "names", word.start), default=None)
    if cures and not kinds & {"says", "less"}:
        # In 亮得刺眼 the fault decides.
        return _of_fault(cures.pop(), roles, edit, first is not None and is_wanted(first, clause))
    adjective = _plain_adjective(said)
    if adjective and (edit.dials or not towards or describes(clause, adjective, "high")):
        # "Low contrast" goes as "flat" does.
        if kinds & {"high", "low"} and edit.dials and not having(clause.tokens, "tone", "toned", "color"):
            # A tone can be weak, but in 亮一些淡一些 the second word is about something else.
            return None
        kind: WordKind = "high" if adjective.has("up") else "low"
        rest = roles - {"up", "down"} | ({"down"} if "less" in roles else set())
        way = _TOWARDS[kind] * (towards.pop() if towards else 1)
        return _of_quality(way, {kind}, rest, describes(clause, adjective, kind))
    if towards and first:
        is_described = describes(clause, first, words[first])
        # "It is black and white" asks for nothing, but 有点复古 does.
        is_remark = is_described and "state" in roles and not kinds & {"high", "low"}
        if is_remark and not roles & {*_WAYS, *_NEGATIONS, "lack"} and (edit.dials or "degree" not in roles):
            return None
        return _of_quality(towards.pop(), kinds, roles, is_described)
    if kinds == {"names"} and edit.dials and "state" in roles and roles & _NEGATIONS and not roles & _WAYS:
        # "It has no contrast".
        return Mood.COMPLAINT, 1
    return _of_quantity(roles)


def _plain_adjective(said: Tokens) -> Token | None:
    """A word such as "low", if no verb gives a direction as well."""
    ways = [token for token in having(said, "up", "down", "add", "remove") if not token.has("more", "less")]
    return ways[0] if len(ways) == 1 and ways[0].has("plain") else None


def _of_quality(way: int, kinds: set[WordKind], roles: set[str], is_described: bool) -> Aim | None:
    """For words with a direction of their own: "brighten", "dark"."""
    is_adjective = bool(kinds & {"high", "low"})
    if "too" in roles:
        return (Mood.LIMIT if roles & _NEGATIONS else Mood.COMPLAINT), -way * (-1 if "down" in roles else 1)
    if "lack" in roles or (is_adjective and "isnt" in roles and is_described):
        return Mood.COMPLAINT, way
    if "undone" in roles and kinds == {"says"}:
        # "The background isn't white".
        return Mood.COMPLAINT, way
    if roles & _NEGATIONS:
        return Mood.REFUSAL, way
    if "remove" in roles:
        return None if "add" in roles else (Mood.REMOVAL, -way)
    if "down" in roles:
        # "Lower the brightness, darker" would come out brighter.
        return None if "up" in roles or ("names" in kinds and way < 0) else (Mood.WISH, -way)
    return (Mood.COMPLAINT, -way) if is_adjective and (is_described or "fix" in roles) else (Mood.WISH, way)


def _of_fault(cure: int, roles: set[str], edit: Edit, is_asked_for: bool) -> Aim | None:
    """For words that name something wrong: "underexposed", "noise"."""
    is_negated = bool(roles & _NEGATIONS)
    if is_negated and roles & {"remove", "down", "fix"}:
        return Mood.REFUSAL, cure
    if is_negated and (roles & {"add", "too"} or (edit.dials and "undone" not in roles)):
        return Mood.LIMIT, cure
    if "lack" in roles:
        return Mood.WISH, -cure
    is_too_faint = {"plain", "down"} <= roles and "less" not in roles and roles & {"too", "state"}
    if is_too_faint or ("isnt" in roles and not is_asked_for):
        # "It isn't noisy" and "the grain is too weak" ask for no cure.
        return None
    if is_negated or roles & {"too", "down", "remove", "fix"}:
        return Mood.COMPLAINT, cure
    if is_asked_for or (roles & {"add", "up"} and "state" not in roles):
        return Mood.WISH, -cure
    return Mood.COMPLAINT, cure


def _of_quantity(roles: set[str]) -> Aim | None:
    """For a quantity's name, such as "contrast", and for a clause that names nothing: "a bit more"."""
    if roles & {"up", "add"} and roles & {"down", "remove"}:
        return None
    sign = -1 if roles & {"down", "remove"} else 1 if roles & {"up", "add"} else 0
    if "too" in roles:
        return (Mood.LIMIT if roles & _NEGATIONS else Mood.COMPLAINT), -(sign or 1)
    if "lack" in roles or (sign and "state" in roles and "isnt" in roles):
        return Mood.COMPLAINT, sign or 1
    if roles & _NEGATIONS:
        return Mood.REFUSAL, sign
    return (Mood.REMOVAL, -1) if "remove" in roles else (Mood.WISH, sign)
