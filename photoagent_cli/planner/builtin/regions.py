"""Which part of the picture a clause is about."""

from typing import Any

from photoagent_cli.planner.builtin.clause import Clause
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.slots import fill
from photoagent_cli.planner.builtin.tokens import NOUNS, Token, between, having, span, text_of


def take_region(clause: Clause) -> dict[str, Any]:
    """The `region` parameter, and `target` for "everything except the cat". Words that do not fit stay free."""
    if box := clause.take(Role.BOX):
        return {"region": box}
    nouns = [token for token in clause.free(*NOUNS) if token not in clause.naming and not token.has(Role.HUE)]
    if not nouns and (half := fill("half", clause)):
        return {"region": half}
    if not nouns or _is_the_object(clause, nouns):
        return {}
    region = _named(clause, nouns)
    if region is None:
        return {}
    if not clause.free(Role.EXCEPT):
        return {"region": region}
    clause.used.update(clause.free(Role.EXCEPT))
    if region == "background":
        return {"region": "subject"}
    return {"region": "background"} | ({} if region == "subject" else {"target": region})


def _named(clause: Clause, nouns: list[Token]) -> str | None:
    regions = {token.roles[Role.REGION] for token in having(nouns, Role.REGION)}
    if regions == {"subject", "face"}:
        regions = {"face"}
    phrase = span(clause.tokens, nouns)
    is_plain = len(regions) == 1 and not clause.free(Role.PLACE) and not having(phrase, Role.JOIN)
    # "The woman's face" is a face, but "the woman in the background" is not the background.
    if is_plain and (regions == {"face"} or all(token.has(Role.REGION, Role.SCENERY) for token in nouns)):
        # "The busy background".
        clause.used.update(nouns, clause.qualifiers(Role.ADJECTIVE) if regions == {"background"} else ())
        return str(regions.pop())
    if [token.text for token in phrase[:2]] == ["background", "behind"]:
        clause.used.update(phrase)
        return "background"
    if regions - {"face"} and having(phrase, Role.JOIN):
        return None
    colors = [word for word in clause.qualifiers(Role.COLOR) if word.start < nouns[0].start]
    if (
        len(nouns) == 1
        and not colors
        and nouns[0].has(Role.WARES)
        and not nouns[0].has(Role.RESTRICTED)
        and not (clause.free(Role.PLACE, Role.ADJECTIVE) or _is_worn(nouns[0], clause))
    ):
        clause.used.update(nouns)
        return "subject"
    if thing := fill("thing", clause):
        return str(thing)
    if all(token.has(Role.GOODS) for token in nouns) and not having(phrase, Role.JOIN, Role.STATE, Role.MAKE):
        clause.used.update(colors, nouns)
        return text_of(span(clause.tokens, [*colors, *nouns]))
    return None


def _is_worn(noun: Token, clause: Clause) -> bool:
    """Whether somebody wears it: in a photo of "her dress", the subject is the whole person."""
    return any(token.text in ("his", "her", "their", "my") for token in clause.before(noun))


def _is_the_object(clause: Clause, nouns: list[Token]) -> bool:
    """Whether the noun is the verb's object ("remove the red car") and not a region ("remove the red from the car")."""
    words = sorted(clause.naming, key=lambda token: token.start)
    if not words:
        return False
    word, noun = words[0], nouns[0]
    is_linked = bool(having([*between(clause.tokens, word, noun), noun], Role.LINK, Role.FROM, Role.TO, Role.LOCATED))
    has_article = any(token.text in ("a", "an") and token.start < word.start for token in clause.tokens)
    if (word.has(Role.COLOR) or (has_article and not noun.has(Role.REGION))) and clause.describes_noun(word):
        return True
    if not having(clause.tokens, Role.REMOVE):
        return False
    if word.start < noun.start:
        return not is_linked
    # "Remove skin blemishes" and 去掉脸上的阴影 name a place first; "remove man brighten photo" does not.
    return not noun.is_chinese and (is_linked or not noun.has(Role.REGION))
