"""The slots that take the name of a thing or a scene."""

from itertools import dropwhile, pairwise, takewhile

from photoagent_cli.plan.model import literal
from photoagent_cli.planner.builtin.clause import Clause
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.subset_spans import is_quality
from photoagent_cli.planner.builtin.tokens import (
    NOUNS,
    VALUES,
    Token,
    Tokens,
    between,
    content_words,
    having,
    span,
    text_of,
)
from photoagent_cli.planner.builtin.vocabulary import vocabulary

# A phrase with one of these in it is more than the name of a thing.
_COMMANDING = (
    Role.REMOVE,
    Role.ADD,
    Role.MAKE,
    Role.CHANGE,
    Role.TOO,
    Role.NOT,
    Role.FIX,
    Role.KEEP,
    Role.STOP,
    Role.PERCENT,
    Role.PURPOSE,
    Role.WISH,
)
_DESCRIBING = (
    Role.THING,
    Role.GOODS,
    Role.REGION,
    Role.PLACE,
    Role.COLOR,
    Role.SHADE,
    Role.UNKNOWN,
    Role.GUESS,
    Role.ADJECTIVE,
)


def take_goods(clause: Clause) -> bool | None:
    """Words for the product itself, which is the subject and need not be looked for by name."""
    words = [
        token for token in clause.free(Role.GOODS, Role.REGION) if token.roles.get(Role.REGION, "subject") == "subject"
    ]
    words = [word for word in words if not (word.has(Role.RESTRICTED) or _is_another_thing(word, clause))]
    owners = [token for token in clause.free(Role.THING) if token.text.endswith("'s")]
    clause.used.update(words, owners if words else ())
    return True if words else None


def take_garment(clause: Clause) -> str | None:
    """Take the one garment that is named, or any goods after "only"."""
    words = clause.free(Role.GARMENT, Role.RESTRICTED)
    if len(words) != 1 or _is_another_thing(words[0], clause):
        return None
    clause.used.update(words)
    return words[0].text


def _is_another_thing(word: Token, clause: Clause) -> bool:
    """Whether the noun is not the product, like the hat in "remove the background and the hat"."""
    if any(token.text in ("a", "an") for token in clause.before(word)):
        return True
    earlier = [token for token in content_words(clause.tokens) if token.start < word.start][-1:]
    if word.is_chinese and any(token.has(Role.ADD, Role.ALSO) for token in (*earlier, *clause.before(word))):
        return True
    is_listed = any(having(between(clause.tokens, token, word), Role.AND, Role.LIST) for token in earlier)
    is_alone = not any(clause.same_segment(word, token) for token in content_words(clause.tokens) if token is not word)
    return is_listed and is_alone and not having(earlier, Role.GOODS)


def take_description(clause: Clause) -> bool | None:
    """The words in "the ugly brick background", which tell how it is now and ask for nothing."""
    articles = [at for at, token in enumerate(clause.tokens) if token.text in ("the", "this", "that")]
    for at in articles:
        words = list(takewhile(lambda token: token not in clause.naming, clause.tokens[at + 1 :]))
        is_before_name = at + 1 + len(words) < len(clause.tokens)
        if (
            is_before_name
            and words
            and all(token.has(Role.UNKNOWN, Role.GUESS, Role.THING, Role.ADJECTIVE, Role.SHADE) for token in words)
        ):
            clause.used.update(words)
            return True
    return None


def take_thing(clause: Clause) -> str | None:
    """A known noun, with the words around it that say which one."""
    # In "would somebody fix it", somebody is not in the photo.
    free = [token for token in clause.free(*NOUNS, Role.PLACE, Role.CORNER, Role.ADJECTIVE) if not _is_reader(token)]
    described = [token for token in free if token not in clause.naming]
    nouns = having(described, Role.THING)
    # A hue or an unlisted word between "the" and the noun says which one: "the striped shirt".
    described += clause.qualifiers(Role.UNKNOWN, Role.COLOR)
    # "Lighten the woman little".
    described = [word for word in described if not (word.has(Role.DEGREE) and word is content_words(clause.tokens)[-1])]
    phrase = span(clause.tokens, sorted(described, key=lambda token: token.start))
    if not nouns or any(token not in described and not token.has(Role.COLOR) for token in content_words(phrase)):
        return None
    if _names_no_thing(phrase) or any(_awaits_object(word) and word.start > phrase[0].start for word in clause.naming):
        return None
    if any(token.text in ("a", "an") for token in clause.before(phrase[0])):
        # "With a reflection" is not in the photo yet.
        return None
    if [token.text for token in clause.tokens if token.start < phrase[0].start and token.text != "the"][-1:] == [
        "like"
    ]:
        # Nor is what it should resemble: "bright like the sun".
        return None
    if having(phrase, Role.WISH, Role.MAKE) or (
        having(phrase, Role.STATE) and not having(phrase, Role.RELATIVE, Role.DEGREE)
    ):
        return None
    if not all(join.has(Role.AND, Role.LIST) for join in having(phrase, Role.JOIN)):
        return None
    clause.used.update(phrase)
    return literal(text_of(phrase).removesuffix("'s"))


def _names_no_thing(phrase: Tokens) -> bool:
    """Whether it is a side of the picture, a clause or a new colour: "the top of the photo", "that says", "to red"."""
    first, following = phrase[0], phrase[1:2]
    is_side = first.has(Role.PLACE) and any(word.text.startswith(("where", "of ")) for word in following)
    is_color = len(phrase) > 2 and phrase[-2].has(Role.TO) and phrase[-1].has(Role.COLOR)
    return not first.is_chinese and (is_side or is_color or first.text.startswith(("that ", "which ")))


def _awaits_object(word: Token) -> bool:
    """Whether the thing must come after it: "the background of …"."""
    return word.text.endswith((" of", " behind", " around"))


def _is_reader(token: Token) -> bool:
    return token.text in ("somebody", "someone", "anybody", "anyone")


def take_rest(clause: Clause) -> str | None:
    """Whatever else the clause says, as the name of a thing or the description of a scene."""
    nouns = [token for token in clause.free(*NOUNS) if token not in clause.naming]
    words = sorted({*clause.leftover(), *nouns}, key=lambda token: token.start)
    while words and words[0].has(Role.DEGREE) and not words[0].has(Role.ADJECTIVE):
        words.pop(0)
    # A participle is often a function word, but says which one in "the sitting man".
    words = [*(each for word in words[:1] for each in clause.before(word) if _is_participle(each, clause)), *words]
    phrase = span(clause.tokens, words)
    if (
        len(having(phrase, Role.QUOTE)) > 1
        or having(phrase, Role.CODE)
        or not any(map(_can_be_noun, phrase))
        or not clause.naming.isdisjoint(phrase)
    ):
        return None
    head = phrase[-1:] if phrase[-1].is_chinese else phrase[:1]
    if any(not token.has(Role.THING, Role.ADJECTIVE) for token in having(head, Role.CANNOT)):
        return None
    if len(phrase) == 1 and not phrase[0].has(*NOUNS) and phrase[0].text.endswith(("ation", "ness", "ortion")):
        # "Pixelation" and "dullness" are nowhere in the photo to be found.
        return None
    if phrase[-1].is_chinese and phrase[-1].has(Role.DEGREE) and not phrase[-1].has(Role.ADJECTIVE, *NOUNS):
        # The end of 去掉电线天空蓝一点 is another wish.
        return None
    if phrase[0].text in ("留", "有") or any(token.text == "有" for token in phrase[1:] if having(phrase, Role.JOIN)):
        return None
    if not head[0].is_chinese and head[0].has(Role.DOWN) and not head[0].has(*_DESCRIBING, Role.PLAIN):
        # "Cut the cat out of the picture" removes no "cut cat".
        return None
    if _opens_with_statement(phrase, is_object=any(word.start < phrase[0].start for word in clause.naming)):
        return None
    if _runs_on(phrase) or _names_no_thing(phrase) or (_is_fault(phrase) and not _is_damage(phrase[0])):
        return None
    # Before a pause, only a noun can be what "take it out" means.
    is_apart = not any(clause.same_segment(phrase[0], word) for word in clause.naming)
    if is_apart and not phrase[0].has(*NOUNS, Role.ADJECTIVE, Role.COLOR):
        return None
    for at, token in enumerate(phrase):
        is_verb = _commands(token) and not (
            (token.uses or token.text.endswith(("ed", "ing"))) and _is_epithet(token, clause)
        )
        if (
            is_verb
            or _is_whole_background(token, clause)
            or token.has(Role.TRANSPARENT)
            or (token.has(Role.TO) and having(phrase[:at], Role.JOIN) and having(phrase[at:], Role.COLOR))
            or (token.has(Role.JOIN) and not _lists_things(phrase[at + 1 :]))
        ):
            return None
    clause.used.update(phrase)
    return literal(text_of(phrase))


def _runs_on(phrase: Tokens) -> bool:
    """Whether another order starts in the name: "the man lower the contrast", 路人主体居中."""
    verbs = [word for word, following in pairwise(phrase[1:]) if following.text == "the"]
    is_ordered = any(not word.text.endswith(("ing", "down")) for word in having(verbs, Role.VERB, Role.DOWN))
    return is_ordered or (len(phrase) > 1 and phrase[-1].text == "居中")


def _is_participle(token: Token, clause: Clause) -> bool:
    return token.text.endswith("ing") and token.has(Role.MAKE) and bool(having(clause.before(token), Role.DETERMINER))


def take_object(clause: Clause) -> str | None:
    """All that follows the verb, whatever its words mean elsewhere, if a known thing comes early in it."""
    verb = min(clause.naming, key=lambda token: token.start, default=None)
    after = [token for token in clause.tokens if verb and token.start > verb.start]
    phrase = span(after, content_words(after))
    head = list(takewhile(lambda token: not token.has(Role.LINK, Role.LOCATED) or token.text == "of", phrase))[:4]
    is_more = having(
        phrase, Role.JOIN, Role.SUBSET, Role.MAKE, Role.KEEP, Role.ONLY, Role.NOT, Role.REMOVE, Role.EMBEDDED, *VALUES
    )
    # "Remove the man sharpen the photo".
    is_more += [word for word, following in pairwise(after) if _commands(word) and following.has(Role.DETERMINER)]
    is_more += [word for word in having(phrase[-1:], Role.VERB) if _commands(word)]
    if (
        is_more
        or _runs_on(phrase)
        or not having(head, Role.THING)
        or _names_no_thing(phrase)
        or having(head, Role.REGION, Role.CANNOT, Role.TONE)
        or phrase[0].is_chinese
    ):
        return None
    clause.used.update(phrase)
    return literal(text_of(phrase))


def _is_whole_background(token: Token, clause: Clause) -> bool:
    """Whether the word means all the background: "remove the ugly background", not "remove the background people"."""
    if token.roles.get(Role.REGION) != "background" or token.has(Role.LOCATED):
        return False
    before = clause.tokens[clause.tokens.index(token) - 1]
    return not clause.describes_noun(token) and not before.has(Role.LINK, Role.TO)


def _lists_things(tokens: Tokens) -> bool:
    """Whether the words after "and" name things. One that stands before "the" is a verb: "and warm the face"."""
    if all(token.has(Role.PLACE, Role.CORNER, Role.NUMBER) for token in content_words(tokens)):
        # "On the left and right", "the man (on the left)".
        return not having(tokens, Role.MAKE, Role.CHANGE, Role.WISH)
    if not tokens[0].has(Role.DETERMINER, Role.JOIN, Role.EXCEPT) and not having(tokens, *NOUNS):
        return False
    if _is_fault(tokens) or _is_statement(tokens):
        return False
    opening = list(dropwhile(lambda token: token.is_function_word, tokens))[:2]
    return not having(opening[1:], Role.DETERMINER) or opening[0].has(*NOUNS, Role.EXCEPT, Role.ADJECTIVE)


def _is_statement(tokens: Tokens) -> bool:
    """Whether the first item of a list has a verb of its own: "my eyes are red", but not "the bag she is holding"."""
    subject = list(takewhile(lambda token: not token.has(Role.STATE, Role.JOIN), tokens))
    verbs = having(tokens[len(subject) :][:1], Role.STATE)
    is_noun = all(word.has(*_DESCRIBING) and word.text not in ("who", "whose", "where") for word in subject[1:])
    return bool(verbs and subject[1:]) and is_noun and not verbs[0].is_chinese


def _opens_with_statement(phrase: Tokens, *, is_object: bool) -> bool:
    """Whether a list starts with a complaint of its own: "the room is gloomy and that sock", "garden's drab and …"."""
    first = list(takewhile(lambda token: not token.has(Role.JOIN), phrase))
    is_listed = len(first) < len(phrase) and len(first) > 1 and not first[-1].is_chinese
    # After the verb, "'s" is a possessive: "remove the kid's red and blue ball".
    is_told = is_listed and not is_object and first[-2].text.endswith("'s") and is_quality(first[-1])
    return is_told or (is_listed and _is_statement(first))


def _is_fault(tokens: Tokens) -> bool:
    """Whether the first item of a list is a fault that another tool mends: "the noise"."""
    words = content_words(takewhile(lambda token: not token.has(Role.JOIN), tokens))
    return bool(words) and all(any(use == "faults" for _, use in word.uses) and not word.has(*NOUNS) for word in words)


def _is_damage(word: Token) -> bool:
    """Whether it is a fault that lies in one place, as dust does, and so may be painted out."""
    return any(vocabulary().tool_of[edit] == "image_restore" for edit in word.named_edits)


def _can_be_noun(token: Token) -> bool:
    # "Coffee" and "snow" are colour names too.
    is_named_color = token.has(Role.COLOR) and not token.has(Role.HUE) and token.text.isalpha() and not token.is_chinese
    return (
        is_named_color
        or token.has(Role.THING, Role.GOODS, Role.UNKNOWN, Role.QUOTE)
        or (token.has(Role.GUESS) and not token.uses)
    )


def _is_epithet(token: Token, clause: Clause) -> bool:
    """Whether the word is an adjective here: "a sunny beach", but not "remove the dog, brighten face"."""
    before = clause.tokens[clause.tokens.index(token) - 1]
    if token.is_chinese and len(token.text) == 1 and not token.roles:
        # The character is part of a word that is not listed: 海边.
        return before.has(Role.UNKNOWN, Role.THING) or bool(having(clause.after(token), Role.UNKNOWN))
    return before.has(Role.DETERMINER, Role.ADJECTIVE, Role.TO, Role.LINK) and clause.describes_noun(token)


def _commands(token: Token) -> bool:
    if (
        token.has(Role.SUBSET, Role.ASIDE, Role.IMAGE_FILE, Role.EMBEDDED)
        or token.text in ("的话", "如果", "有点", "有些")
        or (token.has(Role.TONE) and token.named_edits)
    ):
        return True
    if token.has(*_DESCRIBING, Role.QUOTE, Role.LINK, Role.NUMBER, Role.LOCATED) or token.text.endswith("ing"):
        return False
    return token.has(*_COMMANDING) or any(
        kind in ("says", "less", "names") and not (edit.needs or edit.beside) for edit, kind in token.uses
    )
