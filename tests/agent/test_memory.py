from tests.support.endpoint import CHAT
from tests.support.shell import BRIGHTER, make_photos, steps_of


def usual(shell, words="the usual"):
    return shell("plan", words, "--json")


def test_the_usual_recalls_the_plan_confirmed_most_often_and_says_so(shell):
    make_photos("a.jpg")
    shell("plan", "the usual", status=3)
    for instruction, out in (("warmer", "one"), ("warmer", "two"), ("sharpen", "three")):
        shell.edit(instruction, "in", "-o", out)
    assert [tool for tool, _ in steps_of(usual(shell))] == ["color_temperature"]
    assert "From memory" in usual(shell).json["notes"][0] and "来自记忆" in usual(shell, "老样子").json["notes"][0]
    assert list(dict(steps_of(usual(shell, "the usual, but crop to 1:1")))) == ["color_temperature", "crop_resize"]


def test_undoing_or_correcting_a_plan_counts_against_it(shell):
    make_photos("a.jpg")
    first = shell.edit("warmer")
    corrected = shell.refine("too warm")
    assert steps_of(usual(shell)) == steps_of(corrected)
    shell("undo", "out")
    assert steps_of(usual(shell)) == steps_of(first)
    shell("undo", "out")
    shell("plan", "the usual", status=3)


def test_a_stated_preference_is_added_to_later_colour_edits_and_marked(shell):
    make_photos("a.jpg")
    shell.edit("I like it warm")
    informed = shell("plan", "brighter", "--json")
    assert "color_temperature" in dict(steps_of(informed)) and "From memory" in informed.json["notes"][0]
    for instruction in ("resize to 800 px", "black and white", "brighter, but don't change the colours"):
        assert "color_temperature" not in dict(steps_of(shell("plan", instruction, "--json")))
    assert dict(steps_of(shell("plan", "cooler", "--json")))["color_temperature"]["warmth"] < 0
    assert list(dict(steps_of(shell.run(BRIGHTER)))) == ["brightness_contrast"]


def test_the_model_hears_of_similar_requests_and_the_same_words_cost_one_call(shell, endpoint):
    make_photos("a.jpg")
    endpoint.chat.append({"action": "edit", "steps": [{"tool": "saturation", "params": {"amount": -37}}]})
    for _ in range(2):
        shell.edit("like a quiet autumn morning")
    assert len(endpoint.at(CHAT)) == 1
    similar = shell("plan", "like a quiet winter morning", "--json")
    assert "-37" in endpoint.at(CHAT)[-1].text and "From memory" in similar.json["notes"][0]


def test_memory_can_be_listed_turned_off_and_cleared(shell):
    make_photos("a.jpg")
    shell.edit("warmer")
    shell.run(BRIGHTER)
    shell("memory", "off")
    shell.edit("sharpen")
    shell("plan", "the usual", status=3)
    assert [each["instruction"] for each in shell("memory", "on", "--json").json["plans"]] == ["warmer"]
    assert shell("memory", "clear", "--json").json["plans"] == []
