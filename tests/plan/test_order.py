from itertools import permutations

import pytest

from photoagent_cli.plan.model import Step
from photoagent_cli.plan.order import best_order
from photoagent_cli.plan.resolve import resolve_step
from tests.support.shell import make_photos, steps_of

STEPS = {
    "text": ("text_add", {"text": "x"}),
    "crop": ("crop_resize", {"aspect": "1:1"}),
    "turn": ("rotate_flip", {"degrees": 90}),
    "upscale": ("super_resolution", {}),
    "repair": ("image_restore", {}),
    "white": ("replace_background", {"color": "white"}),
    "warm": ("color_temperature", {"warmth": 10}),
    "darken-background": ("brightness_contrast", {"brightness": -10, "region": "background"}),
    "shadow": ("shadow_add", {}),
    "remove-box": ("object_remove", {"box": [1, 1, 5, 5]}),
}


def ordered(names):
    steps = tuple(resolve_step(Step(tool=STEPS[name][0], params=STEPS[name][1]), {}) for name in names)
    order, breaches = best_order(steps)
    return [names[index] for index in order], breaches


@pytest.mark.parametrize(
    "right",
    [["repair", "upscale", "text"], ["warm", "white", "shadow", "text"], ["white", "darken-background", "text"]],
)
def test_every_order_of_these_steps_is_corrected_with_a_reason(right):
    for names in permutations(right):
        result, breaches = ordered(names)
        assert result == right
        assert bool(breaches) == (list(names) != right)


@pytest.mark.parametrize("names", [["crop", "turn"], ["turn", "crop"], ["crop", "warm"], ["upscale", "remove-box"]])
def test_an_order_that_carries_meaning_is_kept(names):
    assert ordered(names) == (names, [])


def test_a_planned_order_is_corrected_and_a_recipe_runs_as_written_with_a_warning(shell):
    make_photos("a.jpg")
    planned = shell("plan", 'add the text "Sale", then crop to 1:1', "--json")
    assert [tool for tool, _ in steps_of(planned)] == ["crop_resize", "text_add"]
    assert "Order corrected" in planned.json["notes"][0]
    ran = shell.run("steps: [{tool: text_add, params: {text: Sale}}, {tool: crop_resize, params: {aspect: '1:1'}}]")
    assert [tool for tool, _ in steps_of(ran)] == ["text_add", "crop_resize"]
    assert "better placed before text_add" in ran.err
