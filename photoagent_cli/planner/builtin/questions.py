"""Questions about a clause, with the nearest things that can be done as choices."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from photoagent_cli.language import Language, Text
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.phrases import NAMING
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import Tokens, having, segment_of, text_of
from photoagent_cli.planner.builtin.vocabulary import vocabulary

_MAX_CHOICES = 4
_LEAST_LIKENESS = 50
_NOT_UNDERSTOOD = Text("I did not understand this. Can you put it another way?", "没看懂这句话，可以换个说法吗？")
WHICH_PHOTOS = Text(
    "Which photos are those? I can pick them by file name, shape, format, size, date, exposure or a thing in them.",
    "指的是哪些照片？可以按文件名、横竖、格式、大小、日期、明暗或里面的东西来挑选。",
)
EVERY_PHOTO = Text("all the photos", "所有照片")


@dataclass(frozen=True)
class ClauseQuestion:
    clause: Tokens
    text: Text
    # Each can take the clause's place.
    choices: tuple[Text, ...] = ()
    # False if a language model might do better than ask.
    is_understood: bool = True

    def format(self, said: str, language: Language) -> str:
        return f"“{said}”{'：' if language == 'zh' else ': '}{self.text.into(language)}"


def quote(instruction: str, tokens: Tokens) -> str:
    words = [token for token in tokens if not token.has(Role.JOIN)]
    return " ".join(instruction[words[0].start : words[-1].end].split())


def quote_as_typed(instruction: str, tokens: Tokens, typed: str) -> str:
    """The words of `typed` that these tokens of its reworded form stand for, as whole clauses, if there are any."""
    words = [token for token in tokens if not token.has(Role.JOIN)]
    start, end = words[0].start, words[-1].end
    spans = [
        (first + max(start - old, 0), last - max(old_end - end, 0)) if change == "equal" else (first, last)
        for change, old, old_end, first, last in SequenceMatcher(None, instruction, typed, False).get_opcodes()
        if old < end and start < old_end
    ]
    said = tokenize(typed)
    # Words that were only put in have no width there, and belong to the clause that they touch.
    start, end = spans[0][0] - (spans[0][0] == spans[-1][1]), spans[-1][1] + (spans[0][0] == spans[-1][1])
    own = [word for word in said if word.start < end and start < word.end and not word.has(Role.JOIN)]
    return quote(typed, [*segment_of(said, own[0]), *segment_of(said, own[-1])]) if own else ""


def which_photos(words: Tokens) -> ClauseQuestion:
    return ClauseQuestion(words, WHICH_PHOTOS, (EVERY_PHOTO,), is_understood=False)


def about_unparsed(clause: Tokens) -> ClauseQuestion:
    """Say why the clause cannot be done where that is known, and else offer what is nearest to it."""
    for token in having(clause, Role.CANNOT):
        reason, choices = token.roles[Role.CANNOT]
        return ClauseQuestion(clause, reason, choices, is_understood=False)
    if having(clause, Role.RESTRICTED) and having(clause, Role.GOODS):
        return ClauseQuestion(clause, WHICH_PHOTOS, is_understood=False)
    return ClauseQuestion(clause, _NOT_UNDERSTOOD, nearest_examples(clause), is_understood=False)


def nearest_examples(clause: Tokens) -> tuple[Text, ...]:
    """The tools' examples that are most like the clause, those of the tools that its words name first."""
    from rapidfuzz import fuzz

    known, said = vocabulary(), text_of(clause)
    named = {known.tool_of[edit] for token in clause for edit, kind in token.uses if kind in NAMING}
    language: Language = "zh" if any(token.is_chinese for token in clause) else "en"
    scores = {
        example: _LEAST_LIKENESS * (tool in named) + fuzz.token_sort_ratio(said, example.into(language))
        for tool, phrases in known.phrases.items()
        for example in phrases.examples
    }
    alike = (example for example in scores if scores[example] >= _LEAST_LIKENESS)
    return tuple(sorted(alike, key=lambda example: -scores[example])[:_MAX_CHOICES])
