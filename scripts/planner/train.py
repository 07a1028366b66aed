"""Train the built-in planner's two readers: `python -m scripts.planner.train`. It needs PyTorch, and twenty minutes.

Each line of sentences.tsv is a model-written request, a tab, and the tools that it asks for, or `?` if it must get a
question. Two kinds of words are further targets. ⟦These⟧ ask for nothing, and ⟪these⟫ limit an order: they pick
photos, spare something, or say how much or where.

Only the clause reader learns from talkative.tsv too. Its lines are the same, but nearly all have a side clause.
It is then tuned gently on mends.tsv, which holds kinds of clause that it misjudged.

Each line of side_clauses.tsv is a clause to put beside a request, a tab, and the tools whose requests it can explain:
`*` for any, or `?` if it is no remark, since it picks photos, spares something or asks for more. All is model-labelled.
"""

import argparse
import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, chain
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.roles import Role
from photoagent_cli.planner.builtin.second_reader import CLAUSE_READER, LAYERS, WEIGHTS, features
from photoagent_cli.planner.builtin.vocabulary import OUTPUT, vocabulary

SENTENCES = Path(__file__).with_name("sentences.tsv")
TALKATIVE = SENTENCES.with_name("talkative.tsv")
SIDE_CLAUSES = SENTENCES.with_name("side_clauses.tsv")
MENDS = SENTENCES.with_name("mends.tsv")
MARKS = ("idle", "limiting")
_REQUESTS_PER_SIDE_CLAUSE = 3
_REPEATS = 12
_BATCH = 64
_RATE = 8e-3
_LEAST_COUNT = 3
# How often a word is shown as if the vocabulary lacked it, so that the network learns to go by its neighbours.
_FORGETTING = 0.1
_MARKED = re.compile("⟦[^⟧]*⟧")


@dataclass(frozen=True)
class Design:
    path: Path
    width: int
    epochs: int
    # Of the loss on words, beside that on tools.
    word_weight: float


@dataclass(frozen=True)
class Example:
    features: list[list[str]]
    idle: list[float]
    limiting: list[float]
    # Little for function words, whose marks are arbitrary.
    weights: list[float]
    tools: frozenset[str]


def read_example(sentence: str, tools: str) -> Example:
    text = re.sub("[⟦⟧⟪⟫]", "", sentence)
    tokens = tokenize(text)

    def between(marks: str, others: str) -> list[float]:
        parts = re.split(f"[{marks}]", re.sub(f"[{others}]", "", sentence))
        is_marked = [number % 2 for number, part in enumerate(parts) for _ in part]
        return [float(is_marked[token.start] and is_marked[token.end - 1]) for token in tokens]

    weights = [0.2 if token.is_function_word else 1.0 for token in tokens]
    return Example(features(text), between("⟦⟧", "⟪⟫"), between("⟪⟫", "⟦⟧"), weights, frozenset(tools.split()))


def with_side_clauses(lines: list[str]) -> Iterator[str]:
    """Each side clause before or after some short requests of its language."""
    short = [line.split("\t") for line in lines if not re.search("[⟦⟪?]", line)]
    short = [(text, tools) for text, tools in short if len(text) < (45 if text.isascii() else 16)]
    for clause, kind in (line.split("\t") for line in SIDE_CLAUSES.read_text(encoding="utf-8").splitlines()):
        fitting = [
            (text, tools)
            for text, tools in short
            if text.isascii() == clause.isascii() and (kind in ("*", "?") or set(kind.split()) & set(tools.split()))
        ]
        for text, tools in random.sample(fitting, _REQUESTS_PER_SIDE_CLAUSE):
            parts = [text.rstrip(".。"), f"⟪{clause}⟫" if kind == "?" else f"⟦{clause}⟧"]
            pause = random.choice([", ", ", ", ". "]) if clause.isascii() else "，"
            yield pause.join(parts if random.random() < 0.7 else parts[::-1]) + "\t" + tools + " ?" * (kind == "?")


def pairs(examples: list[Example], pauses: str) -> Iterator[Example]:
    """Short requests of one language, two said as one."""
    short = [each for each in examples if len(each.idle) < 14]
    for _ in range(len(short) // 3):
        first, second = random.sample(short, 2)
        yield Example(
            [*first.features, *features(random.choice(pauses.split())), *second.features],
            [*first.idle, 0, *second.idle],
            [*first.limiting, 0, *second.limiting],
            [*first.weights, 0, *second.weights],
            first.tools | second.tools,
        )


def batches(examples: list[Example]) -> list[list[Example]]:
    """One epoch of requests and of pairs of them, in batches of one length."""
    english = [each for each in examples if "^chinese" not in chain(*each.features)]
    chinese = [each for each in examples if "^chinese" in chain(*each.features)]
    every = [*examples, *pairs(english, ", , . and"), *pairs(chinese, "，")]
    by_length = defaultdict(list)
    for example in random.sample(every, len(every)):
        by_length[len(example.idle)].append(example)
    groups = [group[at : at + _BATCH] for group in by_length.values() for at in range(0, len(group), _BATCH)]
    return random.sample(groups, len(groups))


def partly_forgotten(found: list[str]) -> list[str]:
    if Role.JOIN not in found and random.random() < _FORGETTING:
        return [feature for feature in found if feature[0] == "^"] + [Role.UNKNOWN]
    return [feature for feature in found if feature[0] != "="] if random.random() < 2 * _FORGETTING else found


class Reader(nn.Module):
    def __init__(self, known: list[str], tools: list[str], design: Design) -> None:
        super().__init__()
        self.design, width = design, design.width
        self.known = {feature: at for at, feature in enumerate(known)}
        self.tools = tools
        self.embedding = nn.EmbeddingBag(len(known), width, mode="sum")
        self.recurrent = nn.GRU(width, width, LAYERS, batch_first=True, bidirectional=True, dropout=0.2)
        self.output = nn.Linear(2 * width, len(MARKS) + len(tools))
        self.dropout = nn.Dropout(0.2)
        nn.init.normal_(self.embedding.weight, std=0.1)
        nn.init.constant_(self.output.bias[len(MARKS) :], -3)

    def loss(self, batch: list[Example]) -> Tensor:
        tokens = [partly_forgotten(found) for example in batch for found in example.features]
        bags = [[self.known[feature] for feature in found if feature in self.known] for found in tokens]
        offsets = torch.tensor([0, *accumulate(map(len, bags[:-1]))])
        vectors = self.embedding(torch.tensor([at for bag in bags for at in bag]), offsets)
        states, _ = self.recurrent(self.dropout(vectors).view(len(batch), -1, self.design.width))
        logits = self.output(self.dropout(states))
        marks = torch.tensor([[each.idle, each.limiting] for each in batch]).mT
        weights = torch.tensor([each.weights for each in batch])[..., None]
        tools = torch.tensor([[float(tool in each.tools) for tool in self.tools] for each in batch])
        of_words = binary_cross_entropy_with_logits(logits[..., : len(MARKS)], marks, weights, reduction="sum")
        of_tools = binary_cross_entropy_with_logits(logits[..., len(MARKS) :].amax(1), tools, reduction="sum")
        return self.design.word_weight * of_words + of_tools

    def matrices(self) -> Iterator[tuple[str, list[Tensor]]]:
        """The weights by the names that the planner reads, each with any bias, which is stored as a last column."""
        yield "embedding", [self.embedding.weight]
        yield "output", [self.output.weight, self.output.bias]
        for layer in range(LAYERS):
            for way, suffix in (("ahead", ""), ("back", "_reverse")):
                for part, code in (("input", "ih"), ("state", "hh")):
                    names = (f"{kind}_{code}_l{layer}{suffix}" for kind in ("weight", "bias"))
                    yield f"{way}{layer}.{part}", [getattr(self.recurrent, name) for name in names]


def train(lines: list[str], design: Design, *, resume: bool = False) -> Reader:
    examples = [read_example(*line.split("\t")) for line in lines]
    counts = Counter(feature for example in examples for found in example.features for feature in found)
    known = sorted(feature for feature, count in counts.items() if count >= _LEAST_COUNT)
    tools = sorted({tool for example in examples for tool in example.tools})
    reader, rate = (load(design), _RATE / 16) if resume else (Reader(known, tools, design), _RATE)
    every = [batch for _ in range(1 if resume else design.epochs) for batch in batches(examples)]
    optimizer = torch.optim.AdamW(reader.parameters(), rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, total_steps=len(every), pct_start=0.1)
    for batch in every:
        optimizer.zero_grad()
        (reader.loss(batch) / _BATCH).backward()
        nn.utils.clip_grad_norm_(reader.parameters(), 5)
        optimizer.step()
        schedule.step()
    return reader


def save(reader: Reader) -> None:
    """Write a line of JSON that says where each matrix lies, then the matrices in signed bytes."""
    data, index = b"", {}
    for name, parts in reader.matrices():
        matrix = torch.column_stack(parts)
        scale = matrix.detach().abs().max().item() / 127
        index[name] = [scale, len(data), len(data) + matrix.numel(), matrix.shape[1]]
        data += (matrix.detach() / scale).round().to(torch.int8).numpy().tobytes()
    header = {"features": list(reader.known), "marks": MARKS, "tools": reader.tools, "matrices": index}
    reader.design.path.write_bytes(json.dumps(header, ensure_ascii=False, separators=",:").encode() + b"\n" + data)


def load(design: Design) -> Reader:
    line, _, data = design.path.read_bytes().partition(b"\n")
    header = json.loads(line)
    reader = Reader(header["features"], header["tools"], design)
    for name, (weight, *biases) in reader.matrices():
        scale, start, end, width = header["matrices"][name]
        matrix = scale * torch.frombuffer(bytearray(data[start:end]), dtype=torch.int8).view(-1, width)
        weight.data.copy_(matrix[:, : weight.shape[1]])
        for bias in biases:
            bias.data.copy_(matrix[:, -1])
    return reader


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mend", action="store_true", help="only tune the shipped clause reader, in three minutes")
    arguments = parser.parse_args()
    if vocabulary().phrases.keys() <= {OUTPUT}:
        raise SystemExit("No tool's phrases were found. Install the project beside PyTorch: pip install -e .")
    random.seed(0)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    lines = SENTENCES.read_text(encoding="utf-8").splitlines()
    joined = list(with_side_clauses(lines))
    # Each request is also learned without its remarks.
    lines += [bare for line in lines if (bare := _MARKED.sub("", line).strip(" ,.:，")) != line and bare[0] != "\t"]
    if not arguments.mend:
        save(train(lines + joined, Design(WEIGHTS, 48, 20, 1)))
    lines += joined + TALKATIVE.read_text(encoding="utf-8").splitlines()
    design = Design(CLAUSE_READER, 64, 12, 0.5)
    if not arguments.mend:
        save(train(lines, design))
    save(train(lines + MENDS.read_text(encoding="utf-8").splitlines() * _REPEATS, design, resume=True))


if __name__ == "__main__":
    main()
