"""Clauses whose editing words order nothing: they tell what was done, what a site does, or what is feared."""

from collections.abc import Iterator

from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import (
    RECIPES,
    VALUES,
    Tokens,
    content_words,
    having,
    segment_of,
    span,
    text_of,
)
from photoagent_cli.planner.builtin.word_lists import word_list

_ASKING = (Role.SUBSET, Role.ONLY, Role.EXCEPT, Role.KEEP, Role.QUOTE, Role.CANNOT, Role.WISH)
_FAULTING = (Role.TOO, Role.LACK, Role.TONE, Role.NOT, Role.ISNT, Role.RESEMBLING)


def reports(tokens: Tokens) -> Iterator[Tokens]:
    """Each such clause that stands beside a request."""
    for at, first in enumerate(tokens):
        clause = segment_of(tokens, first) if not at or tokens[at - 1].has(Role.JOIN) else []
        if first in clause and 0 < len(content_words(clause)) < len(content_words(tokens)):
            is_report = _is_feared(clause, tokens[:at]) or _is_told(clause, {word.text for word in tokens[at:]})
            if having(clause, *_ASKING):
                continue
            if _is_past_aim(clause, tokens[:at]):
                yield span(tokens, [*segment_of(tokens, tokens[at - 2]), *clause])
            elif is_report:
                yield clause


def _is_feared(clause: Tokens, before: Tokens) -> bool:
    """Whether it is what the request is to prevent: "so that they don't look dull", "eBay crops them", 免得被压缩."""
    is_finite = any(word.text in ("will", "won't", "doesn't", "会") for word in clause[1:2])
    is_finite |= any(word.looks_plural for word in having(clause[1:-1][:1], Role.SIZING))
    is_of_site = is_finite and clause[0].has(*RECIPES, Role.REASON) and _names(clause[1:3], "says")
    # After a vague order it says what to do: "adjust them so that they aren't yellow".
    is_exact = having(before, *VALUES) or any(edit.anywhere for word in before for edit in word.named_edits)
    is_denied = having(before[-1:], Role.PURPOSE) and having(clause[1:], Role.DENYING, Role.ISNT)
    is_result = is_exact and is_denied and not _names(content_words(clause[:1]), "says")
    return bool(is_of_site or is_result or (having(before[1:][-1:], Role.FEARING) and _names(clause, "says")))


def _is_past_aim(clause: Tokens, before: Tokens) -> bool:
    """Whether it is what the speaker's own work was for: "I edited these so they look vintage"."""
    if not (having(before[1:][-1:], Role.PURPOSE) and having(clause[:2], Role.RESEMBLING)):
        return False
    # After "so", a plain quality may be a result that nobody wanted: "I shot them indoors so they look dark".
    is_aim = before[-1].text == "to" or _names(clause, "says")
    work = text_of(segment_of(before, before[-2]))
    return bool(is_aim and word_list("crafting").match(work)) and not _names(clause, "faults")


def _is_told(clause: Tokens, later: set[str]) -> bool:
    """Whether it tells how things stand: "I cropped them", 胶片拍的, "vintage watches", 有噪点没关系."""
    words = content_words(clause)
    if _is_label(clause) or (_names(words, "faults") and having(clause, Role.TOLERATING)):
        return True
    lead = clause[: clause.index(words[0])]
    is_past = words[0].text.endswith("ed") and any(word.text in ("i", "we", "i've", "we've") for word in lead[-2:])
    # In "they have a grey background, make it white", the next clause needs the noun.
    is_had = having(lead[:1], Role.PHOTO) and having(lead[1:2], Role.POSSESSING) and "it" not in later
    is_shot = clause[-1].text == "拍的" and not having(clause, Role.MAKE, Role.CHANGE)
    is_done = is_past or is_had or is_shot or having([*lead, words[0]], Role.REPORTING)
    return bool(is_done) and _names(words, "says") and not (_names(words, "faults") or having(clause, *_FAULTING))


def _is_label(clause: Tokens) -> bool:
    """Whether an editing word only describes goods: "square plates", 降噪耳机的图."""
    first, *rest = clause
    goods = [word for word in having(rest, Role.GOODS, Role.MENTION) if not word.has(Role.REGION)]
    others = [word for word in rest if word not in goods]
    is_bare = all(word.is_chinese and word.has(Role.UNKNOWN, Role.PART, Role.OF, Role.PHOTO) for word in others)
    is_wares = all(having(word.roles.get(Role.MENTION, [word]), Role.GOODS) for word in goods)
    return first.has(Role.LABELLING) and len(goods) == 1 and is_wares and is_bare


def _names(words: Tokens, kind: str) -> bool:
    return any(its == kind for word in words for _, its in word.uses)
