"""Fit the confidence of a selection, on things that no network learned from."""

from collections.abc import Iterable

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.recolor import Score
from photoagent_cli.imaging.morphology import dilate, erode, opening
from photoagent_cli.imaging.photo import Array
from photoagent_cli.settings import Settings
from photoagent_cli.vision.material.area import find_area
from photoagent_cli.vision.material.confidence import LEAST_CONFIDENCE, fault_signs, summarize
from scripts.material.queries import SKIN_WEIGHT, Query


def is_clean(query: Query, inside: Array) -> bool:
    """By the benchmark's measure, and with no painted skin."""
    is_known, truth = query.weight >= 0.5, query.truth
    missed, spilt = erode(truth, 3) & ~inside & is_known, ~dilate(truth, 3) & inside & is_known
    skin = int(opening(inside & (query.weight == SKIN_WEIGHT), 2).sum())
    return Score(missed.sum() / truth.sum(), spilt.sum() / truth.sum(), skin).is_clean and not skin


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
