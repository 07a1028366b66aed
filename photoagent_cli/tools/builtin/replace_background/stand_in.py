"""The gradient that stands in for a scene that could not be generated."""

import re

from photoagent_cli.imaging.color_names import RGB, color_names, parse_color

# Top to bottom. The first match wins, so the time of day comes before the place.
_MOODS = {
    r"sunset|sunrise|dusk|dawn|golden hour|日落|夕阳|黄昏|晚霞|日出": ("#6f6aa8", "#f09a7e", "#fbd9a0"),
    r"night|starry|galaxy|neon|夜|星空|霓虹": ("#0b1230", "#33407a"),
    r"snow|winter|marble|雪|冬|大理石": ("#dbe4ee", "#fafbfc"),
    r"autumn|desert|秋|沙漠": ("#f3dcb2", "#c98a4b"),
    r"beach|\bsea|ocean|lake|pool|海|湖|沙滩": ("#a9d6f2", "#7cc4d4", "#efe0c0"),
    r"forest|garden|grass|meadow|jungle|\bpark|leaves|森林|花园|草|公园": ("#dcebcb", "#6f9a62"),
    r"\bsky|cloud|mountain|天空|蓝天|云|山": ("#8fbfe8", "#eaf3fa"),
    r"wood|kitchen|\bcaf[eé]|table|room|木|厨房|咖啡|桌|客厅": ("#f1e7d8", "#b98f63"),
}
_STUDIO = ("#f4f4f4", "#cfd1d4")


def colors_for(prompt: str) -> list[RGB]:
    words = prompt.casefold()
    if mood := next((stops for pattern, stops in _MOODS.items() if re.search(pattern, words)), None):
        return [parse_color(stop) for stop in mood]
    names = color_names()
    terms = re.findall(r"[a-z]+", words) + [name for name in names if not name.isascii() and f"{name}色" in words]
    return [names[term] for term in terms if term in names][:3] or [parse_color(stop) for stop in _STUDIO]
