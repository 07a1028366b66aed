"""The clause reader leaves out talk in any words, and asks about a clause that only sounds like it."""

import pytest

from benchmarks.planner_labels import judge
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings


def plan_for(instruction, **more):
    return plan_request(Request(instruction, photo_count=12, **more), Settings()).plan


@pytest.mark.parametrize(
    ("template", "talk", "label"),
    [
        ("{}. Brighten and straighten them", "Estate agent wants them by five", "brightness+ straighten"),
        ("crop in tighter on the bird, {}", "my arms were too tired to hold the big lens", "frame"),
        ("{}, convert to webp", "Ok last job of the night", "format:webp"),
        ("sharpen them - {}", "it was a long day at the market", "sharpen"),
        ("{}，变成漫画风", "孩子们肯定喜欢", "style:comic"),
        ("长宽都缩到原来的一半，{}", "我这台旧电脑打开要等半天", "size:scale=0.5"),
    ],
)
def test_talk_adds_no_step_and_is_quoted_in_a_note(template, talk, label):
    plan = plan_for(template.format(talk))
    assert judge(plan, label) == "right"
    assert any(talk in note for note in plan.notes)


def test_no_step_is_taken_from_talk():
    plan = plan_for("The factory sent these over WhatsApp and they're awful. Enlarge 2x and sharpen.")
    assert judge(plan, "upscale sharpen") == "right"


def test_talk_is_not_asked_about_beside_a_real_question():
    [question] = plan_for("Ok last job of the night. Frobnicate them").questions
    assert "Frobnicate" in question


MATTERS = "pixelate the number plates, mine can show"


@pytest.mark.parametrize(
    "instruction",
    [
        MATTERS,
        "convert to jpg, the portal rejects anything over 500 KB",
        "white background, one photo per product is enough",
        "把人都去掉，新郎新娘当然得在",
    ],
)
def test_a_clause_that_sounds_like_a_reason_and_matters_is_a_question(instruction):
    assert plan_for(instruction).questions


def test_such_a_clause_can_be_skipped():
    [question] = plan_for(MATTERS).questions
    assert judge(plan_for(MATTERS, answers=((question, "skip"),)), "hide:plate") == "right"


@pytest.mark.parametrize(
    ("instruction", "label"),
    [
        ("remove the car - less saturation", "remove:car saturation-"),
        ("watermark with Studio North - Weddings", "text:studio_north_-_weddings"),
        ("blur the man - in the red hat", "blur@thing"),
        ("Add the text Fresh Bread", "text:fresh_bread"),
        ("cool the sky down", "warmth-@thing"),
        ("dim the background down", "brightness-@background"),
        ("cool tones down a bit", "warmth+"),
    ],
)
def test_a_hyphen_a_caption_and_a_particle_are_read_as_meant(instruction, label):
    assert judge(plan_for(instruction), label) == "right"
