"""Tell an order from the words beside it that say who wants it, what for or when: "strip the GPS before we launch".

Those words speak of something outside the picture, so the whole clause would otherwise pass for a remark.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from photoagent_cli.plan.model import Plan
from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.interpret import Interpretation, interpret
from photoagent_cli.planner.builtin.parser import TooComplexError
from photoagent_cli.planner.builtin.spelling import normalize
from photoagent_cli.planner.builtin.tokens import Tokens
from photoagent_cli.planner.builtin.word_lists import word_list

# In words. Each try parses the rest of the clause, so this bounds the time.
_LONGEST_CLAUSE = 20


def adjuncts(words: Tokens, text: str) -> Iterator[Tokens]:
    """Each start or end of the clause without which the rest is an order. The shortest comes first."""
    plain, start, end = normalize(text), words[0].start, words[-1].end
    # "My boss says sepia, but just crop them."
    is_overruled = word_list("overruling").match(plain[end:].lstrip(" ,.;"))
    for at in range(1, len(words) if len(words) <= _LONGEST_CLAUSE else 0):
        head, tail = plain[start : words[at - 1].end], plain[words[-at].start : end]
        if not is_overruled and _is_head(head) and plan_ordered(text[words[at].start : end]):
            yield words[:at]
        is_tail = word_list("trailing").match(tail) and word_list("outside").search(tail)
        # "The same as my competitor's" names a model to follow.
        is_model = re.match(r"(like|as) (the|my|our) ", tail) and not word_list("relaying").search(tail)
        if is_tail and not is_model and plan_ordered(text[start : words[-at - 1].end]):
            yield words[-at:]


def plan_ordered(text: str) -> Plan | None:
    """The plan, if these words by themselves ask for an edit and find no fault."""
    with suppress(TooComplexError):
        reading = interpret(text, PlanHistory())
        is_complaint = any(each.adjustment.mood is Mood.COMPLAINT for each in reading.intents)
        is_clear = not (reading.questions or reading.reasons or is_complaint)
        return reading.plan if is_clear and (reading.plan.steps or reading.plan.output) else None
    return None


def _is_head(words: str) -> bool:
    outside, fronted, relaying = (word_list(key).pattern for key in ("outside", "fronted", "relaying"))
    party = rf"(?:(?:the|my|our) |我们?的?)?(?:(?:{outside}) ?的?){{1,3}}"
    head = rf"(?:{fronted}) ?{party}(?:{relaying})?|{party}(?:{relaying})"
    # 给海报加边框 may pick photos.
    is_party = re.fullmatch(head, words) and not word_list("printables").search(words)
    return bool(is_party or word_list("dates").fullmatch(words))


def named_parts(reading: Interpretation) -> list[str]:
    """What the plan's steps are to look for in the picture."""
    return [
        str(step.params[name]) for step in reading.plan.steps for name in ("target", "region") if name in step.params
    ]
