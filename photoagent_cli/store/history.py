"""The version tree, laid out for reading."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from photoagent_cli.store.log import Version, VersionLog


@dataclass(frozen=True)
class Row:
    number: int
    # The tree's lines: before this version's mark, and before its caption.
    lead: str
    indent: str
    title: str
    caption: str


def version_facts(version: Version) -> dict[str, Any]:
    begin = version.begin
    statuses = Counter(entry.status for entries in version.changes.values() for entry in entries)
    return {
        "version": begin.version,
        "parent": begin.parent or None,
        "time": begin.time,
        "command": begin.command,
        "instruction": begin.instruction,
        "plan": begin.plan,
        "changed": len(version.changes),
        "review": statuses["review"],
        "failed": len(version.failed),
        "finished": version.finished,
        "pruned": version.pruned,
    }


def _caption(version: Version) -> str:
    facts = version_facts(version)
    remarks = [f"{facts['changed']:,} changed"]
    remarks += [
        f"{facts[name]:,} {words}" for name, words in (("review", "to review"), ("failed", "failed")) if facts[name]
    ]
    remarks += ["interrupted"] * (not version.finished) + ["pruned"] * version.pruned
    when = datetime.fromisoformat(facts["time"]).astimezone().strftime("%Y-%m-%d %H:%M")
    return f"{when}, {', '.join(remarks)}"


def tree(log: VersionLog) -> Iterator[Row]:
    """A line of descent stays in one column, so that a long conversation does not run off the screen."""
    children = defaultdict(list)
    for version in log.versions.values():
        children[version.begin.parent].append(version.number)
    waiting = [(0, "", "")]
    while waiting:
        number, lead, indent = waiting.pop()
        title, caption = "empty", ""
        if number:
            begin = log.versions[number].begin
            title = f'{begin.command} "{begin.instruction}"' if begin.instruction else begin.command
            caption = _caption(log.versions[number])
        yield Row(number, lead, indent + ("│" if children[number] else " "), title, caption)
        *branches, last = children[number] or [0]
        if last:
            waiting.append((last, indent, indent))
        waiting += [(branch, f"{indent}├─", f"{indent}│ ") for branch in reversed(branches)]
