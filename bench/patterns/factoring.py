"""Sets Tucker, Isolation Forest, PCA and UMAP against TensorLy, scikit-learn and umap-learn.

    cargo build --release -p doorstep-analytics --example factoring
    python bench/patterns/factoring.py target/release/examples/factoring [tucker isolation pca umap]

Fails if a method is worse than its peer by more than chance, or is not twice as fast.
"""

import json
import subprocess
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import tensorly
from numpy.typing import NDArray
from sklearn.datasets import load_breast_cancer, load_digits, make_blobs
from sklearn.decomposition import PCA
from sklearn.ensemble import IsolationForest
from sklearn.manifold import trustworthiness
from sklearn.metrics import roc_auc_score
from tensorly.datasets import load_kinetic
from tensorly.decomposition import non_negative_tucker_hals
from threadpoolctl import threadpool_limits

Array = NDArray[Any]
MIN_SPEEDUP = 2.0
TUCKER_ROUNDS = 100  # TensorLy's default


@dataclass
class Case:
    """One input. `peer` gives the same kind of result as the Rust example, and `quality` judges either."""

    name: str
    task: dict[str, Any]
    peer: Callable[[int], Any]
    quality: Callable[[Any], float]
    measure: str
    seeds: int
    chance: float  # a difference in the mean quality that other seeds could give
    higher_is_better: bool = True


def tucker_error(tensor: Array, ranks: list[int], seed: int) -> float:
    fit = non_negative_tucker_hals(tensor, ranks, n_iter_max=TUCKER_ROUNDS, random_state=seed)
    return float(np.linalg.norm(tensor - tensorly.tucker_to_tensor(fit)) / np.linalg.norm(tensor))


def tucker_cases() -> Iterator[Case]:
    rng = np.random.default_rng(0)
    factors = [rng.gamma(0.7, size=(size, 3)) for size in (300, 24, 3)]
    planted = rng.poisson(3 * np.einsum("ir,jr,kr->ijk", *factors)).astype(float)
    kinetic = np.maximum(load_kinetic().tensor[:, :, :, 30], 0)
    for name, tensor in [("planted counts", planted), ("kinetic fluorescence", kinetic)]:
        ranks = [3, 3, 3]
        task = {"values": tensor.ravel().tolist(), "sizes": tensor.shape, "ranks": ranks}
        task["rounds"] = TUCKER_ROUNDS
        yield Case(name, task, partial(tucker_error, tensor, ranks), float, "relative error", 3, 1e-4, False)


def isolation_scores(rows: Array, seed: int) -> Array:
    return np.asarray(-IsolationForest(random_state=seed).fit(rows).score_samples(rows))


def isolation_cases() -> Iterator[Case]:
    rng = np.random.default_rng(0)
    planted = rng.lognormal(0, 0.6, (20_000, 5))
    planted[np.arange(200), np.arange(200) % 5] = rng.uniform(6, 15, 200)
    rows, benign = load_breast_cancer(return_X_y=True)
    cancer = np.vstack([rows[benign == 0][:20], rows[benign == 1]])
    for name, data, outliers in [("planted outliers", planted, 200), ("breast cancer", cancer, 20)]:
        auc = partial(roc_auc_score, np.arange(len(data)) < outliers)
        yield Case(name, {"rows": data.tolist()}, partial(isolation_scores, data), auc, "ROC AUC", 5, 0.005)


def pca_places(rows: Array, seed: int) -> Array:
    return np.asarray(PCA(2, random_state=seed).fit_transform(rows))


def umap_places(rows: Array, seed: int) -> Array:
    from umap import UMAP  # slow to import

    return np.asarray(UMAP(random_state=seed).fit_transform(rows))


def embedding_cases(peer: Callable[[Array, int], Any], chance: float) -> Iterator[Case]:
    planted = make_blobs(500, 30, centers=8, cluster_std=4, random_state=0)[0]
    for name, rows in [("planted groups", planted), ("digits", load_digits().data)]:
        trust = partial(trustworthiness, rows)
        yield Case(name, {"rows": rows.tolist()}, partial(peer, rows), trust, "trustworthiness", 3, chance)


def compare(program: str, method: str, case: Case) -> bool:
    """Prints the mean quality and the times. The best time of the peer counts, so not its cold start."""
    ours, theirs, our_times, their_times = [], [], [], []
    for seed in range(case.seeds):
        task = json.dumps({method: case.task | {"seed": seed}})
        answer = json.loads(subprocess.check_output([program], input=task, text=True))
        ours.append(case.quality(np.array(answer["result"])))
        our_times.append(answer["seconds"])
        for _ in range(3):
            start = time.perf_counter()
            result = case.peer(seed)
            their_times.append(time.perf_counter() - start)
        theirs.append(case.quality(result))
    lead = float(np.mean(ours) - np.mean(theirs)) * (1 if case.higher_is_better else -1)
    our_time = min(our_times)
    speedup = min(their_times) / our_time
    met = lead >= -case.chance and speedup >= MIN_SPEEDUP
    print(
        f"{method}, {case.name}: {case.measure} {np.mean(ours):.4f} against {np.mean(theirs):.4f}, "
        f"{our_time:.3g} s against {min(their_times):.3g} s, {speedup:.1f} times as fast"
        f"{'' if met else ': NOT MET'}",
        flush=True,
    )
    return met


def main() -> None:
    warnings.filterwarnings("ignore", module="umap|sklearn.manifold")
    cases = {
        "tucker": tucker_cases(),
        "isolation": isolation_cases(),
        "pca": embedding_cases(pca_places, 1e-6),
        "umap": embedding_cases(umap_places, 0.002),
    }
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    program, *methods = sys.argv[1:]
    # Ours use one thread. On inputs this small, more threads only slow the peers down.
    with threadpool_limits(1):
        met = [compare(program, method, case) for method in methods or cases for case in cases[method]]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
