"""What leaves the machine, and when."""

import io
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.support.endpoint import CHAT, EDIT, GENERATE, KEY, failure, picture
from tests.support.samples import mask_path, sample_path
from tests.support.shell import contents, make_photos, steps_of

VIVID = {"action": "edit", "steps": [{"tool": "saturation", "params": {"amount": 30}}]}
VAGUE = "make these feel like a quiet autumn morning"
REPAINT = "steps: [{tool: style_transfer, params: {prompt: stained glass}}]"


def test_auto_asks_the_model_only_for_what_the_built_in_planner_cannot_account_for(shell, endpoint):
    endpoint.chat.append(VIVID)
    shell("plan", "a bit warmer")
    shell("plan", VAGUE, "--planner", "builtin", status=3)
    assert endpoint.received == []
    assert steps_of(shell("plan", VAGUE, "--json")) == [("saturation", {"amount": 30})]


def test_the_planner_is_told_measurements_and_sees_a_thumbnail_only_with_consent(shell, endpoint):
    make_photos("a.jpg")
    endpoint.chat.append(VIVID)
    shell.edit(VAGUE)
    assert "96" in endpoint.at(CHAT)[0].text and endpoint.pictures == []
    shell.edit(VAGUE, "--allow-remote")
    assert len(endpoint.pictures) == 1


def test_a_failing_model_runs_nothing_and_shows_no_key(shell, endpoint):
    make_photos("a.jpg")
    endpoint.chat.append(failure(401, f"Incorrect API key provided: {KEY}"))
    ran = shell.edit(f"brighter, and {VAGUE}", status=1)
    assert "key" in ran.err and KEY not in ran.out + ran.err and not Path("out").exists()
    assert KEY not in shell("config").out + shell("config", "--json").out + shell("doctor").out


def test_the_trace_has_the_raw_reply_its_repair_tokens_and_cost_but_no_key(shell, endpoint, monkeypatch):
    make_photos("a.jpg")
    monkeypatch.setenv("PHOTOAGENT_PRICE_INPUT", "2")
    monkeypatch.setenv("PHOTOAGENT_PRICE_OUTPUT", "10")
    endpoint.chat += [f"Sure! Your key is {KEY}", VIVID]
    shell.edit(VAGUE)
    (run,) = shell("trace", "out", "--json").json["runs"]
    assert (run["input_tokens"], run["output_tokens"], run["cost"]) == (200, 40, pytest.approx(0.0008))
    assert run["steps"]["saturation"]["runs"] == 1
    shown = shell("trace", "out").out
    assert "Sure!" in shown and "Validated plan" in shown
    shell("report", "out")
    assert not any(KEY.encode() in data for data in contents(everything=True).values())


def test_no_pixel_leaves_without_consent_and_the_plan_names_the_host_and_the_calls(shell, endpoint):
    make_photos("a.jpg", "b.jpg")
    assert "--allow-remote" in shell.run(REPAINT, status=2).err
    endpoint.chat.append({"action": "edit", "steps": [{"tool": "style_transfer", "params": {"prompt": "glass"}}]})
    refused = shell.edit(VAGUE, "--preview", status=3)
    assert endpoint.host in refused.err and "2 paid calls" in refused.err and "no moderation" in refused.err
    assert endpoint.pictures == [] and not Path("out").exists()


def test_a_paid_result_is_bought_once_though_the_cache_is_lost(shell, endpoint):
    make_photos("a.jpg")
    shell.run(REPAINT, "--allow-remote")
    shell("cache", "clear")
    shell.run(REPAINT + "\noutput: {format: png}", "--allow-remote")
    assert len(endpoint.at(EDIT)) == 1


def test_a_stand_in_background_needs_allow_fallback_waits_for_review_and_is_tried_again(shell, endpoint):
    for name in ("mug", "bottle"):
        for folder, file in (("in", sample_path(name)), ("masks", mask_path(name))):
            Path(folder).mkdir(exist_ok=True)
            shutil.copy(file, folder)
    recipe = "steps: [{tool: replace_background, params: {prompt: a beach at sunset, mask: masks}}]"
    endpoint.images += [failure(500, "Down"), failure(500, "Down"), picture("orange")]
    assert set(shell.run(recipe, status=1).statuses.values()) == {"failed"}
    assert set(shell.run(recipe, "--allow-fallback", status=1).statuses.values()) == {"review"}
    assert shell.run(recipe).outputs == ["out/bottle.jpg", "out/mug.jpg"]
    assert len(endpoint.at(GENERATE)) == 3 and endpoint.pictures == []
    assert b"rainedAlgorithmicMedia" in contents()["mug.jpg"]


def test_generate_makes_pictures_that_can_be_refined(shell, endpoint):
    ran = shell("edit", "generate a picture of a red teapot", "-o", "out", "--yes", "--json")
    assert ran.json["plan"]["action"] == "generate" and len(ran.outputs) == 1
    shell.refine("resize to 300 px")
    (data,) = contents().values()
    assert max(Image.open(io.BytesIO(data)).size) == 300 and b"rainedAlgorithmicMedia" in data
    assert len(endpoint.at(GENERATE)) == 1
