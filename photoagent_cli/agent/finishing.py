"""From a proposed plan to one that can be confirmed: ordered, valid, described, and able to run here."""

from photoagent_cli.errors import UnavailableError
from photoagent_cli.language import Language, Text
from photoagent_cli.plan.describe import described
from photoagent_cli.plan.model import Plan, Step
from photoagent_cli.plan.order import best_order
from photoagent_cli.plan.problems import PlanError
from photoagent_cli.plan.resolve import Resolver
from photoagent_cli.settings import Settings
from photoagent_cli.tools.declaration import Backend
from photoagent_cli.tools.probe import all_backends


def with_notes(plan: Plan, *notes: str) -> Plan:
    return plan.model_copy(update={"notes": list(dict.fromkeys([*plan.notes, *notes]))})


def with_question(plan: Plan, question: str) -> Plan:
    return plan.model_copy(
        update={"need_more_info": True, "questions": list(dict.fromkeys([*plan.questions, question]))}
    )


def in_best_order(plan: Plan, language: Language) -> Plan:
    resolver = Resolver(plan)
    notes: list[str] = []

    def ordered(steps: list[Step], overrides: tuple[int, ...]) -> list[Step]:
        order, breaches = best_order(resolver.example(overrides)[0].edit.steps)
        notes.extend(breach.as_correction().into(language) for breach in breaches)
        return [steps[index] for index in order]

    overrides = [
        each.model_copy(update={"steps": each.steps and ordered(each.steps, (index,))})
        for index, each in enumerate(plan.overrides)
    ]
    return with_notes(plan.model_copy(update={"steps": ordered(plan.steps, ()), "overrides": overrides}), *notes)


def order_warnings(plan: Plan) -> list[str]:
    """For a plan that runs as written."""
    return [breach.as_warning() for breach in best_order(Resolver(plan).example()[0].edit.steps)[1]]


def recipe_weights(plan: Plan, settings: Settings) -> list[str]:
    online = settings.model_copy(update={"offline": False})
    return [name for backend in plan_backends(plan, online) for name in backend.weights]


def plan_backends(plan: Plan, settings: Settings) -> list[Backend]:
    """Without any photo. Raises UnavailableError."""
    steps = [step for variant in Resolver(plan).examples() for step in variant.edit.steps]
    backends = [backend for step in steps for backend in all_backends(step.params, settings)]
    if plan.action == "generate" and plan.generate:
        from photoagent_cli.tools.generation.choice import generation_backend

        backends.append(generation_backend(settings, count=plan.generate.count))
    return list(dict.fromkeys(backends))


def finished(plan: Plan, language: Language, settings: Settings) -> Plan:
    """What is wrong or cannot run here becomes a question."""
    if plan.action in ("info", "chat"):
        return plan
    try:
        Resolver(plan).validate()
        plan = described(in_best_order(plan, language), language)
        plan_backends(plan, settings)
    except PlanError as error:
        is_step = error.location[0] == "steps" and len(error.location) > 1
        names = [plan.steps[int(error.location[1])].tool, *error.location[3:4]] if is_step else error.location
        what = " ".join(map(str, names))
        question = Text(f"{what}: {error.cause}. What should it be?", f"{what}：{error.cause}。应该改成什么？")
        return with_question(plan, question.into(language))
    except UnavailableError as error:
        return with_question(plan, error.remedy.into(language))
    return plan
