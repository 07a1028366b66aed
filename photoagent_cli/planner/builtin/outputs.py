"""The outputs that a request names: one for each purpose ("for Etsy and eBay") or version ("a square one and …")."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from photoagent_cli.planner.builtin.asides import Asides
from photoagent_cli.planner.builtin.intents import Intent
from photoagent_cli.planner.builtin.recipes import recipe_name
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import RECIPES, VALUES, Token, Tokens, content_words, having, segment_of


@dataclass(frozen=True)
class NamedOutput:
    label: str
    mention: Token
    recipe: str | None = None
    # Where the clauses start that are for other outputs alone.
    others: frozenset[int] = frozenset()

    def is_other(self, intent: Intent) -> bool:
        return _start(intent) in self.others


def outputs_meant(asides: Asides, intents: Sequence[Intent]) -> list[NamedOutput]:
    """None for most requests. A clause beside one mention, as in "2000 px for Etsy, 1600 px for eBay", is its own."""
    tokens, every = asides.tokens, [*intents, *asides.intents]

    def own_clauses(mention: Token) -> set[int]:
        return {_start(intent) for intent in every} & {word.start for word in segment_of(tokens, mention)}

    cues = [*having(tokens, Role.VERSION), *_listed_sizes(tokens), *_rival_lengths(intents)]
    versions = {segment_of(tokens, word)[0]: word for word in cues}
    versions = {
        first: word
        for first, word in versions.items()
        if own_clauses(word) or having(segment_of(tokens, word), *RECIPES)
    }
    if len(versions) > 1:
        mentions = [next(iter(having(segment_of(tokens, word), *RECIPES)), word) for word in versions.values()]
    else:
        # A fallback yields to any name, and a hint to a request in its own clause or to a size in any.
        is_all_vague = all(intent.edit.alone for intent in intents)
        is_sized = any(having(intent.tokens, Role.WIDTH_HEIGHT, Role.PIXELS, Role.BYTES) for intent in intents)
        hints = [mention for mention in asides.recipes if is_all_vague or not (is_sized or own_clauses(mention))]
        named = having(asides.recipes, Role.RECIPE) or having(asides.recipes, Role.RECIPE_FALLBACK)
        named = sorted([*named, *having(hints, Role.RECIPE_HINT)], key=lambda mention: mention.start)
        mentions = list({recipe_name(mention): mention for mention in named}.values())
    clauses = [own_clauses(mention) for mention in mentions]
    divided = set().union(*clauses) if len(versions) > 1 or sum(map(bool, clauses)) > 1 else set()
    outputs = []
    for number, (mention, own) in enumerate(zip(mentions, clauses, strict=True), 1):
        recipe = recipe_name(mention) if mention.has(*RECIPES) else None
        outputs.append(NamedOutput(recipe or f"v{number}", mention, recipe, frozenset(divided - own)))
    return outputs


def _listed_sizes(tokens: Tokens) -> list[Token]:
    """The sizes in "300x250 and 728x90" or "a 1200px jpg and a 400px webp", where no verb comes between them."""
    lengths = [size for before, size in pairwise(tokens) if before.text == "a" and size.has(Role.PIXELS)]
    sizes = having(tokens, Role.WIDTH_HEIGHT) or lengths
    is_list = all(word.has(*VALUES) for size in sizes[1:] for word in content_words(segment_of(tokens, size)))
    return sizes if len(sizes) > 1 and is_list and not having(tokens, Role.SUBSET) else []


def _rival_lengths(intents: Sequence[Intent]) -> list[Token]:
    """The lengths in "a thumbnail 300 wide and a large one 1500 wide", which one output cannot both have."""
    sized = [each for each in intents if each.stated & {"width", "height", "long_edge"} and each.tool == "crop_resize"]
    is_list = all(
        first.tokens[-1].has(Role.AND, Role.LIST) and first.stated & second.stated and first.params != second.params
        for first, second in pairwise(sized)
    )
    # "At least 1000 px and at most 2000 px" are the two ends of one size.
    is_list &= not any("shrink" in each.params for each in sized)
    lengths = [length for each in sized for length in having(each.tokens, Role.PIXELS, Role.WIDTH_HEIGHT)[:1]]
    return lengths if len(sized) > 1 and is_list and not any(having(each.tokens, Role.SUBSET) for each in sized) else []


def _start(intent: Intent) -> int:
    return [*content_words(intent.tokens), *intent.tokens][0].start
