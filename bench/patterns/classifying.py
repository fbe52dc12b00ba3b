"""Sets each family of classifier beside scikit-learn's, and checks the interval of the estimated mix.

Both sides get the same rows and folds, and one thread. This fails if a family is worse or less than twice as
fast, if the intervals hold the truth too seldom, or if a mix is found in noise.

    cargo build --release -p doorstep-analytics --example classifying
    python bench/patterns/classifying.py target/release/examples/classifying
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray
from sklearn import datasets
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.metrics import f1_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import scale
from sklearn.tree import DecisionTreeClassifier
from threadpoolctl import threadpool_limits

Array = NDArray[Any]
Json: TypeAlias = Any
T = TypeVar("T")

LEAST_SPEEDUP = 2
# Ties and seeds move a macro-F1 by about this much: it is one or two rows of iris.
F1_TOLERANCE = 0.01
SHUFFLES = 3
FLEETS = 200
# Two standard errors below 95%, for that many fleets.
LEAST_COVERAGE = 0.92

PEERS = {
    "neighbours": KNeighborsClassifier(),
    "tree": DecisionTreeClassifier(max_depth=5, random_state=0),
    "forest": RandomForestClassifier(random_state=0),
    "boosting": GradientBoostingClassifier(max_features="sqrt", random_state=0),
}


def ask(program: str, task: dict[str, Any]) -> Json:
    one_thread = os.environ | {"RAYON_NUM_THREADS": "1"}
    return json.loads(subprocess.check_output([program], input=json.dumps(task), text=True, env=one_thread))


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def best_of_three(work: Callable[[], T]) -> tuple[T, float]:
    return min((timed(work) for _ in range(3)), key=lambda run: run[1])


def planted(counts: Array, apart: float, rng: np.random.Generator) -> tuple[Array, Array]:
    """So many rows of each tag. A tag lies apart along two of twelve columns."""
    tags = np.repeat(np.arange(3), counts)
    return rng.normal(size=(len(tags), 12)) + apart * (np.arange(12) // 2 == tags[:, None]), tags


def families_keep_up(program: str, name: str, rows: Array, tags: Array) -> bool:
    """By the mean macro-F1 and the best time over a few shuffles."""
    runs: dict[str, list[list[float]]] = {family: [] for family in PEERS}
    folds = PredefinedSplit(np.arange(len(tags)) % 5)
    for seed in range(SHUFFLES):
        order = np.random.default_rng(seed).permutation(len(tags))
        order = order[np.argsort(tags[order], kind="stable")]
        x, y = scale(rows)[order], tags[order]
        for ours in ask(program, {"families": {"rows": x.tolist(), "tags": y.tolist(), "seed": seed}}):
            guesses, seconds = timed(partial(cross_val_predict, PEERS[ours["family"]], x, y, cv=folds))
            runs[ours["family"]].append(
                [ours["f1"], f1_score(y, guesses, average="macro"), ours["seconds"], seconds]
            )
    passed = True
    for family, results in runs.items():
        our_f1, their_f1 = np.mean(results, axis=0)[:2]
        our_seconds, their_seconds = np.min(results, axis=0)[2:]
        speedup = their_seconds / our_seconds
        keeps_up = bool(our_f1 >= their_f1 - F1_TOLERANCE and speedup >= LEAST_SPEEDUP)
        print(
            f"{name:15}{family:12}{our_f1:9.3f}{their_f1:14.3f}{speedup:9.1f}{'' if keeps_up else '  MISSED'}"
        )
        passed &= keeps_up
    return passed


def intervals_hold(program: str, told: int, untold: int, apart: float) -> bool:
    """The told are mostly of the first tag, and the untold mostly of the last."""
    rng = np.random.default_rng(told)
    held = []
    for seed in range(FLEETS):
        told_rows, told_tags = planted(rng.multinomial(told, [0.5, 0.3, 0.2]), apart, rng)
        untold_rows, untold_tags = planted(rng.multinomial(untold, [0.2, 0.3, 0.5]), apart, rng)
        rows, tags = np.vstack([told_rows, untold_rows]).tolist(), told_tags.tolist() + [None] * untold
        if mix := ask(program, {"mix": {"rows": rows, "tags": tags, "seed": seed}}):
            truth = np.bincount(np.concatenate([told_tags, untold_tags])) / len(rows)
            held.append([low <= share <= high for (_, low, high), share in zip(mix, truth, strict=True)])
    coverage = f"{np.mean(held):.1%}" if held else "-"
    print(f"{told:5}{untold:8}{apart:7}{len(held) / FLEETS:10.0%}{coverage:>8}")
    return bool(held and np.mean(held) >= LEAST_COVERAGE) if apart else not held


def main(program: str) -> bool:
    sets = {
        "wine": datasets.load_wine(return_X_y=True),
        "iris": datasets.load_iris(return_X_y=True),
        "breast cancer": datasets.load_breast_cancer(return_X_y=True),
        "planted": planted(np.array([500, 300, 200]), 1.2, np.random.default_rng(0)),
    }
    print(f"{'macro-F1':27}{'Doorstep':>9}{'scikit-learn':>14}{'speedup':>9}")
    passed = [families_keep_up(program, name, rows, tags) for name, (rows, tags) in sets.items()]
    print("\n told  untold  apart  answered    held")
    fleets = [(40, 100, 2.0), (100, 400, 1.5), (300, 1000, 1.0), (100, 400, 0.0)]
    passed += [intervals_hold(program, *fleet) for fleet in fleets]
    return all(passed)


if __name__ == "__main__":
    threadpool_limits(1)
    sys.exit(not main(sys.argv[1]))
