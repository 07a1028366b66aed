"""Colours of several words, such as "light brown" and "sage green"."""

from photoagent_cli.imaging.color_names import is_color, parse_color, product_color
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import Token, having, text_of


def shade(color: str, share: float, *, is_product: bool = False) -> str:
    """Mix a colour with a share of white, or of black if the share is negative."""
    end = 255 if share > 0 else 0
    return (
        "#"
        + bytes(
            round(value + (end - value) * min(abs(share), 1))
            for value in (product_color if is_product else parse_color)(color)
        ).hex()
    )


def join_colors(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        if token.has(Role.COLOR) and any(character in "#(2" for character in token.text):
            joined = _without_name(joined)
        # "Make the snow white" has one colour.
        is_noun = having(joined[-1:], Role.NOUN_TOO) and having(joined[-3:-2], Role.MAKE) and joined[-2].text == "the"
        while joined and not is_noun and token.has(Role.COLOR) and (color := _compound(joined[-1], token)):
            first = joined.pop()
            solid = {Role.SOLID: True} if first.has(Role.SOLID) else {}
            token = Token(text_of([first, token]), first.start, token.end, {Role.COLOR: color} | solid, token.uses)
        joined.append(token)
    return joined


def _without_name(before: list[Token]) -> list[Token]:
    """Drop a colour's name that its code then spells out: "white (#fff)"."""
    end = len(before) - any(token.text == "(" for token in before[-1:])
    is_named = end > 0 and before[end - 1].has(Role.COLOR) and before[end - 1].text[0].isalpha()
    return before[: end - 1] if is_named else before


def _compound(first: Token, second: Token) -> str | None:
    color: str = second.roles[Role.COLOR]
    if is_color(name := first.text.replace("grey", "gray") + color) or (
        first.text == "pale" and is_color(name := f"light{color}")
    ):
        return name
    if first.has(Role.SHADE):
        return shade(color, first.roles[Role.SHADE]) if first.roles[Role.SHADE] else color
    if first.has(Role.COLOR) and not first.has(Role.HUE) and second.has(Role.HUE) and not first.text.endswith("色"):
        return str(first.roles[Role.COLOR])
    return None
