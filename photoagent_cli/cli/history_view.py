"""The version tree."""

from photoagent_cli.cli.output import one_line, say
from photoagent_cli.store.history import tree
from photoagent_cli.store.log import VersionLog


def show_history(log: VersionLog) -> None:
    for row in tree(log):
        is_current = row.number == log.current
        marker = "  <- current" * is_current
        say(
            f"{row.lead}{'●' if is_current else '○'} {row.number}  {one_line(row.title)}{marker}",
            "bold" if is_current else None,
        )
        if row.caption:
            say(f"{row.indent}    {row.caption}", "dim")
