from itertools import permutations

import numpy as np

from steep.checks import Case, as_numbers, generator, same

from .inputs import floats, spread
from .tables import SHAPES, SMALL, design, model, problem

PARTS = ("X_train", "X_test", "y_train", "y_test")


def shapes_of_parts(call):
    (n, d), n_test = call["X"].shape, call["n_test"]
    return [(n - n_test, d), (n_test, d), (n - n_test,), (n_test,)]


def order_of_parts(calls):
    """What each of the four results holds, going by its size. None if they fit no order."""

    def sizes(call):
        return [getattr(as_numbers(part), "size", None) for part in call.parts(*PARTS)]

    for order in permutations(range(4)):
        if all(sizes(c) == [np.prod(shapes_of_parts(c)[i]) for i in order] for c in calls):
            return [PARTS[i] for i in order]
    return None


def in_any_order(rows):
    return sorted(rows.reshape(len(rows), -1).round(3).tolist())


def held_back(call):
    """The test rows, once the split has been found to be sound."""
    X, y = call["X"], call["y"]
    X_train, X_test, y_train, y_test = map(
        call.numbers, call.parts(*PARTS), PARTS, shapes_of_parts(call)
    )
    all_X, all_y = np.concatenate([X_train, X_test]), np.concatenate([y_train, y_test])
    paired = same(*(in_any_order(np.column_stack(rows)) for rows in ([all_X, all_y], [X, y])))
    if not paired and not same(in_any_order(all_X), in_any_order(X)):
        call.require(
            not set(map(tuple, in_any_order(all_X))) < set(map(tuple, in_any_order(X))),
            "repeated-rows",
            "Some rows appear twice in your split, and others not at all.",
            "Is each row number drawn only once? Do both sides come from the same shuffle?",
        )
        call.fail(None, "The rows that you return are not the rows of X.", "Move whole rows.")
    call.require(
        paired,
        "y-parted-from-x",
        "The rows of X have been parted from their own values of y.",
        "Two shuffles give two different orders. Use one order of row numbers for both.",
    )
    return X_test


def check_sizes(call):
    X_train, X_test, *_ = (as_numbers(part) for part in call.parts(*PARTS))
    (n, d), n_test = call["X"].shape, call["n_test"]
    if X_train is None or X_test is None:
        return
    call.require(
        X_train.ndim != 1 or X_train.size <= n,
        "flattened",
        "X_train is one long row of numbers, and has lost its rows and columns.",
        "`np.delete` and `np.append` flatten a table unless they are given an axis.",
    )
    if not X_train.shape[-1:] == X_test.shape[-1:] == (d,):
        return
    train, test = X_train.size // d, X_test.size // d
    counts = f"Of {n} rows, you have {train} for training and {test} for testing."
    call.require(
        train + test <= n,
        "repeated-rows",
        f"{counts} Some rows are on both sides, or twice on one.",
        "Is each row number drawn only once? Does one side start where the other ends?",
    )
    call.require(
        train + test >= n,
        "lost-rows",
        f"{counts} Some rows are on neither side.",
        "A slice stops just before its end. Does one side start exactly where the other ends?",
    )
    call.require(
        test == n_test,
        "wrong-test-size",
        f"{counts} It should be exactly {n_test} for testing.",
        "Cut at n_test itself. It is a number of rows, not a share of them.",
    )


def test_split(task):
    def cases(rng):
        def case(data, n_test, seed=None):
            return Case(**data, n_test=n_test, rng=generator(seed or rng.integers(1, 10**6)))

        X = floats([1, 10], [2, 20], [3, 30], [4, 40], [5, 50])
        yield case({"X": X, "y": floats(100, 200, 300, 400, 500)}, 2, seed=1)
        yield case({"X": floats([1, 2], [1, 2], [3, 2], [1, 4]), "y": floats(7, 7, 5, 7)}, 1)
        many = problem(rng, 22, 2)
        yield from (case(many, n_test) for n_test in (1, 21, 15))
        seed = rng.integers(1, 10**6)
        yield from (case(many, 9, seed + step) for step in (0, 0, 1, 2))

    calls = task.calls(cases)
    order = order_of_parts(calls) or list(PARTS)
    calls[0].require(
        order != ["X_test", "X_train", "y_test", "y_train"],
        "sides-swapped",
        "Your training side has n_test rows, and your test side has the rest.",
        "It is the test side that gets n_test rows. Check your slices, and your `return`.",
    )
    calls[0].require(
        order == list(PARTS),
        "swapped-results",
        f"Going by their sizes, you return {', '.join(order)}.",
        f"The docstring asks for {', '.join(PARTS)}.",
    )
    for call in calls:
        check_sizes(call)
    *_, first, again, second, third = [held_back(call) for call in calls]

    call = calls[-4]
    call.require(
        same(first, again),
        "other-generator",
        "Two calls with the same seed give different splits.",
        "`np.random` and `random` have seeds of their own. Shuffle with the `rng` you are given.",
    )
    if in_any_order(first) == in_any_order(second) == in_any_order(third):
        ends = [in_any_order(call["X"][rows]) for rows in (slice(9), slice(-9, None))]
        call.require(
            in_any_order(first) not in ends,
            "not-shuffled",
            "Your test rows are always the ones at one end of X.",
            "Shuffle before you cut. `rng.permutation` returns the new order: do you use it?",
        )
        call.fail(
            "fixed-seed",
            "You hold back the same rows whatever the seed.",
            "Do not make or seed a generator yourself. Shuffle with the `rng` you are given.",
        )


def test_predict_linear(task):
    def cases(rng):
        yield Case(weights=floats(2, -3), intercept=10.0, X=SMALL["X"])
        for n, d in (*SHAPES, (2, 3)):
            yield Case(**model(rng, d), X=design(rng, n, d))

    task.compare(cases)


def test_fit_linear(task):
    def cases(rng):
        yield Case(X=floats([1, 0], [2, 3], [4, 1], [1, 2]), y=floats(4, 9, 3, 6))
        for n, d in SHAPES:
            yield Case(**problem(rng, n, d))

    task.compare(cases, "weights", "intercept")


def experiment(rng, n_train, n_test, d, **more):
    """Even the first d + 2 training rows are enough to fit on."""
    first, rest = problem(rng, d + 2, d), problem(rng, n_train + n_test - d - 2, d)
    X, y = np.r_[first["X"], rest["X"]], np.r_[first["y"], spread(rng, len(rest["y"])) + rest["y"]]
    parts = X[:n_train], X[n_train:], y[:n_train].round(2), y[n_train:].round(2)
    return Case(**dict(zip(PARTS, parts, strict=True)), **more)


ONE_COLUMN = {
    "X_train": floats([0], [1], [2], [5]),
    "X_test": floats([3], [4], [6]),
    "y_train": floats(1, 4, 4, 7),
    "y_test": floats(8, 5, 9),
}


def test_train_test_mse(task):
    def cases(rng):
        yield Case(**ONE_COLUMN)
        for sizes in ((5, 3, 1), (6, 4, 2), (7, 5, 3)):
            yield experiment(rng, *sizes)

    task.compare(cases, "training MSE", "test MSE", together="both errors")


def test_errors_by_columns(task):
    def cases(rng):
        X_train, X_test = floats([0, 1], [1, 0], [2, 3], [5, 2]), floats([3, 1], [4, 4], [1, 2])
        y_train, y_test = floats(1, 4, 4, 7), floats(8, 5, 2)
        yield Case(X_train=X_train, X_test=X_test, y_train=y_train, y_test=y_test, counts=[1, 2])
        yield experiment(rng, 7, 5, 3, counts=[3, 1, 2])
        yield experiment(rng, 8, 6, 4, counts=[2, 4])
        yield experiment(rng, 6, 5, 3, counts=[2])

    task.compare(cases, "training errors", "test errors", together="both lists")


def test_errors_by_days(task):
    def cases(rng):
        yield Case(**ONE_COLUMN, counts=[3, 4])
        yield experiment(rng, 7, 6, 1, counts=[7, 3, 5])
        yield experiment(rng, 8, 7, 2, counts=[4, 6])
        yield experiment(rng, 7, 3, 2, counts=[5])

    task.compare(cases, "training errors", "test errors", together="both lists")
