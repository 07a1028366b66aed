"""The learned second reader: what it leaves out, what it disputes, and that it runs by itself."""

import subprocess
import sys

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.builtin.lexer import tokenize
from photoagent_cli.planner.builtin.restrictions import may_restrict
from photoagent_cli.planner.builtin.second_reader import second_opinion
from photoagent_cli.planner.builtin.vocabulary import vocabulary
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

MISREAD = "lose the attitude and sharpen"


def proposal_for(instruction, **more):
    return plan_request(Request(instruction, **more), Settings())


def test_it_names_the_tools_that_are_asked_for_and_the_words_that_ask_for_nothing():
    instruction = "my aunt sells marmalade, sharpen these and save as webp"
    opinion = second_opinion(instruction)
    assert {tool for tool, chance in opinion.tools.items() if chance > 0.5} == {"sharpen", "output"}
    words = {token.text: chance for token, chance in zip(tokenize(instruction), opinion.idle, strict=True)}
    assert words["marmalade"] > 0.8
    assert words["sharpen"] < 0.1


def test_it_knows_only_tools_that_have_phrases():
    assert second_opinion("sharpen").tools.keys() - {"?"} <= vocabulary().phrases.keys()


def test_it_needs_neither_pytorch_nor_numpy():
    code = (
        "import sys; sys.modules['torch'] = sys.modules['numpy'] = None\n"
        "from photoagent_cli.planner.builtin.second_reader import second_opinion\n"
        "tools = second_opinion('照片太暗了').tools; print(max(tools, key=tools.get))"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert result.stdout.strip() == "brightness_contrast"


@pytest.mark.parametrize(
    ("instruction", "label", "remark"),
    [
        ("make my marmalades warmer", "warmth+", "my marmalades"),
        ("工厂还没打样，把包改成棕色", "recolor:to=brown", "工厂还没打样"),
        ("紫砂茶宠，换白底", "background:white", "紫砂茶宠"),
    ],
)
def test_a_remark_in_unlisted_words_is_left_out_and_noted(instruction, label, remark):
    plan = proposal_for(instruction).plan
    assert judge(plan, label) == "right"
    assert any(f"“{remark}”" in note for note in plan.notes)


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
