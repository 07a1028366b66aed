"""Match a pattern with gaps, such as "take … out of the background", against the words of a request."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from photoagent_cli.planner.builtin.phrases import split_pattern
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.spelling import normalize, plain_forms
from photoagent_cli.planner.builtin.tokens import Tokens, having
from photoagent_cli.planner.builtin.vocabulary import ATOM

# Where some words start and end in the request.
Extent = tuple[int, int]
# What each gap and `<role>` of a pattern stood for, in order.
Captures = tuple[tuple[str, Extent], ...]
_Symbols = tuple[str, ...]

GAP = "…"
_SYMBOL = re.compile(rf"<\w+>|{ATOM.pattern}")
_OPTIONAL = re.compile(r"\[[^][]*]")
_NESTED = re.compile(r"\([^)]*\(")
# A choice inside an English word, as in "re(size|scale)".
_IN_WORD = re.compile(r"[a-z\d'][(\[]|[)\]][a-z\d']|[a-z\d][)\]][(\[][a-z\d]")
_PAUSE, _START, _END = ";", "^", "$"
_OPAQUE = (Role.QUOTE, Role.IMAGE_FILE, Role.SHEET_FILE, Role.FILE_NAME)


@cache
def pieces_of(pattern: str) -> tuple[tuple[_Symbols, ...], ...]:
    """Each piece's alternatives, the longest first."""
    return tuple(
        tuple(sorted((tuple(_SYMBOL.findall(phrase)) for phrase in piece), key=len, reverse=True))
        for piece in split_pattern(pattern)
    )


@cache
def _needed_words(pattern: str) -> tuple[frozenset[str], ...]:
    """Sets of words of which a match has at least one each. They rule out most patterns at little cost."""
    plain = _OPTIONAL.sub("", pattern)
    if "[" in plain or _NESTED.search(plain) or _IN_WORD.search(pattern):
        return ()
    parts = plain.replace("(", " (").replace(")", ") ")
    groups = (part.strip("()").split("|") for part in re.findall(r"\([^)]*\)|\S+", parts))
    firsts = ([next(filter(str.isalnum, _SYMBOL.findall(each)), "") for each in group] for group in groups)
    return tuple(frozenset(words) for words in firsts if all(words))


class Sentence:
    def __init__(self, typed: str, tokens: Tokens) -> None:
        self.tokens = tokens
        self.atoms = [atom for atom in ATOM.finditer(normalize(typed)) if atom[0] != "-"]
        # The token that each atom is part of.
        self.owners = [[each for each in tokens if each.start <= atom.start() < each.end] for atom in self.atoms]
        self.forms = [
            set() if having(owner, *_OPAQUE) else plain_forms(atom[0])
            for atom, owner in zip(self.atoms, self.owners, strict=True)
        ]
        self.words = set[str]().union(*self.forms)

    def find(self, pattern: str) -> Iterator[tuple[Extent, Captures]]:
        if any(map(self.words.isdisjoint, _needed_words(pattern))):
            return
        pieces = pieces_of(pattern)
        if not all(any(map(self._may_hold, piece)) for piece in pieces):
            return
        for first in range(len(self.atoms)):
            for after, captures in self._match((), pieces, first):
                if after > first:
                    yield self._extent(first, after), captures
                    break

    def _may_hold(self, symbols: _Symbols) -> bool:
        return all(symbol in self.words or not symbol.isalnum() for symbol in symbols)

    def _extent(self, first: int, after: int) -> Extent:
        return self.atoms[first].start(), self.atoms[after - 1].end()

    def _match(
        self, symbols: _Symbols, pieces: tuple[tuple[_Symbols, ...], ...], at: int
    ) -> Iterator[tuple[int, Captures]]:
        if symbols:
            for after in self._steps(symbols[0], at):
                is_captured = symbols[0] == GAP or symbols[0].endswith(">")
                own = ((symbols[0], self._extent(at, after)),) if is_captured else ()
                yield from ((end, own + rest) for end, rest in self._match(symbols[1:], pieces, after))
        elif pieces:
            for choice in pieces[0]:
                yield from self._match(choice, pieces[1:], at)
        else:
            yield at, ()

    def _steps(self, symbol: str, at: int) -> Iterator[int]:
        """Where the symbol may end if it starts at this atom."""
        if symbol in (_START, _END):
            side = self.owners[:at][::-1] if symbol == _START else self.owners[at:]
            beside = takewhile(lambda owner: not having(owner, Role.JOIN), side)
            if all(having(owner, Role.FILLER, Role.GREETING) and not having(owner, Role.ONLY) for owner in beside):
                yield at
        elif symbol == GAP:
            words = takewhile(lambda owner: having(owner, Role.AND) or not having(owner, Role.JOIN), self.owners[at:])
            yield from range(at + 1, at + 1 + len(list(words)))
        elif symbol == _PAUSE or symbol.endswith(">"):
            role = Role.JOIN if symbol == _PAUSE else Role(symbol.strip("<_>"))
            for token in having(self.owners[at], role) if at < len(self.atoms) else ():
                if token.start == self.atoms[at].start():
                    yield at + sum(token in owner for owner in self.owners[at:])
        elif at < len(self.atoms) and symbol in self.forms[at]:
            yield at + 1
