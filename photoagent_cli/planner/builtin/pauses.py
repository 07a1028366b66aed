"""Find where a comma may be missing: "brighten these they were shot in my garage", 人太小了裁紧一点."""

from collections.abc import Iterator
from itertools import pairwise

from photoagent_cli.planner.builtin.interpret import Interpretation
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.spelling import normalize
from photoagent_cli.planner.builtin.tokens import VALUES, Token, Tokens, content_words, having, text_of
from photoagent_cli.planner.builtin.word_lists import any_of, word_file

_LEADING = (Role.NOT, Role.ISNT, Role.WISH, Role.TO, Role.ONLY, Role.IF)


def spaces_as_pauses(text: str) -> str:
    """The request with a comma for each space between Chinese words (把电线p掉 调亮), and for each spaced hyphen."""
    for before, after in reversed(list(pairwise(tokenize(text)))):
        # Many put a space after any number, so there it is a pause only before a new subject: 裁成4:5 横的不用动.
        is_ended = (
            before.is_chinese
            or before.has(Role.FILE_NAME)
            or text.startswith("的", after.end)
            or "的" in after.text[1:]
        )
        is_gap = text[before.end : after.start] == " " and is_ended and after.is_chinese
        # "The man - in the red hat" is one thing, and "800 - 1200" one range.
        is_attached = before.has(Role.NUMBER, *VALUES) or after.has(Role.LINK, Role.DETERMINER, Role.LOCATED)
        is_attached = is_attached or after.text.startswith("with") or text.endswith("的")
        is_gap |= text[before.end : after.start] == " - " and not is_attached
        if is_gap and not having((before, after), Role.JOIN, Role.QUOTE, Role.COLON, Role.CAPTION, Role.SAYING):
            text = text[: before.end] + ("，" if after.is_chinese else ", ") + text[after.start :]
    return text


def with_pauses(reading: Interpretation) -> Iterator[tuple[str, bool]]:
    """The request with a comma at each likely place in a clause that was not understood, and whether it is sure."""
    text, plain = reading.instruction, normalize(reading.instruction)
    for clause in (each.clause for each in reading.questions if not each.is_understood):
        # 红色不够 | 鲜艳 would hide that one hue is meant.
        if _may_pick(clause, text) or having(clause[:1], Role.CANNOT):
            continue
        opens, closes, subjects = (any_of(word_file("pauses")[key]) for key in ("opens", "closes", "subjects"))
        ends = {found.end() for found in closes.finditer(plain)}
        for last, first in pairwise(content_words(clause)):
            for before, after in pairwise(word for word in clause if last.start <= word.start <= first.start):
                is_cued = before.end in ends or opens.match(plain, after.start)
                if is_cued and not _goes_on(before, after):
                    is_sure = bool(subjects.match(plain, after.start)) and not before.has(Role.RELATIVE, Role.LINK)
                    yield text[: before.end] + ("，" if after.is_chinese else ",") + text[before.end :], is_sure


def _may_pick(clause: Tokens, text: str) -> bool:
    """Whether a comma could cut a restriction off from its order: "only the shoes: …", 调亮一下我昨天拍的."""
    said = text_of([word for word in clause if not word.has(Role.JOIN)])
    # A parsed clause holds only the parts of a limiting phrase.
    typed = [word for word in tokenize(text) if clause[0].start <= word.start < clause[-1].end]
    is_limited = having([*clause, *typed], Role.RESTRICTED, Role.LIMITING, Role.EXCEPT, Role.COLON)
    return bool(is_limited) or (said.endswith("的") and not said.endswith("用的"))


def _goes_on(before: Token, after: Token) -> bool:
    """Whether the words after the gap may tell which photos or things: "the mugs I sold", 修过了的."""
    is_relative = before.looks_plural and after.first_word in ("i", "we", "they") and before.text != "pls"
    is_attached = (before.text.endswith("的") and not after.has(Role.NARRATOR)) or after.has(Role.OF, Role.FORMAT)
    # "We never crop them".
    is_lead = before.has(*_LEADING) or before.text in ("i", "we") or before.text.endswith("ly")
    is_apart = before.has(Role.SUBSET, Role.JOIN) or after.has(Role.JOIN)
    return is_relative or is_attached or (is_lead and not before.is_chinese) or is_apart
