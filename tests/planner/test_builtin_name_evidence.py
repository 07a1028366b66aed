"""The names of the input folder and files tell whether a kind of photo is all of them."""

from dataclasses import replace

import pytest

from photoagent_cli.agent.photo_facts import with_names
from photoagent_cli.engine.discover import discover
from photoagent_cli.plan.resolve import matches
from photoagent_cli.planner.builtin import plan_request
from photoagent_cli.planner.llm.toolset import available_tools
from photoagent_cli.planner.llm.user_message import user_message
from photoagent_cli.planner.request import Request
from photoagent_cli.settings import Settings

NUMBERED = ("IMG_1.jpg", "IMG_2.jpg")


def propose(instruction, folder="photos", names=NUMBERED, answers=()):
    return plan_request(Request(instruction, len(names), folder=folder, names=names, answers=answers), Settings())


@pytest.mark.parametrize(
    ("instruction", "folder", "names"),
    [
        ("brighten the shoe photos", "photos", NUMBERED),
        ("brighten the shoe photos", "Shoes", ("shoe.jpg", "box.jpg")),
        ("brighten the shoe photos", "photos", ("redShoe1.jpg", "blue_shoes.jpg")),
        ("brighten the ring photos", "photos", ("spring.jpg", "IMG_1.jpg")),
        ("compress the screenshots", "docs", ("login.png", "setup.png")),
        ("denoise the night shots", "2026 night", NUMBERED),
        ("brighten the beach photos", "photos", ("beach/1.jpg", "beach/2.jpg")),
        ("only brighten the wedding photos", "wedding", NUMBERED),
        ("brighten those from the phone", "phone", NUMBERED),
        ("把合影调亮", "毕业合影", NUMBERED),
        ("主图压到500k以内", "上新", ("主图1.jpg", "主图2.jpg")),
    ],
)
def test_a_kind_is_every_photo_and_is_noted(instruction, folder, names):
    plan = propose(instruction, folder, names).plan
    assert (plan.questions, plan.select) == ([], {})
    assert plan.steps or plan.output
    assert any("all the photos" in note or "所有照片" in note for note in plan.notes)


@pytest.mark.parametrize(
    ("instruction", "meant", "other"),
    [
        ("brighten the shoe photos", "red-shoes.jpg", "bag.jpg"),
        ("the mug photos need a white background", "mugs/1.jpg", "plates/1.jpg"),
        ("flip the mugs", "mug1.jpg", "plate1.jpg"),
        ("compress the screenshots", "Screenshot 2026-01-02.png", "IMG_1.png"),
        ("compress the screenshots", "Screen Shot 2019.png", "IMG_1.png"),
        ("convert the hero images to webp", "hero-1.jpg", "team.jpg"),
        ("brighten the beach photos", "beach.jpg", "town.jpg"),
        ("把截图转成webp", "Screenshot_1.jpg", "IMG_1.jpg"),
        ("主图压到500k以内", "主图1.jpg", "详情1.jpg"),
        ("把详情图宽度改成790", "详情1.jpg", "主图1.jpg"),
        ("只改主图，压到500k", "主图1.jpg", "详情1.jpg"),
    ],
)
def test_a_kind_in_some_names_is_the_first_choice_and_selects_those_files(instruction, meant, other):
    names = (meant, other)
    asked = propose(instruction, names=names)
    assert asked.understood
    some, everyone = (
        propose(instruction, names=names, answers=((asked.plan.questions[0], choice),)).plan
        for choice in asked.plan.choices
    )
    assert (some.questions, everyone.questions, everyone.select) == ([], [], {})
    assert (some.steps, some.output) == (everyone.steps, everyone.output)
    assert [name for name in names if matches(some.select["name"][0], name)] == [meant]


def test_screenshots_that_are_numbered_like_photos_are_offered_by_format():
    names = ("IMG_1.PNG", "IMG_2.HEIC")
    asked = propose("compress the screenshots", names=names).plan
    answered = propose("compress the screenshots", names=names, answers=((asked.questions[0], asked.choices[0]),))
    assert answered.plan.select == {"format": ["png"]}


def test_a_word_that_would_select_other_files_too_is_not_offered():
    plan = propose("brighten the ring photos", names=("ring.jpg", "earring.jpg")).plan
    assert plan.choices == ["all the photos"]


@pytest.mark.parametrize(
    ("instruction", "folder"),
    [
        ("brighten the blurry wedding photos", "wedding"),
        ("brighten some of the wedding photos", "wedding"),
        ("brighten everything except the wedding photos", "wedding"),
        ("white background, leave the mugs alone", "mugs"),
        ("warm up the wedding photos, leave the rest", "wedding"),
        ("brighten the ceremony photos", "ceremony and reception"),
        ("brighten the ceremony photos, make the reception photos sepia", "ceremony reception"),
        ("把模糊的婚礼照片锐化", "婚礼"),
    ],
)
def test_a_folder_does_not_answer_for_words_that_set_photos_apart(instruction, folder):
    assert propose(instruction, folder).plan.need_more_info


def test_the_names_come_from_the_inputs_and_are_not_sent_to_a_language_model(tmp_path):
    for name in ("shoes/red/a.jpg", "shoes/b.jpg"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    request = with_names(Request("brighten"), discover([tmp_path / "shoes"]).photos)
    assert (request.folder, request.names) == ("shoes", ("b.jpg", "red/a.jpg"))
    toolset = available_tools(Settings(), None)
    assert user_message(request, toolset) == user_message(replace(request, folder="", names=()), toolset)
