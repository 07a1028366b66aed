"""`edit` and `refine`: from an instruction and its photos to a batch."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from photoagent_cli.agent.finishing import finished
from photoagent_cli.agent.follow_up import Choice, amended, find_footing, footing_for, originals_of, own_outputs
from photoagent_cli.agent.planning import Planning
from photoagent_cli.agent.running import for_destination, traced
from photoagent_cli.agent.task import Task
from photoagent_cli.agent.turn import Manner, Turn
from photoagent_cli.engine.batch import Batch, Order
from photoagent_cli.engine.discover import Destination, Selection, check_apart, discover
from photoagent_cli.engine.results import RunResult
from photoagent_cli.engine.versions import open_log
from photoagent_cli.errors import UsageError
from photoagent_cli.language import language_of
from photoagent_cli.plan.recipe import check_recipe_path
from photoagent_cli.planner.request import Request
from photoagent_cli.store.cache import Cache
from photoagent_cli.store.hashing import Checksums
from photoagent_cli.store.log import VersionLog


class Editor(Manner):
    def edit(self, instruction: str, inputs: Sequence[str], destination: Destination) -> RunResult:
        log = VersionLog(destination.folder)
        selection = discover(inputs, destination.folder) if inputs else Selection()
        if own := own_outputs(selection, log, destination):
            return self.refine(instruction, destination, Choice(outputs=own))
        if inputs:
            check_apart(selection, destination)
        with self._turn("edit", instruction, destination) as turn:
            request = Request(instruction)
            plan = turn.planning.plan(request, selection.photos)
            if not turn.is_runnable(plan, log):
                return RunResult(log.current, plan)
            if plan.action == "generate":
                return turn.generate(plan, destination, log)
            if not inputs:
                raise UsageError("Name the photos to edit: a file, a folder or a glob.")
            plan = turn.keeping_targets(for_destination(plan, destination, turn.language), log)
            order = Order(plan, selection, destination, self.settings, self.options, "edit", instruction)
            return turn.carry_out(Batch(order, log), request)

    def refine(self, instruction: str, destination: Destination, choice: Choice) -> RunResult:
        log = open_log(destination)
        last = log.versions.get(log.current)
        # Amending the plan of an interrupted follow-up with its own words would apply them twice.
        resumes = last and not last.finished and (last.begin.command, last.begin.instruction) == ("refine", instruction)
        if resumes:
            footing = find_footing(log, destination, replace(choice, start=None))
        else:
            footing = footing_for(instruction, log, destination, choice)
        destination = replace(destination, target=footing.sources[0].target)
        checksums = Checksums(Cache(self.settings, self.options.use_cache), log.folder)
        selection = originals_of(footing, log, choice, checksums, self.options.force)
        with self._turn("refine", instruction, destination) as turn:
            request = footing.request(instruction)
            plan = footing.plan
            if not resumes:
                proposal = turn.planning.plan(request, selection.photos)
                if not turn.is_runnable(proposal, log):
                    return RunResult(log.current, proposal)
                if proposal.action == "generate":
                    return turn.generate(proposal, destination, log)
                plan = finished(amended(footing, proposal, turn.language), turn.language, self.settings)
                turn.is_runnable(plan, log)
            turn.corrects = footing.plan
            turn.seen_by = footing.viewer
            plan = turn.keeping_targets(plan, log)
            scope = footing.version.begin.sources
            order = Order(
                plan, selection, destination, self.settings, self.options, "refine", instruction, footing.base, scope
            )
            return turn.carry_out(Batch(order, log, checksums), request)

    @contextmanager
    def _turn(self, command: str, instruction: str, destination: Destination) -> Iterator[Turn]:
        if self.save:
            check_recipe_path(self.save)
        with traced(Task(command, instruction, self.dialog.hear), destination) as task:
            planning = Planning(
                self.settings, task, self.dialog, self.planner, self.options.use_cache, self.options.allow_remote
            )
            yield Turn(self, task, planning, language_of(instruction))
