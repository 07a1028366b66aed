"""A small recurrent network that reads a request apart from the grammar. scripts/planner/train.py fits it.

It never makes a step. It rates which tools the request asks for.
"""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from operator import mul

from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.phrases import NAMING
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import VALUES, Token
from photoagent_cli.planner.builtin.vocabulary import WORDS, vocabulary

WEIGHTS = WORDS / "second_reader.bin"
LAYERS = 2

Vector = Sequence[float]


@dataclass(frozen=True)
class _Network:
    features: dict[str, int]
    tools: list[str]
    # Each matrix as a scale and rows of bytes. Planning imports no numpy, which would slow every start.
    matrices: dict[str, tuple[float, list[memoryview]]]

    def apply(self, name: str, vector: Vector) -> list[float]:
        """Multiply by a matrix whose last column is the bias."""
        (scale, rows), extended = self.matrices[name], [*vector, 1.0]
        return [scale * sum(map(mul, row, extended)) for row in rows]

    def embed(self, features: Sequence[str]) -> list[float]:
        scale, rows = self.matrices["embedding"]
        known = [rows[self.features[feature]] for feature in features if feature in self.features]
        return [scale * sum(column) for column in zip(*known, strict=True)]

    def recur(self, name: str, inputs: Sequence[Vector]) -> list[list[float]]:
        """Run a gated recurrent unit (Cho et al. 2014) over the inputs."""
        size = len(self.matrices[f"{name}.state"][1]) // 3
        states = [[0.0] * size]
        for vector in inputs:
            new, old = self.apply(f"{name}.input", vector), self.apply(f"{name}.state", states[-1])
            gates = [_sigmoid(new[at] + old[at]) for at in range(2 * size)]
            fresh = [math.tanh(new[at] + gates[at - 2 * size] * old[at]) for at in range(2 * size, 3 * size)]
            states.append([n + keep * (o - n) for n, o, keep in zip(fresh, states[-1], gates[size:], strict=True)])
        return states[1:]


@cache
def _network() -> _Network:
    header, _, data = WEIGHTS.read_bytes().partition(b"\n")
    index, numbers = json.loads(header), memoryview(data).cast("b")
    matrices = {
        name: (scale, [numbers[at : at + width] for at in range(start, end, width)])
        for name, (scale, start, end, width) in index["matrices"].items()
    }
    return _Network({feature: at for at, feature in enumerate(index["features"])}, index["tools"], matrices)


def tool_chances(instruction: str) -> dict[str, float]:
    """For each tool that the network was trained on, the chance that it is asked for; for `?`, that of a question."""
    network = _network()
    vectors = [network.embed(each) for each in features(instruction)]
    for layer in range(LAYERS):
        ahead, back = network.recur(f"ahead{layer}", vectors), network.recur(f"back{layer}", vectors[::-1])
        vectors = [first + second for first, second in zip(ahead, reversed(back), strict=True)]
    # The first output only serves the training.
    _, *logits = zip(*(network.apply("output", vector) for vector in vectors), strict=True)
    return {tool: _sigmoid(max(each)) for tool, each in zip(network.tools, logits, strict=True)}


def features(instruction: str) -> list[list[str]]:
    """Describe each token by its shape (`^`), its spelling (`=`), its roles and the edits that it names (`!`)."""
    described = []
    for token in tokenize(instruction):
        is_spaced = not instruction.isascii() and instruction[: token.start].endswith(" ")
        shape = ["^chinese" if token.is_chinese else "^latin"] + ["^spaced"] * is_spaced
        shape += ["^capital"] * (token.start > 0 and instruction[token.start].isupper())
        described.append(shape + sorted({*_spelling(token), *token.roles, *_uses(token)}))
    return described


def _spelling(token: Token) -> list[str]:
    if token.has(*VALUES, Role.NUMBER, Role.PERCENT):
        return []
    parts = list(token.text) if token.is_chinese else [*token.text.split(), f"-{token.text[-2:]}"]
    return [f"={text}" for text in (" ".join(token.text.split()), *parts)]


def _uses(token: Token) -> list[str]:
    uses = [(edit, kind) for edit, kind in token.uses if kind in NAMING]
    tools = [vocabulary().tool_of[edit] + "?" * bool(edit.needs or edit.beside) for edit, _ in uses]
    return [f"!{use}" for use in (*tools, *(kind for _, kind in uses))]


def _sigmoid(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2
