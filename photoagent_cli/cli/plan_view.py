"""A plan as a table, or as its difference from the plan before."""

from typing import Any

from photoagent_cli.cli.output import one_line, plain, print_table, say, table
from photoagent_cli.language import Language, Text
from photoagent_cli.plan.describe import describe_output, plans_of_variants
from photoagent_cli.plan.difference import step_changes
from photoagent_cli.plan.model import Plan
from photoagent_cli.plan.resolve import Resolver

_HEADINGS = (Text("#", "#"), Text("Step", "步骤"), Text("Parameters", "参数"), Text("What it does", "说明"))
_MARKS = {"kept": ("", None), "added": ("+", "green"), "changed": ("~", "yellow"), "removed": ("-", "red")}
_LISTED_OVERRIDES = 5


def _value(value: Any) -> str:
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else one_line(value).replace("$$", "$")


def parameters(params: dict[str, Any], before: dict[str, Any] | None = None) -> str:
    before = params if before is None else before
    lines = []
    for name in before | params:
        old, new = (_value(each[name]) if name in each else "default" for each in (before, params))
        lines.append(
            "fitted: ..." if name == "fitted" else f"{name}: {new}" if old == new else f"{name}: {old} -> {new}"
        )
    return "\n".join(lines)


def show_plan(
    plan: Plan, language: Language, *, scope: str | None, change: tuple[Plan, Plan] | None = None, stderr: bool
) -> None:
    """`change` is a follow-up's plan before and after it."""
    if plan.action in ("info", "chat"):
        say((plan.summary or "").replace("$$", "$"), stderr=stderr)
        return
    variants = {} if change else plans_of_variants(plan, language)
    for label, own in variants.items():
        say(label, "bold", stderr)
        _show_steps(own, language, None, stderr)
    if not variants:
        _show_steps(plan, language, change, stderr)
    sections = _sections(plan.model_copy(update={"overrides": []}) if variants else plan)
    for line in [*(section.into(language) for section in sections), *plan.notes]:
        say(line, stderr=stderr, lead="* ")
    if scope:
        say(scope, "bold", stderr)


def _show_steps(plan: Plan, language: Language, change: tuple[Plan, Plan] | None, stderr: bool) -> None:
    steps = table([heading.into(language) for heading in _HEADINGS], unbroken=2)
    if plan.generate and plan.action == "generate":
        steps.add_row(
            "",
            "generate",
            parameters(plan.generate.model_dump()),
            Text("Make new pictures", "生成新图片").into(language),
        )
    before, after = change or (plan, plan)
    changes = step_changes(before.steps, after.steps)
    number = 0
    for each in changes:
        mark, style = _MARKS[each.kind]
        number += each.kind != "removed"
        place = mark if each.kind == "removed" else f"{number}{mark}"
        values = parameters(each.step.params, each.before.params if each.before else None)
        steps.add_row(place, each.step.tool, values, plain(each.step.description or ""), style=style)
    if after.output or before.output:
        outputs = [variant.edit.output for variant in Resolver(after).example()]
        words = describe_output(outputs, language, renames="name" in after.output)
        mark, style = _MARKS["kept" if before.output == after.output else "changed"]
        values = parameters(after.output, before.output)
        steps.add_row(mark, Text("output", "输出").into(language), values, words, style=style)
    if plan.checks:
        words = Text("A file that misses one waits for review", "不符合的文件会等待复核").into(language)
        steps.add_row("", Text("checks", "检查").into(language), parameters(plan.checks), words)
    if steps.row_count:
        print_table(steps, stderr)
    else:
        say(
            Text("No steps: the photos are written as they are.", "没有步骤：照片将原样输出。").into(language),
            stderr=stderr,
        )
    say("", stderr=stderr)


def _sections(plan: Plan) -> list[Text]:
    lines = []
    for name, values in plan.matrix.items():
        labels = ", ".join(value if isinstance(value, str) else next(iter(value)) for value in values)
        lines.append(Text(f"One output for each {name}: {labels}", f"每个 {name} 各输出一张：{labels}"))
    if select := Resolver(plan).select if plan.select else None:
        which = select.describe()
        lines.append(
            Text(f"Only for photos that are {which.en}; others are skipped.", f"仅处理{which.zh}的照片，其余跳过。")
        )
    if plan.vars:
        listed = parameters(plan.vars).replace("\n", ", ")
        lines.append(Text(f"Variables: {listed}", f"变量：{listed}"))
    if plan.overrides:
        matched = ", ".join(
            each.match.removeprefix("/") + (f" ({each.variant})" if each.variant else "")
            for each in plan.overrides[:_LISTED_OVERRIDES]
        )
        matched += ", ..." * (len(plan.overrides) > _LISTED_OVERRIDES)
        lines.append(Text(f"With exceptions for: {matched}", f"以下照片有单独设置：{matched}"))
    return lines
