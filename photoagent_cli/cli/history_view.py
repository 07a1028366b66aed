"""The version tree."""

from photoagent_cli.cli.output import one_line, say
from photoagent_cli.store.history import tree
from photoagent_cli.store.log import VersionLog


def show_history(log: VersionLog) -> None:
    for row in tree(log):
        is_current = row.number == log.current
        lead = f"{row.lead}{'●' if is_current else '○'} {row.number}  "
        title = one_line(row.title) + "  (current)" * is_current
        say(title, "bold" if is_current else None, lead=lead, indent=row.indent)
        if row.caption:
            say(row.caption, "dim", lead=row.indent.ljust(len(lead)), indent=row.indent)
