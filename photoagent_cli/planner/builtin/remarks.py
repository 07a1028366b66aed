"""The words that a request may do without: what the photos show, how they came about, what they are for.

The second reader proposes them. What it may never leave out is decided here, by rule.
"""

from collections.abc import Iterator
from itertools import dropwhile, groupby, takewhile
from statistics import fmean

from photoagent_cli.planner.builtin.direction import DIRECTING
from photoagent_cli.planner.builtin.history import has_region
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.omissions import is_order, names_edit
from photoagent_cli.planner.builtin.paraphrases import Rewrite
from photoagent_cli.planner.builtin.restrictions import may_restrict
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.second_reader import second_opinion
from photoagent_cli.planner.builtin.subsets import mark_subsets
from photoagent_cli.planner.builtin.tokens import NOUNS, VALUES, Token, Tokens, content_words, having
from photoagent_cli.planner.builtin.vocabulary import vocabulary

# How sure the reader must be that a word asks for nothing, in the order tried. Some words and clauses need more.
_LEVELS = (0.5, 0.3, 0.75, 0.15)
_FAIRLY_SURE = 0.3
_SURE = 0.6
_VERY_SURE = 0.8
_STAYS = -1

_RESTRICTING = (Role.ONLY, Role.EXCEPT, Role.KEEP, Role.SKIP, Role.IF, Role.RESTRAINT, Role.HINTING)
_PICKING = (Role.SUBSET_HEAD, Role.PARTITIVE, Role.OTHERS, Role.PHOTO_NAME, Role.DATE)
_SPELT_OUT = (Role.QUOTE, Role.IMAGE_FILE, Role.LUT_FILE, Role.FONT_FILE, Role.SHEET_FILE, Role.FILE_NAME, Role.CODE)
_NEVER = (*_RESTRICTING, *_PICKING, *_SPELT_OUT, Role.BOX, Role.REMOVE, Role.CHANGE, Role.RENAMING, Role.RECIPE)
_EDITING = (*DIRECTING, Role.COLOR, Role.PLACE, Role.REGION, Role.CANNOT, Role.MAKE, Role.LETTERING)
_STATING = (Role.STATE, Role.NOT, Role.ISNT, Role.TOO, Role.CLOSING)
_GOALS = (Role.TO, Role.CHANGE, Role.ADD, Role.ALSO)
_OPENING = (Role.DETERMINER, Role.LINK, Role.OF, Role.DEMONSTRATIVE, Role.POSSESSIVE, Role.RESEMBLING)

_Ratings = dict[Token, float]


def ways_to_shorten(instruction: str) -> Iterator[tuple[Rewrite, ...]]:
    """Sets of words to leave out, the likeliest first."""
    tokens = tokenize(instruction)
    idle = dict(zip(tokens, second_opinion(instruction).idle, strict=True))
    ratings = _ratings(tokens, idle)
    # Several headings divide the photos between them: "patio: brighter, attic: warmer".
    if len(having(tokens, Role.COLON)) > 1:
        return
    groups = groupby(tokens, lambda token: token.has(Role.JOIN, Role.COLON))
    clauses = [list(words) for is_pause, words in groups if not is_pause]
    for level in _LEVELS:
        found = [(clause, run) for clause in clauses for run in _idle_runs(clause, ratings, level)]
        found = [(clause, run) for clause, run in found if not may_restrict(instruction, run[0].start, run[-1].end)]
        # So do several topics: "the mugs brighter, the plates warmer".
        topics = [run for clause, run in found if run != clause and _is_topic(run, clause)]
        # Half of a remark would be read as an edit: the 暗 of 暗色主题.
        kept = {word for clause, _ in found for word in clause}.difference(*(run for _, run in found))
        if found and len(topics) < 2 and not any(names_edit(word) and idle[word] > _FAIRLY_SURE for word in kept):
            yield tuple(Rewrite(run[0].start, run[-1].end, _stand_in(run, clause)) for clause, run in found)


def _ratings(tokens: Tokens, idle: _Ratings) -> _Ratings:
    """The reader's rating of each token, or `_STAYS` where a rule protects it."""
    subsets, targets = having(mark_subsets(tokens), Role.SUBSET), _targets(tokens)

    def must_stay(token: Token) -> bool:
        # "They're only previews" restricts nothing.
        is_modest = token.has(Role.ONLY) and having(tokens[: tokens.index(token)][-1:], Role.STATE)
        if token in targets or any(subset.start <= token.start < subset.end for subset in subsets):
            return True
        if token.has(*_NEVER):
            return not (is_modest and idle[token] > _SURE)
        least = _VERY_SURE if token.has(*VALUES, Role.NUMBER) else _SURE * _is_editing(token)
        return idle[token] < least and not token.is_function_word

    ratings: _Ratings = {}
    # The words of one unlisted phrase stay or go together.
    for is_unlisted, group in groupby(tokens, _is_unlisted):
        words = list(group)
        shared = fmean(idle[word] for word in words)
        ratings |= {word: _STAYS if must_stay(word) else shared if is_unlisted else idle[word] for word in words}
    return ratings


def _is_editing(token: Token) -> bool:
    return token.has(*_EDITING, Role.RECIPE_FALLBACK) or names_edit(token)


def _is_unlisted(token: Token) -> bool:
    return token.has(Role.UNKNOWN, Role.OCCASION, Role.GOODS) and not (token.is_function_word or _is_editing(token))


def _targets(tokens: Tokens) -> set[Token]:
    """The verbs of English orders, listed or not, and the words that say what to remove, spare or add."""
    found: set[Token] = set()
    for at, verb in enumerate(tokens):
        after = tokens[at + 1 :]
        opens_clause = all(token.has(Role.JOIN, Role.REQUESTING) for token in tokens[:at][-1:])
        takes_object = verb.has(Role.UNKNOWN, Role.MAKE) and having(after[:1], Role.DETERMINER, Role.PRONOUN)
        if opens_clause and takes_object and not verb.is_chinese:
            found.add(verb)
        if verb.has(Role.REMOVE, Role.EXCEPT, Role.KEEP) and not (
            verb.is_function_word or having(after[:1], Role.JOIN)
        ):
            words = list(takewhile(lambda token: not token.has(Role.STOP, Role.PURPOSE, Role.STATE), after))
            if having(content_words(words)[:3], Role.THING, Role.UNKNOWN, Role.ADJECTIVE):
                found.update(words)
        elif verb.has(Role.ADD, Role.BESIDES):
            found.update(having(content_words(after[:2])[:1], Role.THING, Role.GOODS))
    return found


def _idle_runs(clause: Tokens, ratings: _Ratings, level: float) -> Iterator[Tokens]:
    """The whole clause if it is a remark, and otherwise the phrases in it that ask for nothing."""
    if _is_remark(clause, ratings, level):
        yield clause
        return
    for is_idle, group in groupby(clause, lambda token: ratings[token] >= level * (not token.is_function_word)):
        run = _trimmed(list(group), ratings) if is_idle else []
        # Nouns that were left by themselves would join the next clause: "my dad [took this], remove the bin".
        rest = [word for word in content_words(clause) if word not in run]
        is_part = content_words(run) and any(word.named_edits or not word.has(*NOUNS, Role.UNKNOWN) for word in rest)
        if is_part and _stands_apart(run, clause) and not _may_narrow(run, clause):
            yield run


def _is_remark(clause: Tokens, ratings: _Ratings, level: float) -> bool:
    words = content_words(clause)
    if not words or _must_stay(clause) or any(ratings[word] == _STAYS for word in clause):
        return False
    # "The bin is ugly" may ask for something.
    things = [word for word in having(words, Role.THING, Role.CAPTION) if not word.has(Role.GOODS, Role.OCCASION)]
    may_ask = is_order(clause) or having(clause, Role.CANNOT) or (things and having(clause, Role.STATE, Role.CLOSING))
    return fmean(ratings[word] for word in words) >= (_VERY_SURE if may_ask else max(level, _FAIRLY_SURE))


def _must_stay(clause: Tokens) -> bool:
    """Whether the form of a clause shows that it asks for something."""
    # Unlisted words alone may name an edit that we lack.
    is_unread = all(word.roles.keys() == {Role.UNKNOWN} and not word.text.endswith("s") for word in clause)
    # "Not the text", "with torn edges".
    goes_on = clause[0].has(Role.NOT, Role.ISNT, Role.ADD, Role.ALSO, Role.THEN) or clause[0].text in ("with", "in")
    # A value, a backdrop or text is asked for, unless it is in a statement: "the printer chokes on webp".
    is_told = having(clause[:-2], Role.UNKNOWN, Role.OCCASION) and having(clause, *_STATING, Role.OF, Role.UNKNOWN)
    is_value = having(clause[-1:], *VALUES, Role.REGION) and not is_told
    is_setting = having(clause, Role.EVERY) and having(clause, *VALUES)
    is_text = having(clause[-2:], Role.CAPTION) and not having(clause, *_STATING, Role.WISH)
    return bool(is_unread or goes_on or is_value or is_setting or is_text)


def _trimmed(run: Tokens, ratings: _Ratings) -> Tokens:
    """Without the function words at either end that belong to the rest of the clause."""

    def is_outside(token: Token) -> bool:
        return token.is_function_word and ratings[token] < _FAIRLY_SURE and not token.has(*_OPENING)

    def leads_on(token: Token) -> bool:
        return is_outside(token) or (token.is_function_word and token.has(*_OPENING) and not token.is_chinese)

    return list(dropwhile(is_outside, list(dropwhile(leads_on, reversed(run)))[::-1]))


def _is_topic(run: Tokens, clause: Tokens) -> bool:
    return content_words(run)[0] is content_words(clause)[0] and bool(having(run, Role.UNKNOWN, *NOUNS))


def _stands_apart(run: Tokens, clause: Tokens) -> bool:
    """Whether the words are a phrase. An unlisted word beside an edit's own may be part of it, as in 光晕."""
    before, is_last = clause[: clause.index(run[0])], run[-1] is clause[-1]
    if having(run, Role.NOT) or (
        not is_last and run[-1].has(Role.TOO, Role.ISNT, Role.LACK, Role.DEGREE, Role.LEADING)
    ):
        return False
    is_marked = any(token.is_function_word for token in (*before[-1:], run[0])) or having(run, Role.PHOTO)
    return bool(not content_words(before) or is_marked or (is_last and len(run) > 2) or run[-1].text.endswith("s"))


def _may_narrow(run: Tokens, clause: Tokens) -> bool:
    """Whether the words may name the one thing to change ("brighten the gazebo") or what it is to become."""
    last, before, after = run[-1], clause[: clause.index(run[0])], clause[clause.index(run[-1]) + 1 :]
    is_goal = having(clause, Role.RENAMING) or (last.is_chinese and having(before[-2:], *_GOALS))
    if is_goal or having(run, *VALUES) or having(before[-1:], Role.ONLY) or run[0].text == "with":
        return True
    is_whole = last.has(Role.PHOTO, Role.OCCASION) or (last.has(Role.WARES) and not run[0].has(Role.AGAINST))
    if is_whole or last.text.endswith(("s", "照", "的")):
        return False
    edits = {edit for word in (*before, *after) if names_edit(word) for edit in word.named_edits}
    is_local = any(has_region(vocabulary().tool_of[edit]) for edit in edits)
    if last.is_chinese:
        return is_local and bool(after) and not having([*run, *after[:2]], Role.PHOTO, *NOUNS)
    is_definite = run[0].text != "for" and any(token.text in ("the", "her", "his") for token in run[:2])
    return is_definite and (is_local or run[0].has(Role.AGAINST, Role.DETERMINER))


def _stand_in(run: Tokens, clause: Tokens) -> str:
    """An English subject or object leaves a pronoun."""
    is_noun = (run[0].has(Role.DETERMINER) or _is_topic(run, clause)) and not run[0].has(Role.LINK)
    return "them" if is_noun and run != clause and not any(token.is_chinese for token in clause) else ""
