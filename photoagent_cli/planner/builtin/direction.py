"""Which way a clause moves an edit."""

from itertools import pairwise

from photoagent_cli.planner.builtin.adjustment import SLIGHTLY, EditAdjustment, Mood, with_amount
from photoagent_cli.planner.builtin.clause import Clause
from photoagent_cli.planner.builtin.complaints import (
    describes,
    finds_no_fault,
    is_hinted_more,
    is_said_of_photo,
    is_wanted,
)
from photoagent_cli.planner.builtin.phrases import EditRule, WordKind
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import MEASURES, NOUNS, Token, Tokens, content_words, having, span

DIRECTING = (
    Role.UP,
    Role.ADD,
    Role.DOWN,
    Role.REMOVE,
    Role.TOO,
    Role.LACK,
    Role.NOT,
    Role.ISNT,
    Role.FIX,
    Role.KEEP,
    Role.REVERT,
)
_TOWARDS = {"says": 1, "high": 1, "less": -1, "low": -1}
_WAYS = {Role.UP, Role.ADD, Role.DOWN, Role.REMOVE, Role.TOO}
_NEGATIONS = {Role.NOT, Role.ISNT}
_CURES = {"faults": 1, "excess": -1}

Words = dict[Token, WordKind]
Direction = tuple[Mood, int]


def take_adjustment(clause: Clause, words: Words, edit: EditRule) -> EditAdjustment | None:
    """Read which way and how far the edit named by `words` goes. None if the clause is contradictory or no request."""
    said = [token for token in clause.free(*DIRECTING, Role.STATE) if token not in clause.naming]
    if having(clause.tokens, Role.PULLING):
        said += clause.free(Role.RECEDING)
    roles = _effective_roles(said, clause.tokens, words, edit)
    degree = _take_degree(clause)
    clause.used.update(said)
    # "Make this dark photo brighter" is not a contradiction, but "only the dark photos" picks some out.
    asking = {word: kind for word, kind in words.items() if not is_said_of_photo(word, clause.tokens)}
    if asking != words and having(clause.tokens, Role.ONLY):
        return None
    words = asking or words
    if finds_no_fault(clause.tokens) or not (Role.UNDONE in roles or _negation_covers_all(clause, said, words)):
        return None
    if roles & {Role.KEEP, Role.REVERT} or (roles & _NEGATIONS and having(clause.tokens, Role.ALTER)):
        return _keep_adjustment(clause, set(words.values()), roles, edit)
    direction = _direction(clause, words, said, roles, edit)
    if direction is None:
        return None
    mood, sign = direction
    if having(clause.tokens, Role.LIKING) and edit.dials:
        degree = degree or SLIGHTLY
    is_directed = mood is Mood.COMPLAINT or bool(
        roles & {Role.UP, Role.DOWN, Role.TOO} or having(clause.tokens, Role.AGAIN)
    )
    adjustment = EditAdjustment(mood, sign or int(is_hinted_more(clause, list(words))), degree, is_directed=is_directed)
    return with_amount(adjustment, clause, edit) if edit.has_amount else adjustment


def _effective_roles(said: Tokens, tokens: Tokens, words: Words, edit: EditRule) -> set[Role]:
    """The roles of the words that give a direction, as the rest of the clause bends them."""
    roles = {role for token in said for role in token.roles}
    kinds = set(words.values())
    is_verb = kinds == {"less"} or (
        kinds == {"low"} and any(word in words and after.has(Role.DETERMINER) for word, after in pairwise(tokens))
    )
    if is_verb and [token.text for token in having(said, Role.DOWN)] == ["down"]:
        # In "darken it down" and "dim the sky down", the particle agrees with its verb.
        roles.discard(Role.DOWN)
    if cures := [verb for verb in said if _answers_fault(verb, tokens, words, edit)]:
        roles = roles - {role for verb in cures for role in verb.roles if role in _WAYS} | {Role.TOO}
    if any(_understates(token, tokens) for token in having(said, Role.UNDERSTATING)):
        roles = roles - {Role.DOWN, Role.LESS, Role.TOO} | {Role.LACK}
    if kinds == {"names"} and having(tokens, Role.SAME) and not having(tokens, Role.MAKE, Role.PHOTO):
        roles.add(Role.KEEP)
    is_quality = kinds & {"high", "low"} and not having(tokens, *NOUNS)
    if having(tokens, Role.COLOR, Role.NUMBER, Role.PERCENT, *MEASURES) or is_quality or Role.PLAIN in roles:
        # "Keep the size at 800 px" and "keep the contrast low" are wishes.
        roles.discard(Role.KEEP)
    if Role.RECEDING in roles or (
        edit.dials and having(tokens, Role.SUBTRACTING) and not roles & {Role.REMOVE, Role.STATE}
    ):
        roles.add(Role.DOWN)
    if Role.ISNT in roles and any(token.has(Role.STATE) and not token.is_chinese for token in said):
        roles.add(Role.UNDONE)
    if tokens[0].text == "the" and having(said, Role.DENYING) and kinds == {"says"} and edit.dials:
        # "The colours don't pop".
        roles.add(Role.UNDONE)
    is_cast = (
        edit.dials and having(words, Role.COLOR, Role.TONED) and having(tokens, Role.TONE, Role.TONED, Role.DETERMINER)
    )
    if is_cast and Role.NOT in roles and not roles & _WAYS and not having(tokens, Role.MAKE):
        # "I don't like the yellow tint" is about the photo, not about a step.
        return roles - {Role.NOT} | {Role.REMOVE}
    return roles


def _answers_fault(verb: Token, tokens: Tokens, words: Words, edit: EditRule) -> bool:
    """Whether the verb only cures the fault before it: "too bright turn it down", 欠曝拉一拉."""
    before, after = tokens[: tokens.index(verb)], tokens[tokens.index(verb) + 1 :]
    # "Too dark pull down the highlights" is two edits.
    if verb.has(Role.PLAIN, Role.MORE) or any((edit, "beside") in word.uses for word in after):
        return False
    if verb.has(Role.DOWN):
        return bool(having(before[:-1], Role.TOO))
    lacks = [at for at, word in enumerate(before) if words.get(word) in ("low", "faults") and word.text[-4:] != "ness"]
    # 冷色加一点 asks for more of a cast.
    if not (lacks and verb.has(Role.UP, Role.ADD) and edit.dials.keys() & {"brightness", "contrast", "amount"}):
        return False
    # 调暗加点对比 and 暗一点加点对比 ask for the dark.
    return not (having(before[: lacks[0]], Role.WISH, Role.MAKE) or having(before[lacks[0] :], Role.DEGREE))


def _understates(word: Token, tokens: Tokens) -> bool:
    before = [token for token in tokens if token.start < word.start]
    return bool(having(before, Role.STATE, Role.PHOTO) or content_words(before)) and not having(
        before, Role.WISH, Role.MAKE, Role.LIKING
    )


def _take_degree(clause: Clause) -> float | None:
    tokens = clause.free(Role.DEGREE)
    clause.used.update(tokens)
    degrees: list[float] = [token.roles[Role.DEGREE] for token in tokens]
    # "Very slightly" is slight.
    return (min(degrees) if min(degrees) < 1 else max(degrees)) if degrees else None


def _negation_covers_all(clause: Clause, said: list[Token], words: Words) -> bool:
    """Whether a negation covers the whole clause, as it does not in "resize without cropping"."""
    for negation in having(said, *_NEGATIONS):
        before = [token for token in content_words(clause.tokens) if token.start < negation.start]
        if having(span(clause.tokens, content_words(clause.tokens)), Role.JOIN):
            return False
        is_last = len(before) == len(content_words(clause.tokens)) - 1
        if not is_last and any(words.get(token, "names") != "names" or token.has(Role.COLOR) for token in before):
            return False
    return True


def _keep_adjustment(clause: Clause, kinds: set[WordKind], roles: set[Role], edit: EditRule) -> EditAdjustment | None:
    """Read a clause with "keep". "Keep the face sharp" asks for no step, but "keep it sharp" does."""
    clause.used.update(having(clause.tokens, Role.ALTER, Role.SAME))
    is_noun = kinds <= {"names"} or (kinds == {"says"} and not edit.dials and not having(clause.tokens, Role.PRONOUN))
    if Role.KEEP in roles and roles & _NEGATIONS and not having(clause.tokens, Role.ALTER):
        return None
    if Role.REVERT in roles and is_noun:
        return EditAdjustment(Mood.REFUSAL, 0)
    return EditAdjustment(Mood.KEEP) if is_noun or Role.NOT in roles or kinds <= {"high", "low"} else None


def _direction(clause: Clause, words: Words, said: Tokens, roles: set[Role], edit: EditRule) -> Direction | None:
    kinds = set(words.values())
    towards = {_TOWARDS[kind] for kind in kinds if kind in _TOWARDS}
    cures = {_CURES[kind] for kind in kinds if kind in _CURES}
    if len(towards) > 1 or len(cures) > 1 or (cures and kinds & {"says", "less"} and cures != towards):
        return None
    first = min(words, key=lambda word: (words[word] == "names", word.start), default=None)
    # 发灰的加对比 adds the quantity, and not the fault.
    if cures and not kinds & {"says", "less"} and not ("names" in kinds and Role.ADD in roles):
        # In 亮得刺眼 the fault decides.
        return _fault_direction(cures.pop(), roles, edit, first is not None and is_wanted(first, clause))
    adjective = _plain_adjective(said)
    if adjective and (edit.dials or not towards or describes(clause, adjective, "high")):
        # "Low contrast" goes as "flat" does.
        if kinds & {"high", "low"} and edit.dials and not having(clause.tokens, Role.TONE, Role.TONED, Role.COLOR):
            # A tone can be weak, but in 亮一些淡一些 the second word is about something else.
            return None
        kind: WordKind = "high" if adjective.has(Role.UP) else "low"
        rest = roles - {Role.UP, Role.DOWN} | ({Role.DOWN} if Role.LESS in roles else set())
        way = _TOWARDS[kind] * (towards.pop() if towards else 1)
        return _quality_direction(way, {kind}, rest, describes(clause, adjective, kind))
    if towards and first:
        is_described = describes(clause, first, words[first])
        # "It is black and white" asks for nothing, but 有点复古 does.
        is_remark = is_described and Role.STATE in roles and not kinds & {"high", "low"}
        if is_remark and not roles & {*_WAYS, *_NEGATIONS, Role.LACK} and (edit.dials or Role.DEGREE not in roles):
            return None
        return _quality_direction(towards.pop(), kinds, roles, is_described)
    if kinds == {"names"} and edit.dials and Role.STATE in roles and roles & _NEGATIONS and not roles & _WAYS:
        # "It has no contrast".
        return Mood.COMPLAINT, 1
    return _quantity_direction(roles)


def _plain_adjective(said: Tokens) -> Token | None:
    """A word such as "low", if no verb gives a direction as well."""
    ways = [
        token
        for token in having(said, Role.UP, Role.DOWN, Role.ADD, Role.REMOVE)
        if not token.has(Role.MORE, Role.LESS)
    ]
    return ways[0] if len(ways) == 1 and ways[0].has(Role.PLAIN) else None


def _quality_direction(way: int, kinds: set[WordKind], roles: set[Role], is_described: bool) -> Direction | None:
    """Find the direction where a word has one of its own: "brighten", "dark"."""
    is_adjective = bool(kinds & {"high", "low"})
    if Role.TOO in roles:
        return (Mood.LIMIT if roles & _NEGATIONS else Mood.COMPLAINT), -way * (-1 if Role.DOWN in roles else 1)
    if Role.LACK in roles or (is_adjective and Role.ISNT in roles and is_described):
        return Mood.COMPLAINT, way
    if Role.UNDONE in roles and kinds == {"says"}:
        # "The background isn't white".
        return Mood.COMPLAINT, way
    if roles & _NEGATIONS:
        return Mood.REFUSAL, way
    if Role.REMOVE in roles:
        return None if Role.ADD in roles else (Mood.REMOVAL, -way)
    if Role.DOWN in roles:
        # "Lower the brightness, darker" would come out brighter.
        return None if Role.UP in roles or ("names" in kinds and way < 0) else (Mood.WISH, -way)
    return (Mood.COMPLAINT, -way) if is_adjective and (is_described or Role.FIX in roles) else (Mood.WISH, way)


def _fault_direction(cure: int, roles: set[Role], edit: EditRule, is_asked_for: bool) -> Direction | None:
    """Find the direction where a word names something wrong: "underexposed", "noise"."""
    is_negated = bool(roles & _NEGATIONS)
    if is_negated and roles & {Role.REMOVE, Role.DOWN, Role.FIX}:
        return Mood.REFUSAL, cure
    if is_negated and (roles & {Role.ADD, Role.TOO} or (edit.dials and Role.UNDONE not in roles)):
        return Mood.LIMIT, cure
    if Role.LACK in roles:
        return Mood.WISH, -cure
    is_too_faint = {Role.PLAIN, Role.DOWN} <= roles and Role.LESS not in roles and roles & {Role.TOO, Role.STATE}
    if is_too_faint or (Role.ISNT in roles and not is_asked_for):
        # "It isn't noisy" and "the grain is too weak" ask for no cure.
        return None
    if is_negated or roles & {Role.TOO, Role.DOWN, Role.REMOVE, Role.FIX}:
        return Mood.COMPLAINT, cure
    if is_asked_for or (roles & {Role.ADD, Role.UP} and Role.STATE not in roles):
        return Mood.WISH, -cure
    return Mood.COMPLAINT, cure


def _quantity_direction(roles: set[Role]) -> Direction | None:
    """Find the direction where a word names a quantity ("contrast"), or none does ("a bit more")."""
    if roles & {Role.UP, Role.ADD} and roles & {Role.DOWN, Role.REMOVE}:
        return None
    sign = -1 if roles & {Role.DOWN, Role.REMOVE} else 1 if roles & {Role.UP, Role.ADD} else 0
    if Role.TOO in roles:
        return (Mood.LIMIT if roles & _NEGATIONS else Mood.COMPLAINT), -(sign or 1)
    if Role.LACK in roles or (sign and Role.STATE in roles and Role.ISNT in roles):
        return Mood.COMPLAINT, sign or 1
    if roles & _NEGATIONS:
        return Mood.REFUSAL, sign
    return (Mood.REMOVAL, -1) if Role.REMOVE in roles else (Mood.WISH, sign)
