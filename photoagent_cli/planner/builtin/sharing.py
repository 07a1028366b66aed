"""What neighbouring clauses share: a verb ("more contrast and brightness"), an amount, or a region."""

from dataclasses import replace
from itertools import takewhile

from photoagent_cli.planner.builtin.direction import DIRECTING
from photoagent_cli.planner.builtin.intents import NUDGE, Intent, read_intent
from photoagent_cli.planner.builtin.move import Mood
from photoagent_cli.planner.builtin.standing import Standing, has_region
from photoagent_cli.planner.builtin.tokens import NOUNS, Token, Tokens, between, content, having
from photoagent_cli.planner.builtin.vocabulary import vocabulary

_VERBS = (*DIRECTING, "state", "make", "change", "wish", "liking")


def read_sharing(tokens: Tokens, start: int, end: int, standing: Standing) -> Intent | None:
    """Read tokens[start:end], borrowing a neighbour's verb if it has none of its own."""
    clause = tokens[start:end]
    if start and tokens[start - 1].has("purpose") and tokens[start - 1].has("wish"):
        # What follows "so that" is wanted, however it is put.
        wished = read_intent([replace(tokens[start - 1], roles={"wish": True}, uses=()), *clause], standing)
        return wished and replace(wished, tokens=clause)
    own = read_intent(clause, standing, follows_look=_ends_with_look(tokens[:start]))
    if own and _is_wanted_too(own, tokens[:start]):
        return None
    if own and (cue := _cue_after(own, tokens[end:])):
        meant = read_intent([*clause[:-1], cue], standing)
        return meant and replace(meant, tokens=clause)
    if own and (background := _background_meant(own, tokens[:start])):
        meant = read_intent([background, *clause], standing)
        return meant and replace(meant, tokens=clause)
    # 把 only brings the object forward: the verb of 把饱和度和亮度都提高 is still to come.
    words = [part for token in clause for part in (token, *token.parts) if not token.has("fronting")]
    if not content(clause) or having(words, *_VERBS, "signed"):
        return own
    # Without a pause, only quantities form a list: 提高亮度对比度.
    if start and not tokens[start - 1].has("join") and not (own and set(own.words.values()) == {"names"}):
        return own
    verb = _verb_before(tokens, start) or _verb_after(tokens, end)
    if having(verb, "not") and having(clause, "only"):
        # "Don't add contrast, just saturation".
        verb = [token for token in verb if not token.has("not")]
    if having(clause, "degree", "percent"):
        verb = [token for token in verb if not token.has("degree") or token.has(*_VERBS)]
    body = clause[:-1] if clause[-1].has("join") else clause
    shared = read_intent(sorted([*verb, *body], key=lambda token: token.start), standing) if verb else None
    if shared is None or shared.question or shared.edit is NUDGE:
        return None if own and _is_to_be_removed(own, verb, tokens[start - 1]) else own
    if "rest" in shared.edit.takes and not having(clause, *NOUNS, "determiner"):
        return own
    if own and not own.question and not _continues_list(own, verb, tokens[start - 1]):
        return None if _is_to_be_removed(own, verb, tokens[start - 1]) else own
    return replace(shared, tokens=clause, cost=shared.cost + 0.5)


def _is_wanted_too(own: Intent, before: Tokens) -> bool:
    """The fault in "make it dark and grainy" is no complaint."""
    is_bare_fault = len(content(own.tokens)) == 1 and {"faults", "excess"} & set(own.words.values())
    if not (is_bare_fault and having(before[-1:], "and")) or having(own.tokens, "state"):
        return False
    earlier = list(takewhile(lambda token: not token.has("join"), reversed(before[:-1])))
    return bool(having(earlier, "causing", "wish")) and not having(earlier, "down", "remove", "not", "fix")


def _cue_after(own: Intent, later: Tokens) -> Token | None:
    """A word of the next clause that settles this one, in place of the pause between them."""
    join, words = own.tokens[-1], content(takewhile(lambda token: not token.has("join"), later))
    if not (join.has("join") and words) or own.move.mood is Mood.COMPLAINT:
        return None
    if join.has("list") and own.move.mood is Mood.REFUSAL and words[-1].has("lack"):
        # "Not bright or warm enough".
        return words[-1]
    if _is_bare_quality(own) and _lists_faults(join, later):
        return replace(join, roles={"state": True})
    # "Turn the brightness and contrast down".
    is_particle = words[-1].has("up", "down") and len(words) == 2 and not having(later[:2], "make")
    is_open = own.edit.dials and own.move.sign == 0 and join.has("and") and not having(later[:3], "state")
    return words[-1] if is_open and is_particle else None


def _is_bare_quality(own: Intent) -> bool:
    is_quality = having(own.tokens, "plain", "not") or not {"high", "low"}.isdisjoint(own.words.values())
    return bool(is_quality) and not having(own.tokens, "make", "change", "wish", "add")


def _lists_faults(join: Token, later: Tokens) -> bool:
    """True after "dark" in "dark, fix it", "dark and blurry, please fix" and "dark and noisy"."""
    if not join.has("and"):
        words = content(takewhile(lambda token: not token.has("join"), later))
        return len(words) == 1 and words[0].has("fix")
    if later[0].uses and all(kind in ("faults", "excess") for _, kind in later[0].uses):
        return True
    return len(later) > 2 and later[1].has("join") and _lists_faults(later[1], later[2:])


def _ends_with_look(tokens: Tokens) -> bool:
    words = [token for token in content(tokens) if token.uses and not token.has("degree")][-1:]
    return any(kind == "says" and edit.level and edit.identity for word in words for edit, kind in word.uses)


def _background_meant(own: Intent, before: Tokens) -> Token | None:
    """In "the background is dull, make it white", "it" is not the product."""
    is_bare_color = own.words and all(word.has("color") for word in own.words) and not own.edit.dials
    names_its_object = having(own.tokens, *NOUNS) or any(not it.has("pronoun") for it in having(own.tokens, "photo"))
    nouns = having(before, *NOUNS)[-1:]
    # "Don't remove the background, blur it".
    is_in_its_place = having(own.tokens, "pronoun") and having(before[-5:], "not") and _lacks_region(own)
    is_meant = (
        (is_bare_color or is_in_its_place)
        and not names_its_object
        and nouns
        and nouns[0].roles.get("region") == "background"
    )
    return nouns[0] if is_meant and "from" not in own.params and not nouns[0].has("located") else None


def _verb_before(tokens: Tokens, start: int) -> list[Token]:
    for at in reversed(range(start)):
        if tokens[at].has("stop", "purpose") or tokens[at].text == "but":
            break
        if tokens[at].has(*DIRECTING, "state") and not tokens[at].has("place"):
            first = at
            while first and tokens[first - 1].has(*DIRECTING, "degree", "state"):
                first -= 1
            # In 对比度提高，亮度… the verb closes its own clause.
            return list(tokens[first : at + 1]) if content(tokens[at + 1 : start]) else []
    return []


def _verb_after(tokens: Tokens, end: int) -> list[Token]:
    """For "brightness and contrast up" and 亮度和对比度都提高."""
    ahead: list[Token] = []
    is_run_on = all(token.is_chinese and _is_quantity(token) for token in tokens[end - 1 : end + 1])
    for token in tokens[end:] if tokens[end - 1].has("join") or is_run_on else ():
        if token.has("stop") or (token.has("join") and having(ahead, *DIRECTING, "signed")):
            break
        ahead.append(token)
    verbs = having(ahead, *DIRECTING, "signed")
    if not verbs or not content(token for token in ahead if token.start < verbs[0].start and not token.has("degree")):
        return []
    if having(verbs, "too", "lack") and not tokens[end - 1].has("and", "list"):
        # 亮度可以，对比度太强.
        return []
    return having(ahead, *DIRECTING, "degree", "percent", "number")


def _is_quantity(token: Token) -> bool:
    return any(kind == "names" and edit.dials for edit, kind in token.uses)


def _is_item(own: Intent, verb: Tokens, join: Token) -> bool:
    """Whether the clause is one more noun after a verb that takes away: "lose the vignette and the shadow"."""
    is_noun = own.tokens[0].has("determiner") and not having(own.tokens[:2], "photo")
    is_listed = join.has("list") or (join.has("and") and is_noun)
    return is_listed and verb[0].start < own.tokens[0].start and bool(having(verb, "remove", "not", "down"))


def _is_to_be_removed(own: Intent, verb: Tokens, join: Token) -> bool:
    """Read alone, the end of "remove the man and his shadow" would add one."""
    if own.edit.dials or own.move.mood is not Mood.WISH or not having(verb, "remove"):
        return False
    is_bare = len(content(own.tokens)) == 1 and not having(own.tokens, "photo")
    is_also_fault = is_bare and any(kind == "faults" for word in own.words for _, kind in word.uses)
    return is_also_fault or (_is_item(own, verb, join) and join.text not in "、/")


def _continues_list(own: Intent, verb: Tokens, join: Token) -> bool:
    """Whether a clause that makes sense alone is still one more item under its neighbour's verb."""
    if verb[0].start > own.tokens[0].start:
        # 锐化和降噪都不要.
        is_bare = own.tokens[-1].has("list") and len(content(own.tokens)) == 1
        return is_bare and bool(having(verb, "not", "remove"))
    kinds = set(own.words.values())
    if kinds & {"high", "low"}:
        if any(token.is_chinese for token in having(own.tokens, "degree")):
            return False
        is_listed_color = join.has("and", "list") and bool(having(own.words, "color"))
        return is_listed_color or _is_item(own, verb, join) or bool(having(verb, "too", "state", "less", "lack", "fix"))
    if own.edit.dials:
        return kinds == {"names"} and not having(own.tokens, "to")
    return _is_item(own, verb, join)


def share_between(intents: list[Intent], tokens: Tokens) -> list[Intent]:
    shared = list(intents)
    for at in range(1, len(shared)):
        before, after = shared[at - 1], shared[at]
        if (
            _lacks_region(after)
            and "region" in before.params
            and before.move.mood is not Mood.KEEP
            and _carries_region(before, after, tokens)
        ):
            shared[at] = _in_region_of(after, before)
    for at in reversed(range(1, len(shared))):
        before, after = shared[at - 1], shared[at]
        if after.move.mood is Mood.KEEP or not (
            before.tokens[-1].has("and", "list") or set(after.words.values()) == {"names"}
        ):
            continue
        # "Brighten and sharpen the face"; but "brighten and blur the background" brightens everything.
        is_lone_verb = len(before.tokens) == 2 and after.params.get("region", "background") != "background"
        is_noun = all(kind == "names" or word.has("color") for word, kind in after.words.items())
        is_same_verb = is_noun and not having(after.tokens, *_VERBS)
        if _lacks_region(before) and "region" in after.params and (is_lone_verb or is_same_verb):
            shared[at - 1] = before = _in_region_of(before, after)
        if is_same_verb and before.move.amount is None and before.move.degree is None:
            shared[at - 1] = replace(
                before, move=replace(before.move, degree=after.move.degree, amount=after.move.amount)
            )
    return shared


def _lacks_region(intent: Intent) -> bool:
    return intent.edit is not NUDGE and has_region(intent.tool) and "region" not in intent.params


def _in_region_of(intent: Intent, other: Intent) -> Intent:
    region = {name: other.params[name] for name in ("region", "target") if name in other.params}
    return replace(intent, params=intent.params | region)


def _carries_region(before: Intent, after: Intent, tokens: Tokens) -> bool:
    """True for "the face is too dark, brighten it" and "make the background darker and less saturated"."""
    if any(not token.has("pronoun") for token in having(after.tokens, "photo")):
        return False
    if before.move.mood is Mood.COMPLAINT and before.tool == after.tool and after.move.mood is Mood.WISH:
        return True
    if before.params["region"] == "background" and any(token.text == "it" for token in after.tokens):
        return before.tokens[-1].has("and")
    nouns = [token for token in having(before.tokens, *NOUNS) if token not in before.words]
    if nouns and any(word.start < nouns[0].start for word in before.words):
        return False
    pauses = having(between(tokens, content(before.tokens)[-1], content(after.tokens)[0]), "join")
    if any(word.is_chinese for word in after.words):
        return all(pause.has("and") for pause in pauses) and set(after.words.values()) != {"names"}
    is_adjective = any(kind in ("high", "low") or word.text.endswith("er") for word, kind in after.words.items())
    return is_adjective and not having(pauses, "stop") and not having(after.tokens, "make", "photo")


def is_settled_by(vague: Intent, other: Intent) -> bool:
    """Whether another clause says what this one leaves open: "too dark, fix it"; "adjust the exposure, a bit up"."""
    if vague is other or other.question or other.edit.alone or other.move.mood in (Mood.REFUSAL, Mood.KEEP):
        return False
    if vague.move.mood is Mood.COMPLAINT and vague.params.get("region") == "background" and other.edit is not NUDGE:
        # "The background is dull, make it white".
        return vocabulary().phrases[other.tool].only_changes == "background" and not other.edit.adds
    if vague.edit.alone and not vague.question:
        last = vague.tokens[-1]
        is_preamble = other.edit.has_amount and not last.has("list") and (last.is_chinese or not last.has("and"))
        return "region" not in vague.params and (is_preamble or other.move.mood is Mood.COMPLAINT)
    is_open = vague.question and (vague.edit.ask or not vague.move.sign)
    if not is_open or vague.params or other.edit is NUDGE or other.tool != vague.tool:
        return False
    return vague.edit.dials.keys() <= other.edit.dials.keys() and not vocabulary().phrases[vague.tool].distinct_by
