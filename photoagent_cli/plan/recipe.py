"""Recipe files: finding, reading, extending and saving them."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from photoagent_cli.confinement import check_inside
from photoagent_cli.errors import UsageError
from photoagent_cli.files import write_whole
from photoagent_cli.plan.model import Plan, literal
from photoagent_cli.plan.problems import Location, PlanError, likely_fix, validated
from photoagent_cli.plan.resolve import Resolver
from photoagent_cli.plan.sheet import Sheet, read_sheet
from photoagent_cli.plan.side_files import rebased, with_inputs_from
from photoagent_cli.plan.template import fill, names_in, variable_name
from photoagent_cli.plan.yaml_text import read_yaml

MAX_EXTENDS = 8
RECIPE_SUFFIXES = (".yaml", ".yml", ".json")
_MERGED = ("vars", "matrix", "output", "checks")
_APPENDED = ("steps", "overrides")


@dataclass(frozen=True)
class Recipe:
    path: Path
    plan: Plan
    # Where each part was written, as "file:line".
    places: dict[Location, str]

    def located(self, error: PlanError) -> UsageError:
        known = (error.location[:end] for end in range(len(error.location), -1, -1))
        return UsageError(f"{next(self.places[part] for part in known if part in self.places)}: {error}")


def builtin_recipes() -> dict[str, Path]:
    package = Path(__file__).parents[1]
    # A wheel carries them inside the package; a checkout keeps them at its top.
    folder = package / "recipes" if (package / "recipes").is_dir() else package.parent / "recipes"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def find_recipe(name: str, folder: Path = Path(), other_than: Path | None = None) -> Path:
    builtin = builtin_recipes()
    # os.path answers, where pathlib raises, for `~nobody` and for text that is too long to be a name.
    if os.path.isfile(path := folder / os.path.expanduser(name)) and path != other_than:  # noqa: PTH111, PTH113
        return path
    if name in builtin:
        return builtin[name]
    if path.suffix or len(Path(name).parts) > 1:
        raise UsageError(f"There is no recipe file {path}")
    raise UsageError(f"There is no recipe file or built-in recipe {name!r}. {likely_fix(name, builtin)}")


def load_recipe(
    name: str | Path, values: Mapping[str, str] = {}, sheet: Sheet | None = None, folder: Path | None = None
) -> Plan:
    """The whole recipe, validated, with `--set` values and a sheet's rows in it.

    Its paths are relative to `folder`, by default its own.
    """
    recipe = read_recipe(find_recipe(str(name)), folder=folder)
    known = _variables_of(recipe.plan)
    for index, override in enumerate(recipe.plan.overrides):
        for given in override.vars:
            if variable_name(given) not in known:
                raise recipe.located(PlanError(("overrides", index, "vars", given), _no_such_variable(given, known)))
    return _validated(recipe, _with_values(recipe.plan, values), sheet or _own_sheet(recipe.plan))


def _own_sheet(plan: Plan) -> Sheet | None:
    return read_sheet(Path(os.path.expanduser(fill(plan.sheet, {}))), plan.sheet_encoding) if plan.sheet else None  # noqa: PTH111


def with_sheet_rows(plan: Plan) -> Plan:
    """Fill `rows` from the sheet that a plan names, unless it has them."""
    try:
        sheet = None if plan.rows else _own_sheet(plan)
    except UsageError as error:
        raise PlanError(("sheet",), str(error)) from None
    return _with_rows(plan, sheet) if sheet else plan


def load_rules(path: Path, values: Mapping[str, str]) -> Plan:
    """Only a recipe's checks, which need neither its side files nor its sheet."""
    recipe = read_recipe(path)
    plan = _with_values(recipe.plan, values)
    overrides = [override.model_copy(update={"steps": None, "output": {}}) for override in plan.overrides]
    return _validated(recipe, plan.model_copy(update={"steps": [], "output": {}, "rows": [], "overrides": overrides}))


def _validated(recipe: Recipe, plan: Plan, sheet: Sheet | None = None) -> Plan:
    if sheet:
        plan = _with_rows(plan, sheet)
    if plan.need_more_info or plan.questions:
        raise UsageError(f"{recipe.path}: this plan has an open question: {' '.join(plan.questions)}")
    if plan.action in ("info", "chat"):
        raise UsageError(f"{recipe.path}: this plan is an answer, and edits nothing")
    try:
        Resolver(plan).validate()
    except PlanError as error:
        if sheet and error.row is not None and _may_depend_on_row(plan, error.location):
            raise UsageError(f"{sheet.path}:{sheet.lines[error.row]}: with this row, {recipe.located(error)}") from None
        raise recipe.located(error) from None
    return plan


def _may_depend_on_row(plan: Plan, location: Location) -> bool:
    """A step that names no variable is the same for every row."""
    match location:
        case ("steps", int(number), *_):
            return bool(names_in(plan.steps[number].model_dump()))
    return True


def read_recipe(path: Path, depth: int = 0, folder: Path | None = None) -> Recipe:
    """As written, with what it extends; its variables are not yet filled in."""
    if path not in builtin_recipes().values():
        check_inside(path)
    data, lines = read_yaml(path)
    places = {location: f"{path}:{line}" for location, line in lines.items()}
    extends = data.pop("extends", None) if isinstance(data, dict) else None
    if isinstance(data, dict):
        # They are for the built-in planner, which reads them itself.
        data.pop("phrases", None)
    if extends is not None or ("steps",) in places:
        data.setdefault("steps", [])
    try:
        own = Recipe(path, rebased(validated(Plan, data), folder or path.parent, Path()), places)
    except PlanError as error:
        raise Recipe(path, Plan(steps=[]), places).located(error) from None
    if extends is None:
        return own
    if depth == MAX_EXTENDS:
        raise UsageError(f"{places['extends',]}: recipes extend each other in a circle, or over {MAX_EXTENDS} deep")
    try:
        parent = find_recipe(str(extends), path.parent, other_than=path)
    except UsageError as error:
        raise UsageError(f"{places['extends',]}: {error}") from None
    base = read_recipe(parent, depth + 1)
    return _extended(replace(base, plan=with_inputs_from(base.plan, parent.parent, path.parent)), own, set(data))


def _extended(parent: Recipe, child: Recipe, given: set[str]) -> Recipe:
    base, own = parent.plan.model_dump(), child.plan.model_dump()
    data = base | {name: own[name] for name in given}
    data |= {name: base[name] | own[name] for name in _MERGED} | {name: base[name] + own[name] for name in _APPENDED}
    # A child's plain variable takes the place of the parent's list.
    data["matrix"] = {
        name: values for name, values in data["matrix"].items() if name in own["matrix"] or name not in own["vars"]
    }
    places = dict(parent.places)
    for location, place in child.places.items():
        if len(location) > 1 and location[0] in _APPENDED:
            location = (location[0], int(location[1]) + len(base[str(location[0])]), *location[2:])
        places[location] = place
    try:
        return Recipe(child.path, validated(Plan, data), places)
    except PlanError as error:
        raise child.located(error) from None


def _variables_of(plan: Plan) -> list[str]:
    """Those that it declares or uses."""
    return sorted({*map(variable_name, (*plan.vars, *plan.matrix)), *names_in(plan.model_dump())})


def _no_such_variable(given: str, known: list[str]) -> str:
    return f"the recipe has no such variable. {likely_fix(variable_name(given), known) if known else 'It has none.'}"


def _with_values(plan: Plan, values: Mapping[str, str]) -> Plan:
    variables = {variable_name(name): value for name, value in plan.vars.items()}
    matrix = {variable_name(name): value for name, value in plan.matrix.items()}
    known = _variables_of(plan)
    for given, value in values.items():
        name = variable_name(given)
        if name not in known:
            raise UsageError(f"--set {given}: {_no_such_variable(given, known)}")
        if name in matrix:
            # A comma inside rgb(...) does not part two values.
            parts = [part.strip() for part in re.split(r",(?![^()]*\))", value)]
            labelled = {label: pair for pair in matrix[name] if isinstance(pair, dict) for label in pair}
            matrix[name] = [labelled.get(part, literal(part)) for part in parts]
        else:
            variables[name] = literal(value)
    return plan.model_copy(update={"vars": variables, "matrix": matrix})


def _with_rows(plan: Plan, sheet: Sheet) -> Plan:
    """Paths in a sheet are relative to the sheet. A column that nothing uses gets a note."""
    rows = rebased(plan.model_copy(update={"rows": sheet.rows}), sheet.path.parent, Path()).rows
    used = names_in(plan.model_dump(exclude={"rows"})) | {"file"} | ({"output"} if "name" not in plan.output else set())
    unfilled, notes = sorted(used - rows[0].keys()), []
    for column in (column for column in rows[0] if column not in used):
        close = get_close_matches(column.replace("colour", "color"), unfilled, n=1)
        # A manifest passes every column on to the site.
        if close or not plan.manifest:
            hint = f" Did you mean {close[0]!r}?" if close else ""
            notes.append(f"Nothing uses the column {column!r} of {sheet.path.name}.{hint}")
    is_own = plan.sheet and Path(fill(plan.sheet, {})).expanduser() == sheet.path
    return plan.model_copy(update={"rows": rows, "sheet": plan.sheet if is_own else None}).with_notes(*notes)


def check_recipe_path(path: Path) -> None:
    """A slip of the keyboard must not write a recipe over a photo, or over another program's file."""
    if path.suffix.casefold() not in RECIPE_SUFFIXES or path.is_symlink() or path.is_dir():
        raise UsageError(f"Cannot save a recipe as {path}: give a file name that ends in .yaml or .json")
    if path.is_file() and path.stat().st_size and not is_recipe(path):
        raise UsageError(f"{path} is not a recipe, and was left alone. Give another name.")


def is_recipe(path: Path) -> bool:
    """By its keys: it may still have mistakes."""
    try:
        data, _ = read_yaml(path)
    except UsageError:
        return False
    if not isinstance(data, dict) or not data.keys() <= {*Plan.model_fields, "extends", "phrases"}:
        return False
    steps = data.get("steps")
    # A CI service's file has steps too.
    return "extends" in data or (
        isinstance(steps, list) and all(isinstance(each, dict) and "tool" in each for each in steps)
    )


def recipe_text(plan: Plan, folder: Path, as_json: bool = False) -> str:
    data: dict[str, Any] = {"version": plan.version} | rebased(plan, Path(), folder).as_data()
    for name in (
        "need_more_info",
        "questions",
        "choices",
        "notes",
        *["action"] * (plan.action == "edit"),
        *["rows"] * bool(plan.sheet),
    ):
        data.pop(name, None)
    if as_json:
        return json.dumps(data, ensure_ascii=False, indent=2) + "\n"
    # PyYAML writes these line breaks so that they read back as spaces, unless it escapes all that is not ASCII.
    is_plain = not re.search(r"[\x85\u2028\u2029]", json.dumps(data, ensure_ascii=False))
    return yaml.safe_dump(data, allow_unicode=is_plain, sort_keys=False, default_flow_style=None, width=120)


def save_recipe(plan: Plan, path: Path) -> None:
    check_recipe_path(path)
    write_whole(path, recipe_text(plan, path.parent, as_json=path.suffix.casefold() == ".json").encode())
