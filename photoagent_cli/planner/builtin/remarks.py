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
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.second_reader import second_opinion
from photoagent_cli.planner.builtin.subsets import mark_subsets
from photoagent_cli.planner.builtin.tokens import NOUNS, VALUES, Token, Tokens, content_words, having
from photoagent_cli.planner.builtin.vocabulary import vocabulary

# How sure the reader must be that a word asks for nothing, in the order tried.
_LEVELS = (0.5, 0.3, 0.75, 0.15)
_SURE_OF_CLAUSE = 0.4
_SURE_OF_EDITING_WORD = 0.6
_SURE_OF_MEASURE = 0.85
_VERY_SURE = 0.9
_TORN = 0.25

_NEVER = (
    *(Role.ONLY, Role.EXCEPT, Role.KEEP, Role.SKIP, Role.IF, Role.SUBSET_HEAD, Role.PARTITIVE, Role.OTHERS),
    *(Role.PHOTO_NAME, Role.QUOTE, Role.IMAGE_FILE, Role.LUT_FILE, Role.FONT_FILE, Role.SHEET_FILE, Role.FILE_NAME),
    *(Role.REMOVE, Role.CHANGE, Role.RENAMING, Role.BOX, Role.CODE, Role.DATE, Role.RECIPE, Role.RESTRAINT, Role.HINTING),
)
_EDITING = (*DIRECTING, Role.COLOR, Role.PLACE, Role.REGION, Role.CANNOT, Role.MAKE, Role.RECIPE_FALLBACK, Role.LETTERING)
_OPENING = (Role.DETERMINER, Role.LINK, Role.OF, Role.DEMONSTRATIVE, Role.POSSESSIVE, Role.RESEMBLING)

Chances = dict[Token, float]


def ways_to_shorten(instruction: str) -> Iterator[tuple[Rewrite, ...]]:
    """Sets of words to leave out, the likeliest first."""
    chances, idle = _chances(instruction), second_opinion(instruction).idle
    clauses = [list(words) for is_pause, words in groupby(chances, _is_pause) if not is_pause]
    for level in _LEVELS:
        found = [(clause, run) for clause in clauses for run in _idle_runs(clause, chances, level)]
        # Two topics divide the photos between them: "the mugs brighter, the plates warmer".
        topics = [run for clause, run in found if run != clause and _is_topic(run, clause)]
        # Half of a remark would be read as an edit: the 暗 of 暗色主题.
        left = {word for _, run in found for word in run}
        is_torn = any(word not in left and names_edit(word) and idle[word.start] > _TORN for clause, _ in found for word in clause)
        if found and len(topics) < 2 and not is_torn:
            yield tuple(Rewrite(run[0].start, run[-1].end, _stand_in(run, clause)) for clause, run in found)


def _is_pause(token: Token) -> bool:
    return token.has(Role.JOIN, Role.COLON)


def _chances(instruction: str) -> Chances:
    """The reader's rating of each token, or -1 for one that must stay."""
    tokens, idle = tokenize(instruction), second_opinion(instruction).idle
    subsets = having(mark_subsets(tokens), Role.SUBSET)

    targets = _targets(tokens)

    def must_stay(token: Token) -> bool:
        is_editing = token.has(*_EDITING) or names_edit(token)
        least = _SURE_OF_MEASURE if token.has(*VALUES, Role.NUMBER) else _SURE_OF_EDITING_WORD * is_editing
        picks = any(subset.start <= token.start < subset.end for subset in subsets)
        # "They're only previews" restricts nothing.
        is_modest = token.has(Role.ONLY) and having(tokens[: tokens.index(token)][-1:], Role.STATE)
        restricts = token.has(*_NEVER) and not (is_modest and idle[token.start] > _SURE_OF_CLAUSE)
        return picks or restricts or token in targets or (idle[token.start] < least and not token.is_function_word)

    return {token: -1 if must_stay(token) else idle[token.start] for token in tokens}


def _targets(tokens: Tokens) -> set[Token]:
    """The words that say what to remove, spare or add: those after such a verb, and the rest of its list."""
    found: set[Token] = set()
    for at, verb in enumerate(tokens):
        if verb.has(Role.REMOVE, Role.EXCEPT, Role.KEEP) and not verb.is_function_word:
            words = list(takewhile(lambda token: not token.has(Role.STOP, Role.PURPOSE, Role.STATE), tokens[at + 1 :]))
            if having(content_words(words)[:3], Role.THING, Role.UNKNOWN, Role.ADJECTIVE):
                found.update(words)
        elif verb.has(Role.ADD, Role.BESIDES):
            found.update(having(content_words(tokens[at + 1 : at + 3])[:1], Role.THING, Role.GOODS))
    return found


def _idle_runs(clause: Tokens, chances: Chances, level: float) -> Iterator[Tokens]:
    """The whole clause if it is a remark, and otherwise the phrases in it that ask for nothing."""
    words = content_words(clause)
    # "The bin is ugly" may ask for something.
    is_of_thing = any(word.has(Role.THING, Role.SKY, Role.CAPTION) and not word.has(Role.GOODS, Role.OCCASION) for word in words)
    least = _VERY_SURE if is_order(clause) or having(clause, Role.CANNOT) or (is_of_thing and having(clause, Role.STATE, Role.CLOSING)) else max(level, _SURE_OF_CLAUSE)
    if words and fmean(chances[word] for word in words) >= least and min(chances[word] for word in clause) >= 0:
        yield clause
        return
    for is_idle, group in groupby(clause, lambda token: chances[token] >= level * (not token.is_function_word)):
        run = _trimmed(list(group), chances) if is_idle else []
        if run and content_words(run) != words and _is_phrase(run, clause) and not _may_be_region(run, clause):
            yield run


def _trimmed(run: Tokens, chances: Chances) -> Tokens:
    """Without the function words at either end that belong to the rest of the clause."""

    def is_outside(token: Token) -> bool:
        return token.is_function_word and chances[token] < _SURE_OF_CLAUSE and not token.has(*_OPENING)

    run = list(dropwhile(is_outside, run))
    while run and (is_outside(run[-1]) or (run[-1].has(*_OPENING) and run[-1].is_function_word and not run[-1].is_chinese)):
        run.pop()
    return run if content_words(run) else []


def _is_topic(run: Tokens, clause: Tokens) -> bool:
    return content_words(run)[0] is content_words(clause)[0] and bool(having(run, Role.UNKNOWN, *NOUNS))


def _is_phrase(run: Tokens, clause: Tokens) -> bool:
    """Whether the words stand apart. An unlisted word beside an edit's own may be part of it, as in 光晕."""
    before, after = clause[: clause.index(run[0])], clause[clause.index(run[-1]) + 1 :]
    if having(run, Role.NOT) or (after and run[-1].has(Role.TOO, Role.ISNT, Role.LACK, Role.DEGREE, Role.LEADING)):
        return False
    # With no noun after it, 的 makes "the ones that": 售罄的调暗.
    rest = content_words(after)[:1]
    is_headless = run[-1].is_chinese and having([run[-1], *after[:1]], Role.OF) and not having(after[:2], Role.PHOTO)
    if is_headless and any(kind in ("says", "less") and not word.has(*NOUNS) for word in rest for _, kind in word.uses):
        return False
    is_long_tail = run[-1] is clause[-1] and len(run) > 2
    is_marked = any(token.is_function_word for token in (*before[-1:], run[0])) or having(run, Role.PHOTO)
    return bool(not content_words(before) or is_marked or is_long_tail)


def _may_be_region(run: Tokens, clause: Tokens) -> bool:
    """Whether the words may name the one thing to change, as in "brighten the gazebo"."""
    last = run[-1]
    if not any(token.text == "the" for token in run[:2]) or run[0].text == "for" or last.has(Role.PHOTO, Role.OCCASION, Role.WARES) or last.text.endswith("s"):
        return False
    edits = {edit for word in clause if word not in run and names_edit(word) for edit in word.named_edits}
    return any(has_region(vocabulary().tool_of[edit]) for edit in edits)


def _stand_in(run: Tokens, clause: Tokens) -> str:
    """An English subject or object leaves a pronoun."""
    is_noun = run[0].has(Role.DETERMINER) or _is_topic(run, clause)
    is_english = not any(token.is_chinese for token in clause)
    return "them" if is_english and run != clause and is_noun and not run[0].has(Role.LINK) else ""
