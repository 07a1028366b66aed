"""What is made of U2-Net's guess. A blurred drawing plays U2-Net, so each fault is put in on purpose."""

from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from photoagent_cli.imaging.foreground import foreground
from photoagent_cli.imaging.photo import Photo
from photoagent_cli.settings import load_settings
from photoagent_cli.tools.context import Context
from photoagent_cli.vision import subject
from photoagent_cli.vision.coarse import CoarseLogits
from photoagent_cli.vision.confidence import LEAST_CONFIDENCE, assess
from photoagent_cli.vision.features import FEATURES_MODEL
from photoagent_cli.vision.pointing import POINTING_MODEL
from photoagent_cli.vision.refinement import Refined, refine
from tests.support.samples import SAMPLES
from tests.support.weights import install

SIZE = 800
RED, GREEN, WHITE, PAPER = (200, 30, 40), (40, 190, 60), (255, 255, 255), (235, 235, 232)
CLUTTER = np.random.default_rng(1).integers(60, 200, (40, 40, 1), np.uint8).repeat(20, axis=0).repeat(20, axis=1)


def disc(radius, centre=(400, 400)):
    rows, columns = np.ogrid[:SIZE, :SIZE]
    return np.clip(radius + 0.5 - np.hypot(columns - centre[0], rows - centre[1]), 0, 1).astype(np.float32)


def bar(left, top, right, bottom):
    cover = np.zeros((SIZE, SIZE), np.float32)
    cover[top:bottom, left:right] = 1
    return cover


def painted(backdrop, *layers):
    picture = np.full((SIZE, SIZE, 3), backdrop, np.float32)
    for cover, color in layers:
        picture += cover[..., None] * (np.float32(color) - picture)
    return np.rint(picture).astype(np.uint8)


def logits_of(cover):
    return (cv2.GaussianBlur(cv2.resize(cover, (320, 320), interpolation=cv2.INTER_AREA), (0, 0), 2) - 0.5) * 22


def wrong_area(mask, truth):
    """How many pixels are on the wrong side, more than three from the true edge."""
    edge = cv2.morphologyEx(np.uint8(truth > 0.5), cv2.MORPH_GRADIENT, np.ones((7, 7), np.uint8))
    return np.count_nonzero(((mask > 127) != (truth > 0.5)) & (edge == 0))


@pytest.fixture
def cut(monkeypatch):
    install(FEATURES_MODEL, POINTING_MODEL)

    def cut_with(pixels, logits, model="u2net", with_features=True):
        monkeypatch.setattr(subject, "salient_logits", lambda *_: logits)
        return subject.select_subject(pixels, model, Context(load_settings()), with_features=with_features)

    return cut_with


@pytest.mark.parametrize("error", [-3, 3])
def test_an_edge_a_few_pixels_off_moves_to_the_real_one(cut, error):
    mask, confidence, doubts = cut(painted(GREEN, (disc(250), RED)), logits_of(disc(250 + error)))
    band = disc(256) > disc(244)
    assert np.abs(mask / 255 - disc(250))[band].mean() < 0.02
    assert confidence > 0.8 and not doubts


def test_an_edge_is_as_sharp_as_a_photo_larger_than_the_working_copy(cut):
    rows, columns = np.ogrid[:3000, :3000]
    cover = np.clip(900.5 - np.hypot(rows - 1500, columns - 1500), 0, 1).astype(np.float32)
    pixels = cv2.merge(
        [(back + cover * (front - back)).astype(np.uint8) for front, back in zip(RED, GREEN, strict=True)]
    )
    mask = cut(pixels, logits_of(cover)).mask
    assert np.abs(mask / np.float32(255) - cover).sum() / (2 * np.pi * 900) < 0.3


def test_a_cord_is_recovered_and_a_shadow_is_not(cut):
    shadow = cv2.GaussianBlur(bar(250, 610, 720, 680), (0, 0), 8) * 0.5
    pixels = painted(PAPER, (shadow, (0, 0, 0)), (disc(250), RED), (bar(398, 20, 402, 160), (30, 30, 30)))
    mask, _, doubts = cut(pixels, logits_of(disc(250)))
    assert mask[30:150, 399:401].min() > 200
    assert mask[655:, :].max() == mask[:, 660:].max() == 0
    assert not doubts


def test_a_thin_rod_is_kept_when_u2net_prefers_a_patch_of_skin_beside_it(cut):
    rod, patch = bar(120, 80, 130, 720), bar(450, 300, 650, 500)
    mask = cut(painted(PAPER, (rod, (20, 30, 120)), (patch, (224, 172, 140))), logits_of(patch)).mask
    assert mask[90:710, 122:128].min() >= 254


def test_pale_trim_and_a_white_label_are_not_punched_out(cut):
    body, trim, label = bar(200, 200, 600, 600), bar(215, 230, 585, 242), disc(40)
    pixels = painted(PAPER, (body, (20, 20, 22)), (trim, (228, 228, 228)), (label, PAPER))
    assert cut(pixels, logits_of(body)).mask[205:595, 205:595].min() == 255


def test_the_gaps_between_spokes_are_opened(cut):
    wheel = np.clip(
        disc(250) - disc(215) + disc(40) + disc(230) * (bar(396, 0, 404, 800) + bar(0, 396, 800, 404)), 0, 1
    )
    mask, _, doubts = cut(painted(WHITE, (wheel, (30, 30, 34))), logits_of(disc(250)))
    assert wrong_area(mask, wheel) < 150 and mask[200:600, 398:402].min() > 200
    assert not doubts


def test_a_small_subject_in_a_loose_window_gets_a_closer_look(cut, monkeypatch):
    centre = 150, 150
    spokes = disc(66, centre) * (bar(148, 0, 151, 800) + bar(0, 148, 800, 151))
    wheel = np.clip(disc(70, centre) - disc(60, centre) + spokes, 0, 1)
    windows, fitted = [], subject.subject_window
    first = iter([(slice(0, SIZE), slice(0, SIZE))])
    monkeypatch.setattr(subject, "subject_window", lambda *given: next(first, None) or fitted(*given))
    monkeypatch.setattr(subject, "refine", lambda *given: windows.append(given[2]) or refine(*given))
    mask = cut(painted(PAPER, (wheel, (30, 30, 34))), logits_of(disc(70, centre))).mask
    assert all(50 < span.start < 80 and 220 < span.stop < 250 for span in windows[-1])
    assert wrong_area(mask, wheel) == 0 and mask[90:210, 149].min() > 200


BODY, LID, RING = bar(250, 250, 550, 500), bar(250, 100, 550, 250), disc(250) - disc(190)
BALL, SECOND = disc(220, (350, 380)), disc(70, (680, 420))
LEGS, JAR = bar(260, 500, 268, 720) + bar(532, 500, 540, 720), bar(260, 250, 540, 680)
REFLECTION, FLOOR = bar(250, 500, 550, 650) * 0.5, bar(0, 450, 800, 800)
# The picture, what U2-Net makes of it, and the truth.
MISTAKES = {
    "a lid": (painted(PAPER, (LID, GREEN), (BODY, RED)), BODY, BODY + LID),
    "a clear jar": (painted(PAPER, (LID, RED), (JAR - bar(263, 250, 537, 677), (215, 215, 212))), LID, LID + JAR),
    "a second product": (painted(PAPER, (BODY, RED), (SECOND, GREEN)), BODY, BODY + SECOND),
    "a hard shadow": (painted(PAPER, (disc(220, (520, 480)) * 0.35, (0, 0, 0)), (BALL, RED)), BALL, BALL),
    "a filled ring": (painted(PAPER, (RING, RED)), disc(250), RING),
    "a dark wheel": (painted((50, 50, 50), (RING, (25, 25, 25))), 0.8 * disc(250), RING),
    "legs in a scene": (painted(CLUTTER, (BODY + LEGS, RED)), BODY + 0.45 * LEGS, BODY + LEGS),
    "half of a ball": (painted(CLUTTER, (disc(250), RED)), disc(250) * bar(0, 400, 800, 800), disc(250)),
    "a reflection": (painted(PAPER, (REFLECTION, RED), (BODY, RED)), BODY, BODY),
    "a floor": (painted(PAPER, (FLOOR, GREEN), (BODY, RED)), BODY, BODY),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_mended_or_doubted(cut, name):
    pixels, guess, truth = MISTAKES[name]
    mask, _, doubts = cut(pixels, logits_of(guess))
    assert wrong_area(mask, truth) < 150 or doubts


@pytest.mark.parametrize("name", sorted(MISTAKES.keys() - {"a clear jar", "a hard shadow"}))
def test_a_part_or_a_gap_that_u2net_missed_is_found(cut, name):
    pixels, guess, truth = MISTAKES[name]
    assert wrong_area(cut(pixels, logits_of(guess)).mask, truth) < 150


@pytest.mark.parametrize("color", [RED, (40, 60, 150), (90, 90, 90)])
def test_a_flat_pack_is_not_taken_for_a_wall_or_a_stand(cut, color):
    mask, _, doubts = cut(painted(PAPER, (LID, GREEN), (BODY, color)), logits_of(BODY + LID))
    assert wrong_area(mask, BODY + LID) == 0 and not doubts


def test_a_doubt_points_at_the_part_that_is_in_question(cut):
    pixels, guess, _ = MISTAKES["a lid"]
    _, confidence, (doubt,) = cut(pixels, logits_of(guess))
    left, top, width, height = np.multiply(doubt.place, SIZE)
    assert left < 400 < left + width and 50 < top < 175 < top + height < 300
    assert confidence < LEAST_CONFIDENCE


def test_a_broad_part_that_the_outline_drops_against_both_opinions_is_doubted():
    seen, kept = logits_of(BODY + LID), cv2.resize((BODY - 0.5) * 40, (640, 640))
    refined = Refined((slice(0, SIZE), slice(0, SIZE)), kept, kept, np.full_like(kept, -9))
    _, (doubt,) = assess(refined, CoarseLogits(seen, seen, seen), (SIZE, SIZE))
    _, top, _, height = np.multiply(doubt.place, SIZE)
    assert doubt.code == "part_lost" and 50 < top < 175 < top + height < 300


def test_a_loose_string_stays_if_u2net_and_the_outline_see_it():
    string = bar(398, 20, 402, 200)
    pixels, whole = painted(PAPER, (BODY, RED), (string, (30, 30, 30))), (slice(0, SIZE), slice(0, SIZE))
    seen = logits_of(BODY + bar(390, 20, 410, 200))
    logits = refine(pixels, CoarseLogits(seen, logits_of(BODY), seen), whole, seen).logits
    assert logits[30:150, 319:321].min() > 0


def test_a_doubt_points_at_a_kept_shadow(cut):
    pixels, guess, _ = MISTAKES["a hard shadow"]
    _, confidence, (doubt,) = cut(pixels, logits_of(guess))
    left, top, width, height = np.multiply(doubt.place, SIZE)
    assert 300 < left < 650 < left + width and 230 < top < 550 < top + height
    assert confidence < LEAST_CONFIDENCE


@pytest.mark.parametrize("name", ["bottle", "handbag", "mug", "stool-mustard", "stool-teal"])
@pytest.mark.parametrize("backdrop", [None, CLUTTER], ids=["as shot", "in clutter"])
def test_another_models_good_guess_is_not_made_worse(cut, name, backdrop):
    pixels = cv2.imread(str(SAMPLES / f"{name}.jpg"), cv2.IMREAD_COLOR_RGB)
    truth = cv2.imread(str(SAMPLES / ".masks" / f"{name}.png"), cv2.IMREAD_GRAYSCALE) / np.float32(255)
    if backdrop is not None:
        behind = cv2.resize(backdrop, truth.shape[::-1])[..., None]
        pixels = np.uint8(behind + truth[..., None] * (np.float32(pixels) - behind))
    mask = cut(pixels, logits_of(truth), "u2netp", with_features=False).mask
    assert wrong_area(mask, truth) < 0.002 * truth.sum()


def test_a_fine_models_soft_edge_is_kept(cut):
    veil = 0.6 * (disc(256) - disc(250)) + disc(250)
    chance = np.clip(veil, 1e-5, 1 - 1e-5)
    mask = cut(painted(GREEN, (veil, RED)), np.log(chance / (1 - chance)), "birefnet-general", False).mask
    assert np.abs(mask / 255 - veil).max() < 0.01


def test_threads_give_the_same_result(cut):
    noise = np.random.default_rng(2).integers(0, 255, (SIZE, SIZE, 3), np.uint8)
    pixels, logits = painted(noise, (disc(250), RED)), logits_of(disc(252))
    alone = cut(pixels, logits)
    with ThreadPoolExecutor(2) as pool:
        for selected in pool.map(lambda _: cut(pixels, logits), range(2)):
            assert np.array_equal(selected.mask, alone.mask)
            assert selected[1:] == alone[1:]


@pytest.mark.parametrize(("color", "backdrop"), [(RED, GREEN), (WHITE, WHITE), (WHITE, (0, 0, 0))])
@pytest.mark.parametrize("mask_error", [0, 1])
def test_a_soft_edge_has_the_subjects_colour_and_no_rim(color, backdrop, mask_error):
    cover, claimed = (cv2.GaussianBlur(disc(radius), (0, 0), 3) for radius in (250, 250 + mask_error))
    photo = Photo(painted(backdrop, (cover, color)), subject=np.rint(claimed * 255).astype(np.uint8))
    pixels = foreground(photo)
    visible_error = np.abs(pixels - np.float32(color)) * claimed[..., None]
    assert visible_error.max() < 10 + 10 * mask_error
    assert np.array_equal(pixels[photo.subject == 255], photo.pixels[photo.subject == 255])


def test_the_joints_of_a_tiled_wall_are_not_kept_inside_a_wire_handle():
    install("u2net", FEATURES_MODEL, POINTING_MODEL)
    pixels = cv2.imread(str(SAMPLES / "bottle.jpg"), cv2.IMREAD_COLOR_RGB)
    truth = cv2.imread(str(SAMPLES / ".masks" / "bottle.png"), cv2.IMREAD_GRAYSCALE) / np.float32(255)
    mask = subject.select_subject(pixels, "u2net", Context(load_settings()), with_features=True).mask
    assert wrong_area(mask, truth) < 25
