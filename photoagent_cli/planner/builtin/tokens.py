"""Tokens: the phrases of a request, each with all that it may mean."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

from photoagent_cli.planner.builtin.phrases import NAMING, EditRule
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.vocabulary import Use

# Words in these roles shape a clause but ask for nothing, so a reading may pass over them.
FUNCTION_ROLES = frozenset(
    {
        Role.FILLER,
        Role.PHOTO,
        Role.DETERMINER,
        Role.LINK,
        Role.OF,
        Role.TO,
        Role.FROM,
        Role.MAKE,
        Role.CHANGE,
        Role.WISH,
        Role.LIKING,
        Role.AGAIN,
        Role.INSTEAD,
        Role.JOIN,
        Role.GREETING,
        Role.STATE,
        Role.GENERATE,
        Role.ALSO,
        Role.AFRESH,
        Role.AS_NEEDED,
        Role.PICKING,
    }
)
NOUNS = (Role.THING, Role.GOODS, Role.REGION)
# These roles count only in a phrase about which photos, or what they are for. Elsewhere they are passed over.
CONTEXTUAL_ROLES = frozenset(
    {
        Role.OCCASION,
        Role.PHOTO_KIND,
        Role.SCENE,
        Role.CONDITION,
        Role.COMPARISON,
        Role.HAVING,
        Role.RELATIVE,
        Role.RELATIVE_TAIL,
        Role.IF,
        Role.EVERY,
        Role.DEMONSTRATIVE,
        Role.POSSESSIVE,
        Role.RECIPE_CUE,
        Role.ORIGIN,
        Role.SIZING,
        Role.OPENS_REASON,
        Role.CLOSES_REASON,
        Role.MENDING,
        Role.NARRATOR,
        Role.BADGE,
        Role.LETTERING,
        Role.UNSPOKEN,
        Role.REMARK,
        Role.BESIDES,
        Role.REQUESTING,
        Role.HINTING,
        Role.LIMITING,
        Role.AGREEING,
        Role.REPORTING,
        Role.FILING,
    }
)
RECIPES = (Role.RECIPE, Role.RECIPE_FALLBACK, Role.RECIPE_HINT)
MEASURES = (Role.WIDTH_HEIGHT, Role.RATIO, Role.PIXELS, Role.BYTES, Role.DEGREES, Role.TIMES)
VALUES = (
    *MEASURES,
    Role.QUOTE,
    Role.IMAGE_FILE,
    Role.LUT_FILE,
    Role.FONT_FILE,
    Role.SHEET_FILE,
    Role.FILE_NAME,
    Role.DPI,
    Role.FORMAT,
    Role.BOX,
)


@dataclass(frozen=True, eq=False)
class Token:
    # In lower case and Simplified characters; a quotation is exactly as typed.
    text: str
    start: int
    end: int
    roles: dict[Role, Any] = field(default_factory=dict)
    uses: tuple[Use, ...] = ()
    # For a phrase that means something only to certain edits: what the other edits read in its place.
    parts: tuple["Token", ...] = ()

    def has(self, *roles: Role) -> bool:
        return not self.roles.keys().isdisjoint(roles)

    @cached_property
    def is_function_word(self) -> bool:
        return not FUNCTION_ROLES.isdisjoint(self.roles) and not self.has(Role.TOO, Role.NOT, Role.ISNT)

    @cached_property
    def named_edits(self) -> set[EditRule]:
        """The edits that this phrase, or some part of it, can name."""
        return {edit for edit, kind in self.uses if kind in NAMING}.union(*(part.named_edits for part in self.parts))

    @property
    def is_chinese(self) -> bool:
        return not self.text.isascii()

    @property
    def first_word(self) -> str:
        """Nothing for a line break, which is a token too."""
        return "".join(self.text.split()[:1])

    @property
    def last_word(self) -> str:
        return "".join(self.text.split()[-1:])

    @property
    def looks_plural(self) -> bool:
        return self.text.endswith("s") and not self.text.endswith(("ss", "'s", "us", "lens", "canvas"))


Tokens = Sequence[Token]


def as_read_by(edit: EditRule, tokens: Tokens) -> list[Token]:
    """Split the phrases that this edit does not know: to most edits "crop to" is "crop" and "to"."""
    return _split(tokens, lambda token: all(owner is not edit for owner, _ in token.uses))


def without_context(tokens: Tokens) -> list[Token]:
    """Split the phrases that had a meaning only in a context that they did not get: 偏亮 is 偏 and 亮."""
    return _split(tokens, lambda token: not token.uses and token.roles.keys() <= CONTEXTUAL_ROLES)


def _split(tokens: Tokens, should_split: Callable[[Token], bool]) -> list[Token]:
    result: list[Token] = []
    for token in tokens:
        result += _split(token.parts, should_split) if token.parts and should_split(token) else [token]
    return result


def having(tokens: Iterable[Token], *roles: Role) -> list[Token]:
    return [token for token in tokens if not token.roles.keys().isdisjoint(roles)]


def content_words(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if not token.is_function_word]


def between(tokens: Tokens, first: Token, second: Token) -> list[Token]:
    left, right = sorted((first.start, second.start))
    return [token for token in tokens if left < token.start < right]


def segment_of(tokens: Tokens, token: Token) -> list[Token]:
    """The tokens from the pause before this one to the pause after it."""
    at = tokens.index(token)
    start = next((each + 1 for each in reversed(range(at)) if tokens[each].has(Role.JOIN)), 0)
    end = next((each for each in range(at + 1, len(tokens)) if tokens[each].has(Role.JOIN)), len(tokens))
    return [word for word in tokens[start:end] if not word.has(Role.JOIN)]


def span(tokens: Tokens, chosen: Tokens) -> list[Token]:
    """From the first chosen token to the last, with all that lies between."""
    return [token for token in tokens if chosen[0].start <= token.start <= chosen[-1].start] if chosen else []


def text_of(tokens: Tokens) -> str:
    gaps = [" " * (after.start > before.end) for before, after in pairwise(tokens)]
    return "".join(gap + token.text for gap, token in zip(["", *gaps], tokens, strict=False))
