"""Lift out of their clauses the phrases that mean the same wherever they stand: "at 300 dpi", "for Etsy"."""

from dataclasses import dataclass, field, replace
from itertools import dropwhile, takewhile

from photoagent_cli.planner.builtin.adjustment import RESTRAINT
from photoagent_cli.planner.builtin.direction import DIRECTING
from photoagent_cli.planner.builtin.history import PlanHistory
from photoagent_cli.planner.builtin.intents import NUDGE, Intent, read_as
from photoagent_cli.planner.builtin.omissions import names_edit
from photoagent_cli.planner.builtin.recipes import recipe_name
from photoagent_cli.planner.builtin.reports import reports
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import (
    CONTEXTUAL_ROLES,
    MEASURES,
    RECIPES,
    VALUES,
    Token,
    Tokens,
    content_words,
    having,
    segment_of,
    text_of,
    without_context,
)
from photoagent_cli.planner.builtin.word_lists import word_list

# A name beside these is the app that they show.
_CAPTURES = ("screenshot", "screenshots", "截图")
_NEGATIONS = (Role.NOT, Role.ISNT, Role.REMOVE, Role.EXCEPT)
_VAGUE = (Role.SIZING, Role.FIX, Role.RECIPE_CUE)
_OF_CLAUSES = (Role.DETERMINER, Role.PRONOUN, Role.STATE, Role.TO, Role.WISH)
_ADDRESSEES = (Role.UNKNOWN, Role.PERSON, Role.OCCASION, Role.GOODS, Role.CLOSES_REASON)


@dataclass
class Asides:
    # The request, with a function word in place of each lifted phrase.
    tokens: list[Token]
    intents: list[Intent] = field(default_factory=list)
    # Mentions of a recipe, and of what the photos are for where there is none ("for my portfolio").
    recipes: list[Token] = field(default_factory=list)
    reasons: list[Token] = field(default_factory=list)

    def lift(self, token: Token) -> Token:
        if token.has(Role.ASIDE):
            return token
        kept = {role: token.roles[role] for role in RECIPES if token.has(role)}
        lifted = Token(token.text, token.start, token.end, {Role.FILLER: True, Role.ASIDE: True} | kept)
        self.tokens[self.tokens.index(token)] = lifted
        return lifted

    def lift_all(self, tokens: Tokens) -> None:
        for token in content_words(tokens):
            self.lift(token)

    def lift_reason(self, tokens: Tokens) -> None:
        if words := [self.lift(token) for token in tokens if token in self.tokens]:
            self.reasons.append(replace(words[0], end=words[-1].end))


def lift_asides(tokens: Tokens, history: PlanHistory) -> Asides:
    asides = Asides(list(tokens))
    for report in reports(tokens):
        asides.lift_reason(report)
    tokens = list(asides.tokens)
    companions: list[Token] = []
    for at, token in enumerate(tokens):
        segment = segment_of(tokens, token)
        before = content_words(word for word in segment if word.start < token.start)[-1:]
        if token.has(Role.ASIDE) or (having(before, *_NEGATIONS) and not token.has(Role.REASON)):
            continue
        # "Remove the Etsy logo" and "blur the email" name things.
        noun = [word for word in tokens[at + 1 : at + 3] if not word.has(Role.OF)][:1]
        names_thing = having(noun, Role.CAPTION, Role.PART) or (
            token.has(Role.THING) and (len(content_words(segment)) > 1 or _is_listed(tokens, at))
        )
        rules = dict.fromkeys(edit for edit, kind in token.uses if edit.anywhere and kind == "says")
        # In "never upscale or sharpen", the negation reaches past the phrase.
        rules = {} if having(tokens[at + 1 : at + 2], Role.EITHER) else rules
        if token.has(*RECIPES) and not names_thing:
            _lift_recipe(asides, token, segment)
        elif token.has(Role.REASON):
            asides.reasons.append(asides.lift(token))
        elif token.has(Role.RESTRAINT):
            asides.intents.append(Intent(NUDGE, [asides.lift(token)], RESTRAINT))
        elif intents := [intent for rule in rules if (intent := read_as(rule, [token], history))]:
            lifted = asides.lift(token)
            asides.intents += [replace(intent, tokens=[lifted]) for intent in intents]
            companions += [word for word in segment for rule in rules if (rule, "allows") in word.uses]
    for reason in _occasions(asides.tokens) + _remarks(asides.tokens) + _reason_phrases(asides.tokens):
        asides.lift_reason(reason)
    # A verb goes too if nothing else is left for it: "set the resolution to 300 dpi".
    for aside in having(asides.tokens, Role.ASIDE):
        if all(word in companions for word in content_words(segment_of(asides.tokens, aside))):
            asides.lift_all(segment_of(asides.tokens, aside))
    if asides.recipes:
        _lift_purpose_words(asides)
    asides.tokens = without_context(asides.tokens)
    return asides


def _is_listed(tokens: Tokens, at: int) -> bool:
    """Whether the word is in a list of things to hide: "blur the names and emails"."""
    sides = (tokens[:at][::-1], tokens[at + 1 :])
    return any(having(side[:1], Role.AND, Role.LIST) and having(side[1:2], Role.PRIVATE) for side in sides)


def _lift_recipe(asides: Asides, token: Token, segment: Tokens) -> None:
    """A name may tell where the photos came from ("saved from Etsy") or what they are ("my passport photo")."""
    before = segment[: segment.index(token)]
    is_goal = any(word.has(Role.TO, Role.OPENS_REASON, Role.WISH) or word.text == "on" for word in before)
    # "Make these passport photos", "get these Etsy ready".
    is_all = all(word is token or word.has(Role.RECIPE_CUE) for word in content_words(segment))
    is_goal |= is_all and any(word.has(Role.GIVING) or word.text == "get" for word in before)
    has_origin = having(segment, Role.ORIGIN) or any(word.text.endswith(_CAPTURES) for word in segment)
    if having(before[-2:], Role.FROM) or (has_origin and not is_goal):
        asides.lift_reason([word for word in segment if word is token or word.has(Role.ORIGIN)])
        return
    is_described = bool(having(before[-2:], Role.POSSESSIVE, Role.DEMONSTRATIVE, Role.FRONTING)) and not is_goal
    # "This is a passport photo, brighten it" asks for no more than that, but "…, 35x45 mm" asks for the recipe.
    is_told = any(word.text.endswith(("is", "are", "是")) for word in having(before[:1], Role.REMARK))
    is_told &= not (is_goal or segment[-1].text.endswith("的") or having(asides.tokens, Role.WIDTH_HEIGHT, Role.RATIO))
    is_edited = any(word.named_edits and not word.has(Role.RECIPE_CUE) for word in content_words(asides.tokens))
    if is_told and is_edited and not having(asides.tokens, Role.COLOR):
        asides.lift_reason([token])
        return
    if _is_spoken_of(token, segment, asides.tokens):
        asides.lift_reason([token])
        return
    # "Telegram stickers" and 邮件营销 are not what the recipe makes.
    after = dropwhile(lambda word: word.has(Role.RECIPE_CUE), segment[segment.index(token) + 1 :])
    is_described |= any(
        word.has(Role.UNKNOWN, Role.BADGE) and not word.has(Role.CLOSES_REASON) for word in [*after][:1]
    ) and (bool(having(segment, *MEASURES)) or not is_goal)
    if is_described or (token.has(Role.RECIPE_FALLBACK) and not before and having(segment, Role.CHANGE)):
        hint = replace(token, roles={Role.RECIPE_HINT: recipe_name(token)})
        asides.tokens[asides.tokens.index(token)] = hint
        token = hint
    asides.recipes.append(asides.lift(token))


def _is_spoken_of(shop: Token, segment: Tokens, tokens: Tokens) -> bool:
    """Whether the shop only comes into the reason for an exact order: "eBay says they're small, upscale 2x"."""
    at = segment.index(shop)
    before, after = text_of(segment[:at]), text_of(segment[at + 1 :])
    # 淘宝说主图不合规 is about its rules.
    is_of_rules = any(word.is_chinese for word in having(segment[at + 1 :], Role.RECIPE_CUE))
    is_told = (word_list("speaking").match(after) and not is_of_rules) or word_list("selling").fullmatch(before)
    others = [word for word in content_words(tokens) if word not in segment and not word.has(Role.RECIPE_CUE)]
    return bool(is_told) and any(word.has(*VALUES) or names_edit(word) for word in others)


def _lift_purpose_words(asides: Asides) -> None:
    """Lift what a recipe makes exact ("shrink for email") and who it is for ("send them to my mum on WeChat")."""
    cues = having(asides.tokens, Role.RECIPE_CUE)
    asides.lift_all([cue for cue in cues if not (cue.named_edits or cue.has(Role.PLACE, Role.STATE))])
    is_applied = bool(having(asides.recipes, Role.RECIPE, Role.RECIPE_FALLBACK))
    for mention in asides.recipes:
        words = content_words(segment_of(asides.tokens, mention))
        is_restricted = any(word.text != "just" for word in having(segment_of(asides.tokens, mention), Role.ONLY))
        vague = _VAGUE if is_restricted or having(words, Role.RESTRICTED) else (*_VAGUE, *_ADDRESSEES)
        if all(word.has(*vague) for word in words):
            is_applied = True
            (asides.lift_reason if having(words, Role.UNKNOWN) else asides.lift_all)(words)
    for verb in having(asides.tokens, *_VAGUE) if is_applied else ():
        words = content_words(segment_of(asides.tokens, verb)) if verb in asides.tokens else []
        # "Keep them small" is vague, but "keep the size" is not.
        keeps = having(words, Role.KEEP) and any(kind == "names" for word in words for _, kind in word.uses)
        if not keeps and all(word.has(*_VAGUE) for word in words):
            asides.lift_all(words)


def _occasions(tokens: Tokens) -> list[Tokens]:
    """Find an opening clause that only says what the photos are of: "newborn session, …", 室内婚礼."""
    opening = segment_of(tokens, tokens[0]) if having(tokens, Role.JOIN) else []
    words = content_words(opening)
    is_bare = all(word.has(Role.OCCASION, Role.GOODS) or word.text == "new" for word in words)
    is_bare &= not any(word.named_edits or word.has(Role.CONDITION) for word in words)
    is_order = having(opening, Role.SUBSET, Role.ONLY, Role.MAKE, Role.CHANGE, Role.WISH, Role.COLON, Role.ASIDE)
    return [opening] if words and is_bare and having(opening, Role.OCCASION, Role.OF) and not is_order else []


def _remarks(tokens: Tokens) -> list[Tokens]:
    """Find the clauses that tell the background ("I sell candles") or thank, with no word that could ask for more."""
    remarks: list[Tokens] = []
    for cue in having(tokens, Role.REMARK):
        segment = list(takewhile(lambda token: not token.has(Role.COLON), segment_of(tokens, cue)))
        words = [
            word for word in segment if not word.has(Role.REMARK, Role.OCCASION, Role.DEGREE, Role.MORE, Role.PERSON)
        ]
        asks = having(words, *DIRECTING, *VALUES, Role.SUBSET, Role.EXCEPT, Role.REGION, Role.CANNOT, Role.CHANGE)
        is_listed = any(word_list(key).search(text_of(segment)) for key in ("picking", "showing"))
        if (
            cue in segment
            and not (asks or is_listed)
            and not any(word.named_edits and not word.is_function_word for word in words)
        ):
            remarks.append(segment)
    return remarks


def _reason_phrases(tokens: Tokens) -> list[Tokens]:
    """Find the phrases that name a use or an authority in unlisted words: "for the lab", "contest rules:", 客户要求."""
    phrases: list[Tokens] = []
    # Several headings divide the photos between them: "kitchen: brighter, garden: warmer".
    headings = colons if len(colons := having(tokens, Role.COLON)) == 1 else []
    for cue in [*having(tokens, Role.OPENS_REASON, Role.CLOSES_REASON), *headings]:
        segment = segment_of(tokens, cue)
        at = segment.index(cue)
        if cue.has(Role.OPENS_REASON):
            phrase = list(takewhile(lambda token: not token.has(Role.COLON), segment[at:]))
            words = phrase[1:]
            # With no comma before "it's for a newspaper".
            phrase = [*having(having(segment[1:at][-1:], Role.STATE), Role.PHOTO), *phrase]
        else:
            words = segment[:at]
            phrase = words if cue.has(Role.COLON) else segment[: at + 1]
        is_free = not any(word in other for other in phrases for word in phrase)
        # A heading of unlisted words may be a clause that asks for something: "if Sam approves:", "liquify the jaw:".
        is_free &= not (cue.has(Role.COLON) and having(words, Role.UNKNOWN) and having(words, *_OF_CLAUSES))
        if is_free and content_words(phrase) and all(_can_name_use(word, words) for word in words):
            phrases.append(phrase)
    return phrases


def _can_name_use(word: Token, words: Tokens) -> bool:
    if word.has(Role.SUBSET, Role.ONLY, Role.CANNOT, Role.PHOTO_NAME, Role.MAKE, Role.ASIDE) or word.text == "anything":
        return False
    if word.has(Role.CONDITION) and not word.has(Role.OCCASION):
        return False
    is_plain = not word.named_edits and word.roles.keys() <= CONTEXTUAL_ROLES
    is_relation = word.has(Role.PERSON) and (word.is_chinese or bool(having(words, Role.POSSESSIVE)))
    return (
        word.is_function_word
        or is_plain
        or is_relation
        or word.has(Role.UNKNOWN, Role.OCCASION, Role.RECIPE_CUE, Role.CLOSES_REASON)
    )
