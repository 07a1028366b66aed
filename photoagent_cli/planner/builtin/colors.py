"""Colours of several words, such as "light brown" and "sage green"."""

from photoagent_cli.imaging.color_names import is_color, parse_color
from photoagent_cli.planner.builtin.tokens import Token, spelt


def shaded(color: str, share: float) -> str:
    """Mixed with that share of white, or of black if it is negative."""
    end = 255 if share > 0 else 0
    return "#" + bytes(round(value + (end - value) * min(abs(share), 1)) for value in parse_color(color)).hex()


def join_colors(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        while joined and token.has("color") and (color := _compound(joined[-1], token)):
            first = joined.pop()
            token = Token(spelt([first, token]), first.start, token.end, {"color": color}, token.uses)
        joined.append(token)
    return joined


def _compound(first: Token, second: Token) -> str | None:
    color: str = second.roles["color"]
    if is_color(name := first.text.replace("grey", "gray") + color):
        return name
    if first.has("shade"):
        return shaded(color, first.roles["shade"]) if first.roles["shade"] else color
    if first.has("color") and not first.has("hue") and second.has("hue") and not first.text.endswith("色"):
        return str(first.roles["color"])
    return None
