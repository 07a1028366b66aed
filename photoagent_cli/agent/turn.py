"""One request, from its plan on: show, confirm, run, and offer to mend what failed."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from photoagent_cli.agent.briefing import Briefing, brief_batch, brief_plan
from photoagent_cli.agent.dialog import Dialog
from photoagent_cli.agent.finishing import order_warnings, with_notes
from photoagent_cli.agent.memory import Memory
from photoagent_cli.agent.planning import PlannerName, Planning
from photoagent_cli.agent.remedies import remedy
from photoagent_cli.agent.running import for_destination, offline
from photoagent_cli.agent.task import Task
from photoagent_cli.engine.batch import Batch, Options, Order
from photoagent_cli.engine.discover import Destination
from photoagent_cli.engine.results import RunResult
from photoagent_cli.engine.run import execute, fetch_weights
from photoagent_cli.engine.survey import with_kept_targets
from photoagent_cli.errors import DownloadError, NotConfirmedError, UsageError
from photoagent_cli.events import Notice, State
from photoagent_cli.language import Language, Text
from photoagent_cli.plan.describe import described
from photoagent_cli.plan.model import Plan
from photoagent_cli.plan.overrides import Pick, as_seen_by
from photoagent_cli.plan.problems import PlanError
from photoagent_cli.plan.recipe import save_recipe
from photoagent_cli.planner.builtin import stated_preference
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings
from photoagent_cli.store.log import VersionLog

_DECLINED = Text("Nothing was changed.", "未做任何更改。")
_NOBODY_TO_ASK = Text(
    "Not confirmed: there is no terminal to ask on. Add --yes to run this plan.",
    "未确认：没有可交互的终端。加上 --yes 即可执行。",
)


class UnconfirmedPlanError(NotConfirmedError):
    def __init__(self, message: str, plan: Plan, version: int = 0) -> None:
        super().__init__(message)
        self.result = RunResult(version, plan)


@dataclass(frozen=True)
class Manner:
    """How the user wants requests carried out."""

    settings: Settings
    dialog: Dialog
    options: Options = field(default_factory=Options)
    planner: PlannerName = "auto"
    yes: bool = False
    dry_run: bool = False
    preview: bool = False
    save: Path | None = None


@dataclass
class Turn:
    manner: Manner
    task: Task
    planning: Planning
    language: Language
    # For a follow-up: the plan that it amends, and one of its outputs if it is only for some.
    corrects: Plan | None = None
    seen_by: Pick | None = None

    @property
    def dialog(self) -> Dialog:
        return self.manner.dialog

    def is_runnable(self, plan: Plan, log: VersionLog) -> bool:
        """Shows an answer, and raises on an open question."""
        if plan.questions:
            raise UnconfirmedPlanError("\n".join(plan.questions), plan, log.current)
        if plan.action in ("info", "chat"):
            self.dialog.show_plan(Briefing(plan, self.language, []))
        return plan.action in ("edit", "generate")

    def keeping_targets(self, plan: Plan, log: VersionLog) -> Plan:
        plan, version = with_kept_targets(plan, log, self.manner.options.refit)
        note = Text(
            f"Keeps the look measured for version {version}; --refit measures the set again.",
            f"沿用版本 {version} 测得的色调；--refit 可重新测量。",
        )
        return with_notes(plan, note.into(self.language)) if version else plan

    def generate(self, plan: Plan, destination: Destination, log: VersionLog) -> RunResult:
        from photoagent_cli.engine.generate import generate

        manner = self.manner
        self.task.enter(State.CONFIRMING)
        answer: bool | Plan = for_destination(plan, destination, self.language)
        while isinstance(answer, Plan):
            plan = described(answer, self.language)
            briefing = replace(brief_plan(plan, self.language, manner.settings), scope=f"-> {destination}")
            self.dialog.show_plan(briefing)
            if manner.dry_run:
                return self._saved(RunResult(log.current, plan))
            answer = self._answer(briefing, log)
        if not plan.generate:
            raise UsageError("A plan that generates needs a 'generate' section with a prompt.")
        self.task.enter(State.EXECUTING)
        selection = generate(plan.generate, destination.folder, manner.settings, self.task.emit)
        options = replace(
            manner.options, allow_fallback=True, allow_remote=manner.options.allow_remote or not manner.yes
        )
        order = Order(plan, selection, destination, manner.settings, options, "edit", self.task.trace.instruction)
        return self._saved(self._executed(Batch(order, log)))

    def carry_out(self, batch: Batch, request: Request) -> RunResult:
        self.task.enter(State.CONFIRMING)
        if self.manner.preview and batch.items:
            from photoagent_cli.agent.preview import INTERRUPTED, previewed

            batch, preview = previewed(batch, request, self.task)
            self.dialog.show_preview(preview, self.language)
            # With --yes, no question follows at which the user could still stop.
            if preview.ending is INTERRUPTED and self.manner.yes:
                raise KeyboardInterrupt
        if self.manner.dry_run:
            self.dialog.show_plan(self._briefing(batch))
            return self._saved(RunResult(batch.log.current, batch.order.plan))
        batch = self._confirmed(batch)
        result = self._executed(batch)
        self._remember(result)
        return self._saved(self._mended(batch, result))

    def _briefing(self, batch: Batch) -> Briefing:
        if not self.corrects:
            return brief_batch(batch, self.language)
        before, after = (as_seen_by(plan, self.seen_by) for plan in (self.corrects, batch.order.plan))
        # The follow-up may be taking out the very step whose file or plugin is gone.
        with suppress(PlanError):
            before = described(before, self.language)
        after = described(after, self.language)
        return brief_batch(batch, self.language, (before, after))

    def _answer(self, briefing: Briefing, log: VersionLog) -> bool | Plan:
        """True, or the user's own rewrite; a refusal is raised."""
        if self.manner.yes:
            return True
        answer = self.dialog.can_ask and self.dialog.confirm(briefing)
        if answer is False:
            reason = _DECLINED if self.dialog.can_ask else _NOBODY_TO_ASK
            raise UnconfirmedPlanError(reason.into(self.language), briefing.plan, log.current)
        return answer

    def _confirmed(self, batch: Batch) -> Batch:
        """The batch that the user agreed to, with its weights at hand. Leaves the task executing."""
        while True:
            self.dialog.show_plan(briefing := self._briefing(batch))
            if isinstance(answer := self._answer(briefing, batch.log), Plan):
                rewritten = described(answer.model_copy(update={"summary": None}), self.language)
                plan = with_notes(rewritten, *order_warnings(rewritten))
                batch = batch.with_order(plan=for_destination(plan, batch.order.destination, self.language))
                continue
            # A person has read the host's name; --yes has not.
            consent = self.manner.options.allow_remote or not self.manner.yes
            for backend in batch.pending_backends:
                if backend.remote and backend.remote.uploads and not consent:
                    message = Text(
                        f"--yes does not send photos to {backend.remote.host}. Add --allow-remote for that.",
                        f"--yes 不会把照片发送到 {backend.remote.host}；如同意，请加上 --allow-remote。",
                    )
                    raise UnconfirmedPlanError(message.into(self.language), briefing.plan, batch.log.current)
            batch.permit(replace(batch.order.options, allow_remote=consent, allow_fallback=True))
            self.task.enter(State.EXECUTING)
            try:
                fetch_weights(batch, self.task.emit)
            except DownloadError as error:
                self.task.enter(State.RETRY)
                batch = offline(batch, error, self.task)
                self.task.enter(State.CONFIRMING)
            else:
                return batch

    def _executed(self, batch: Batch) -> RunResult:
        result = execute(batch, self.task.emit)
        self.task.trace.record(result.version, result.plan, result.failures)
        self.dialog.show_result(result, self.language)
        return result

    def _mended(self, batch: Batch, result: RunResult) -> RunResult:
        if not (result.count("failed") + result.count("review")) or not (plan := remedy(batch, result, self.language)):
            return result
        offer = Text("An amended plan may mend these:", "以下修改也许能解决问题：").into(self.language)
        if self.manner.yes:
            self.task.emit(Notice("\n  ".join([offer, *plan.notes])))
            return result
        self.task.enter(State.RETRY)
        self.task.emit(Notice(offer))
        self.task.enter(State.CONFIRMING)
        self.corrects = None
        try:
            return self._executed(self._confirmed(Batch(replace(batch.order, plan=plan, base=None, command="refine"))))
        except UnconfirmedPlanError:
            return result

    def _remember(self, result: RunResult) -> None:
        memory, instruction = Memory(self.manner.settings), self.task.trace.instruction or ""
        if liked := stated_preference(instruction):
            memory.prefer(liked)
        if result.plan and result.is_new_version and not self.seen_by:
            if self.corrects:
                memory.vote(instruction, self.corrects, -1)
            label = described(result.plan, self.language).summary if self.corrects else instruction
            memory.vote(label or instruction, result.plan, 1)

    def _saved(self, result: RunResult) -> RunResult:
        if self.manner.save and result.plan:
            save_recipe(result.plan, self.manner.save)
        return result
