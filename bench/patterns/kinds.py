"""Sets a small CNN beside simpler classifiers of a group's week, and checks the one that ships.

The weeks are model-labelled: they come from the generator in analytics/src/methods/kinds/weeks.rs. The test
weeks are noisier than the training weeks. This fails if Doorstep's classifier is more than a point below the
best, if a simpler one is as near, or if it names a fleet's groups less than twice as fast as scikit-learn.

    cargo build --release -p doorstep-analytics --example classifying
    python bench/patterns/kinds.py target/release/examples/classifying
"""

import sys

import jax
import jax.numpy as jnp
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from threadpoolctl import threadpool_limits

from classifying import LEAST_SPEEDUP, Array, ask, best_of_three

# Each layer's weights and biases.
Layers = list[tuple[Array, Array]]

KINDS = 7
TEST_WEEKS = 7000
TEST_NOISE = 1.5
POINT = 0.01
GROUPS_OF_A_FLEET = 7
CHANNELS = 16
EPOCHS = 30
BATCH = 50


def root_shares(weeks: Array) -> Array:
    return np.asarray(np.sqrt(weeks / weeks.sum(axis=1, keepdims=True)))


def features(weeks: Array) -> Array:
    """As in kinds.rs: the hours of Monday to Thursday, of Friday and of the weekend."""
    days = weeks.reshape(-1, 7, 24)
    return root_shares(np.hstack([days[:, :4].sum(axis=1), days[:, 4], days[:, 5:].sum(axis=1)]))


def cnn_scores(layers: Layers, weeks: Array) -> jax.Array:
    """Two 3 by 3 convolutions over days and hours, each of which halves the hours, then a dense layer."""
    image = weeks.reshape(-1, 7, 24, 1) * np.sqrt(168)
    for kernel, bias in layers[:-1]:
        image = jax.lax.conv_general_dilated(
            image, kernel, (1, 2), "SAME", dimension_numbers=("NHWC", "HWIO", "NHWC")
        )
        image = jax.nn.relu(image + bias)
    weights, bias = layers[-1]
    return image.reshape(len(image), -1) @ weights + bias


def cnn_step(
    layers: Layers, velocity: Layers, weeks: Array, kinds: Array, rate: float
) -> tuple[Layers, Layers]:
    """Gradient descent with momentum on the cross-entropy."""

    def loss(layers: Layers) -> jax.Array:
        return -jax.nn.log_softmax(cnn_scores(layers, weeks))[jnp.arange(BATCH), kinds].mean()

    velocity = jax.tree.map(lambda old, slope: 0.9 * old + slope, velocity, jax.grad(loss)(layers))
    return jax.tree.map(lambda value, speed: value - rate * speed, layers, velocity), velocity


def cnn_kinds(weeks: Array, kinds: Array, test: Array) -> Array:
    rng = np.random.default_rng(0)
    shapes = [(3, 3, 1, CHANNELS), (3, 3, CHANNELS, CHANNELS), (7 * 6 * CHANNELS, KINDS)]
    layers = [(rng.normal(0, np.prod(shape[:-1]) ** -0.5, shape), np.zeros(shape[-1])) for shape in shapes]
    velocity = jax.tree.map(np.zeros_like, layers)
    step = jax.jit(cnn_step)
    for epoch in range(EPOCHS):
        rate = 0.02 * (1 - epoch / EPOCHS)
        for batch in rng.permutation(len(weeks)).reshape(-1, BATCH):
            layers, velocity = step(layers, velocity, weeks[batch], kinds[batch], rate)
    return np.asarray(cnn_scores(layers, test).argmax(axis=1))


def main(program: str) -> bool:
    ours = ask(program, {"kinds": {"count": TEST_WEEKS, "noise": TEST_NOISE, "seed": 2027}})
    weeks, kinds = map(np.array, ours["training"])
    test, truth = map(np.array, ours["test"])
    rows, test_rows = features(weeks), features(test)
    logistic = GridSearchCV(LogisticRegression(max_iter=1000), {"C": [1, 10, 100, 1000]}, cv=3)
    neighbours = KNeighborsClassifier().fit(rows, kinds)
    # The simplest come first.
    named = {
        "nearest centroid": NearestCentroid().fit(rows, kinds).predict(test_rows),
        "logistic regression": logistic.fit(rows, kinds).predict(test_rows),
        "k-NN, Doorstep": np.array(ours["named"]),
        "k-NN, scikit-learn": neighbours.predict(test_rows),
        "CNN": cnn_kinds(root_shares(weeks), kinds, root_shares(test)),
    }
    accuracy = {name: float(np.mean(guesses == truth)) for name, guesses in named.items()}
    for name, share in accuracy.items():
        print(f"{name:24}{share:7.1%}")
    simplest = next(name for name, share in accuracy.items() if share >= max(accuracy.values()) - POINT)
    print(f"The simplest within a point of the best: {simplest}")

    def speedup(count: int) -> float:
        _, seconds = best_of_three(lambda: neighbours.predict(features(test[:count])))
        return float(seconds / (ours["seconds"] * count / TEST_WEEKS))

    for_a_fleet, in_bulk = speedup(GROUPS_OF_A_FLEET), speedup(TEST_WEEKS)
    print(f"First use takes {ours['first_use_seconds'] * 1000:.0f} ms")
    print(f"Speedup: {for_a_fleet:.1f} for {GROUPS_OF_A_FLEET} weeks, {in_bulk:.1f} for {TEST_WEEKS}")
    return simplest == "k-NN, Doorstep" and for_a_fleet >= LEAST_SPEEDUP


if __name__ == "__main__":
    threadpool_limits(1)
    sys.exit(not main(sys.argv[1]))
