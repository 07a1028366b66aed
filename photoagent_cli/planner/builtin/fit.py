"""Checks that a clause fits an edit's rule."""

from itertools import combinations, dropwhile, pairwise, takewhile

from photoagent_cli.planner.builtin.adjustment import EditAdjustment, Mood
from photoagent_cli.planner.builtin.clause import Clause
from photoagent_cli.planner.builtin.direction import DIRECTING
from photoagent_cli.planner.builtin.phrases import NAMING, EditRule, Modifier, WordKind
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, VALUES, Token, Tokens, content_words, having, span


def has_foreign_word(edit: EditRule, tokens: Tokens) -> bool:
    """Whether some word is known only to other edits, and so would be left over."""
    if edit.takes.keys() & {"rest", "object"}:
        return False
    return any(not token.roles and all(owner is not edit for owner, _ in token.uses) for token in tokens)


def has_conflicting_values(clause: Clause, edit: EditRule, options: dict[Modifier, Token]) -> bool:
    """Whether the clause gives more values than the edit can hold: a colour that no slot took, or rival options."""
    takes_color = not edit.takes.keys().isdisjoint(("color", "colors"))
    if takes_color and not clause.naming.isdisjoint(clause.free(Role.COLOR)):
        return True
    colors = [token.roles[Role.COLOR] for token in having(clause.tokens, Role.COLOR)]
    if "old_color" in edit.takes and edit.takes["old_color"] and len(colors) == 2 and colors[0] == colors[1]:
        return True
    # "Put everyone on grey" names a backdrop, and "black shirts, remove the background" does not.
    pairs = pairwise(clause.tokens) if len(colors) == 1 and "colors" in edit.takes else ()
    left, right = (Role.COLOR, Role.WARES) if edit.takes.get("colors") == "color" else (Role.AGAINST, Role.COLOR)
    if any(one.has(left) and other.has(right) and not one.is_chinese for one, other in pairs):
        return True
    return any(
        first.params[name] != second.params[name]
        for first, second in combinations(options, 2)
        for name in first.params.keys() & second.params.keys()
    )


def is_there_already(clause: Clause, words: dict[Token, WordKind]) -> bool:
    """Whether the clause speaks of something in the photo: "the reflection", "fix the vignetting"."""
    is_definite = any(token.text == "the" for word in words for token in clause.before(word))
    is_new = having(clause.tokens, Role.ADD, Role.MAKE, Role.WISH, Role.QUOTE)
    is_written_on = any(_is_written_on(word, clause) for word in words)
    return bool(having(clause.tokens, Role.FIX)) or (is_definite and not is_new) or is_written_on


def _is_written_on(word: Token, clause: Clause) -> bool:
    """Whether the noun is what gets the text: "watermark the banners", "put it on the label", 给横幅加水印."""
    before = [token for token in clause.segment(word) if token.start < word.start]
    if word.is_chinese:
        after = [token for token in clause.segment(word) if token.start > word.start]
        return word.has(Role.BADGE) and bool(having(after[:2], Role.ADD) and having(after, Role.CAPTION))
    is_definite = any(token.text in ("the", "these", "those", "my", "our", "all", "each") for token in before[-1:])
    is_object = having(before, Role.CAPTION, Role.QUOTE) and (word.has(Role.BADGE) or having(before[-2:-1], Role.TO))
    return is_definite and bool(is_object or (word.has(Role.BADGE) and word.looks_plural))


def has_needs(edit: EditRule, tokens: Tokens, filled: set[str]) -> bool:
    present = filled | {role for token in tokens for role in token.roles}
    return all(present.intersection(need.split("|")) for need in edit.needs)


def keeps_something_else(clause: Clause, edit: EditRule) -> bool:
    """Whether "keep" stands apart from the edit and its values, and so asks for something of its own."""
    has_values = bool(having(clause.tokens, *VALUES))
    for token in [] if edit.beside or "thing" in edit.takes else having(clause.tokens, Role.KEEP):
        words = clause.segment(token)
        if not (
            having(words, *VALUES, Role.PERCENT) if has_values else any(edit in word.named_edits for word in words)
        ):
            return any(edit in word.named_edits for word in clause.tokens)
    return False


def is_one_edit(clause: Clause, edit: EditRule, words: dict[Token, WordKind]) -> bool:
    """Whether the clause is one edit: values may follow after a comma, but a second verb starts another."""
    verbs = [token for token in having(clause.tokens, *DIRECTING) if not token.has(Role.ADD) or edit.has_amount]
    verbs = [
        token for token in verbs if all(owner is not edit for owner, _ in token.uses) and not token.has(Role.PLACE)
    ]
    # "4:5, add a filter".
    verbs += [word for word in having(clause.tokens, Role.INCOMPLETE) if having(clause.segment(word), Role.ADD)]
    said = [word for word in clause.tokens if word.has(Role.INCOMPLETE) or not word.is_function_word]
    if edit.dials and any(one.has(Role.ADD) and other.has(Role.INCOMPLETE) for one, other in pairwise(said[1:])):
        # 调亮加个滤镜.
        return False
    if edit.has_amount and not edit.takes:
        if having(span(clause.tokens, content_words(clause.tokens))[1:], Role.PURPOSE, Role.STOP, Role.BOTH):
            return False
        verbs += [*words, *([] if _lists_objects(clause.tokens) else having(clause.tokens, *NOUNS)[:1])]
    if edit.dials and _starts_anew(span(clause.tokens, content_words(clause.tokens))):
        return False
    if _removes_something_else(clause, edit, words) or (edit.dials and _turns_round(clause, words)):
        return False
    if edit.dials:
        # "More light and colour" is two edits, although "lighter colour" is one.
        verbs += [token for token in content_words(clause.tokens) if any(kind in NAMING for _, kind in token.uses)]
    if edit.level and any(kind == "says" and having(clause.before(word), Role.FROM) for word, kind in words.items()):
        # "From black and white to colour".
        return False
    pairs = list(pairwise(content_words(clause.tokens)))
    if edit.beside and any(first.has(Role.KEEP) and second in words for first, second in pairs):
        # "Remove the man, keeping the background" is no cut-out.
        return False
    kept = [clause.segment(verb) for verb in having(clause.tokens, Role.KEEP) if "colors" in edit.takes]
    if any(not having(each, Role.COLOR) and not words.keys().isdisjoint(each) for each in kept):
        # "Make it white, leave the background alone" names no colour for the background.
        return False
    if "ratio" in edit.takes and having(clause.tokens, Role.RATIO, Role.WIDTH_HEIGHT):
        # "The bin is ugly, crop to 4:5" is no crop to the bin.
        nouns = [
            noun for noun in having(clause.tokens, *NOUNS) if noun.start < min(word.start for word in words or [noun])
        ]
        if any(not any(clause.same_segment(noun, word) for word in words) for noun in nouns):
            return False
    anchor = min(words, key=lambda token: token.start, default=None)
    if anchor and edit.has_amount:
        # An amount may follow after a comma, but one that comes first belongs to the clause before.
        verbs += [
            number
            for number in having(clause.tokens, Role.NUMBER, Role.PERCENT)
            if number.start < anchor.start and not edit.takes
        ]
    return anchor is None or "rest" in edit.takes or all(clause.same_segment(anchor, verb) for verb in verbs)


def _lists_objects(tokens: Tokens) -> bool:
    """Whether "make" has several things for its object: "make the sky and the water bluer"."""
    first = list(takewhile(lambda token: not token.has(Role.JOIN), tokens))
    rest = tokens[len(first) :]
    is_listed = having(rest[:1], Role.AND, Role.LIST) and having(content_words(rest)[:1], Role.THING)
    is_bare = all(word.has(Role.THING) for word in content_words(first))
    return bool(is_listed and is_bare and any(word.text in ("make", "把") for word in first))


def _removes_something_else(clause: Clause, edit: EditRule, words: dict[Token, WordKind]) -> bool:
    """Whether a thing is to go, and the rest is another edit: 去掉路人调暖, "remove the cars, remove the backdrop"."""
    said = content_words(clause.tokens)
    said = [word for word in said if word.has(*NOUNS, Role.REMOVE) or word.uses or not word.has(Role.ADJECTIVE)]
    objects = [noun for verb, noun in pairwise(said) if verb.has(Role.REMOVE) and noun.has(*NOUNS)]
    if not (objects and edit.has_amount):
        return "goods" in edit.takes and len(objects) > 1 and not objects[0].has(Role.REGION)
    after = [word for word in clause.tokens if word.start > objects[0].start]
    is_directed = having(after, Role.DOWN, Role.UP, Role.TOO) or _orders(clause, words)
    return bool(is_directed) and not words.keys().isdisjoint(after)


def _orders(clause: Clause, words: dict[Token, WordKind]) -> list[Token]:
    """The verbs that give the direction themselves: "darken", 提亮, 调亮."""
    return [
        word
        for word, kind in words.items()
        if (kind in ("says", "less") and not word.text.endswith("ing") and not having(clause.before(word), Role.OF))
        or (kind in ("high", "low") and word.is_chinese and having(clause.before(word), Role.ADJUSTING))
    ]


def _turns_round(clause: Clause, words: dict[Token, WordKind]) -> bool:
    """Whether a verb that removes a thing would reverse the order after it: 把电线p掉调亮."""
    said = [word for word in content_words(clause.tokens) if not word.has(Role.DEGREE, Role.NUMBER, Role.PERCENT)]
    befores = [said[: said.index(order)] for order in _orders(clause, words) if order in said]
    return any(having(before[-1:], Role.REMOVE) and having(before[:-1], Role.THING) for before in befores)


def _starts_anew(tokens: Tokens) -> bool:
    """Whether 了 or "with" ends a clause as a comma would: 太暗了颜色也淡, "lighter with stronger colours"."""
    after_closing = content_words(dropwhile(lambda token: not token.has(Role.CLOSING), tokens))
    after_with = dropwhile(lambda token: token.text != "with", tokens)
    return any(not token.has(Role.DEGREE, Role.TOO) for token in after_closing) or bool(
        having(after_with, Role.UP, Role.DOWN)
    )


def can_adjust(
    edit: EditRule, adjustment: EditAdjustment, tokens: Tokens, words: dict[Token, WordKind], *, is_in_plan: bool
) -> bool:
    """Whether the edit can go that way. Only a dial goes below nothing: there is no "less sepia" without sepia."""
    if adjustment.mood is Mood.KEEP and not (edit.ask or edit.dials) and set(words.values()) == {"says"}:
        # "Keep the shadow" cannot be promised of one that is in the photo.
        return is_in_plan
    is_spared = adjustment.mood is Mood.REFUSAL and having(tokens, Role.ISNT) and having(tokens, Role.DETERMINER)
    if (adjustment.mood is Mood.KEEP or is_spared) and having(words, Role.PART):
        # "Leave the logo alone" speaks of the one in the photo.
        return is_in_plan
    if adjustment.mood is Mood.REMOVAL and edit.dials and set(words.values()) <= {"says", "less"}:
        return is_in_plan
    if edit.dials or edit.shades or adjustment.mood in (Mood.REFUSAL, Mood.LIMIT, Mood.KEEP) or adjustment.sign >= 0:
        return True
    return is_in_plan and (bool(edit.level) or adjustment.mood is Mood.REMOVAL)
