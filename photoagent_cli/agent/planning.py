"""Choose the planner that answers a request, and add what memory knows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from photoagent_cli.agent.memory import Memory, after_the_usual
from photoagent_cli.agent.photo_facts import header_facts, with_measurements, with_names
from photoagent_cli.agent.validation import validate_plan
from photoagent_cli.errors import UsageError
from photoagent_cli.events import Emit, Planned
from photoagent_cli.language import Text
from photoagent_cli.plan.model import MAX_INSTRUCTION_LENGTH, Plan
from photoagent_cli.planner.protocol import BuiltinPlanner, ModelPlanner, Planner
from photoagent_cli.planner.request import Proposal, Request
from photoagent_cli.settings import Settings
from photoagent_cli.tools.declaration import Stage
from photoagent_cli.tools.registry import registry

if TYPE_CHECKING:
    from photoagent_cli.engine.discover import InputPhoto

PlannerName = Literal["auto", "builtin", "llm"]
# Questions, each with its answer.
Answers = tuple[tuple[str, str], ...]
# An instruction that rules something out may be ruling out a preference.
_REFUSAL = re.compile(r"\b(no|not|don'?t|without|only|keep|leave)\b|不要|别|不用|只|保持|保留", re.IGNORECASE)
_NO_USUAL = Text("No plan is remembered yet. What would you like done?", "还没有记住任何方案。你想怎么修？")


@dataclass(frozen=True)
class PlannerChain:
    """Memory, then the built-in planner, then the language model."""

    settings: Settings
    emit: Emit
    planner: PlannerName = "auto"
    use_cache: bool = True
    allow_remote: bool = False

    @property
    def _builtin(self) -> Planner:
        return BuiltinPlanner(self.settings)

    @property
    def _model(self) -> Planner:
        return ModelPlanner(self.settings, self.emit, self.use_cache)

    def plan(self, request: Request, photos: Sequence["InputPhoto"] = ()) -> Proposal:
        if not request.instruction.strip():
            raise UsageError('The instruction is empty. Say what to do, as in "a bit warmer, crop to 4:5".')
        if len(request.instruction) > MAX_INSTRUCTION_LENGTH:
            raise UsageError(f"The instruction is longer than the limit of {MAX_INSTRUCTION_LENGTH} characters.")
        if self.planner == "llm" and not self.settings.model:
            raise UsageError("--planner llm needs a language model: set PHOTOAGENT_MODEL.")
        answers = tuple((question, answer[:MAX_INSTRUCTION_LENGTH]) for question, answer in request.answers)
        request = replace(with_names(request, photos), answers=answers)
        if answers and answers[0][0] in _NO_USUAL:
            request = replace(request, instruction=answers[0][1], answers=answers[1:])
        from photoagent_cli.planner import builtin

        if builtin.asks_about_photos(request.instruction):
            request = replace(request, photos=header_facts(photos))
        proposal = self._recall_or_ask(request, photos)
        return replace(proposal, plan=validate_plan(proposal.plan, request.language, self.settings))

    def _recall_or_ask(self, request: Request, photos: Sequence["InputPhoto"]) -> Proposal:
        memory = Memory(self.settings)
        rest = after_the_usual(request.instruction)
        if rest is None:
            return self._ask_planners(request, photos, memory)
        if not (memory.is_on and memory.plans):
            return Proposal(Plan(steps=[]).with_question(_NO_USUAL.into(request.language)))
        usual = memory.plans[0]
        plan = memory.recall(usual)
        if rest:
            plan = self._ask_planners(
                replace(request, instruction=rest, current=plan, previous=None), photos, memory
            ).plan
        else:
            self.emit(Planned("memory"))
        note = Text(
            f'From memory: your usual plan, "{usual.instruction}".', f"来自记忆：你常用的方案“{usual.instruction}”。"
        )
        return Proposal(plan.with_notes(note.into(request.language)))

    def _ask_planners(self, request: Request, photos: Sequence["InputPhoto"], memory: Memory) -> Proposal:
        informs = memory.is_on and request.current is None
        if self.planner != "llm":
            proposal = self._builtin.propose(request)
            if proposal.understood or self.planner == "builtin" or not self.settings.model:
                self.emit(Planned("builtin"))
                if not informs:
                    return proposal
                if not proposal.understood:
                    return replace(proposal, plan=_recall_same_words(request, memory) or proposal.plan)
                return replace(proposal, plan=self._with_preferences(proposal.plan, request, memory))
        hints = _hints(request.instruction, memory) if informs else ()
        request = with_measurements(replace(request, remembered=hints), photos, self.settings, self.allow_remote)
        plan = self._model.propose(request).plan
        if not hints or plan.action != "edit":
            return Proposal(plan)
        note = Text(
            f"From memory, the model was told: {'; '.join(hints)}", f"来自记忆（已告知模型）：{'；'.join(hints)}"
        )
        return Proposal(plan.with_notes(note.into(request.language)))

    def _with_preferences(self, plan: Plan, request: Request, memory: Memory) -> Plan:
        """Only where tone or colour is being changed anyway: a resize, or a named colour, stays exact."""
        tools = [registry().tools[step.tool] for step in plan.steps]
        names = {tool.name for tool in tools}
        is_exact = names & {"recolor", "color_grading"} or any(step.params.get("name") == "mono" for step in plan.steps)
        if plan.questions or is_exact or not any(tool.stage is Stage.COLOR for tool in tools):
            return plan
        if _REFUSAL.search(request.instruction):
            return plan
        for edit in memory.preferences:
            liked = self._builtin.propose(Request(edit)).plan
            if liked.steps and not liked.questions and not {step.tool for step in liked.steps} & names:
                names |= {step.tool for step in liked.steps}
                note = Text(
                    f'From memory: added "{edit}", which you said you like.', f"来自记忆：按你的喜好加上了“{edit}”。"
                )
                plan = plan.model_copy(update={"steps": [*plan.steps, *liked.steps], "summary": None})
                plan = plan.with_notes(note.into(request.language))
        return plan


def _recall_same_words(request: Request, memory: Memory) -> Plan | None:
    """The plan that the user settled on when they last used these words, by answering or by rewriting."""
    if request.answers or not (same := memory.similar(request.instruction, at_least=1)):
        return None
    note = Text(
        "From memory: the plan that you confirmed for these words before.", "来自记忆：你之前为这句话确认过的方案。"
    )
    return memory.recall(same[0]).with_notes(note.into(request.language))


def _hints(instruction: str, memory: Memory) -> tuple[str, ...]:
    # The same words again must give the model the same question, or its cached plan would never be found.
    others = [each for each in memory.similar(instruction, at_least=0.6) if each.instruction != instruction]
    steps = [
        (each.instruction, ", ".join(f"{step.tool} {step.params}" for step in each.plan.steps)) for each in others[:2]
    ]
    return (
        *(f"likes: {edit}" for edit in memory.preferences[:3]),
        *(f'"{words}" meant {plan}' for words, plan in steps),
    )
