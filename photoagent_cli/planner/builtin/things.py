"""The slots that take the name of a thing or a scene."""

from itertools import dropwhile, takewhile

from photoagent_cli.plan.model import literal
from photoagent_cli.planner.builtin.reading import Clause
from photoagent_cli.planner.builtin.tokens import NOUNS, Token, Tokens, between, content, having, spelt, stretch

# A phrase with one of these in it is more than the name of a thing.
_COMMANDING = ("remove", "add", "make", "change", "too", "not", "fix", "keep", "stop", "percent", "purpose")
_DESCRIBING = ("thing", "goods", "region", "place", "color", "shade", "unknown", "guess", "adjective")


def take_goods(clause: Clause) -> bool | None:
    """Words for the product itself, which is the subject and need not be looked for by name."""
    words = [token for token in clause.free("goods", "region") if token.roles.get("region", "subject") == "subject"]
    words = [word for word in words if not _is_another_thing(word, clause)]
    owners = [token for token in clause.free("thing") if token.text.endswith("'s")]
    clause.used.update(words, owners if words else ())
    return True if words else None


def _is_another_thing(word: Token, clause: Clause) -> bool:
    """True of the hat in "add a shadow and a hat" and in "remove the background and the hat"."""
    if any(token.text in ("a", "an") for token in clause.before(word)):
        return True
    earlier = [token for token in content(clause.tokens) if token.start < word.start][-1:]
    if word.is_chinese and any(token.has("add", "also") for token in (*earlier, *clause.before(word))):
        return True
    is_listed = any(having(between(clause.tokens, token, word), "and", "list") for token in earlier)
    is_alone = not any(clause.same_breath(word, token) for token in content(clause.tokens) if token is not word)
    return is_listed and is_alone and not having(earlier, "goods")


def take_description(clause: Clause) -> bool | None:
    """The words in "the ugly brick background", which tell how it is now and ask for nothing."""
    articles = [at for at, token in enumerate(clause.tokens) if token.text in ("the", "this", "that")]
    for at in articles:
        words = list(takewhile(lambda token: token not in clause.naming, clause.tokens[at + 1 :]))
        is_before_name = at + 1 + len(words) < len(clause.tokens)
        if (
            is_before_name
            and words
            and all(token.has("unknown", "guess", "thing", "adjective", "shade") for token in words)
        ):
            clause.used.update(words)
            return True
    return None


def take_thing(clause: Clause) -> str | None:
    """A known noun, with the words around it that say which one."""
    nouns = [token for token in clause.free("thing") if token not in clause.naming]
    described = [token for token in clause.free(*NOUNS, "place", "corner", "adjective") if token not in clause.naming]
    phrase = stretch(clause.tokens, described)
    if not nouns or any(token not in described and not token.has("color") for token in content(phrase)):
        return None
    if not all(join.has("and", "list") for join in having(phrase, "join")):
        return None
    clause.used.update(phrase)
    return literal(spelt(phrase))


def take_rest(clause: Clause) -> str | None:
    """Whatever else the clause says, as the name of a thing or the description of a scene."""
    nouns = [token for token in clause.free(*NOUNS) if token not in clause.naming]
    words = sorted({*clause.leftover(), *nouns}, key=lambda token: token.start)
    while words and words[0].has("degree") and not words[0].has("adjective"):
        words.pop(0)
    phrase = stretch(clause.tokens, words)
    if len(having(phrase, "quote")) > 1 or not any(map(_can_be_noun, phrase)) or not clause.naming.isdisjoint(phrase):
        return None
    for at, token in enumerate(phrase):
        is_verb = _commands(token) and not (token.uses and _is_epithet(token, clause))
        if (
            is_verb
            or _is_whole_background(token, clause)
            or token.has("transparent")
            or (token.has("to") and having(phrase[:at], "join") and having(phrase[at:], "color"))
            or (token.has("join") and not _lists_things(phrase[at + 1 :]))
        ):
            return None
    clause.used.update(phrase)
    return literal(spelt(phrase))


def _is_whole_background(token: Token, clause: Clause) -> bool:
    """True in "remove the ugly background", which is a cut-out, but not in "remove the background people"."""
    if token.roles.get("region") != "background" or token.has("located"):
        return False
    before = clause.tokens[clause.tokens.index(token) - 1]
    return not clause.describes_noun(token) and not before.has("link", "to")


def _lists_things(tokens: Tokens) -> bool:
    """For the words after "and". One that stands before "the" is a verb, known or not: "and warm the face"."""
    if not tokens[0].has("determiner", "join", "except") and not having(tokens, *NOUNS):
        return False
    opening = list(dropwhile(lambda token: token.is_glue, tokens))[:2]
    return not having(opening[1:], "determiner") or opening[0].has(*NOUNS, "except", "adjective")


def _can_be_noun(token: Token) -> bool:
    # "Coffee" and "snow" are colour names too.
    is_named_color = token.has("color") and not token.has("hue") and token.text.isalpha() and not token.is_chinese
    return is_named_color or token.has("thing", "goods", "unknown", "quote") or (token.has("guess") and not token.uses)


def _is_epithet(token: Token, clause: Clause) -> bool:
    """True of "sunny" in "a sunny beach", but not of "brighten" in "remove the dog, brighten face"."""
    before = clause.tokens[clause.tokens.index(token) - 1]
    return before.has("determiner", "adjective", "to") and clause.describes_noun(token)


def _commands(token: Token) -> bool:
    if token.has(*_DESCRIBING, "quote", "link", "number", "located") or token.text.endswith("ing"):
        return False
    return token.has(*_COMMANDING) or any(kind in ("says", "less", "names") for _, kind in token.uses)
