"""A clause as it is being read, and which of its words are accounted for."""

from dataclasses import dataclass, field
from typing import Any

from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import (
    NOUNS,
    VALUES,
    Token,
    Tokens,
    between,
    content_words,
    having,
    segment_of,
)


@dataclass
class Clause:
    """Tokens, and those of them that the reading has accounted for so far."""

    tokens: Tokens
    used: set[Token] = field(default_factory=set)
    # The words that named the edit. A value such as "4:5" can do that and still fill a slot.
    naming: set[Token] = field(default_factory=set)

    def free(self, *roles: Role) -> list[Token]:
        return [token for token in having(self.tokens, *roles) if token not in self.used]

    def leftover(self) -> list[Token]:
        """A value stays over until a slot takes it, even if it named the edit."""
        unused = (token for token in content_words(self.tokens) if token not in self.used)
        return [token for token in unused if token not in self.naming or token.has(*VALUES)]

    def before(self, token: Token) -> list[Token]:
        """The token just before this one, if there is any."""
        return list(self.tokens[: self.tokens.index(token)][-1:])

    def after(self, token: Token) -> list[Token]:
        return list(self.tokens[self.tokens.index(token) + 1 :][:1])

    def take(self, *roles: Role) -> Any:
        """The value of the first free token in one of these roles, tried in order."""
        for role in roles:
            for token in self.free(role):
                self.used.add(token)
                return token.roles[role]
        return None

    def describes_noun(self, token: Token) -> bool:
        """Whether the word qualifies a noun: "the red jacket" and 红色的外套, but not "make the jacket red"."""
        for following in self.tokens[self.tokens.index(token) + 1 :]:
            if not following.has(Role.OF, Role.ADJECTIVE) or following.text == "of":
                return following.has(*NOUNS, Role.UNKNOWN) and not following.has(Role.LOCATED)
        return False

    def qualifiers(self, *roles: Role) -> list[Token]:
        """The free words in these roles that say which thing is meant: "the striped shirt", 蓝色的衬衫, 除了红伞."""
        is_marked = having(self.tokens, Role.OF, Role.MAKE, Role.EXCEPT)
        words = [word for word in self.free(*roles) if word not in self.naming and self.describes_noun(word)]
        chinese = [word for word in having(words, Role.COLOR) if word.is_chinese and is_marked]
        return [word for word in words if word in chinese or having(self.before(word), Role.DETERMINER)]

    def same_segment(self, first: Token, second: Token) -> bool:
        return not having(between(self.tokens, first, second), Role.JOIN)

    def segment(self, token: Token) -> list[Token]:
        return segment_of(self.tokens, token)
