"""What a clause borrows from its neighbour: a verb ("more contrast and brightness"), or what "it" stands for."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from photoagent_cli.language import Text
from photoagent_cli.planner.builtin.adjustment import Mood
from photoagent_cli.planner.builtin.direction import DIRECTING
from photoagent_cli.planner.builtin.history import PlanHistory, has_region
from photoagent_cli.planner.builtin.intents import NUDGE, Intent, read_intent
from photoagent_cli.planner.builtin.keeping import is_untouched
from photoagent_cli.planner.builtin.phrases import EditRule
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, Token, Tokens, content_words, having, segment_of, text_of
from photoagent_cli.planner.builtin.word_lists import word_list

VERBS = (*DIRECTING, Role.STATE, Role.MAKE, Role.CHANGE, Role.WISH, Role.LIKING)
WHOLE = ("整体", "总体", "整个", "全部", "overall")
# Hardly anybody wants these for the background alone.
_FOR_ALL = ("sharpen", "denoise", "auto_enhance")
_OF_BACKGROUND = Text(
    "Is that for the whole photo, or only the background? Name the one that you mean.",
    "这是指整张照片，还是只指背景？请说明要调哪里。",
)
_SUBJECTS = ("i", "we", "he", "she", "it", "they")


def read_with_neighbors(tokens: Tokens, start: int, end: int, history: PlanHistory) -> Intent | None:
    """Read tokens[start:end], borrowing a neighbour's verb if it has none of its own."""
    clause = tokens[start:end]
    if (
        start
        and tokens[start - 1].has(Role.PURPOSE)
        and tokens[start - 1].has(Role.WISH)
        and not _is_told(tokens[: start - 1])
    ):
        # What follows "so that" is wanted, however it is put.
        wished = read_intent([replace(tokens[start - 1], roles={Role.WISH: True}, uses=()), *clause], history)
        # A fault that cannot be wanted is a result: "shot at night, so they're noisy".
        if wished or not having(clause, Role.STATE):
            return wished and replace(wished, tokens=clause)
    own = read_intent(clause, history, follows_look=_ends_with_look(tokens[:start]))
    if own and _is_wanted_too(own, tokens[:start]):
        return None
    if own and _may_be_thing(own, tokens[:start]):
        # It can still share its neighbour's verb.
        own = None
    if own and (cue := _cue_after(own, tokens[end:])):
        meant = read_intent([*clause[:-1], cue], history)
        return meant and replace(meant, tokens=clause)
    nouns = (find(own, tokens[:start]) for find in (_background_meant, _topic_meant, _refused_part) if own)
    if own and (noun := next(filter(None, nouns), None)):
        if noun.roles.get(Role.REGION) == "background" and _is_for_all(own, tokens[:start]):
            return own if own.tool in _FOR_ALL else replace(own, question=_OF_BACKGROUND)
        meant = read_intent([noun, *clause], history)
        return meant and replace(meant, tokens=clause)
    # 把 only brings the object forward: the verb of 把饱和度和亮度都提高 is still to come.
    words = [part for token in clause for part in (token, *token.parts) if not token.has(Role.FRONTING)]
    # The end of "not bright or warm enough" is no praise.
    words = [word for word in words if own or word.text != "enough" or not tokens[start - 1].has(Role.EITHER)]
    if not content_words(clause) or having(words, *VERBS, Role.SIGNED):
        return own
    # Without a pause, only quantities form a list: 提高亮度对比度.
    if start and not tokens[start - 1].has(Role.JOIN) and not (own and set(own.words.values()) == {"names"}):
        return own
    if own and not own.question and having(clause[:1], Role.DEGREE) and having(clause[1:2], Role.OF):
        # "A bit of warmth" has a direction of its own.
        return own
    if clause[0].text in _SUBJECTS and having(clause[1:2], Role.UNKNOWN):
        # "They ruin the view" has a verb of its own, although it is not listed.
        return own
    # In 饱和度减10，亮度和 | 对比度都提高, the list opens after the comma.
    opens_list = clause[0].is_chinese and tokens[start - 1].has(Role.JOIN) and not tokens[start - 1].has(Role.LIST)
    opens_list &= clause[-1].has(Role.LIST) or not clause[-1].has(Role.JOIN)
    rest = [*takewhile(lambda token: token.has(Role.LIST) or not token.has(Role.JOIN), tokens[end:])]
    verb = (
        (_verb_after([*tokens[:end], *rest], end) if opens_list else [])
        or _verb_before(tokens, start)
        or _verb_after(tokens, end)
    )
    has_goal = any(word.text.endswith("成") for word in clause[:-1])
    if own and (has_goal or (having(verb, Role.TOO) and _is_welcome(own, tokens[:start]))):
        return own
    if having(verb, Role.NOT) and having(clause, Role.ONLY):
        # "Don't add contrast, just saturation".
        verb = [token for token in verb if not token.has(Role.NOT)]
    if having(clause, Role.DEGREE, Role.PERCENT):
        verb = [token for token in verb if not token.has(Role.DEGREE) or token.has(*VERBS)]
    body = clause[:-1] if clause[-1].has(Role.JOIN) else clause
    shared = read_intent(sorted([*verb, *body], key=lambda token: token.start), history) if verb else None
    if shared is None or shared.question or shared.edit is NUDGE:
        return None if own and _is_to_be_removed(own, verb, tokens[start - 1]) else own
    is_after_thing = having(verb, Role.REMOVE) and having(content_words(tokens[:start])[-1:], Role.THING)
    if is_after_thing and shared.edit.dials and body[-1].last_word in ("light", "lights"):
        # "Remove the pole and the light" darkens nothing.
        return None
    if "rest" in shared.edit.takes and not having(clause, *NOUNS, Role.DETERMINER):
        return own
    # "Reduce noise, blur and haze".
    is_fault = len(content_words(clause)) == 1 and _is_fault(clause) and _is_fault(content_words(tokens[:start])[-1:])
    is_fault &= not having(verb, Role.UP)
    if own and not (own.question or is_fault or _continues_list(own, verb, tokens[start - 1])):
        return None if _is_to_be_removed(own, verb, tokens[start - 1]) else own
    return replace(shared, tokens=clause, cost=shared.cost + 0.5)


def _is_welcome(own: Intent, before: Tokens) -> bool:
    """Whether it is a wish after a complaint of something else, and no second fault: "too dark, warm tones"."""
    told = segment_of(before, before[-2]) if len(before) > 1 and before[-1].text == "," else []
    is_other = all(own.edit.dials.keys().isdisjoint(edit.dials) for word in told for edit in word.named_edits)
    return bool(told and is_other and word_list("welcome").search(text_of(own.tokens)))


def _is_for_all(own: Intent, before: Tokens) -> bool:
    """Whether "it" may be the photo, although the background came last: "don't cut out the background, sharpen it"."""
    if not (own.edit.has_amount and having(before[-6:], Role.NOT)) or own.tool == "blur" or own.adjustment.sign < 0:
        return False
    return own.tool in _FOR_ALL or bool(having(before[-6:], Role.REMOVE))


def _is_told(before: Tokens) -> bool:
    """Whether "so" follows a statement, and so opens its result: "they were backlit so the faces are dark"."""
    clause = list(takewhile(lambda token: not token.has(Role.JOIN), reversed(before)))
    if having(clause, Role.WISH, Role.LIKING, Role.REQUESTING) or not clause:
        return not content_words(before) and not clause
    # "I used a desk lamp", "forgot the flash".
    opening = clause[-1].first_word
    is_story = opening in (*_SUBJECTS, "the", "my", "our", "forgot", "shot", "took") or opening.endswith("ed")
    # "My pics adjusted so the sky is dark".
    is_story &= not clause[0].has(Role.MAKE)
    orders = having(clause, Role.MAKE, Role.CHANGE, *DIRECTING)
    is_ordered = orders or (any(word.named_edits for word in clause) and not having(clause, Role.STATE))
    return is_story or not is_ordered


def _is_wanted_too(own: Intent, before: Tokens) -> bool:
    """Whether a fault is wished for, as in "make it dark and grainy"."""
    is_bare_fault = len(content_words(own.tokens)) == 1 and {"faults", "excess"} & set(own.words.values())
    if not (is_bare_fault and having(before[-1:], Role.AND)) or having(own.tokens, Role.STATE):
        return False
    earlier = list(takewhile(lambda token: not token.has(Role.JOIN), reversed(before[:-1])))
    return bool(having(earlier, Role.CAUSING, Role.WISH)) and not having(
        earlier, Role.DOWN, Role.REMOVE, Role.NOT, Role.FIX
    )


def _may_be_thing(own: Intent, before: Tokens) -> bool:
    """Whether a bare noun that would add something may go on a list of things: "darken the wall and border"."""
    words = content_words(own.tokens)
    if own.edit is NUDGE or len(words) != 1 or not words[0].text.isalpha() or own.tokens[0].text in ("a", "an", "with"):
        return False
    is_noun = own.edit.adds or "shape" in own.params or own.tool == "style_transfer" or having(words, Role.RATIO)
    is_bare = not having(own.tokens, Role.MAKE, Role.PHOTO, Role.TO)
    is_listed = having(before[-1:], Role.AND, Role.LIST) or (own.tokens[-1].has(Role.AND) and own.edit.adds)
    things = [word for word in having(content_words(before)[-1:], *NOUNS, Role.UNKNOWN) if not word.has(Role.REGION)]
    return bool(is_noun and is_bare and is_listed and things and not having(before[-4:], Role.NOT))


def _cue_after(own: Intent, later: Tokens) -> Token | None:
    """A word of the next clause that settles this one, in place of the pause between them."""
    join, words = own.tokens[-1], content_words(takewhile(lambda token: not token.has(Role.JOIN), later))
    if not (join.has(Role.JOIN) and words) or own.adjustment.mood is Mood.COMPLAINT:
        return None
    if join.has(Role.LIST) and own.adjustment.mood is Mood.REFUSAL and words[-1].has(Role.LACK):
        # "Not bright or warm enough".
        return words[-1]
    if _is_bare_quality(own) and _lists_faults(join, later):
        return replace(join, roles={Role.STATE: True})
    # "Turn the brightness and contrast down".
    is_particle = words[-1].has(Role.UP, Role.DOWN) and len(words) == 2 and not having(later[:2], Role.MAKE)
    is_open = own.edit.dials and own.adjustment.sign == 0 and join.has(Role.AND) and not having(later[:3], Role.STATE)
    return words[-1] if is_open and is_particle else None


def _is_bare_quality(own: Intent) -> bool:
    is_quality = having(own.tokens, Role.PLAIN, Role.NOT) or not {"high", "low"}.isdisjoint(own.words.values())
    return bool(is_quality) and not having(own.tokens, Role.MAKE, Role.CHANGE, Role.WISH, Role.ADD)


def _lists_faults(join: Token, later: Tokens) -> bool:
    """Whether what follows makes "dark" a complaint: "dark, fix it", "dark and noisy"."""
    if not join.has(Role.AND):
        words = content_words(takewhile(lambda token: not token.has(Role.JOIN), later))
        return len(words) == 1 and words[0].has(Role.FIX)
    if later[0].uses and all(kind in ("faults", "excess") for _, kind in later[0].uses):
        return True
    return len(later) > 2 and later[1].has(Role.JOIN) and _lists_faults(later[1], later[2:])


def _ends_with_look(tokens: Tokens) -> bool:
    words = [token for token in content_words(tokens) if token.uses and not token.has(Role.DEGREE)][-1:]
    return any(kind == "says" and edit.level and edit.identity for word in words for edit, kind in word.uses)


def _background_meant(own: Intent, before: Tokens) -> Token | None:
    """Find the background that "it" refers to in "the background is dull, make it white"."""
    is_bare_color = own.words and all(word.has(Role.COLOR) for word in own.words) and not own.edit.dials
    names_its_object = having(own.tokens, *NOUNS) or any(
        not it.has(Role.PRONOUN) for it in having(own.tokens, Role.PHOTO)
    )
    nouns = having(before, *NOUNS)[-1:]
    # "Don't remove the background, blur it".
    is_of_it = having(own.tokens, Role.PRONOUN) or (own.words and own.tool == "blur")
    # "Keep the background, just brighten it" speaks of the photo, but "keep it, but brighten it" does not.
    recedes = (
        (own.words and own.tool == "blur") or own.adjustment.sign < 0 or any(word.text == "but" for word in before[-1:])
    )
    is_refused = having(before[-6:], Role.NOT) or (recedes and having(before[-6:], Role.KEEP))
    is_in_its_place = is_of_it and is_refused and lacks_region(own)
    if is_untouched(before[-6:]) and having(before[-6:], Role.KEEP, Role.ALTER) and not having(before, Role.CHANGE):
        # In "don't touch the background, brighten it", "it" is the photo.
        return None
    is_meant = (
        (is_bare_color or is_in_its_place)
        and not names_its_object
        and nouns
        and nouns[0].roles.get(Role.REGION) == "background"
    )
    return nouns[0] if is_meant and "from" not in own.params and not nouns[0].has(Role.LOCATED) else None


def _refused_part(own: Intent, before: Tokens) -> Token | None:
    """Find the part that gets this edit in place of another: "don't darken the sky, make it bluer", 脸别磨皮，提亮."""
    told = segment_of(before, before[-2]) if len(before) > 2 and before[-1].has(Role.JOIN) else []
    nouns = having(told, *NOUNS)
    is_refused = having(told, Role.NOT) and any(edit.has_amount and not edit.alone for edit in _ordered(told))
    if not (is_refused and len(nouns) == 1 and lacks_region(own) and own.edit.has_amount) or own.edit.identity:
        return None
    if any(word.text == other.text for word in told for other in own.words):
        # 背景不要调亮，调亮一点 spares that part.
        return None
    objects = [word.text for word in own.tokens if word.has(Role.PHOTO, *NOUNS) or word.text in WHOLE]
    cues = [word for word in own.tokens if word.text.startswith(("就", "just", "only")) or word.has(Role.INSTEAD)]
    is_bare = not objects and (cues or nouns[0] is told[0])
    is_it = objects == ["them" if nouns[0].looks_plural else "it"]
    is_wished = own.adjustment.mood is Mood.WISH and not having([*told, *own.tokens], Role.TOO, Role.BESIDES, Role.TONE)
    return nouns[0] if is_wished and (is_bare or is_it) else None


def _ordered(tokens: Tokens) -> list[EditRule]:
    uses = (use for word in tokens for use in word.uses if not word.has(Role.REMOVE, Role.COLOR))
    return [edit for edit, kind in uses if kind in ("says", "less", "high", "low")]


def topic_before(before: Tokens) -> Token | None:
    """The noun that the last clause, if it has ended, made a statement about: "the wall is grey, …"."""
    told = segment_of(before, before[-2]) if len(before) > 2 and before[-1].has(Role.JOIN) else []
    nouns = having(content_words(told)[:1], *NOUNS)
    is_told = nouns == having(told[:-1], *NOUNS) and having(told, Role.STATE, Role.TOO)
    return nouns[0] if nouns and is_told and not having(told, Role.KEEP, Role.MAKE, Role.WISH, Role.PRONOUN) else None


def _topic_meant(own: Intent, before: Tokens) -> Token | None:
    """Find the noun that "it" stands for: "the wall is grey, make it white", "the sky is dull, make it bluer"."""
    noun = topic_before(before)
    if noun is None or own.edit is NUDGE or having(own.tokens, *NOUNS) or own.adjustment.mood is not Mood.WISH:
        return None
    is_somebody = noun.has(Role.PERSON) and noun.text not in ("face", "skin", "hair", "hand")
    is_it = [word.text for word in having(own.tokens, Role.PHOTO)] == ["them" if noun.looks_plural else "it"]
    is_part = (is_it and own.edit.dials) or (own.tool == "blur" and (is_it or not having(own.tokens, Role.PHOTO)))
    is_dyed = own.tool == "recolor" and "from" not in own.params
    return (
        noun if is_dyed or (is_part and not (noun.has(Role.GOODS) or (is_somebody and not noun.looks_plural))) else None
    )


def _verb_before(tokens: Tokens, start: int) -> list[Token]:
    for at in reversed(range(start)):
        if tokens[at].has(Role.STOP, Role.PURPOSE) or tokens[at].text == "but":
            break
        if tokens[at].has(*DIRECTING, Role.STATE) and not tokens[at].has(Role.PLACE, Role.HAVING):
            first = at
            while first and tokens[first - 1].has(*DIRECTING, Role.DEGREE, Role.STATE):
                first -= 1
            # In 对比度提高，亮度… the verb closes its own clause.
            return list(tokens[first : at + 1]) if content_words(tokens[at + 1 : start]) else []
    return []


def _verb_after(tokens: Tokens, end: int) -> list[Token]:
    """Find the verb that closes a list: "brightness and contrast up", 亮度和对比度都提高."""
    ahead: list[Token] = []
    is_run_on = all(token.is_chinese and _is_quantity(token) for token in tokens[end - 1 : end + 1])
    is_listed = tokens[end - 1].has(Role.JOIN) and not tokens[end - 1].has(Role.STOP)
    for token in tokens[end:] if is_listed or is_run_on else ():
        if token.has(Role.STOP) or (token.has(Role.JOIN) and having(ahead, *DIRECTING, Role.SIGNED)):
            break
        ahead.append(token)
    verbs = having(ahead, *DIRECTING, Role.SIGNED)
    if not verbs or not content_words(
        token for token in ahead if token.start < verbs[0].start and not token.has(Role.DEGREE)
    ):
        return []
    if having(verbs, Role.TOO, Role.LACK) and not tokens[end - 1].has(Role.AND, Role.LIST):
        # 亮度可以，对比度太强.
        return []
    return having(ahead, *DIRECTING, Role.ADJUSTING, Role.DEGREE, Role.PERCENT, Role.NUMBER)


def _is_quantity(token: Token) -> bool:
    return any(kind == "names" and edit.dials for edit, kind in token.uses)


def _is_item(own: Intent, verb: Tokens, join: Token) -> bool:
    """Whether the clause is one more noun after a verb that takes away: "lose the vignette and the shadow"."""
    is_noun = own.tokens[0].has(Role.DETERMINER) and not having(own.tokens[:2], Role.PHOTO)
    is_listed = join.has(Role.LIST) or (join.has(Role.AND) and is_noun)
    return is_listed and verb[0].start < own.tokens[0].start and bool(having(verb, Role.REMOVE, Role.NOT, Role.DOWN))


def _is_to_be_removed(own: Intent, verb: Tokens, join: Token) -> bool:
    """Whether the clause is an object of "remove". Alone, the end of "remove the man and his shadow" would add one."""
    if own.edit.dials or own.adjustment.mood is not Mood.WISH or not having(verb, Role.REMOVE, Role.DOWN, Role.FIX):
        return False
    is_bare = len(content_words(own.tokens)) == 1 and not having(own.tokens, Role.PHOTO, Role.DETERMINER)
    if is_bare and (_is_fault(own.words) or (own.edit.adds and join.has(Role.AND))):
        # "Reduce the contrast and blur" may add blur or take it away.
        return bool(having(verb, Role.REMOVE) or join.has(Role.AND))
    return bool(having(verb, Role.REMOVE)) and _is_item(own, verb, join) and join.text not in "、/"


def _is_fault(words: Iterable[Token]) -> bool:
    return any(kind == "faults" for word in words for _, kind in word.uses)


def _continues_list(own: Intent, verb: Tokens, join: Token) -> bool:
    """Whether a clause that makes sense alone is still one more item under its neighbour's verb."""
    if verb[0].start > own.tokens[0].start:
        # 锐化和降噪都不要.
        is_bare = own.tokens[-1].has(Role.LIST) and len(content_words(own.tokens)) == 1
        return is_bare and bool(having(verb, Role.NOT, Role.REMOVE))
    kinds = set(own.words.values())
    if kinds & {"high", "low"}:
        if any(token.is_chinese for token in having(own.tokens, Role.DEGREE)) or having(own.tokens, Role.NUMBER):
            return False
        is_listed_color = join.has(Role.AND, Role.LIST) and bool(having(own.words, Role.COLOR))
        return (
            is_listed_color
            or _is_item(own, verb, join)
            or bool(having(verb, Role.TOO, Role.STATE, Role.LESS, Role.LACK, Role.FIX))
        )
    if own.edit.dials or (own.edit.level and kinds == {"names"}):
        return kinds == {"names"} and not having(own.tokens, Role.TO)
    return _is_item(own, verb, join)


def lacks_region(intent: Intent) -> bool:
    return intent.edit is not NUDGE and has_region(intent.tool) and "region" not in intent.params
