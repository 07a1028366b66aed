"""A small recurrent network that reads a request apart from the grammar. scripts/planner/train.py fits it.

It never makes a step. It rates which tools the request asks for, and which of its words ask for nothing. The clause
reader is a larger one of the same design. It has learned from many more side clauses, and also which limit an order.
"""

import json
import math
import sys
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import mul
from pathlib import Path

from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.phrases import NAMING
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.tokens import VALUES, Token
from photoagent_cli.planner.builtin.vocabulary import WORDS, vocabulary

WEIGHTS = WORDS / "second_reader.bin"
CLAUSE_READER = WORDS / "clause_reader.bin"
LAYERS = 2
_PRECISION = 1 << 20

Vector = Sequence[float]


class _Matrix:
    """Each column is one integer with 64 bits for each row, so that one multiplication scales it all.

    That is ten times as fast as a loop. Planning imports no numpy, which would slow every start.
    """

    def __init__(self, scale: float, numbers: memoryview, width: int) -> None:
        self.scale, self.height = scale / _PRECISION, len(numbers) // width
        self.signs = int.from_bytes(array("Q", [1 << 63] * self.height), sys.byteorder)
        columns = (int.from_bytes(array("q", numbers[at::width]), sys.byteorder) for at in range(width))
        self.columns = [(column ^ self.signs) - self.signs for column in columns]

    def times(self, vector: Vector) -> list[float]:
        """The product with a vector. The last column is the bias."""
        total = sum(map(mul, self.columns, [round(each * _PRECISION) for each in (*vector, 1)]))
        rows = ((total + self.signs) ^ self.signs).to_bytes(8 * self.height, sys.byteorder)
        return [self.scale * row for row in array("q", rows)]


@dataclass(frozen=True)
class _Network:
    features: dict[str, memoryview]
    feature_scale: float
    # The outputs: kinds of word, and then tools.
    marks: list[str]
    tools: list[str]
    matrices: dict[str, _Matrix]

    def embed(self, features: Sequence[str]) -> list[float]:
        known = [self.features[feature] for feature in features if feature in self.features]
        return [self.feature_scale * sum(column) for column in zip(*known, strict=True)]

    def recur(self, name: str, inputs: Sequence[Vector]) -> list[list[float]]:
        """Run a gated recurrent unit (Cho et al. 2014) over the inputs."""
        of_input, of_state = self.matrices[f"{name}.input"], self.matrices[f"{name}.state"]
        size = of_state.height // 3
        states = [[0.0] * size]
        for vector in inputs:
            new, old = of_input.times(vector), of_state.times(states[-1])
            gates = [_sigmoid(new[at] + old[at]) for at in range(2 * size)]
            fresh = [math.tanh(new[at] + gates[at - 2 * size] * old[at]) for at in range(2 * size, 3 * size)]
            states.append([n + keep * (o - n) for n, o, keep in zip(fresh, states[-1], gates[size:], strict=True)])
        return states[1:]


@cache
def _network(weights: Path) -> _Network:
    header, _, data = weights.read_bytes().partition(b"\n")
    index, numbers = json.loads(header), memoryview(data).cast("b")
    parts = {name: (scale, numbers[start:end], width) for name, (scale, start, end, width) in index["matrices"].items()}
    scale, rows, width = parts.pop("embedding")
    known = {feature: rows[at * width : (at + 1) * width] for at, feature in enumerate(index["features"])}
    matrices = {name: _Matrix(*part) for name, part in parts.items()}
    return _Network(known, scale, index["marks"], index["tools"], matrices)


@lru_cache(maxsize=8)
def _logits(instruction: str, weights: Path) -> dict[str, Vector]:
    """For each output, its value at each token."""
    network = _network(weights)
    vectors = [network.embed(each) for each in features(instruction)]
    for layer in range(LAYERS):
        ahead, back = network.recur(f"ahead{layer}", vectors), network.recur(f"back{layer}", vectors[::-1])
        vectors = [first + second for first, second in zip(ahead, reversed(back), strict=True)]
    rows = list(map(network.matrices["output"].times, vectors))
    return {name: [row[at] for row in rows] for at, name in enumerate([*network.marks, *network.tools])}


def tool_chances(instruction: str, weights: Path = WEIGHTS) -> dict[str, float]:
    """For each tool that the network was trained on, the chance that it is asked for; for `?`, that of a question."""
    return {tool: _sigmoid(max(_logits(instruction, weights)[tool])) for tool in _network(weights).tools}


def idle_chance(instruction: str, start: int, end: int, weights: Path = WEIGHTS) -> float:
    """The mean chance that the words between these two places ask for nothing."""
    return _mean_chance(_logits(instruction, weights)["idle"], instruction, start, end)


def limit_chance(instruction: str, start: int, end: int) -> float:
    """The mean chance that these words say how an order is carried out: where, how much, or on which photos."""
    return _mean_chance(_logits(instruction, CLAUSE_READER)["limiting"], instruction, start, end)


def _mean_chance(logits: Vector, instruction: str, start: int, end: int) -> float:
    pairs = zip(tokenize(instruction), logits, strict=True)
    chances = [_sigmoid(logit) for token, logit in pairs if start <= token.start < end and not token.has(Role.JOIN)]
    return sum(chances) / max(len(chances), 1)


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
