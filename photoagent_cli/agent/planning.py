"""From words to a plan: which planner answers, what memory adds, and the questions on the way."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from photoagent_cli.agent.dialog import Dialog
from photoagent_cli.agent.facts import header_facts, with_measurements
from photoagent_cli.agent.finishing import finished, with_notes, with_question
from photoagent_cli.agent.memory import Memory, after_the_usual
from photoagent_cli.agent.task import Task
from photoagent_cli.errors import UsageError
from photoagent_cli.events import Planned, State
from photoagent_cli.language import Text
from photoagent_cli.plan.model import MAX_INSTRUCTION_LENGTH, Plan
from photoagent_cli.planner import builtin
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings
from photoagent_cli.tools.declaration import Stage
from photoagent_cli.tools.registry import registry

if TYPE_CHECKING:
    from photoagent_cli.engine.discover import Found

PlannerName = Literal["auto", "builtin", "llm"]
_MAX_ROUNDS = 5
# An instruction that rules something out may be ruling out a preference.
_REFUSAL = re.compile(r"\b(no|not|don'?t|without|only|keep|leave)\b|不要|别|不用|只|保持|保留", re.IGNORECASE)
_NO_USUAL = Text("No plan is remembered yet. What would you like done?", "还没有记住任何方案。你想怎么修？")


@dataclass(frozen=True)
class Planning:
    settings: Settings
    task: Task
    dialog: Dialog
    planner: PlannerName = "auto"
    use_cache: bool = True
    allow_remote: bool = False

    def plan(self, request: Request, photos: Sequence["Found"] = ()) -> Plan:
        """The result may still hold questions, if nobody answered them."""
        if not request.instruction.strip():
            raise UsageError('The instruction is empty. Say what to do, as in "a bit warmer, crop to 4:5".')
        if len(request.instruction) > MAX_INSTRUCTION_LENGTH:
            raise UsageError(f"The instruction is longer than the limit of {MAX_INSTRUCTION_LENGTH} characters.")
        if self.planner == "llm" and not self.settings.model:
            raise UsageError("--planner llm needs a language model: set PHOTOAGENT_MODEL.")
        self.task.enter(State.PLANNING)
        request = replace(request, photo_count=len(photos))
        if builtin.asks_about_photos(request.instruction):
            request = replace(request, photos=header_facts(photos))
        for _ in range(_MAX_ROUNDS):
            plan = finished(self._proposed(request, photos), request.language, self.settings)
            answers = []
            for question in plan.questions if self.dialog.can_ask else ():
                if not (answer := self.dialog.ask(question)):
                    return plan
                answers.append((question, answer[:MAX_INSTRUCTION_LENGTH]))
            if not answers:
                break
            if answers[0][0] in _NO_USUAL:
                request = replace(request, instruction=answers[0][1])
            else:
                request = replace(request, answers=(*request.answers, *answers))
        return plan

    def _proposed(self, request: Request, photos: Sequence["Found"]) -> Plan:
        memory = Memory(self.settings)
        rest = after_the_usual(request.instruction)
        if rest is None:
            return self._asked(request, photos, memory)
        if not (memory.is_on and memory.plans):
            return with_question(Plan(steps=[]), _NO_USUAL.into(request.language))
        usual = memory.plans[0]
        plan = memory.recalled(usual)
        if rest:
            plan = self._asked(replace(request, instruction=rest, current=plan, previous=None), photos, memory)
        else:
            self.task.emit(Planned("memory"))
        note = Text(
            f'From memory: your usual plan, "{usual.instruction}".', f"来自记忆：你常用的方案“{usual.instruction}”。"
        )
        return with_notes(plan, note.into(request.language))

    def _asked(self, request: Request, photos: Sequence["Found"], memory: Memory) -> Plan:
        informs = memory.is_on and request.current is None
        if self.planner != "llm":
            proposal = builtin.plan_request(request, self.settings)
            if proposal.understood or self.planner == "builtin" or not self.settings.model:
                self.task.emit(Planned("builtin"))
                if not informs:
                    return proposal.plan
                if not proposal.understood:
                    return _as_before(request, memory) or proposal.plan
                return self._with_preferences(proposal.plan, request, memory)
        hints = _hints(request.instruction, memory) if informs else ()
        plan = self._from_model(
            with_measurements(replace(request, remembered=hints), photos, self.settings, self.allow_remote)
        )
        if not hints or plan.action != "edit":
            return plan
        note = Text(
            f"From memory, the model was told: {'; '.join(hints)}", f"来自记忆（已告知模型）：{'；'.join(hints)}"
        )
        return with_notes(plan, note.into(request.language))

    def _from_model(self, request: Request) -> Plan:
        from photoagent_cli.planner import llm
        from photoagent_cli.store.cache import Cache

        cache, key = Cache(self.settings, self.use_cache), llm.cache_key(request, self.settings)
        stored = cache.get(key)
        plan = (
            Plan.model_validate(stored.facts)
            if stored
            else llm.plan_request(request, self.settings, self.task.emit).plan
        )
        if not stored:
            cache.put(key, plan.as_data())
        self.task.emit(Planned(self.settings.model or "llm", cached=bool(stored)))
        return plan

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
            liked = builtin.plan_request(Request(edit), self.settings).plan
            if liked.steps and not liked.questions and not {step.tool for step in liked.steps} & names:
                names |= {step.tool for step in liked.steps}
                note = Text(
                    f'From memory: added "{edit}", which you said you like.', f"来自记忆：按你的喜好加上了“{edit}”。"
                )
                plan = plan.model_copy(update={"steps": [*plan.steps, *liked.steps], "summary": None})
                plan = with_notes(plan, note.into(request.language))
        return plan


def _as_before(request: Request, memory: Memory) -> Plan | None:
    """The plan that the user settled on when they last used these words, by answering or by rewriting."""
    if request.answers or not (same := memory.similar(request.instruction, at_least=1)):
        return None
    note = Text(
        "From memory: the plan that you confirmed for these words before.", "来自记忆：你之前为这句话确认过的方案。"
    )
    return with_notes(memory.recalled(same[0]), note.into(request.language))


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
