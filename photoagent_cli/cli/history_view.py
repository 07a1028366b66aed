"""The version tree."""

from collections import Counter, defaultdict
from datetime import datetime
from typing import Any

from photoagent_cli.cli.output import one_line, say
from photoagent_cli.store.log import Version, VersionLog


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


def show_history(log: VersionLog) -> None:
    """A line of descent stays in one column, so that a long conversation does not run off the screen."""
    children = defaultdict(list)
    for version in log.versions.values():
        children[version.begin.parent].append(version.number)
    waiting = [(0, "", "")]
    while waiting:
        number, lead, indent = waiting.pop()
        is_current = number == log.current
        words = "empty"
        if number:
            begin = log.versions[number].begin
            words = f'{begin.command} "{one_line(begin.instruction)}"' if begin.instruction else begin.command
        say(
            f"{lead}{'●' if is_current else '○'} {number}  {words}{'  <- current' * is_current}",
            "bold" if is_current else None,
        )
        if number:
            say(f"{indent}{'│' if children[number] else ' '}    {_caption(log.versions[number])}", "dim")
        *branches, last = children[number] or [None]
        if last:
            waiting.append((last, indent, indent))
        waiting += [(branch, f"{indent}├─", f"{indent}│ ") for branch in reversed(branches) if branch]
