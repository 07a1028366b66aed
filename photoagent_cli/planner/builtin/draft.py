"""The plan being written. Each intent amends the step that it speaks of, or adds one."""

from dataclasses import dataclass, field
from string import Template
from typing import Any

from pydantic import ValidationError

from photoagent_cli.language import Text
from photoagent_cli.plan.model import Plan, Step
from photoagent_cli.plan.output import Output
from photoagent_cli.plan.template import PLACEHOLDER, names_in, variable_name
from photoagent_cli.planner.builtin.conditions import Scope
from photoagent_cli.planner.builtin.history import is_same_edit, steps_of
from photoagent_cli.planner.builtin.slots import Variants
from photoagent_cli.planner.builtin.vocabulary import OUTPUT, phrases_of
from photoagent_cli.tools.registry import registry


class CannotApplyError(Exception):
    """The clause was understood but does not fit this plan, so it becomes a question."""

    def __init__(self, question: Text) -> None:
        super().__init__(question.en)
        self.question = question


@dataclass(eq=False)
class DraftStep:
    tool: str
    params: dict[str, Any]
    # The step of the current plan that this one continues.
    origin: Step | None = None
    # The parameters that this instruction has set, and whether it spoke of the step at all.
    touched: set[str] = field(default_factory=set)
    is_asked: bool = False
    when: Scope | None = None
    is_from_recipe: bool = False

    def as_step(self) -> Step:
        step = Step(tool=self.tool, params=self.params, when=self.when)
        is_unchanged = self.origin is not None and (self.origin.params, self.origin.when) == (step.params, step.when)
        return self.origin if self.origin and is_unchanged else step


class Draft:
    def __init__(self, current: Plan | None) -> None:
        self.base = current or Plan(steps=[])
        self.steps = [DraftStep(step.tool, dict(step.params), step, when=step.when) for step in steps_of(current)]
        self.first_steps = list(self.steps)
        self.vars = dict(self.base.vars)
        self.matrix = dict(self.base.matrix)
        self.select, self.sheet, self.manifest = self.base.select, self.base.sheet, self.base.manifest
        self.least_bytes: str | None = None
        self.checks = dict(self.base.checks)
        self.overrides = list(self.base.overrides)

    def find(self, tool: str, params: dict[str, Any]) -> DraftStep | None:
        """The step for every photo that these parameters speak of."""
        alike = [step for step in reversed(self.steps) if not step.when and self.is_same(step, tool, params)]
        holding = [step for step in alike if phrases_of(tool).applied_last in step.params.keys() & params.keys()]
        return next(iter(holding or alike), None)

    def is_same(self, step: DraftStep, tool: str, params: dict[str, Any]) -> bool:
        return step.tool == tool and is_same_edit(tool, params, step.params)

    def with_vars(self, params: dict[str, Any]) -> dict[str, Any]:
        """The parameters with the plan's plain variables written out."""
        return {
            name: PLACEHOLDER.sub(lambda match: self.vars.get(match[1], match[0]), value)
            if isinstance(value, str)
            else value
            for name, value in params.items()
        }

    def value(self, step: DraftStep, name: str) -> Any:
        """A parameter's value with variables filled in, or else the tool's default."""
        if name in step.params:
            return self._filled(step.params[name])
        if step.tool == OUTPUT:
            return None
        info = registry().tools[step.tool].params.model_fields.get(name)
        return None if info is None or info.is_required() else info.default

    def number(self, step: DraftStep, name: str) -> float | None:
        """A parameter's value as a number, which recipes give as text."""
        try:
            return float(str(self.value(step, name)).removesuffix("%"))
        except ValueError:
            return None

    def set(self, step: DraftStep, name: str, value: Any) -> None:
        for group in phrases_of(step.tool).rivals:
            for rival in group if name in group else ():
                if rival != name:
                    step.params.pop(rival, None)
        step.touched.add(name)
        variable = next((key for key in (*self.vars, *self.matrix) if step.params.get(name) == f"${{{key}}}"), None)
        if isinstance(value, Variants):
            variable = variable or self._new_variable(value.variable)
            self.vars.pop(variable, None)
            self.matrix[variable] = [each if label == each else {label: each} for label, each in value.values.items()]
            step.params[name] = f"${{{variable}}}"
        elif variable:
            # Through the variable, so that overrides and file names which use it still hold.
            self.vars[variable] = str(value)
            if self.matrix.pop(variable, None):
                step.params[name] = value
        else:
            step.params[name] = value

    def variants(self, step: DraftStep, name: str) -> dict[str, str]:
        """Every value that the parameter takes, by its label."""
        for key, values in self.matrix.items():
            if step.params.get(name) == f"${{{key}}}":
                pairs = (value if isinstance(value, dict) else {value: value} for value in values)
                return {label: value for pair in pairs for label, value in pair.items()}
        return {str(self.value(step, name)).lstrip("#"): str(self.value(step, name))} if name in step.params else {}

    def holds(self, name: str, value: Any) -> bool:
        """Whether some step has this value, or each of these variants, for a parameter of that name."""
        wanted = set(value.values.values()) if isinstance(value, Variants) else {str(self._filled(value))}
        return any(wanted <= set(self.variants(step, name).values()) for step in self.steps)

    def validate(self, step: DraftStep) -> Any:
        try:
            filled = {name: self._filled(value) for name, value in step.params.items() if name != "manifest"}
            return (Output if step.tool == OUTPUT else registry().tools[step.tool].params).model_validate(filled)
        except ValidationError as error:
            problem = error.errors()[0]
            cause = ": ".join([*map(str, problem["loc"][:1]), problem["msg"].removeprefix("Value error, ")])
            raise CannotApplyError(
                Text(f"That cannot be done ({cause}). What should it be?", f"无法这样处理（{cause}）。应该改成什么？")
            ) from None

    def plan(self) -> Plan:
        steps = [step.as_step() for step in self.steps if step.tool != OUTPUT]
        output = {name: value for step in self.steps if step.tool == OUTPUT for name, value in step.params.items()}
        # It is asked for with the files, but is a key of the plan.
        manifest = output.pop("manifest", self.manifest)
        checks = self.checks | ({"min_bytes": self.least_bytes} if self.least_bytes else {})
        sections: dict[str, Any] = {"steps": steps, "output": output, "checks": checks, "select": self.select}
        sections |= {"sheet": self.sheet, "manifest": manifest, "overrides": self.overrides, "choices": []}
        fresh: dict[str, Any] = {"action": "edit", "summary": None, "generate": None, "notes": [], "questions": []}
        plan = self.base.model_copy(update=sections | fresh | {"need_more_info": False})
        # A list of colours goes with the step that used it, or it would make identical copies.
        used = names_in(plan.model_dump(include={"steps", "output", "overrides", "checks"}))
        # One that no step ever used tells apart the outputs that overrides make.
        used |= set(map(variable_name, self.base.matrix)) - names_in(self.base.model_dump())
        matrix = {key: values for key, values in self.matrix.items() if variable_name(key) in used}
        variables = {key: value for key, value in self.vars.items() if key in used or key in self.base.vars}
        return plan.model_copy(update={"matrix": matrix, "vars": variables})

    def drop_replaced(self, tool: str) -> None:
        """Drop the earlier steps that this tool takes the place of, as a cut-out does a new background."""
        replaces = phrases_of(tool).replaces
        self.steps = [step for step in self.steps if not (step.tool in replaces and step.origin)]

    def split_merged_step(self, step: DraftStep) -> None:
        """Before a step goes, split off the work that it took over: the size outlives "don't centre it"."""
        for tool, names in phrases_of(step.tool).takes_over.items():
            params = {name: value for name, value in step.params.items() if name in names}
            if params and tool not in phrases_of(step.tool).replaces:
                self.steps.insert(self.steps.index(step), DraftStep(tool, params, when=step.when))

    def _new_variable(self, stem: str) -> str:
        names = (stem, *(f"{stem}{number}" for number in range(2, len(self.vars) + len(self.matrix) + 3)))
        return next(name for name in names if name not in self.vars and name not in self.matrix)

    def _filled(self, value: Any) -> Any:
        firsts = {key: values[0] for key, values in self.matrix.items() if values}
        firsts = {
            key: next(iter(first.values())) if isinstance(first, dict) else first for key, first in firsts.items()
        }
        return Template(value).safe_substitute(self.vars | firsts) if isinstance(value, str) else value
