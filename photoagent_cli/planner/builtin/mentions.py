"""Words that could pick some photos, although no selection comes of them: "the shoe photos", "unless it has one"."""

from collections.abc import Iterator
from itertools import combinations

from photoagent_cli.planner.builtin.intents import NUDGE, Intent
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import NOUNS, Token, Tokens, between, content_words, having, segment_of
from photoagent_cli.planner.builtin.vocabulary import OUTPUT, phrases_of


def kinds_named(tokens: Tokens) -> list[Tokens]:
    """The phrases that name photos by what they show: "the shoe photos", "the bottles", 杯子. Subsets are marked."""
    found: list[Tokens] = []
    for at, token in enumerate(tokens):
        before = tokens[max(at - 1, 0) : at]
        article = [word for word in before if word.text in ("the", "those")]
        # "Create a favicon from the logo".
        is_source = having(tokens[:1], Role.GENERATE, Role.MAKE) and having(tokens[:at][-2:-1], Role.FROM)
        if token.has(Role.MENTION) or (is_source and article and token.has(Role.OCCASION)):
            found.append([*article, token])
        elif (
            having(before, Role.DEMONSTRATIVE) or token.has(Role.REGION) or not (token.is_chinese or token.looks_plural)
        ):
            continue
        elif token.has(Role.GOODS) or (
            token.has(Role.OCCASION, Role.PHOTO_KIND) and _is_edited(token, tokens, article)
        ):
            found.append([*article, token])
    return found


def _is_edited(noun: Token, tokens: Tokens, article: Tokens) -> bool:
    """Whether the noun is what is edited, and not what is made: "resize the banners", but not "make banners"."""
    is_first = all(word.has(Role.FRONTING, Role.FILLER) for word in segment_of(tokens, noun) if word.start < noun.start)
    return bool(article or is_first)


def set_apart(kinds: list[Tokens], tokens: Tokens) -> list[Tokens]:
    """The kinds that cannot be all the photos: they are picked out, or other photos get another edit."""
    heads = [kind[-1] for kind in kinds]
    apart = {head for head in heads if _singles_out(segment_of(tokens, head))}
    for first, second in combinations(heads, 2):
        gap = [word for word in between(tokens, first, second) if word not in heads]
        has_edit = content_words(gap) or having(gap, Role.MAKE, Role.CHANGE, Role.STOP)
        if has_edit and _names(first).isdisjoint(_names(second)):
            apart |= {first, second}
    # "Brighten the ceremony photos, but sharpen all of them".
    everyone = [word for word in having(tokens, Role.EVERY) if word.has(Role.PHOTO) and word not in heads]
    for head in having(heads, Role.MENTION):
        if not head.has(Role.EVERY) and any(word not in segment_of(tokens, head) for word in everyone):
            apart.add(head)
    return [kind for kind in kinds if kind[-1] in apart]


def _singles_out(segment: Tokens) -> bool:
    """Whether the clause picks or spares what it names: 挑出杯子, "leave the mugs alone"."""
    return bool(having(segment, Role.PICKING)) or len(having(segment, Role.KEEP)) > 1


def _names(head: Token) -> set[str]:
    return {word.text.removesuffix("s") for word in head.roles.get(Role.MENTION, [head])}


def unmet_conditions(tokens: Tokens, intents: list[Intent]) -> Iterator[tuple[Token, Tokens]]:
    """Each word that makes a condition, and the condition. One that gives a selection is a subset by now."""
    for cue in having(tokens, Role.IF, Role.CLOSES_CONDITION, Role.AS_NEEDED):
        segment = segment_of(tokens, cue)
        before = [word for word in segment if word.start < cue.start]
        if cue.has(Role.AS_NEEDED):
            own = [intent for intent in intents if intent.tokens[0].start <= cue.start][-1:] or intents[:1]
            if not all(map(_skips_by_itself, own)):
                yield cue, [cue]
        elif cue.has(Role.IF):
            yield cue, [cue, *(word for word in segment if word.start > cue.start)]
        elif not all(map(_is_topic_word, before)):
            yield cue, [*before, cue]


def _skips_by_itself(intent: Intent) -> bool:
    """Whether the edit does nothing to a photo that has no need of it, as a size or a format does."""
    if intent.edit is NUDGE or intent.edit.adds:
        return False
    return intent.tool == OUTPUT or phrases_of(intent.tool).only_changes == "frame"


def _is_topic_word(word: Token) -> bool:
    """Whether 的话 after this word marks a topic and no condition: 背景的话, 亮度的话."""
    return word.has(*NOUNS, Role.FILLER, Role.PHOTO) or any(kind == "names" for _, kind in word.uses)
