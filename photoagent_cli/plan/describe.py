"""A plan in plain words."""

from collections.abc import Sequence

from photoagent_cli.imaging.formats import format_title
from photoagent_cli.language import Language, Text
from photoagent_cli.plan.model import Plan
from photoagent_cli.plan.output import Output
from photoagent_cli.plan.overrides import Pick, as_seen_by
from photoagent_cli.plan.resolve import ResolvedStep, Resolver
from photoagent_cli.tools.declaration import RegionParams

_REGIONS = {
    "subject": Text("the subject", "主体"),
    "background": Text("the background", "背景"),
    "face": Text("faces", "人脸"),
}


def describe_step(step: ResolvedStep, language: Language) -> str:
    words = _describe_work(step, language)
    if not step.when:
        return words
    which = step.when.describe()
    return Text(f"{words}, for photos that are {which.en}", f"{words}（仅限{which.zh}的照片）").into(language)


def _describe_work(step: ResolvedStep, language: Language) -> str:
    words = step.params.describe().into(language)
    if not isinstance(step.params, RegionParams) or step.params.region == "all":
        return words
    region = step.params.region
    if isinstance(region, list):
        box = ", ".join(map(str, region))
        where = Text(f"the box [{box}]", f"区域 [{box}]")
    else:
        where = _REGIONS.get(region, Text(region, region))
    return Text(f"{words}, on {where.en} only", f"{words}，仅限{where.zh}").into(language)


def file_size(count: int) -> str:
    for unit, size in (("GB", 10**9), ("MB", 10**6), ("KB", 10**3)):
        if count >= size:
            return f"{round(count / size, 2):g} {unit}"
    return f"{count} bytes"


def describe_output(outputs: Sequence[Output], language: Language, *, renames: bool) -> str:
    """Word the settings of the first of a photo's outputs, and the formats of them all."""
    parts, output = [], outputs[0]
    if names := "/".join(dict.fromkeys(format_title(each.format) for each in outputs if each.format)):
        parts.append(Text(f"as {names}", f"{names} 格式"))
    if output.quality:
        parts.append(Text(f"at quality {output.quality}", f"质量 {output.quality}"))
    if output.max_bytes:
        parts.append(Text(f"within {file_size(output.max_bytes)}", f"不超过 {file_size(output.max_bytes)}"))
    if output.lossless:
        has_none = output.format in ("jpeg", "avif")
        parts.append(Text("at the best quality it has", "最高质量") if has_none else Text("losslessly", "无损"))
    if output.progressive is not None:
        parts.append(Text("progressive", "渐进式") if output.progressive else Text("not progressive", "非渐进式"))
    if output.dpi:
        parts.append(Text(f"at {output.dpi} dpi", f"{output.dpi} dpi"))
    if output.color_space:
        own = Text("in each photo's own colour space", "保留原色彩空间")
        parts.append(own if output.color_space == "keep" else Text("in sRGB", "sRGB 色彩空间"))
    if output.file_dates:
        parts.append(Text("with the originals' file dates", "保留文件日期"))
    if output.metadata == "all":
        parts.append(Text("with the location", "保留位置信息"))
    if not output.metadata:
        parts.append(Text("without metadata", "不含元数据"))
    # The defaults are worth words only where they are all that was asked.
    if not parts and "metadata" in output.model_fields_set:
        parts.append(Text("without the location or serial numbers", "不含位置信息和序列号"))
    if not parts and renames:
        parts.append(Text("under new names", "使用新文件名"))
    if not parts:
        return ""
    both = Text("Save " + ", ".join(part.en for part in parts), "保存：" + "，".join(part.zh for part in parts))
    return both.into(language)


def with_descriptions(plan: Plan, language: Language, resolver: Resolver | None = None) -> Plan:
    """Describe each step from its validated parameters, so that the words say what will run, whoever wrote them."""
    resolver = resolver or Resolver(plan)
    edits = [variant.edit for variant in resolver.example()]
    steps = []
    for index, step in enumerate(plan.steps):
        wordings = dict.fromkeys(describe_step(edit.steps[index], language) for edit in edits)
        steps.append(step.model_copy(update={"description": " / ".join(wordings)}))
    saving = describe_output([edit.output for edit in edits], language, renames="name" in plan.output)
    sentences = [*(step.description for step in steps), saving]
    if resolver.select:
        which = resolver.select.describe()
        sentences.insert(0, Text(f"Only photos that are {which.en}", f"仅限{which.zh}的照片").into(language))
    stop = Text(". ", "。").into(language)
    summary = "".join(f"{sentence}{stop}" for sentence in sentences if sentence).strip()
    if variants := plans_of_variants(plan, language):
        parts = (
            Text(f"{label}: {own.summary}", f"{label}：{own.summary}") for label, own in variants.items() if own.summary
        )
        summary = " ".join(part.into(language) for part in parts)
    return plan.model_copy(update={"steps": steps, "summary": plan.summary or summary or None})


def plans_of_variants(plan: Plan, language: Language) -> dict[str, Plan]:
    """Where every exception is for one variant of all the photos, as with two purposes: each such variant's plan."""
    if not plan.overrides or any(each.match != "*" or not each.variant for each in plan.overrides):
        return {}
    labels = [(each.variant or "").rstrip("*") for each in plan.overrides]
    variants = [variant.label for variant in Resolver(plan).example()]
    if not all(variant.startswith(tuple(labels)) for variant in variants):
        return {}
    return {label: with_descriptions(as_seen_by(plan, Pick("photo", label)), language) for label in labels}
