"""Sets K-Means, K-Shape and DBSCAN beside scikit-learn's and tslearn's, on the same input.

cargo build --release -p doorstep-analytics --example clustering
python bench/patterns/clustering.py target/release/examples/clustering
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import DBSCAN, KMeans
from sklearn.datasets import load_digits, load_wine, make_blobs
from sklearn.metrics import adjusted_rand_score, silhouette_score
from sklearn.preprocessing import scale
from threadpoolctl import threadpool_limits
from tslearn.clustering import KShape
from tslearn.datasets import CachedDatasets

Array = NDArray[Any]

LEAST_SPEEDUP = 2.0
# The two sides draw different starts, so their losses differ a little by chance.
LOSS_TOLERANCE = 0.01
STARTS = 10


@dataclass
class Case:
    """One input for both sides, and the loss by which their labels are judged."""

    name: str
    task: dict[str, Any]
    peer: Callable[[], Array]
    measure: str
    loss: Callable[[Array], float]


def inertia(rows: Array, labels: Array) -> float:
    """The sum of the squared distances from each row to its group's mean."""
    groups = [rows[labels == label] for label in set(labels)]
    return float(sum(((group - group.mean(axis=0)) ** 2).sum() for group in groups))


def shape_inertia(series: Array, labels: Array) -> float:
    """The mean squared shape-based distance from each series to its group's shape."""
    length = series.shape[1]
    total = 0.0
    for label in set(labels):
        group = series[labels == label] / np.sqrt(length)
        padded = np.pad(group, ((0, 0), (length - 1, length - 1)))
        shifted = np.lib.stride_tricks.sliding_window_view(padded, length, axis=1)
        shape = group.mean(axis=0)
        for _ in range(20):
            moved = shifted[np.arange(len(group)), (shifted @ shape).argmax(axis=1)]
            moved = moved - moved.mean(axis=1, keepdims=True)
            shape = np.linalg.svd(moved, full_matrices=False)[2][0]
            shape *= np.sign((moved @ shape).sum())
        total += ((1 - (shifted @ shape).max(axis=1)) ** 2).sum()
    return total / len(series)


def disagreement(truth: Array, labels: Array) -> float:
    """0 for the same grouping, and about 1 by chance."""
    return 1 - float(adjusted_rand_score(truth, labels))


def best_silhouette(rows: Array) -> Array:
    """The usual search: K-Means for each k, and the best silhouette on a sample."""
    proposals = [KMeans(count, n_init=4, random_state=0).fit_predict(rows) for count in range(2, 9)]
    return np.asarray(max(proposals, key=partial(silhouette_score, rows, sample_size=400, random_state=0)))


def k_means_cases() -> Iterator[Case]:
    """K-Means with the number of groups given, then the whole search for it."""
    planted, kinds = make_blobs(
        [4000, 2500, 1500, 1000, 600, 400], n_features=172, cluster_std=8, random_state=0
    )
    for name, rows, count in [
        ("planted", planted, 6),
        ("wine", scale(load_wine().data), 3),
        ("digits", load_digits().data, 10),
    ]:
        task = {"method": "k_means", "rows": rows.tolist(), "count": count, "starts": STARTS}
        peer = partial(KMeans(count, n_init=STARTS, random_state=0).fit_predict, rows)
        yield Case(f"K-Means, {name} {rows.shape}", task, peer, "inertia", partial(inertia, rows))
    task = {"method": "groups", "rows": planted.tolist()}
    name = f"Search for k, planted {planted.shape}"
    yield Case(name, task, partial(best_silhouette, planted), "1 - ARI", partial(disagreement, kinds))


def k_shape_cases() -> Iterator[Case]:
    """K-Shape with no limit on the shift, as tslearn has it."""
    random = np.random.default_rng(0)
    peaks = [[12], [12, 19], [8, 12, 19]] * 40
    rates = [1 + sum(40 * np.exp(-((np.arange(24) - peak) ** 2) / 3) for peak in zone) for zone in peaks]
    trace = CachedDatasets().load_dataset("Trace")[0][:60, :, 0]
    for name, raw, count in [("planted", random.poisson(rates).astype(float), 3), ("Trace", trace, 4)]:
        series = scale(raw, axis=1)
        task = {"method": "k_shape", "rows": series.tolist(), "count": count, "starts": 4}
        peer = partial(KShape(count, n_init=4, random_state=0).fit_predict, series[:, :, None])
        yield Case(f"K-Shape, {name} {series.shape}", task, peer, "inertia", partial(shape_inertia, series))


def dbscan_case() -> Case:
    """Border points may join either of two hotspots, so only core points and noise must agree."""
    random = np.random.default_rng(0)
    busy = make_blobs(80_000, centers=200, cluster_std=60, center_box=(0, 15_000), random_state=0)[0]
    places = np.vstack([busy, random.uniform(0, 15_000, (20_000, 2))])
    weights = random.integers(1, 5, len(places)).astype(float)
    model = DBSCAN(eps=50, min_samples=25)
    peer = partial(model.fit_predict, places, sample_weight=weights)
    truth = peer()
    cores = model.core_sample_indices_

    def loss(labels: Array) -> float:
        return disagreement(truth[cores], labels[cores]) + float(((labels < 0) != (truth < 0)).mean())

    points = list(zip(places.tolist(), weights.tolist(), strict=True))
    task = {"method": "dbscan", "points": points, "radius": 50, "least_weight": 25}
    return Case(f"DBSCAN, planted {places.shape}", task, peer, "disagreement", loss)


def compare(program: str, case: Case) -> bool:
    """Prints one line, and says whether ours is no worse and fast enough."""
    run = subprocess.run([program], input=json.dumps(case.task), capture_output=True, text=True, check=True)
    answer = json.loads(run.stdout)
    ours = case.loss(np.array([-1 if label is None else label for label in answer["labels"]]))
    seconds = []
    for _ in range(3):
        start = time.perf_counter()
        labels = case.peer()
        seconds.append(time.perf_counter() - start)
    theirs, speedup = case.loss(labels), min(seconds) / answer["seconds"]
    met = bool(ours <= theirs * (1 + LOSS_TOLERANCE) and speedup >= LEAST_SPEEDUP)
    print(
        f"{case.name:36} {case.measure} {ours:.6g} against {theirs:.6g}, "
        f"{answer['seconds']:.4f} s, {speedup:.1f} times as fast{'' if met else ': NOT MET'}",
        flush=True,
    )
    return met


if __name__ == "__main__":
    # One thread for each side: on a busy machine, the peers' threads only wait for each other.
    with threadpool_limits(1):
        results = [compare(sys.argv[1], case) for case in [*k_means_cases(), dbscan_case(), *k_shape_cases()]]
    sys.exit(0 if all(results) else 1)
