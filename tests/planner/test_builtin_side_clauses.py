"""A side clause is never looked for in the picture, and a limit that the plan does not heed is a question."""

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings


def plan_for(instruction, **more):
    return plan_request(Request(instruction, photo_count=12, **more), Settings()).plan


@pytest.mark.parametrize(
    ("order", "talk"),
    [
        ("remove the ladder", "the decorators knew full well I was coming"),
        ("remove the leash", "he's a very old spaniel"),
        ("erase the old sign", "the shop changed hands last year"),
        ("remove my hand", "I had nothing to prop it on"),
        ("take out the parcel", "we've left that courier"),
        ("沙滩上的脚印清理掉", "去晚了已经被人踩了一遍"),
    ],
)
def test_talk_after_a_removal_is_not_removed_too(order, talk):
    instruction = f"{order}{', ' if talk.isascii() else '，'}{talk}"
    plan = plan_for(instruction)
    if plan.questions:
        plan = plan_for(instruction, answers=((plan.questions[0], "skip"),))
    assert (plan.steps, plan.questions) == (plan_for(order).steps, [])


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("remove the bin, the cone and the ladder", "remove:bin+cone+ladder"),
        ("remove the bin, it's by the door", "remove:bin+door"),
        ("remove the tag, it is on the sleeve", "remove:tag+sleeve"),
        ("blur the background, but only the sky", "blur@thing"),
        ("add a white border, extra wide", "border"),
        ("去噪，轻一些", "denoise"),
    ],
)
def test_a_list_or_a_limit_that_the_plan_heeds_is_no_question(instruction, label):
    assert judge(plan_for(instruction), label) == "right"


@pytest.mark.parametrize(
    "instruction",
    [
        "denoise, mohair is meant to be fuzzy",
        "sharpen the match photos, the panning shots are blurry by choice",
        "fix the colour cast, the wall really is pale green",
        "remove the people, the girl with the pony is the client",
        "Convert to webp. The PNGs are used in emails and have to stay PNG.",
        "加饱和度，草地已经绿得发假了",
        "台灯改成墨绿，灯罩里面那层还是白的",
    ],
)
def test_a_limit_that_is_left_out_or_read_as_an_edit_is_a_question(instruction):
    assert plan_for(instruction).questions


@pytest.mark.parametrize(("answer", "meant"), [("skip", "denoise"), ("lightly", "denoise, lightly")])
def test_the_answer_takes_the_place_of_the_limit(answer, meant):
    instruction = "denoise, mohair is meant to be fuzzy"
    [question] = plan_for(instruction).questions
    plan = plan_for(instruction, answers=((question, answer),))
    assert (plan.steps, plan.questions) == (plan_for(meant).steps, [])
