"""An order stays in force, or is asked about, whatever is said beside it of who wants it, what for or when."""

import random

import pytest

from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

# Neighbours share a tool, which is when a clause most looks like an echo of the other.
ORDERS = {
    ", ": "convert to webp|remove the gps|compress them|more contrast|lift the shadows|straighten|flip horizontally|"
    "crop to 4:5|resize to 1200px|blur the faces|add a white border",
    "，": "转成webp|去掉定位|压到300K以内|加对比度|阴影提亮|摆正|水平翻转|裁成4:5|缩到1200|人脸打码|加白边",
}
READ = [
    "{} for the client",
    "{} for my boss",
    "{} before we launch",
    "{} per the brand guidelines",
    "{} in time for the trade show",
    "{} then we can call it a day",
    "my boss says {}",
    "the client wants you to {}",
    "time to {}",
    "we've decided to {} after all",
    "{}给客户",
    "{}交给美工",
    "老板说{}",
    "客户要求{}",
    "按平台规定{}",
    "今天{}",
    "要不你就{}吧",
]
UNLISTED = [
    "I promised my sister I'd {}",
    "as a courtesy to the supplier {}",
    "our accountant reminded me to {}",
    "delivering to the client tomorrow: {}",
    "大家商量下来还是{}",
    "新店开业前得{}",
    "我答应了张姐要{}",
]


def plan_for(instruction, answers=()):
    return plan_request(Request(instruction, photo_count=12, answers=answers), Settings()).plan


def pairs(frame):
    """Requests of two orders, each plain and with one of the two in the frame."""
    pause, dice = ", " if frame.isascii() else "，", random.Random(frame)
    orders = ORDERS[pause].split("|")
    for first, second in zip(orders, [*orders[1:], orders[0]], strict=True):
        wrapped = (first, frame.format(second)) if dice.random() < 0.6 else (frame.format(first), second)
        yield pause.join((first, second)), pause.join(wrapped)


def is_same(plan, other):
    return (plan.steps, plan.output) == (other.steps, other.output)


@pytest.mark.parametrize("frame", READ + UNLISTED)
def test_a_wrapped_order_is_never_dropped_without_a_question(frame):
    for plain, wrapped in pairs(frame):
        plan = plan_for(wrapped)
        assert plan.questions or is_same(plan, plan_for(plain)), wrapped


@pytest.mark.parametrize("frame", READ)
def test_a_common_wrapping_needs_no_question(frame):
    first, second = ("convert to webp, ", "remove the gps") if frame.isascii() else ("转成webp，", "去掉定位")
    plan = plan_for(first + frame.format(second))
    assert not plan.questions
    assert is_same(plan, plan_for(first + second))


def test_the_question_offers_the_order_and_can_be_skipped():
    instruction = "add a white border, I promised my sister I'd flip horizontally"
    asked = plan_for(instruction)
    assert asked.choices == ["flip horizontally"]
    for answer, tools in ("flip horizontally", {"border", "rotate_flip"}), ("skip", {"border"}):
        plan = plan_for(instruction, ((asked.questions[0], answer),))
        assert ({step.tool for step in plan.steps}, plan.questions) == (tools, [])


@pytest.mark.parametrize("instruction", ["my boss says sepia", "sharpen per the brand guidelines", "按平台规定抠图"])
def test_a_wrapped_order_may_be_the_whole_request(instruction):
    plan = plan_for(instruction)
    assert (len(plan.steps), plan.questions) == (1, [])


@pytest.mark.parametrize(
    "instruction",
    ["缩到3000，客户要打印", "缩到1200，买家会放大", "resize to 800 wide, last week I forgot to compress them"],
)
def test_a_remark_on_what_others_do_needs_no_question(instruction):
    plan = plan_for(instruction)
    assert ([step.tool for step in plan.steps], plan.questions) == (["crop_resize"], [])


@pytest.mark.parametrize(
    "instruction",
    [
        "my boss says sepia, but just crop to 4:5",
        "老板说转黑白，不过我只要裁成4:5",
        "客户说黑白，我想要裁成4:5",
        "美工已经做了：抠图。裁成4:5",
    ],
)
def test_an_order_that_is_passed_on_and_then_set_aside_is_not_carried_out(instruction):
    plan = plan_for(instruction)
    assert plan.questions or [step.tool for step in plan.steps] == ["crop_resize"]
