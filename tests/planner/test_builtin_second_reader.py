"""The learned second reader: what it disputes, and that it runs by itself."""

import subprocess
import sys

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.builtin.restrictions import may_restrict
from photoagent_cli.planner.builtin.second_reader import tool_chances
from photoagent_cli.planner.builtin.vocabulary import vocabulary
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

MISREAD = "lose the attitude and sharpen"


def proposal_for(instruction, **more):
    return plan_request(Request(instruction, **more), Settings())


def test_it_names_the_tools_that_are_asked_for():
    chances = tool_chances("my aunt sells marmalade, sharpen these and save as webp")
    assert {tool for tool, chance in chances.items() if chance > 0.5} == {"sharpen", "output"}


def test_it_knows_only_tools_that_have_phrases():
    assert tool_chances("sharpen").keys() - {"?"} <= vocabulary().phrases.keys()


def test_it_needs_neither_pytorch_nor_numpy():
    code = (
        "import sys; sys.modules['torch'] = sys.modules['numpy'] = None\n"
        "from photoagent_cli.planner.builtin.second_reader import tool_chances\n"
        "tools = tool_chances('照片太暗了'); print(max(tools, key=tools.get))"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert result.stdout.strip() == "brightness_contrast"


@pytest.mark.parametrize(
    "instruction", ["brighten the trellis", "crop in tight on the pendant", "凉亭调暖一点", "png改成泼墨式的"]
)
def test_the_thing_to_change_and_what_it_is_to_become_are_never_remarks(instruction):
    plan = proposal_for(instruction).plan
    assert plan.questions or any(step.params.keys() & {"region", "target", "fill"} for step in plan.steps)


def test_half_of_a_remark_does_not_become_a_thing_to_remove():
    plan = proposal_for("We went hiking and my dad snagged this unplanned photo. Take the people out of it").plan
    assert [step.params["target"] for step in plan.steps] == ["people"]


@pytest.mark.parametrize(
    ("instruction", "words", "expected"),
    [
        ("sharpen the zibbers", "the zibbers", True),
        ("sharpen my zibbers", "my zibbers", False),
        ("sharpen the wedding photos", "the wedding photos", False),
        ("sharpen the photos Maria sent", "Maria sent", True),
        ("300 dpi, the magazine insists", "the magazine insists", False),
        ("小王修过的转成jpg", "小王修过的", True),
        ("小王发来的，转成jpg", "小王发来的", False),
    ],
)
def test_the_form_of_a_phrase_shows_whether_it_may_pick_photos(instruction, words, expected):
    start = instruction.index(words)
    assert may_restrict(instruction, start, start + len(words)) is expected


@pytest.mark.parametrize(
    ("instruction", "label"),
    [("the traffic cone should be removed", "remove:cone"), ("paint the van teal", "recolor:to=teal")],
)
def test_a_plain_order_is_not_disputed(instruction, label):
    assert judge(proposal_for(instruction).plan, label) == "right"


def test_a_disputed_plan_is_a_question_that_a_language_model_may_take_over():
    proposal = proposal_for(MISREAD)
    assert [question[:23] for question in proposal.plan.questions] == ["I may have misread this"]
    assert not proposal.understood


def test_yes_keeps_a_disputed_plan_and_any_other_answer_replaces_the_request():
    first = proposal_for(MISREAD).plan
    [question] = first.questions
    kept = proposal_for(MISREAD, answers=((question, "yes"),)).plan
    assert (kept.steps, kept.questions) == (first.steps, [])
    assert judge(proposal_for(MISREAD, answers=((question, "sepia"),)).plan, "look:sepia") == "right"
