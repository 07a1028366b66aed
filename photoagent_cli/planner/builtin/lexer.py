"""Cut a request into tokens. English words and Chinese characters go through the same search."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import takewhile

from photoagent_cli.planner.builtin.captions import mark_captions
from photoagent_cli.planner.builtin.colors import join_colors
from photoagent_cli.planner.builtin.epithets import mark_epithets
from photoagent_cli.planner.builtin.file_names import mark_file_names
from photoagent_cli.planner.builtin.literals import literals
from photoagent_cli.planner.builtin.phrases import NAMING
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.senses import disambiguate, mark_purposes
from photoagent_cli.planner.builtin.spelling import forms, is_inflection, normalize
from photoagent_cli.planner.builtin.tokens import CONTEXTUAL_ROLES, NOUNS, Token, content_words, having
from photoagent_cli.planner.builtin.vocabulary import ATOM, WORDS, Key, Meaning, vocabulary

# These say no more than their pronoun does, where "can't" and "Anna's" may.
_CONTRACTION = re.compile(r"[a-z]+'(ve|re|ll|d|m)|(s?he|t?here|that|what|who|let|every[a-z]+)'s")
_PUNCTUATION: dict[str, tuple[Role, ...]] = {
    **dict.fromkeys(",+()—–", (Role.JOIN,)),
    **dict.fromkeys(".;!?。…\n", (Role.JOIN, Role.STOP)),
    **dict.fromkeys("、/", (Role.JOIN, Role.AND, Role.LIST)),
    "&": (Role.JOIN, Role.AND),
    ":": (Role.FILLER, Role.COLON),
    "=": (Role.TO,),
    "→": (Role.TO,),
    ">": (Role.TO,),
}
_ATOM = re.compile(rf"\n|{ATOM.pattern}")
# An unknown atom costs more than a known phrase, so 调亮度 is 调 + 亮度 and not 调亮 + 度.
_UNKNOWN_COST = 3
# A common noun costs less than its characters, but never breaks up a phrase: 牙套 is one word, and 锐化石 is 锐化 + 石.
_NOUN_COST = 3.5
CHINESE_NOUNS = WORDS / "chinese_nouns.txt"


@lru_cache(maxsize=64)
def tokenize(typed: str) -> tuple[Token, ...]:
    plain = normalize(typed)
    tokens: list[Token] = []
    at = 0
    for found in literals(typed, plain):
        tokens += [*_segment_words(plain, at, found.start), found]
        at = found.end
    tokens += _segment_words(plain, at, len(plain))
    tokens = _split_black_and_white(tokens, plain)
    tokens = mark_epithets(disambiguate(join_colors(tokens), tokenize))
    tokens = mark_file_names(mark_purposes(tokens), typed)
    return tuple(map(_add_role_uses, mark_captions(tokens, typed)))


def _split_black_and_white(tokens: list[Token], plain: str) -> list[Token]:
    """Read "black and white" as two colours where it ends a list of them: "in navy, sage, black and white"."""
    result: list[Token] = []
    for token in tokens:
        colors = having(
            takewhile(lambda each: each.has(Role.COLOR, Role.JOIN, Role.SHADE), reversed(result)), Role.COLOR
        )
        is_offered = len(colors) > 1 or (
            colors and any(each.text == "in" or each.has(Role.RECOLORING) for each in result)
        )
        is_listed = token.has(Role.TWO_COLORS) and is_offered
        result += _segment_words(plain, token.start, token.end, may_be_one=False) if is_listed else [token]
    return result


def _segment_words(plain: str, start: int, end: int, *, may_be_one: bool = True) -> list[Token]:
    atoms = [atom for atom in _ATOM.finditer(plain, start, end) if atom[0] != "-"]
    # The cheapest way to read everything from each atom on: its cost, where its first token ends, and that token.
    best: dict[int, tuple[float, int, Token | None]] = {len(atoms): (0, 0, None)}
    for first in reversed(range(len(atoms))):
        phrases = [
            (after, token) for after, token in _phrases_at(atoms, first) if may_be_one or after - first < len(atoms)
        ]
        # Of equal readings, English takes the one with the longer first word, and Chinese the other: 加 + 暗角.
        # But a noun stays whole: 天空 + 调, and not 天 + 空调.
        phrases.sort(key=lambda each: -each[0] if each[1].has(*NOUNS, Role.TONE) or not each[1].is_chinese else each[0])
        # A hyphen binds: "clean off-white" is not "clean off" and "white".
        choices = [(1 + plain.startswith("-", token.end) + best[after][0], after, token) for after, token in phrases]
        choices += [(_NOUN_COST + best[after][0], after, token) for after, token in _nouns_at(atoms, first)]
        choices.append((_UNKNOWN_COST + best[first + 1][0], first + 1, _unknown_token(atoms[first])))
        best[first] = min(choices, key=lambda choice: choice[0])
    tokens, at = [], 0
    while word := best[at][2]:
        is_splittable = best[at][1] - at > 1 and not _stands_alone(word)
        parts = _segment_words(plain, word.start, word.end, may_be_one=False) if is_splittable else []
        # "Provided they" must not dissolve into function words.
        parts = [] if word.has(Role.LIMITING) and not content_words(parts) else parts
        tokens.append(replace(word, parts=tuple(map(_add_role_uses, parts))))
        at = best[at][1]
    return tokens


@cache
def _chinese_nouns() -> frozenset[str]:
    return frozenset(CHINESE_NOUNS.read_text(encoding="utf-8").partition("\n")[2].split())


def _nouns_at(atoms: list[re.Match[str]], first: int) -> Iterator[tuple[int, Token]]:
    for after in range(first + 2, min(first + 3, len(atoms)) + 1):
        start, end = atoms[first].start(), atoms[after - 1].end()
        if not (word := atoms[first].string[start:end]).isascii() and word in _chinese_nouns():
            yield after, Token(word, start, end, {Role.UNKNOWN: True, Role.NOUN: True})


def _stands_alone(token: Token) -> bool:
    is_chinese_noun = token.is_chinese and token.has(Role.OCCASION)
    return (
        is_chinese_noun
        or bool(token.roles.keys() - CONTEXTUAL_ROLES)
        or any(kind in NAMING and not (edit.needs or edit.beside or edit.alone) for edit, kind in token.uses)
    )


def _unknown_token(atom: re.Match[str]) -> Token:
    is_word = (atom[0][0].isalnum() or atom[0] in "©@") and not _CONTRACTION.fullmatch(atom[0])
    roles = _PUNCTUATION.get(atom[0], (Role.UNKNOWN,) if is_word else (Role.FILLER,))
    return Token(atom[0], *atom.span(), dict.fromkeys(roles, True))


def _phrases_at(atoms: list[re.Match[str]], first: int) -> Iterator[tuple[int, Token]]:
    known = vocabulary()
    keys: list[Key] = [()]
    for last in range(first, len(atoms)):
        word = atoms[last][0]
        candidates, is_guess = forms(word)
        word = candidates[0] if is_guess else word
        found = {(*key, form): known.look_up((*key, form)) for key in keys for form in candidates}
        # "The lighting" is not "the light", but "cropping" is "crop".
        listed = [key for key in found if not is_inflection(word, key[-1]) or not known.look_up((word,))[0]]
        if meanings := [meaning for key in listed for meaning in reversed(found[key][0])]:
            start, end = atoms[first].start(), atoms[last].end()
            meaning = _merge(meanings)
            roles = meaning.roles | ({Role.GUESS: True} if is_guess and first == last else {})
            if (first == last or Role.OCCASION in roles) and not meaning.uses and roles.keys() <= CONTEXTUAL_ROLES:
                roles = roles | {Role.UNKNOWN: True}
            yield last + 1, Token(atoms[first].string[start:end], start, end, roles, tuple(meaning.uses))
        if not (keys := [key for key, (_, goes_on) in found.items() if goes_on]):
            return


def _merge(meanings: list[Meaning]) -> Meaning:
    roles = {role: value for meaning in reversed(meanings) for role, value in meaning.roles.items()}
    return Meaning(roles, [use for meaning in reversed(meanings) for use in meaning.uses])


def _add_role_uses(token: Token) -> Token:
    more = [use for role in token.roles for use in vocabulary().uses_of_role.get(role, ())]
    return replace(token, uses=(*token.uses, *more))
