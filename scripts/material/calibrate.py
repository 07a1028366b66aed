"""Fit the confidence of a selection, on things that no network learned from."""

from collections.abc import Iterable

import numpy as np
from sklearn.linear_model import LogisticRegression

from photoagent_cli.imaging.morphology import dilate, erode, opening
from photoagent_cli.imaging.photo import Array
from photoagent_cli.settings import Settings
from photoagent_cli.vision.material.area import find_area
from photoagent_cli.vision.material.confidence import LEAST_CONFIDENCE, fault_signs, summarize
from scripts.material.queries import SKIN_WEIGHT, Query

# As shares of the material's area, and in pixels of the view.
_MOST_WRONG, _MOST_STRAY = 0.03, 150


def is_clean(query: Query, inside: Array) -> bool:
    """Little is missed or spilt, little of the outline strays from the true one, and no skin is painted."""
    is_known, truth = erode(query.weight >= 0.5, 2), query.truth
    is_far = is_known & (erode(truth, 3) | ~dilate(truth, 3))
    wrong, stray = (is_far & (inside != truth)).sum(), (is_far & inside & ~erode(inside, 1)).sum()
    skin = opening(inside & (query.weight == SKIN_WEIGHT), 2)
    return bool(wrong <= _MOST_WRONG * truth.sum() and stray <= _MOST_STRAY and not skin.any())


def calibrate(queries: Iterable[Query], settings: Settings) -> None:
    summaries, outcomes = [], []
    for query in queries:
        area = find_area(query.view, query.seed, settings)
        summaries.append(summarize(fault_signs(query.view, area), area))
        outcomes.append(is_clean(query, area.inside))
    fitted, clean = LogisticRegression(C=10).fit(summaries, outcomes), np.array(outcomes)
    passed = fitted.predict_proba(summaries)[:, 1] >= LEAST_CONFIDENCE
    print(f"{clean.sum()} of {len(clean)} are clean; of the {passed.sum()} that pass, {clean[passed].sum()}")
    print("For vision/material/confidence.py:", fitted.coef_[0].round(2), fitted.intercept_.round(2))
