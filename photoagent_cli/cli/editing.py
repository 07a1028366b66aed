"""The commands that plan: edit, plan, refine and chat.

Like every command module, it imports the rest of the program only when a command runs, so that --help is quick.
"""

from typing import TYPE_CHECKING, Annotated

import typer

from photoagent_cli.cli import options as o
from photoagent_cli.cli.output import print_json, say

if TYPE_CHECKING:
    from photoagent_cli.engine.results import RunResult

app = typer.Typer()


def _conclude(result: "RunResult", as_json: bool) -> None:
    from photoagent_cli.cli.result_view import exit_status

    if as_json:
        print_json(result.as_data())
    raise typer.Exit(exit_status(result))


@app.command()
def edit(
    instruction: o.Instruction,
    inputs: o.Inputs = None,
    out: o.OutOption = o.DEFAULT_OUT,
    yes: o.Yes = False,
    dry_run: o.DryRun = False,
    preview: o.Preview = False,
    save: o.Save = None,
    planner: o.Planner = "auto",
    jobs: o.Jobs = None,
    no_cache: o.NoCache = False,
    force: o.Force = False,
    allow_remote: o.AllowRemote = False,
    allow_fallback: o.AllowFallback = False,
    refit: o.Refit = False,
    scheduler: o.Scheduler = None,
    as_json: o.Json = False,
) -> None:
    """Plan an edit, show it, and run it once confirmed."""
    from photoagent_cli.agent.editing import Editor
    from photoagent_cli.cli.terminal import Terminal
    from photoagent_cli.engine.batch import Options
    from photoagent_cli.engine.discover import Destination

    settings = o.settings_with(jobs)
    options = Options(not no_cache, force, allow_remote, allow_fallback, refit, scheduler=scheduler)
    editor = Editor(settings, Terminal(settings, out, as_json), options, planner, yes, dry_run, preview, save)
    _conclude(editor.edit(instruction, inputs or [], Destination.of(out)), as_json)


@app.command()
def plan(
    instruction: o.Instruction,
    inputs: o.Inputs = None,
    save: o.Save = None,
    planner: o.Planner = "auto",
    no_cache: o.NoCache = False,
    allow_remote: o.AllowRemote = False,
    as_json: o.Json = False,
) -> None:
    """Show the plan for an instruction, and run nothing."""
    from photoagent_cli.agent.briefing import brief_plan
    from photoagent_cli.agent.planning import Planning
    from photoagent_cli.agent.task import Task
    from photoagent_cli.cli.terminal import Terminal
    from photoagent_cli.errors import NotConfirmedError
    from photoagent_cli.plan.recipe import check_recipe_path, save_recipe
    from photoagent_cli.planner.request import Request

    settings, request, photos = o.settings_with(), Request(instruction), []
    if save:
        check_recipe_path(save)
    if inputs:
        from photoagent_cli.engine.discover import discover

        photos = discover(inputs).photos
    terminal = Terminal(settings, as_json=as_json)
    with Task("plan", instruction, terminal.hear).running() as task:
        result = Planning(settings, task, terminal, planner, not no_cache, allow_remote).plan(request, photos)
    if result.questions:
        say("\n".join(result.questions), "yellow", stderr=True)
    else:
        briefing = brief_plan(result, request.language, settings, len(photos))
        result = result.model_copy(update={"notes": briefing.notes})
        if not as_json:
            terminal.show_plan(briefing)
        if save and result.action in ("edit", "generate"):
            save_recipe(result, save)
    if as_json:
        print_json(result.as_data())
    raise typer.Exit(NotConfirmedError.exit_status if result.questions else 0)


@app.command()
def refine(
    instruction: o.Instruction,
    out: o.Out = o.DEFAULT_OUT,
    start: Annotated[str | None, typer.Option("--from", metavar="N[.STEP]", help="Branch from this version.")] = None,
    only: Annotated[list[str] | None, typer.Option(metavar="GLOB", help="Change only these photos.")] = None,
    originals: Annotated[list[str] | None, typer.Option(metavar="FOLDER", help="Where moved originals are.")] = None,
    yes: o.Yes = False,
    dry_run: o.DryRun = False,
    preview: o.Preview = False,
    save: o.Save = None,
    planner: o.Planner = "auto",
    jobs: o.Jobs = None,
    no_cache: o.NoCache = False,
    force: o.Force = False,
    allow_remote: o.AllowRemote = False,
    allow_fallback: o.AllowFallback = False,
    refit: o.Refit = False,
    scheduler: o.Scheduler = None,
    as_json: o.Json = False,
) -> None:
    """Amend the last edit, and render it again from the originals."""
    from photoagent_cli.agent.editing import Editor
    from photoagent_cli.agent.follow_up import Choice
    from photoagent_cli.cli.terminal import Terminal
    from photoagent_cli.engine.batch import Options
    from photoagent_cli.engine.discover import Destination

    settings = o.settings_with(jobs)
    options = Options(not no_cache, force, allow_remote, allow_fallback, refit, scheduler=scheduler)
    editor = Editor(settings, Terminal(settings, out, as_json), options, planner, yes, dry_run, preview, save)
    choice = Choice(start, only or (), originals=originals or ())
    _conclude(editor.refine(instruction, Destination.of(out), choice), as_json)


@app.command()
def chat(
    inputs: Annotated[list[str], typer.Argument(help="Files, folders or globs.", metavar="INPUT")],
    out: o.OutOption = o.DEFAULT_OUT,
    yes: o.Yes = False,
    preview: o.Preview = False,
    planner: o.Planner = "auto",
    jobs: o.Jobs = None,
    no_cache: o.NoCache = False,
    force: o.Force = False,
    allow_remote: o.AllowRemote = False,
    allow_fallback: o.AllowFallback = False,
) -> None:
    """Edit, refine, undo and save in one conversation."""
    from photoagent_cli.agent.editing import Editor
    from photoagent_cli.cli.chat import Chat, ChatTerminal
    from photoagent_cli.engine.batch import Options

    settings = o.settings_with(jobs)
    terminal = ChatTerminal(settings, out)
    options = Options(not no_cache, force, allow_remote, allow_fallback)
    editor = Editor(settings, terminal, options, planner, yes, preview=preview)
    raise typer.Exit(Chat(editor, terminal, inputs, out).converse())
