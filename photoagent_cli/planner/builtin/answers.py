"""Work the user's answers into the instruction."""

from collections.abc import Callable

from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.tokens import Tokens, content, having


def answered(instruction: str, clause: Tokens, answer: str, count_questions: Callable[[str], int]) -> str:
    """The instruction with this clause dropped, completed or replaced, whichever leaves fewest questions."""
    first = next(token for token in clause if not token.has("join"))
    last = next(token for token in reversed(clause) if not token.has("join"))
    before, words, after = instruction[: first.start], instruction[first.start : last.end], instruction[last.end :]
    said = tokenize(answer)
    if not answer.strip():
        return instruction
    if having(said, "skip") and all(token.has("skip") for token in content(said)):
        return before + after
    completed = [f"{words} {answer}", f"{answer} {words}"]
    # An answer to "what should it say?" is the text, even if it is also a colour.
    if having(clause, "caption") and not having(said, "quote", "image_file", "caption"):
        completed.insert(0, f"{words} 「{answer.strip()}」")
    # Only an answer that is a request in itself may push the clause out.
    return min((before + text + after for text in (*completed, answer)), key=count_questions)
