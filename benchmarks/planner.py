"""Score a planner on labelled requests: right, asked needlessly, or wrong without asking.

A labelled file has a request, a tab and a label on each line; benchmarks/planner_labels.py has the notation.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from benchmarks.common import print_table
from benchmarks.planner_labels import Verdict, judge
from photoagent_cli.agent.finishing import finished
from photoagent_cli.errors import PhotoagentError
from photoagent_cli.events import Emit, Event, ModelCalled
from photoagent_cli.language import language_of
from photoagent_cli.plan.model import Plan
from photoagent_cli.planner import builtin, llm
from photoagent_cli.planner.request import Proposal, Request
from photoagent_cli.settings import Settings, load_settings

SETS = Path(__file__).with_name("planner_sets")
PLANNERS: dict[str, Callable[[Request, Settings, Emit], Proposal]] = {
    "builtin": lambda request, settings, emit: builtin.plan_request(request, settings),
    "llm": llm.plan_request,
}

Labelled = list[tuple[str, str]]


def read_labelled(path: Path) -> Labelled:
    lines = [line for line in path.read_text(encoding="utf-8-sig").splitlines() if line and not line.startswith("#")]
    return [(request, label) for request, _, label in (line.partition("\t") for line in lines)]


def english_set(data: Path) -> Labelled:
    """The requests are other people's, so only their line numbers are kept here."""
    lines = (data / "requests" / "gier.jsonl").read_text(encoding="utf-8").splitlines()
    return [(json.loads(lines[int(line) - 1])["text"], label) for line, label in read_labelled(SETS / "english.tsv")]


def score(planner: str, requests: Labelled, settings: Settings, *, show_misses: bool) -> list[object]:
    verdicts: Counter[Verdict] = Counter()
    events: list[Event] = []
    seconds = 0.0
    for instruction, label in requests:
        started = time.perf_counter()
        try:
            plan = PLANNERS[planner](Request(instruction, photo_count=1), settings, events.append).plan
        except PhotoagentError as error:
            plan = Plan(steps=[], need_more_info=True, questions=[str(error)])
        seconds += time.perf_counter() - started
        # As in the product, a step that no backend can run here becomes a question.
        verdict = judge(finished(plan, language_of(instruction), settings), label)
        verdicts[verdict] += 1
        if show_misses and verdict != "right":
            print(f"{verdict}: {instruction}\n  label: {label}\n  plan: {plan.as_data()}")
    tokens = sum(event.input_tokens + event.output_tokens for event in events if isinstance(event, ModelCalled))
    shares = [f"{verdicts[name]} ({verdicts[name] / len(requests):.1%})" for name in ("right", "asked", "wrong")]
    return [len(requests), *shares, tokens, 1000 * seconds / len(requests)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?", help="the folder that holds requests/gier.jsonl")
    parser.add_argument("--planner", choices=PLANNERS, default="builtin")
    parser.add_argument("--labels", type=Path, help="score this labelled file in place of the two frozen sets")
    parser.add_argument("--misses", action="store_true", help="print each request that was not right")
    arguments = parser.parse_args()
    if arguments.labels:
        sets = {arguments.labels.name: read_labelled(arguments.labels)}
    else:
        sets = {"English": english_set(arguments.data)} if arguments.data else {}
        sets["Chinese"] = read_labelled(SETS / "chinese.tsv")
    settings = load_settings()
    rows = [[name, *score(arguments.planner, sets[name], settings, show_misses=arguments.misses)] for name in sets]
    print_table(["set", "requests", "right", "asked", "wrong", "tokens", "ms a request"], rows)


if __name__ == "__main__":
    main()
