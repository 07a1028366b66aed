from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.planner_labels import judge
from photoagent_cli.plan.model import MAX_INSTRUCTION_LENGTH, Plan, Step
from photoagent_cli.plan.resolve import Resolver
from photoagent_cli.planner.builtin import lexer, plan_request, spelling, stated_preference
from photoagent_cli.planner.builtin.vocabulary import vocabulary
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings
from photoagent_cli.tools.registry import registry

GLOW = "edits: [{says: 'bloom, 柔光晕', level: strength}]"


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    """Installs a tool named `bloom` with the given phrase file."""

    def forget():
        for cached in (vocabulary, lexer.tokenize, spelling.forms, spelling._correctable):
            cached.cache_clear()

    def install(phrases):
        (tmp_path / "phrases.yaml").write_text(phrases, encoding="utf-8")
        tool = replace(registry().tools["blur"], name="bloom", phrases=tmp_path / "phrases.yaml")
        monkeypatch.setitem(registry().tools, "bloom", tool)
        forget()

    yield install
    forget()


def plan_for(instruction):
    return plan_request(Request(instruction), Settings()).plan


def test_every_tool_has_phrases_that_load():
    assert vocabulary().broken == {}
    assert set(registry().tools) <= set(vocabulary().phrases)


def test_a_plugin_gets_degrees_and_regions_from_its_words_alone(plugin):
    plugin(GLOW)
    expected = [Step(tool="bloom", params={"region": "background", "strength": 24})]
    assert plan_for("add a bit of bloom to the background").steps == expected
    assert plan_for("背景加一点柔光晕").steps == expected


@pytest.mark.parametrize(
    "phrases",
    [
        "edits: [",
        "- bloom",
        "edits: [{sais: bloom}]",
        "edits: [{says: 'bloom, (a|b'}]",
        "edits: [{says: bloom, level: radius}]",
        "edits: [{says: bloom, dials: {strength: 0}}]",
    ],
)
def test_a_broken_phrase_file_disables_only_itself_and_says_so(plugin, phrases):
    plugin(phrases)
    plan = plan_for("sharpen, bloom")
    assert plan.steps == [Step(tool="sharpen")]
    assert plan.need_more_info
    assert "phrases of bloom are disabled" in plan.notes[0]


def requests():
    """Mostly the planner's own words, since random characters would never reach the grammar."""
    phrases = [
        ("" if not key[0].isascii() else " ").join(key) for key in sorted((word,) for word in vocabulary().words)
    ]
    common = [
        "and", ",", "the", "it", "to", "not", "too", "more", "less", "a bit", "remove", "background", "instead", "so",
        "把", "不要", "太", "一点", "的", "red", "navy", "text", "crop", "generate", "I like", "0", "-5", "20%",
        "999999999", "4:5", "0:0", "800x600", "2x", "1.5 stops", "90°", "300kb", "1,2,3,4", '"$a ${b}"', '""', "a.png",
        "#fff", "rgb(1,2,300)",
    ]  # fmt: skip
    word = st.one_of(st.sampled_from(phrases), st.sampled_from(common), st.sampled_from(common), st.text(max_size=2))
    return st.lists(word, max_size=9).map(" ".join) | st.text(max_size=MAX_INSTRUCTION_LENGTH)


@pytest.mark.parametrize("pause", ["\n", "\r\n", "\n\n"])
def test_a_request_may_have_several_lines(pause):
    assert plan_for(f"warmer{pause}convert to jpg for me") == plan_for("warmer, convert to jpg for me")


def test_a_pronoun_may_follow_a_complaint_that_names_no_edit():
    assert plan_for("too loud and too large. mute it, 320 wide") == plan_for("less saturation, 320 wide")


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(first=requests(), second=requests(), answer=requests())
def test_any_text_gives_a_valid_plan_or_a_question(first, second, answer):
    start = plan_for('warmer, sepia, white background, add "Hi", crop to 4:5, save as png')
    for request in (Request(first), Request(second, current=start)):
        plan = plan_request(request, Settings()).plan
        if plan.questions:
            plan = plan_request(replace(request, answers=((plan.questions[0], answer),)), Settings()).plan
        assert plan.need_more_info == bool(plan.questions)
        assert plan.steps or plan.output or plan.questions or plan.action != "edit" or request.current
        Resolver(Plan.model_validate(plan.as_data())).validate()
    assert stated_preference(first) != ""


@pytest.mark.parametrize(
    ("label", "verdict"),
    [
        ("brightness+@face remove:man+left", "right"),
        ("brightness+@face/face remove:man ~sharpen | ?", "right"),
        ("brightness+ remove:man", "wrong"),
        ("brightness-@face remove:man", "wrong"),
        ("brightness+@face", "wrong"),
        ("brightness+@face remove:man+right", "wrong"),
        ("brightness+@face remove:man sharpen", "wrong"),
        ("?", "wrong"),
    ],
)
def test_the_benchmark_holds_a_plan_to_its_whole_label(label, verdict):
    assert judge(plan_for("brighten the face and remove the man on the left"), label) == verdict


def test_the_benchmark_counts_a_question_as_right_only_where_the_label_allows_one():
    assert [judge(plan_for("crop"), label) for label in ("crop | ?", "crop")] == ["right", "asked"]
