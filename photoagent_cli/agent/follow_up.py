"""What a follow-up starts from, and how its change reaches every photo while their exceptions stay."""

import glob
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from photoagent_cli.engine.discover import Destination, Found, Selection, discover
from photoagent_cli.engine.identify import identify
from photoagent_cli.errors import UsageError
from photoagent_cli.plan.difference import carry_change
from photoagent_cli.plan.model import Override, Plan
from photoagent_cli.plan.resolve import Resolver, matches
from photoagent_cli.plan.side_files import relative_path
from photoagent_cli.store.hashing import Checksums
from photoagent_cli.store.log import Version, VersionLog
from photoagent_cli.store.records import Source

_REMEMBERED_TURNS = 5


@dataclass(frozen=True)
class Choice:
    """Which version and photos the user means."""

    # `N` or `N.STEP`.
    start: str | None = None
    only: Sequence[str] = ()
    source_ids: Collection[int] = ()
    # Where to look for originals that have moved.
    originals: Sequence[str] = ()


@dataclass(frozen=True)
class Footing:
    base: int
    version: Version
    plan: Plan
    # The photos to change, and whether they are only some of the plan's.
    sources: list[Source]
    is_partial: bool
    globs: Sequence[str]
    # The plan as it applies to those photos, now and before its last change.
    current: Plan
    previous: Plan | None
    turns: tuple[str, ...]


def as_seen_by(plan: Plan, name: str | None) -> Plan:
    """With the overrides that match this photo worked in, and no others."""
    seen = plan.model_copy(update={"overrides": [], "summary": None, "notes": [], "action": "edit", "generate": None})
    for index in Resolver(plan).overrides_for([name]) if name else ():
        own = plan.overrides[index]
        merged = {part: getattr(seen, part) | getattr(own, part) for part in ("vars", "output", "checks")}
        seen = seen.model_copy(update=merged | {"steps": seen.steps if own.steps is None else own.steps})
    return seen


def find_footing(log: VersionLog, destination: Destination, choice: Choice) -> Footing:
    base, step_count = _parse_start(choice.start, log)
    planned = [version for version in log.lineage(base) if version.begin.plan is not None]
    governing = {source: version for version in reversed(planned) for source in version.begin.sources}
    if choice.only or choice.source_ids or destination.target:
        chosen = _chosen(log, base, list(governing), destination, choice)
        if planned and (recent := [source for source in chosen if governing[source] is planned[0]]) and choice.only:
            chosen = recent
        version = max((governing[source] for source in chosen), key=lambda each: each.number)
        if not destination.target and any(governing[source] is not version for source in chosen):
            raise UsageError("These photos were edited by different runs. Refine each run's photos apart.")
        chosen = [source for source in chosen if governing[source] is version]
    elif planned:
        version, chosen = planned[0], list(planned[0].begin.sources)
    else:
        raise UsageError(f"There is nothing to refine in {destination}: version {base} is empty.")
    plan = log.plan_of(version)
    if step_count is not None:
        if step_count > len(plan.steps):
            raise UsageError(f"Version {base} has {len(plan.steps)} steps, so there is no step {step_count}.")
        plan = _for_all(plan, as_seen_by(plan, None).model_copy(update={"steps": plan.steps[:step_count]}))
    sources = [log.sources[source] for source in chosen]
    is_partial = len(chosen) < len(version.begin.sources)
    name = sources[0].name if is_partial else None
    current = as_seen_by(plan, name)
    earlier = [each for each in planned if each.number <= version.number and chosen[0] in each.begin.sources]
    # An `edit` starts afresh: nothing before it belongs to this conversation.
    earlier = earlier[: next((end for end, each in enumerate(earlier, 1) if each.begin.command != "refine"), None)]
    older_plans = (as_seen_by(log.plan_of(each), name) for each in earlier[1:])
    previous = next((each for each in older_plans if _differ(each, current)), None) if step_count is None else None
    turns = tuple(each.begin.instruction or "" for each in reversed(earlier[:_REMEMBERED_TURNS]))
    return Footing(base, version, plan, sources, is_partial, choice.only, current, previous, turns)


def _parse_start(start: str | None, log: VersionLog) -> tuple[int, int | None]:
    if start is None:
        return log.current, None
    if not (match := re.fullmatch(r"v?(\d{1,9})(?:\.(\d{1,3}))?", start.strip())):
        raise UsageError(f"--from takes a version, or a version and a step, as in 2 or 2.1; not {start!r}.")
    return int(match[1]), None if match[2] is None else int(match[2])


def _chosen(log: VersionLog, base: int, candidates: list[int], destination: Destination, choice: Choice) -> list[int]:
    state = log.state(base)

    def fits(source: Source) -> bool:
        paths = [entry.path for entry in state.get(source.id, ())]
        if choice.source_ids:
            return source.id in choice.source_ids
        if destination.target:
            return destination.target in (source.target, *paths)
        names = [source.name, source.path, *paths, *((destination.folder / path).as_posix() for path in paths)]
        return any(matches(pattern, name) for pattern in choice.only for name in names)

    if not (chosen := [source for source in candidates if fits(log.sources[source])]):
        raise UsageError(f"No photo of version {base} matches {', '.join(choice.only) or destination}.")
    return chosen


def _differ(one: Plan, other: Plan) -> bool:
    steps = [[(step.tool, step.params) for step in plan.steps] for plan in (one, other)]
    return steps[0] != steps[1] or (one.output, one.matrix, one.vars) != (other.output, other.matrix, other.vars)


def amended(footing: Footing, proposal: Plan, log: VersionLog) -> Plan:
    """The whole plan, given the proposal for the footing's photos."""
    if not footing.is_partial:
        return _for_all(footing.plan, proposal)
    if proposal.matrix != footing.plan.matrix:
        raise UsageError("A list of variants applies to all the photos of a run. Use `edit` on these photos instead.")
    groups: dict[tuple[int, ...], list[Source]] = defaultdict(list)
    resolver = Resolver(footing.plan)
    for source in footing.sources:
        groups[resolver.overrides_for([source.name])].append(source)
    everyone = [log.sources[source] for source in footing.version.begin.sources]
    exceptions = []
    for sources in groups.values():
        own = as_seen_by(footing.plan, sources[0].name)
        is_proposed_for = not _differ(own, footing.current)
        steps = proposal.steps if is_proposed_for else carry_change(footing.current.steps, proposal.steps, own.steps)
        parts = {
            part: {
                name: value
                for name, value in (
                    getattr(own, part) | _changed(getattr(footing.current, part), getattr(proposal, part))
                ).items()
                if value != getattr(footing.plan, part).get(name)
            }
            for part in ("vars", "output", "checks")
        }
        by_globs = [each for each in everyone if any(matches(pattern, each.name) for pattern in footing.globs)]
        patterns = footing.globs if by_globs == sources else [f"/{glob.escape(each.name)}" for each in sources]
        exceptions += [Override(match=pattern, steps=steps, **parts) for pattern in patterns]
    replaced = {exception.match for exception in exceptions}
    kept = [override for override in footing.plan.overrides if override.match not in replaced]
    update = {"overrides": [*kept, *exceptions], "notes": proposal.notes, "summary": proposal.summary}
    return footing.plan.model_copy(update=update)


def _changed(before: dict[str, object], after: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in after.items() if before.get(name) != value}


def _for_all(plan: Plan, proposal: Plan) -> Plan:
    overrides = [
        each
        if each.steps is None
        else each.model_copy(update={"steps": carry_change(plan.steps, proposal.steps, each.steps)})
        for each in plan.overrides
    ]
    return proposal.model_copy(update={"overrides": overrides})


def originals_of(footing: Footing, log: VersionLog, choice: Choice, checksums: Checksums, force: bool) -> Selection:
    """An original that is gone or is no longer the same picture fails, and its output stays."""
    moved = {}
    if choice.originals:
        found = discover(choice.originals, log.folder).photos
        moved = {source.id: source for source in identify(found, log, footing.sources[0].target, checksums)}
    state, selection = log.state(footing.base), Selection()
    for source in footing.sources:
        real = log.source_path(replace(source, path=moved.get(source.id, source).path))
        path, entries = Path(relative_path(real, Path())), state.get(source.id, ())
        if not real.exists():
            if entries:
                selection.unreadable[path] = (
                    "the original has moved or is gone, so its output stays; --originals FOLDER finds it again"
                )
        elif entries and not force and all(entry.source_hash != checksums.of(real) for entry in entries):
            selection.unreadable[path] = (
                "the original has changed, so its output stays as it was; --force edits it as it is now"
            )
        else:
            selection.photos.append(Found(path, real, source.name))
    return selection


def own_outputs(selection: Selection, log: VersionLog, destination: Destination) -> set[int]:
    """The sources of these photos, if they are this very OUT's outputs."""
    inside = [photo for photo in selection.photos if photo.real.is_relative_to(log.folder)] if log.versions else []
    owners = (
        {log.folder / entry.path: source for source, entries in log.state().items() for entry in entries}
        if inside
        else {}
    )
    own = [photo for photo in inside if photo.real in owners and destination.target in (None, photo.real.name)]
    if own and len(own) < len(selection.photos):
        raise UsageError(f"{own[0].path} is an output in {destination}. Give originals or outputs, but not both.")
    return {owners[photo.real] for photo in own}
