"""Names for the output files: "rename by date", "name them SKU_1, SKU_2 and so on", "add -web to the names"."""

import re

from photoagent_cli.plan.model import literal
from photoagent_cli.planner.builtin.clause import Clause
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, Token, having, segment_of

_SERIES = re.compile(
    r"(?P<stem>(?:[A-Za-z0-9_-]*?|(?<=[为成按:： ])[\w-]*?))(?P<one>0*1)(?:\.\w{3,4})?"
    r"(?:(?:\s*[,，、 ]\s*(?:(?P=stem)0*|0+)[2-9](?![\dx:]| ?[KkMm][Bb])(?:\.\w{3,4})?)+|[,，、] ?2[,，、] ?3\b(?!:))"
    r"(?:[\s,，、]*(?:\.{2,}|…+))?"
)
_WORD = re.compile(
    r"(?<=[为成 ])[\u3400-\u9fff]+[_-]\d+|"
    r"[A-Za-z0-9_{}@-]+#*(?:\.[A-Za-z0-9_{}-]+)*|(?<=[为成缀])[\u3400-\u9fff]+?(?=[加和\W\d_a-zA-Z]|$)"
)
_PLACEHOLDER = re.compile(r"\{(\w+)\}|(?<=[_-])(0*1)$|(0+1|#+)$|^0*1-\d+$")
_VARIABLES = {"n": "index", "number": "index", "name": "stem", "original": "stem", "w": "width", "h": "height"}
_COUNTER = "${index:03}"


def mark_file_names(tokens: list[Token], typed: str) -> list[Token]:
    """Read a name that follows a word for renaming as if it were in quotes."""
    for cue in having(tokens, Role.RENAMING):
        if cue not in tokens:
            continue
        segment = segment_of(tokens, cue)
        if series := _SERIES.search(typed):
            tokens = _replaced(tokens, series, literal(series["stem"]) + _counter(series["one"]))
        # Beside a sheet, the words name its columns.
        for word in (
            () if having(segment, Role.SHEET_FILE) else _WORD.finditer(typed, segment[0].start, segment[-1].end)
        ):
            inside = [token for token in tokens if word.start() < token.end and token.start < word.end()]
            if _is_name(word[0], inside, follows_cue=word.start() > cue.start):
                tokens = _replaced(tokens, word, _PLACEHOLDER.sub(_variable, literal(word[0])))
    return tokens


def _is_name(word: str, inside: list[Token], *, follows_cue: bool) -> bool:
    if not inside or having(inside, Role.QUOTE, Role.FILE_NAME, Role.SHEET_FILE, Role.RENAMING):
        return False
    if re.search(r"[_{@#]|^-\w|\w-$|-\d", word):
        return True
    is_plain = all(
        token.has(Role.UNKNOWN, Role.GUESS, Role.OCCASION, Role.NUMBER, Role.COLOR, *NOUNS) for token in inside
    )
    return follows_cue and is_plain and not having(inside, Role.NAME_PART, Role.COMPARISON) and not word.isdigit()


def _variable(match: re.Match[str]) -> str:
    return f"${{{_VARIABLES.get(match[1], match[1])}}}" if match[1] else _counter(match[0].partition("-")[0])


def _counter(one: str) -> str:
    return "${index}" if one == "1" else f"${{index:0{len(one)}}}"


def _replaced(tokens: list[Token], match: re.Match[str], template: str) -> list[Token]:
    name = Token(match[0], *match.span(), {Role.FILE_NAME: template})
    others = [token for token in tokens if token.end <= name.start or token.start >= name.end]
    return sorted([*others, name], key=lambda token: token.start)


def take_file_name(clause: Clause) -> str | None:
    """A name from its parts, in the order said. Where they would not tell two photos apart, a counter follows."""
    name = take_name_parts(clause)
    if name is None or re.search(r"\$\{(index|stem|hash)", name):
        return name
    # "Put the width in the name" keeps the rest of it.
    return f"{name}-{_COUNTER}" if "${date}" in name else f"${{stem}}-{name}" if name.startswith("${width}") else name


def take_name_parts(clause: Clause) -> str | None:
    words = clause.free(Role.QUOTE, Role.FILE_NAME, Role.NAME_PART)
    clause.used.update(words)
    if any("${index" in word.roles.get(Role.FILE_NAME, "") for word in words):
        words = [word for word in words if word.roles.get(Role.NAME_PART) != _COUNTER]
    name = ""
    for word in words:
        part = word.roles.get(Role.FILE_NAME) or word.roles.get(Role.NAME_PART) or literal(word.roles[Role.QUOTE])
        if part not in name and not ("${index" in part and "${index" in name):
            name += "-" * bool(name and name[-1] not in "-_ " and part[0] not in "-_ ") + part
    return name or None


def take_affix(clause: Clause, *, is_suffix: bool) -> str | None:
    """The photo's own name with a prefix or suffix. Quoted text is joined as it is, and other parts with a hyphen."""
    is_quoted = bool(clause.free(Role.QUOTE))
    if not (affix := re.sub(r"-?\$\{stem\}", "", take_name_parts(clause) or "")):
        return None
    gap = "" if is_quoted or affix[0 if is_suffix else -1] in "-_@" else "-"
    return f"${{stem}}{gap}{affix}" if is_suffix else f"{affix}{gap}${{stem}}"
