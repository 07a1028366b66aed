"""Find the phrases that speak of the photos themselves, and fold each into one token.

A bare mention ("my holiday pics") becomes a function word. One that names a kind ("the shoe photos") also holds the
words that do, for mentions.py. A phrase that picks some photos ("the dark ones", 横图, "jetty.jpg") holds a `Subset`,
from which scopes.py makes a selection or a question.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from photoagent_cli.planner.builtin.conditions import Scope, negate, read_condition
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.subset_spans import chinese_span, english_span, is_quality
from photoagent_cli.planner.builtin.tokens import NOUNS, Token, Tokens, content_words, having, segment_of, text_of

_NAMES = (Role.IMAGE_FILE, Role.PHOTO_NAME)
_SPARING = (Role.KEEP, Role.SKIP, Role.ALTER, Role.NOT, Role.ISNT, Role.SAME, Role.EXCEPT)


@dataclass(frozen=True)
class Subset:
    # None if the words were not understood.
    condition: Scope | None
    # "The others": all that no earlier subset took.
    is_rest: bool = False
    # "Except the PNGs" limits what came before it, and "skip the PNGs" the whole request.
    looks_back: bool = False
    is_global: bool = False
    is_negated: bool = False


def mark_subsets(tokens: Tokens, photo_files: Collection[int] = ()) -> list[Token]:
    """`photo_files` holds the starts of file names that were tried as a logo or the like, and fitted no edit."""
    result = list(tokens)
    at = 0
    while at < len(result):
        head = result[at]
        if head.has(*_NAMES):
            found = _names_span(result, at, is_photo=head.start in photo_files)
        else:
            found = (chinese_span if head.is_chinese else english_span)(result, at)
        if found and (folded := _fold(result, *found)):
            at, end, token = folded
            result[at:end] = [token, *_implied_words(result, at, end)] if token.has(Role.SUBSET) else [token]
        at += 1
    return _mark_restricted(result)


def _names_span(tokens: Tokens, at: int, *, is_photo: bool) -> tuple[int, int] | None:
    """Find a list of file names that are photos to edit, and not a logo, a background or a reference."""
    end = at + 1
    while having(tokens[end : end + 1], Role.JOIN) and having(tokens[end + 1 : end + 2], *_NAMES):
        end += 2
    end += len(having(tokens[end : end + 1], Role.PHOTO))
    before = [token for token in segment_of(tokens, tokens[at]) if token.start < tokens[at].start]
    after = tokens[end : end + 1]
    is_marked = having(before[-2:], Role.ONLY, Role.EXCEPT, Role.SKIP) or having(after, Role.COLON, Role.ONLY)
    is_edited = bool(having(before[-1:], Role.LINK, Role.TO) and having(before, Role.ADD, Role.REMOVE))
    if having(before, Role.ADD) and having(before[-2:-1], Role.PART) and before[-1].text in ("in", "from"):
        # "Add the logo in logo.png".
        is_edited = False
    is_side_file = having([*before, *after], Role.CAPTION) and not is_edited
    if is_photo or tokens[at].has(Role.PHOTO_NAME) or (is_marked and not is_side_file) or is_edited:
        return at - len(having(before[-1:], Role.PHOTO)), end
    return None


def _fold(tokens: Tokens, start: int, end: int) -> tuple[int, int, Token] | None:
    """Widen a phrase over "only" and "except", and make its token. None if the parser is to read its words."""
    words = tokens[start:end]
    if having(words, Role.ORIGIN) and having(words, Role.RECIPE) and not _only_before(tokens, start):
        # 微信收到的照片.
        return None
    segment = segment_of(tokens, words[0]) + segment_of(tokens, words[-1])
    outside = [token for token in content_words(segment) if token not in words]
    is_spared = bool(outside) and all(token.has(*_SPARING) for token in outside)
    is_spared &= not having(segment, Role.ONLY) and not any(having(token.parts, Role.ONLY) for token in segment)
    while start and _leads_in(tokens[start - 1], tokens[:start], is_spared):
        start -= 1
    while end < len(tokens) and _trails(tokens[end], tokens[end + 1 : end + 2], is_spared):
        end += 1
    whole = tokens[start:end]
    cues = [token for token in whole if token not in words]
    is_negated = is_spared or bool(having(cues, Role.EXCEPT, Role.ISNT))
    is_stressed = is_negated or bool(having([*cues, *words], Role.ONLY, Role.PICKING) or _only_before(tokens, start))
    condition = read_condition([token for token in words if not token.has(Role.JOIN)])
    roles: dict[Role, object] = {Role.PHOTO: True}
    if having(words, Role.OTHERS):
        roles[Role.SUBSET] = Subset(None, is_rest=len(content_words(words)) <= 2 and not is_negated)
    elif is_stressed or _picks(words, condition, tokens):
        if not is_stressed and _may_be_genre(words, tokens):
            condition = None
        condition = (negate(condition) if is_negated else condition) if condition else None
        looks_back = is_negated or bool(having(cues, Role.ONLY) and having(cues, Role.LINK))
        roles[Role.SUBSET] = Subset(condition, looks_back=looks_back, is_global=is_spared, is_negated=is_negated)
    elif any(is_quality(word) for word in words) or not content_words(words):
        # In "these dark photos", the adjective is a complaint.
        return None
    else:
        roles |= {Role.MENTION: kind} if (kind := _kind(words, tokens)) else {}
        return tokens.index(words[0]), tokens.index(words[-1]) + 1, _token(words, roles)
    return start, end, _token(whole, roles)


def _kind(words: Tokens, tokens: Tokens) -> list[Token]:
    """The words of a mention that might not hold for every photo. "These …" and "my holiday pics" have none."""
    before = tokens[: tokens.index(words[0])][-2:]
    # A compound's phrase starts after the 的 of 我的旅行照片.
    phrase = [*before, *words] if words[0].is_chinese and having(before[1:], Role.OF) else words
    if having(phrase, Role.DEMONSTRATIVE) or _is_of_one(words):
        return []
    kind = [word for word in content_words(words) if not word.has(Role.REGION)]
    kind += having(having(words, Role.PHOTO), Role.PHOTO_KIND, Role.SCENE)
    # 给我的 is read as 给我 and 的.
    opening = takewhile(lambda word: not word.has(Role.PHOTO), phrase)
    return having(kind, Role.GOODS) if having(opening, Role.POSSESSIVE, Role.REQUESTING) else kind


def _is_of_one(words: Tokens) -> bool:
    return any(word.text in ("photo", "picture", "image", "pic") and of.has(Role.OF) for word, of in pairwise(words))


def _implied_words(tokens: Tokens, start: int, end: int) -> list[Token]:
    """The object of a bare verb: the fault in "fix the dark ones", the size in "shrink those over 2000 px"."""
    faults = [word for word in tokens[start:end] if is_quality(word)]
    verbs = [word for word in content_words(segment_of(tokens, tokens[start])) if word not in tokens[start:end]]
    lengths = having(tokens[start:end], Role.PIXELS)
    if lengths and verbs and all(word.has(Role.SIZING) for word in verbs):
        said = {word.roles.get(role) for word in tokens[start:end] for role in (Role.SIDE, Role.COMPARISON)}
        side = "wide" if said & {"width", "wider"} else "high" if said & {"height", "taller"} else ""
        implied = tokenize(f"{lengths[0].roles[Role.PIXELS]} px {side}")
        return [replace(word, start=tokens[end - 1].end - 1, end=tokens[end - 1].end) for word in implied]
    if len(faults) != 1 or not verbs or not all(word.has(Role.FIX, Role.DOWN, Role.DEGREE) for word in verbs):
        return []
    return [replace(faults[0], start=tokens[end - 1].end - 1, end=tokens[end - 1].end)]


def _token(words: Tokens, roles: dict[Role, object]) -> Token:
    every = {Role.EVERY: True} if having(words, Role.EVERY) and Role.SUBSET not in roles else {}
    return Token(text_of(words), words[0].start, words[-1].end, roles | every)


def _leads_in(token: Token, before: Tokens, is_spared: bool) -> bool:
    if is_spared:
        return not token.has(Role.JOIN)
    is_but_not = token.has(Role.ISNT) and bool(having(before[-2:-1], Role.JOIN))
    return is_but_not or token.has(Role.ONLY, Role.EXCEPT, Role.FRONTING) or token.text in ("for", "on", "all")


def _trails(token: Token, after: Tokens, is_spared: bool) -> bool:
    if is_spared:
        return not token.has(Role.JOIN)
    is_last = all(each.has(Role.JOIN, Role.COLON) for each in after)
    return (token.has(Role.ONLY) and is_last) or (token.has(Role.EXCEPT) and token.is_chinese)


def _only_before(tokens: Tokens, start: int) -> bool:
    """Whether the segment opens with "only", as in "only brighten the holiday photos"."""
    opening = segment_of(tokens, tokens[start])[:1]
    return any(token.has(Role.ONLY) and token.text != "just" for token in opening)


def _picks(words: Tokens, condition: Scope | None, tokens: Tokens) -> bool:
    """Whether a phrase with no "only" picks some photos, as against mentioning them all."""
    if having(words, *_NAMES, Role.RELATIVE, Role.COMPARISON, Role.SUBSET_HEAD, Role.IF, Role.HAVING, Role.PARTITIVE):
        return condition != {} or bool(having(words, Role.OCCASION))
    if having(words, Role.DEMONSTRATIVE) or _is_of_one(words):
        return False
    # "Save as jpg, and keep the jpgs small" speaks of the outputs.
    written = {token.roles[Role.FORMAT] for token in having(tokens, Role.FORMAT) if token.start < words[0].start}
    if condition and written and written >= set(condition.get("format", [None])):
        return False
    facts = [word for word in words if word.has(Role.CONDITION, Role.FORMAT) or is_quality(word)]
    if having(words, Role.POSSESSIVE):
        return any(not word.has(Role.OCCASION) for word in facts)
    qualifiers = content_words(words)
    # In Chinese the last noun of a compound says what it is: 儿童教育站 is a site, whatever comes before.
    if having(qualifiers[-1:], Role.OCCASION) and qualifiers[-1].is_chinese and len(having(words, Role.OF)) < 2:
        qualifiers = [word for word in qualifiers if not word.has(Role.UNKNOWN, Role.THING)]
    return bool(facts or having(words, Role.ADJECTIVE)) or not all(
        word.has(Role.OCCASION, Role.GOODS) for word in qualifiers
    )


def _may_be_genre(words: Tokens, tokens: Tokens) -> bool:
    """Whether "the portrait photos" may be of people, as it may unless the request is about shapes and sizes."""
    is_of_shapes = having(tokens, Role.RATIO, Role.WIDTH_HEIGHT, Role.PIXELS, Role.DEGREES, Role.SUBSET_HEAD)
    return not is_of_shapes and bool(having(having(words, Role.CONDITION), Role.OCCASION))


def _mark_restricted(tokens: list[Token]) -> list[Token]:
    """Mark the noun after "only", so that no edit accepts it without using it."""
    result = list(tokens)
    for at, token in enumerate(tokens):
        if not token.has(Role.ONLY) or token.has(Role.SUBSET):
            continue
        segment = segment_of(tokens, token)
        after = [word for word in segment if word.start > token.start]
        is_adverb = token.text == "just" and not having(after[:1], Role.DETERMINER, *NOUNS)
        words = content_words(after) if content_words(after) and not having(after[:1], Role.COLON) else []
        nearest = next((word for word in words if not word.has(Role.COLOR, Role.ADJECTIVE)), None)
        for noun in [nearest] if nearest else content_words(tokens[:at])[-1:]:
            if noun.has(Role.GOODS, Role.THING) and not noun.has(Role.REGION, Role.SIZING) and not is_adverb:
                result[tokens.index(noun)] = replace(noun, roles=noun.roles | {Role.RESTRICTED: True})
    return result
