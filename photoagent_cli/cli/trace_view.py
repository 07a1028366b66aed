"""A run's timeline, its model replies and its cost."""

import json
from datetime import datetime
from typing import Any

from photoagent_cli.cli.output import one_line, print_table, say, table
from photoagent_cli.events import ModelCalled
from photoagent_cli.language import counted
from photoagent_cli.settings import Settings
from photoagent_cli.store.trace import Trace


def trace_facts(trace: Trace, settings: Settings) -> dict[str, Any]:
    steps = {name: {"runs": runs, "seconds": round(seconds, 3)} for name, (runs, seconds) in trace.step_times().items()}
    totals = {what: trace.total(what) for what in ("input_tokens", "output_tokens", "images")}
    return vars(trace) | {"seconds": trace.seconds, "steps": steps, **totals, "cost": trace.cost(settings)}


def show_trace(trace: Trace, settings: Settings) -> None:
    ending = "interrupted" if trace.version is None else f"version {trace.version}"
    say(f'{trace.command} "{one_line(trace.instruction)}"' if trace.instruction else trace.command, "bold")
    say(f"{datetime.fromisoformat(trace.time).astimezone():%Y-%m-%d %H:%M:%S}, {ending}, {trace.seconds:.2f} s", "dim")
    for at, words in trace.timeline():
        say(one_line(words), lead=f"{at:8.2f} s  ")
    if times := trace.step_times():
        rows = [
            (name, runs, f"{seconds:.2f}", f"{1000 * seconds / runs:.0f}") for name, (runs, seconds) in times.items()
        ]
        say("")
        print_table(table(["Work", "Runs", "Seconds", "ms each"], rows, unbroken=0))
    for name, cause in trace.failed.items():
        say(f"{one_line(name)}: {one_line(cause)}", "red", lead="failed  ")
    if calls := trace.of_kind(ModelCalled):
        for call in calls:
            if call["reply"]:
                say(f"\nRaw reply ({call['purpose']}):\n{call['reply']}")
        say(f"\nValidated plan:\n{json.dumps(trace.plan, ensure_ascii=False)}")
        cost = trace.cost(settings)
        price = "unknown: set price_input, price_output and price_image" if cost is None else f"{cost:.6g}"
        tokens = f"{trace.total('input_tokens'):,} tokens in, {trace.total('output_tokens'):,} out"
        say(f"\n{tokens}, {counted(trace.total('images'), 'picture', '').en}. Cost: {price}")
    say("")
