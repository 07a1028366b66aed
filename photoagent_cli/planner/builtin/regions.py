"""Which part of the picture a clause is about."""

from photoagent_cli.planner.builtin.slots import Clause, fill
from photoagent_cli.planner.builtin.tokens import NOUNS, Token, between, having, spelt, stretch


def take_region(clause: Clause) -> dict[str, str]:
    """The `region` parameter, and `target` for "everything except the cat". Words that do not fit stay free."""
    nouns = [token for token in clause.free(*NOUNS) if token not in clause.naming]
    if not nouns or _is_the_object(clause, nouns):
        return {}
    region = _named(clause, nouns)
    if region is None:
        return {}
    if not clause.free("except"):
        return {"region": region}
    clause.used.update(clause.free("except"))
    if region == "background":
        return {"region": "subject"}
    return {"region": "background"} | ({} if region == "subject" else {"target": region})


def _named(clause: Clause, nouns: list[Token]) -> str | None:
    regions = {token.roles["region"] for token in having(nouns, "region")}
    phrase = stretch(clause.tokens, nouns)
    is_plain = len(regions) == 1 and not clause.free("place") and not having(phrase, "join")
    # "The woman's face" is a face, but "the woman in the background" is not the background.
    if is_plain and (regions == {"face"} or all(token.has("region", "scenery") for token in nouns)):
        clause.used.update(nouns)
        return str(regions.pop())
    if regions - {"face"} and having(phrase, "join"):
        return None
    if thing := fill("thing", clause):
        return str(thing)
    if all(token.has("goods") for token in nouns) and not having(phrase, "join"):
        clause.used.update(nouns)
        return spelt(nouns)
    return None


def _is_the_object(clause: Clause, nouns: list[Token]) -> bool:
    """True for "remove the red car" and "remove the man in red", but not for "remove the red from the car"."""
    words = sorted(clause.naming, key=lambda token: token.start)
    if not words:
        return False
    word, noun = words[0], nouns[0]
    is_linked = bool(having(between(clause.tokens, word, noun), "link", "from", "to"))
    if word.has("color") and clause.describes_noun(word):
        return True
    if not having(clause.tokens, "remove"):
        return False
    return not is_linked if word.start < noun.start else is_linked and not noun.is_chinese
